// Timed: one hand against the computer's countdown.

import { say } from "../../words.js";
import { banner, button, challengeChoice, levelBadge, setting, solutionList } from "../kit.js";
import { countdown } from "../race/clock.js";
import { controls, felt, goal, onward, race, tool, wayOfAnswering } from "../race/hand.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../tree.js").Child} Child
 * @typedef {import("../game.js").Game} Game
 * @typedef {{
 *   size: number, level: import("../kit.js").Challenge, gentler: string | null, gentler_name: import("../../words.js").Message,
 *   seconds: number, seconds_offered: number[], is_playing: boolean, table: import("../race/hand.js").TableView | null,
 *   draft: import("../race/typing.js").Draft, dealt_level: string | null, clock: import("../race/clock.js").TimeLeft,
 *   won: number, lost: number, note: import("../kit.js").Note, solutions: import("../kit.js").SolutionRow[],
 * }} View
 */

/** @param {string} who @param {number} points @returns {Child} */
export const score = (who, points) => h("p.race-score", {}, h("small", {}, who), " ", h("b", {}, points));

/** @param {View} view @param {Game} game @returns {Child[]} */
export function timed(view, game) {
  const hand = { ...view, answer: (/** @type {object} */ answering) => game.input({ Answer: answering }) };
  const corner = h("div.scoreboard", {}, score(say("timed-you"), view.won), countdown(view.clock), score(say("computer"), view.lost));
  return [
    race(felt(hand, game, { heading: goal(view.table), corner, backs: view.size }), { view: view.table, fills: view.is_playing },
      controls(hand, game, tool(say("give-up"), "flag", () => game.input("GiveUp")), view.dealt_level && levelBadge(view.dealt_level)),
      h("div.race-notes", { key: "notes" }, banner(view.note)),
      !view.is_playing && opening(view, game)),
    view.solutions.length > 0 && h("section.panel", {}, h("h2", {}, say("timed-other-solutions")), solutionList(view.solutions, game)),
  ];
}

/** @param {View} view @param {Game} game @returns {Child[]} */
function opening({ table, note, gentler, gentler_name: preset, level, seconds, seconds_offered: offered }, game) {
  return [
    onward(table ? say("timed-next-hand") : say("start"), () => game.input("Start"), { waits: note.tone === "bad" }),
    gentler && h("div.buttons", { key: "gentler" },
      h("p", {}, say("progress-too-hard")),
      button(say("progress-play-gentler", { preset }), () => game.input("TakeGentler"))),
    h("div.race-choices", { key: "choices" },
      challengeChoice(level, (chosen) => game.input({ Level: chosen })),
      setting(say("timed-seconds"), offered.map(String), offered.indexOf(seconds), (place) => game.input({ Seconds: offered[place] })),
      wayOfAnswering(game)),
    !table && h("p.muted.race-rules", {}, say("timed-rules")),
  ];
}
