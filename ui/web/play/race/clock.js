// Clocks. A screen reader reads a `timer` when it is asked to, and not at each second.

import { say } from "../../words.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../tree.js").Branch} Branch
 * @typedef {{seconds: number, limit: number, urgency: "Calm" | "Red" | "RedAndLarge"}} TimeLeft
 */

/** Seconds left, in a ring that empties. @param {TimeLeft} clock @param {boolean} warns @returns {Branch} */
export function countdown({ seconds, limit, urgency }, warns = true) {
  const ring = h("circle", { r: 18, pathLength: 1, "stroke-dasharray": `${Math.min(1, seconds / Math.max(1, limit))} 1` });
  return h("div.countdown", { key: "clock", role: "timer", "aria-label": say("seconds-left"), "data-urgency": warns ? urgency : "Calm" },
    h("svg", { viewBox: "-20 -20 40 40", "aria-hidden": true }, seconds > 0 && ring),
    h("span", {}, seconds));
}

/** @param {string} elapsed @returns {Branch} */
export const stopwatch = (elapsed) => h("div.stopwatch", { key: "clock", role: "timer", "aria-label": say("speed-run-time-so-far") }, elapsed);
