// A worker that is given the game's module, and then answers one job after another.

/// <reference path="workers.d.ts" />
/* global importScripts, wasm_bindgen */
importScripts("core.js");

onmessage = ({ data: module }) => {
  wasm_bindgen.initSync({ module });
  const searcher = new wasm_bindgen.Searcher();
  onmessage = ({ data: { id, job } }) => postMessage({ id, reply: searcher.run(job) });
};
