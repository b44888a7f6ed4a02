// The line to a game that runs in this browser. One worker has the game, and others search, so that no tap waits.

import { download } from "./files.js";
import { askToKeep, tellOfCrash, tellThatNothingIsKept } from "./notices.js";

/** @typedef {import("../game.js").Game} Game */

/** A game that crashes again sooner than this is left stopped. */
const STEADY_MS = 10_000;

/** It fails if the game can't start. @param {Game} game @returns {Promise<void>} */
export async function open(game) {
  // They fetch their scripts while the core is on its way.
  const early = new Map(["game", "deal"].map((part) => [part, newWorker(part)]));
  const broken = new Promise((_, reject) => early.forEach((worker) => (worker.onerror = () => reject(new Error("a worker has not loaded")))));
  const module = await Promise.race([compile(), broken]);
  await new Promise((resolve, reject) => new Workers(game, module, early, () => resolve(null), reject));
}

/** @param {string} part @returns {Worker} */
function newWorker(part) {
  // Offline, WebKit never starts a second worker from one address.
  const script = { game: "game-worker.js", deal: "search-worker.js" }[part] ?? `search-worker.js?${part}`;
  return new Worker(new URL(script, import.meta.url));
}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  // Only when asked for in this way does every browser use what the page has preloaded.
  const response = await fetch(new URL("core_bg.wasm", import.meta.url), { mode: "no-cors", credentials: "include" });
  // A host may give the file another media type, which only the slower way takes.
  const isStreamed = "compileStreaming" in WebAssembly && response.headers.get("Content-Type") === "application/wasm";
  return isStreamed ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

class Workers {
  /** @param {Game} game @param {WebAssembly.Module} module @param {Map<string, Worker>} early @param {() => void} started @param {(error: Error) => void} failed */
  constructor(game, module, early, started, failed) {
    this.game = game;
    this.module = module;
    this.early = early;
    this.started = started;
    this.failed = failed;
    /** By their part: `game`, `deal` and `search`. A slow search then holds up no deal, nor a deal a hint. @type {Map<string, Worker>} */
    this.running = new Map();
    this.lastCrash = -Infinity;
    this.otherTabs = window.BroadcastChannel && new BroadcastChannel("math24");
    this.otherTabs?.addEventListener("message", () => document.hidden || this.tell({ reload: true }));
    addEventListener("focus", () => this.tell({ reload: true }));
    document.addEventListener("visibilitychange", () => {
      const hidden = { since: Date.now(), clockRuns: Boolean(game.shown?.clock_runs) };
      this.tell(document.hidden ? { hidden } : { shown: true, reload: true });
    });
    this.start();
  }

  /** @param {string} part @returns {Worker} */
  run(part) {
    const worker = this.early.get(part) ?? newWorker(part);
    this.early.delete(part);
    this.running.set(part, worker);
    return worker;
  }

  start() {
    const worker = this.run("game");
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = () => this.startAgain();
    worker.postMessage({ module: this.module, locales: [...navigator.languages] });
    this.game.connect({ send: (said) => this.tell({ said: JSON.stringify(said) }), offer: (file) => this.tell({ file }) });
    this.searcher("deal");
  }

  /** @param {string} part @returns {Worker} */
  searcher(part) {
    let worker = this.running.get(part);
    if (!worker) {
      worker = this.run(part);
      worker.onmessage = ({ data: done }) => this.tell({ done });
      worker.onerror = () => this.tell({ stop: true });
      worker.postMessage(this.module);
    }
    return worker;
  }

  /** @param {ToGameWorker} message */
  tell(message) {
    this.running.get("game")?.postMessage(message);
  }

  /**
   * @param {{
   *   news?: string, search?: {kind: string}, saved?: string, download?: {name: string, text: string},
   *   keepsNothing?: boolean, crashed?: boolean,
   * }} message
   */
  hear({ news, search, saved, download: file, keepsNothing, crashed }) {
    if (news) {
      this.game.hear(JSON.parse(news));
      this.started();
    }
    if (search) this.searcher(search.kind).postMessage(search);
    if (saved) this.otherTabs?.postMessage(null);
    if (saved === "add-round" || saved === "restore") askToKeep(this.game);
    if (file) download(file.name, file.text);
    if (keepsNothing) tellThatNothingIsKept(this.game);
    if (crashed) this.startAgain();
  }

  startAgain() {
    for (const worker of this.running.values()) worker.terminate();
    this.running.clear();
    const goesOn = performance.now() - this.lastCrash > STEADY_MS;
    [this.lastCrash, this.game.local] = [performance.now(), {}];
    if (goesOn) this.start();
    else this.failed(new Error("the game's worker has crashed"));
    if (this.game.shown) tellOfCrash(this.game, goesOn);
  }
}
