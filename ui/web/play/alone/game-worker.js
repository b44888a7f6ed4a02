// The worker that holds the game and its records. It is a classic one, since Firefox before 114 has no other.

/// <reference path="workers.d.ts" />
/* global importScripts, wasm_bindgen, Clock, Database, Memory, Store */
importScripts("core.js", "clock.js", "database.js", "memory.js", "store.js");

/** The kind of `Reply` that tells of an errand's failure. @type {Record<string, string>} */
const REPLY_KINDS = { load: "Loaded", history: "History", "back-up": "BackedUp", restore: "Restored" };

/** @param {Error} error @returns {object} a `Message` */
function causeOf({ name }) {
  if (name === "QuotaExceededError") return { id: "browser-full" };
  return name === "NotReadableError" ? { id: "browser-unreadable-file" } : { id: "browser-storage-failed", args: { cause: name } };
}

/** @returns {Promise<Store>} */
async function openStore() {
  const database = new Database();
  try {
    await database.transact("readwrite", async () => {});
    return new Store(database);
  } catch {
    postMessage({ keepsNothing: true });
    return new Store(new Memory());
  }
}

class GameDriver {
  /** @param {string[]} locales */
  constructor(locales) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const entropy = [...crypto.getRandomValues(new Uint8Array(32))];
    this.clock = new Clock();
    this.game = new wasm_bindgen.Game(JSON.stringify({ seed, entropy, locales }), this.clock.now());
    this.store = openStore();
    /** The errands of the store, which run in order. @type {Promise<void>} */
    this.queue = Promise.resolve();
    this.alarm = 0;
    this.hasCrashed = false;
    /** What the adult has chosen to restore. */
    this.file = new File([], "");
    this.act(() => {});
  }

  /** @param {ToGameWorker} message */
  hear({ said, done, hidden, shown, reload, file, stop }) {
    if (file) this.file = file;
    if (hidden) this.clock.hide(hidden.since, hidden.clockRuns);
    if (shown) this.clock.show();
    if (stop) this.crash(new Error("a search failed"));
    this.act((now) => {
      if (said) this.game.hear(said, now);
      if (done) this.game.finish(done.id, done.reply, now);
      if (reload) this.game.reload(now);
    });
  }

  /** Acts on the game, and does what follows from that. @param {(now: string) => void} action */
  act(action) {
    if (this.hasCrashed) return;
    try {
      const now = this.clock.now();
      action(now);
      for (const errand of JSON.parse(this.game.take_errands())) {
        if (errand.job) postMessage({ search: errand });
        else this.queue = this.queue.then(() => this.useStore(errand));
      }
      const [news, deadline] = [this.game.take_news(now), this.game.deadline(now)];
      if (news) postMessage({ news });
      clearTimeout(this.alarm);
      if (deadline === undefined || this.clock.standsStill) return;
      this.alarm = setTimeout(() => this.act((then) => this.game.tick(then)), Math.ceil(deadline - this.clock.uptime()));
    } catch (error) {
      this.crash(error);
    }
  }

  /** The page ends this worker, so it is told once all is saved. @param {unknown} error */
  crash(error) {
    if (this.hasCrashed) return;
    console.error(error);
    this.hasCrashed = true;
    this.queue.then(() => postMessage({ crashed: true }));
  }

  /** @param {StoreErrand} errand */
  async useStore(errand) {
    let reply = "";
    try {
      reply = await this.carryOut(errand, await this.store);
      if (["add-round", "erase", "restore"].includes(errand.kind) || errand.is_news_elsewhere) postMessage({ saved: errand.kind });
    } catch (error) {
      console.error(error);
      reply = JSON.stringify({ [REPLY_KINDS[errand.kind] ?? "Saved"]: { Err: causeOf(/** @type {Error} */ (error)) } });
    }
    this.act((now) => this.game.finish(errand.id, reply, now));
  }

  /** @param {StoreErrand} errand @param {Store} store @returns {Promise<string>} */
  async carryOut(errand, store) {
    switch (errand.kind) {
      case "load": return store.load(errand.cursor);
      case "add-round": return store.addRound(errand.round, errand.erased_mark);
      case "learn": return store.learn(errand.fact, errand.erased_mark);
      case "erase": return store.erase(errand.erasure);
      case "history": return store.history(errand.players, errand.places);
      case "restore": return store.restore(this.file);
      case "back-up": {
        const name = `math24-backup-${this.clock.today()}.jsonl`;
        const { text, reply } = await store.backUp(name);
        postMessage({ download: { name, text } });
        return reply;
      }
    }
  }
}

onmessage = ({ data: { module, locales } }) => {
  wasm_bindgen.initSync({ module });
  const driver = new GameDriver(locales);
  onmessage = ({ data }) => driver.hear(data);
};
