// Countdown: six tiles, a target, and points for getting near it.

import { say, tell } from "../../words.js";
import { banner, button, setting } from "../kit.js";
import { countdown } from "../race/clock.js";
import { onward, race } from "../race/hand.js";
import { focusTable, keys, table } from "../table.js";
import { h } from "../tree.js";
import { score } from "./timed.js";

/**
 * @typedef {import("../tree.js").Child} Child
 * @typedef {import("../game.js").Game} Game
 * @typedef {{
 *   large: number, large_offered: number[], seconds: number, seconds_offered: number[], is_playing: boolean,
 *   table: import("../race/hand.js").TableView | null, clock: import("../race/clock.js").TimeLeft, nearest: number,
 *   points: number, perfect: number, note: import("../kit.js").Note,
 *   best: {title: import("../../words.js").Message, way: import("../kit.js").SolutionRow} | null,
 * }} View
 */

/** @param {View} view @param {Game} game @returns {Child[]} */
export function countdownRound(view, game) {
  const { table: tiles, best } = view;
  const click = (/** @type {string | object} */ action) => game.input({ Click: action });
  const corner = h("div.scoreboard", {}, score(say("countdown-points"), view.points), countdown(view.clock), score(say("countdown-perfect"), view.perfect));
  const stop = button(say("countdown-stop", { value: view.nearest }), () => game.input("Stop"), { key: "stop", class: "primary" });
  return [
    race(table(tiles, click, game, { corner, backs: 6 }), { view: tiles, fills: view.is_playing },
      tiles?.is_live && h("div.race-controls", { key: "controls", mounted: focusTable }, keys(tiles, click, game, stop)),
      h("div.race-notes", { key: "notes" }, banner(view.note)),
      best && h("section.panel", { key: "best" }, h("h2", {}, tell(best.title)), h("p.best-steps", {}, best.way.steps)),
      !view.is_playing && choices(view, game)),
  ];
}

/** @param {View} view @param {Game} game @returns {Child[]} */
function choices({ table: tiles, large, large_offered: counts, seconds, seconds_offered: times }, game) {
  return [
    onward(tiles ? say("countdown-next") : say("start"), () => game.input("Start"), { waits: !!tiles }),
    h("div.race-choices", { key: "choices" },
      setting(say("countdown-large"), counts.map(String), counts.indexOf(large), (place) => game.input({ Large: counts[place] })),
      setting(say("timed-seconds"), times.map(String), times.indexOf(seconds), (place) => game.input({ Seconds: times[place] }))),
    !tiles && h("p.muted.race-rules", {}, say("countdown-rules")),
  ];
}
