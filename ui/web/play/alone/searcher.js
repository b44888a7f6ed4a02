// Has a worker run the game's searches, one after another.

/** @typedef {{id: number, job: string}} Search */

export class Searcher {
  /** @param {WebAssembly.Module} module @param {(id: number, reply: string) => void} finish */
  constructor(module, finish) {
    /** The first is running. @type {Search[]} */
    this.searches = [];
    this.worker = new Worker(new URL("search-worker.js", import.meta.url));
    this.worker.postMessage(module);
    this.worker.onmessage = ({ data: reply }) => {
      finish(this.searches[0].id, reply);
      this.searches.shift();
      if (this.searches.length > 0) this.worker.postMessage(this.searches[0].job);
    };
  }

  /** @param {Search} search */
  add(search) {
    if (this.searches.push(search) === 1) this.worker.postMessage(search.job);
  }

  /** @param {number} id */
  cancel(id) {
    this.searches = this.searches.filter((search, place) => place === 0 || search.id !== id);
  }
}
