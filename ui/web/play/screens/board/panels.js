// Beside the table, or below it: the streak, the solutions found and the moves.

import { say, tell } from "../../../words.js";
import { button, icon } from "../../kit.js";
import { h } from "../../tree.js";
import { stars } from "./parts.js";

/** @typedef {import("../../tree.js").Branch} Branch @typedef {import("./board.js").BoardView} BoardView @typedef {import("../../game.js").Game} Game */

const MOST_STARS = 11;

/** @param {BoardView} view @param {Game} game @returns {Branch} */
export function panels(view, game) {
  const moves = view.table?.moves ?? [];
  const move = (/** @type {import("../../table/hands.js").MoveRow} */ { sums, words }) =>
    h("li", {}, sums.length > 0 ? sums.map((sum) => h("span", {}, sum)) : h("b", {}, tell(words)));
  return h("div.board-panels", { key: "panels" },
    view.streak && streak(view.streak, game),
    view.kind === "Single" && view.solutions.length > 0 && solutions(view),
    h("section.panel.moves", { key: "moves" },
      h("h2", {}, say("board-moves")),
      moves.length === 0 && h("p.muted", {}, say("board-none-yet")),
      h("ol.rows", { "aria-live": "polite" }, moves.map(move))),
    game.view.page === "practice" && view.missed > 0 && h("p.hint", {}, say("board-missed-puzzles-come-back", { count: view.missed })));
}

/** @param {BoardView} view @returns {Branch} */
function solutions({ solutions: all, found }) {
  const known = all.map((it) => it && h("li", { class: !it.is_by_player && "muted" }, it.is_by_player ? it.text : say("board-shown", { solution: it.text })));
  return h("section.panel.found", { key: "found" },
    h("h2", {}, say("board-solutions-found", { found, all: all.length })),
    h("div", { "aria-hidden": true }, stars(found, Math.min(all.length, MOST_STARS))),
    h("ul", {}, known));
}

/** @param {import("./board.js").Streak} view @param {Game} game @returns {Branch} */
function streak({ days, week, outlook, best, back_to: today }, game) {
  const day = (/** @type {[number, string | null]} */ [number, outcome]) =>
    h("span", { class: outcome }, outcome === "won" ? icon("check") : outcome === "lost" ? icon("cross") : number);
  return h("section.panel.streak", { key: "streak" },
    h("h2", {}, say("board-streak-days", { count: days })),
    h("div.streak-days", { "aria-hidden": true }, week.map(day)),
    h("p", {}, tell(outlook)),
    h("p.hint", {}, say("board-your-best", { days: best })),
    today && button(say("calendar-todays-puzzle"), () => game.input({ Day: today })));
}
