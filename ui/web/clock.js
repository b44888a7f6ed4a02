// The time left, as a number and as a bar.

import { byId, write } from "./dom.js";

const TICK_MS = 100;

/** @param {number} seconds */
const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export class Clock {
  constructor() {
    /** @type {import("./wire.js").State | null} */
    this.state = null;
    this.heardAt = 0;
    this.lengthMs = 1;
    setInterval(() => this.draw(), TICK_MS);
  }

  /** @param {import("./wire.js").State} state @param {boolean} phaseBegins */
  set(state, phaseBegins) {
    [this.state, this.heardAt] = [state, performance.now()];
    if (phaseBegins) this.lengthMs = Math.max(1, state.phase === "race" ? state.rules.seconds * 1000 : state.left_ms);
  }

  draw() {
    if (!this.state || byId("play").hidden) return;
    const { left_ms, paused, waiting, phase, rules } = this.state;
    const left = paused ? left_ms : Math.max(0, left_ms - (performance.now() - this.heardAt));
    const [seconds, racing] = [Math.ceil(left / 1000), phase === "race"];
    write("clock", waiting ? "" : racing && rules.own_pace ? minutesAndSeconds(seconds) : String(seconds));
    byId("clock").classList.toggle("red", racing && seconds <= 12);
    byId("clock").classList.toggle("large", racing && seconds <= 8);
    byId("time-bar").firstChild.style.transform = `scaleX(${left / this.lengthMs})`;
  }
}
