// The worker that holds the game and its records.

/// <reference path="core.d.ts" />
/* global importScripts, wasm_bindgen */
importScripts("core.js");

/** A `Moment` of the core. @returns {string} */
function now() {
  const [uptime, date] = [performance.now(), new Date()];
  const today = new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return JSON.stringify({ uptime: [Math.floor(uptime / 1000), Math.floor((uptime % 1000) * 1e6)], unix_ms: date.getTime(), today });
}

onmessage = ({ data: { start: { module, locales } } }) => {
  wasm_bindgen.initSync({ module });
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const entropy = [...crypto.getRandomValues(new Uint8Array(32))];
  const game = new wasm_bindgen.Game(JSON.stringify({ seed, entropy, locales }), now());
  const memory = new wasm_bindgen.Memory();
  let alarm = 0;
  const follow = () => {
    for (let errands; (errands = JSON.parse(game.take_errands())).length > 0;) {
      for (const errand of errands) {
        if (errand.kind === "store") game.finish(errand.id, memory.carry_out(errand.task), now());
        else postMessage({ errand });
      }
    }
    const [news, deadline] = [game.take_news(now()), game.deadline(now())];
    if (news) postMessage({ news });
    clearTimeout(alarm);
    if (deadline === undefined) return;
    alarm = setTimeout(() => {
      game.tick(now());
      follow();
    }, Math.ceil(deadline - performance.now()));
  };
  onmessage = ({ data: { said, done } }) => {
    if (said) game.hear(said, now());
    else game.finish(done.id, done.reply, now());
    follow();
  };
  follow();
};
