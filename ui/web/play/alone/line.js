// The line to a game that runs in this browser. One worker has the game, and others search, so that no tap waits.

import { Searcher } from "./searcher.js";

/** @param {import("../game.js").Game} game */
export async function open(game) {
  const download = await fetch(new URL("core_bg.wasm", import.meta.url));
  const module = await WebAssembly.compile(await download.arrayBuffer());
  const worker = new Worker(new URL("game-worker.js", import.meta.url));
  const finish = (/** @type {number} */ id, /** @type {string} */ reply) => worker.postMessage({ done: { id, reply } });
  const searchers = { deal: new Searcher(module, finish), search: new Searcher(module, finish) };
  worker.onmessage = ({ data: { news, errand } }) => {
    if (news) game.hear(JSON.parse(news));
    else if (errand.kind === "cancel") for (const searcher of Object.values(searchers)) searcher.cancel(errand.id);
    else searchers[/** @type {"deal" | "search"} */ (errand.kind)].add(errand);
  };
  worker.postMessage({ start: { module, locales: navigator.languages } });
  game.connect({ send: (said) => worker.postMessage({ said: JSON.stringify(said) }) });
}
