// Keeps what is sent below the rate at which the server hangs up, however fast a key repeats.

const BURST = 20;
const EVERY_MS = 100;
/** Of these, the latest says it all. */
const REPLACEABLE = ["configure", "list"];

export class Outbox {
  /** @param {(action: import("./wire.js").Action) => void} deliver */
  constructor(deliver) {
    this.deliver = deliver;
    /** @type {import("./wire.js").Action[]} */
    this.waiting = [];
    /** When a whole burst may be sent again. */
    this.restedAt = 0;
    this.timer = 0;
  }

  /** @param {import("./wire.js").Action} action */
  send(action) {
    const last = this.waiting[this.waiting.length - 1];
    const supersedes = last?.type === action.type && REPLACEABLE.includes(action.type);
    if (supersedes || JSON.stringify(last) === JSON.stringify(action)) this.waiting.pop();
    this.waiting.push(action);
    this.flush();
  }

  flush() {
    clearTimeout(this.timer);
    const now = performance.now();
    while (this.restedAt - now < BURST * EVERY_MS) {
      const action = this.waiting.shift();
      if (!action) return;
      this.restedAt = Math.max(this.restedAt, now) + EVERY_MS;
      this.deliver(action);
    }
    this.timer = setTimeout(() => this.flush(), EVERY_MS);
  }

  clear() {
    this.waiting = [];
  }
}
