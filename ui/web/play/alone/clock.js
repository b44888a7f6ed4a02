// The time as the game is told it. Browsers differ in whether their own clock counts while a tablet sleeps.

/* exported Clock */

/** While the page is hidden it stands still, so that a break is no slow hand. In a game against the clock all time counts. */
class Clock {
  constructor() {
    /** These are in milliseconds. */
    this.offset = 0;
    this.latest = 0;
    /** @type {{since: number, uptime: number, counts: boolean} | null} */
    this.hidden = null;
  }

  get standsStill() {
    return this.hidden?.counts === false;
  }

  /** It never runs backwards. @returns {number} */
  uptime() {
    if (!this.standsStill) this.latest = Math.max(this.latest, performance.now() + this.offset);
    return this.latest;
  }

  /** The worker may hear of it only after the sleep. @param {number} since the page's `Date.now()` @param {boolean} counts */
  hide(since, counts) {
    if (this.hidden) return;
    this.latest = Math.max(this.latest, performance.now() + this.offset - Math.max(0, Date.now() - since));
    this.hidden = { since, uptime: this.latest, counts };
  }

  show() {
    if (!this.hidden) return;
    const { since, uptime, counts } = this.hidden;
    if (counts) this.latest = Math.max(this.latest, uptime + Date.now() - since);
    [this.offset, this.hidden] = [this.latest - performance.now(), null];
  }

  /** @returns {string} the date where the player is */
  today() {
    const date = new Date();
    return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }

  /** @returns {string} a `Moment` of the core */
  now() {
    const uptime = this.uptime();
    return JSON.stringify({ uptime: [Math.floor(uptime / 1000), Math.floor((uptime % 1000) * 1e6)], unix_ms: Date.now(), today: this.today() });
  }
}
