// Plays a script on a built site's WebAssembly, and prints the news after each step.

const { readFileSync } = require("node:fs");

const [site, script] = process.argv.slice(2);
const core = new Function(`${readFileSync(`${site}/play/alone/core.js`)}; return wasm_bindgen`)();
core.initSync({ module: readFileSync(`${site}/play/alone/core_bg.wasm`) });

const [searcher, jobs] = [new core.Searcher(), new Map()];
let game;
for (const { start, said, finish, reply, now: moment } of JSON.parse(readFileSync(script))) {
  const now = JSON.stringify(moment);
  if (start) game = new core.Game(JSON.stringify(start), now);
  else if (said) game.hear(said, now);
  else if (finish !== undefined) game.finish(finish, reply ?? searcher.run(jobs.get(finish)), now);
  else game.tick(now);
  for (const { id, job } of JSON.parse(game.take_errands())) if (job) jobs.set(id, job);
  console.log(game.take_news(now) ?? "null");
}
