// Progress: the rating, and how each technique is coming on.

import { say, tell } from "../../words.js";
import { button, meter } from "../kit.js";
import { h } from "../tree.js";
import { barChart, figures } from "./charts.js";
import { nothingYet } from "./parts.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{technique: string, name: Message, idea: Message, story: Message, strength: number, is_weak: boolean, is_allowed: boolean}} Technique
 * @typedef {{
 *   rating: number | null, trend: Message, chart: import("./charts.js").Bar[], played: number, solved: number,
 *   classic_hands_solved: number, classic_hands: number, techniques: Technique[],
 * }} View
 */

/** @param {View} view @param {Game} game */
export function progress(view, game) {
  if (view.played === 0) return [nothingYet(say("progress-nothing-yet"), "", () => game.command({ Open: "practice" }))];
  return [
    h("section.rating", {},
      h("h2", {}, say("progress-your-rating")), h("b", {}, view.rating ?? "–"), h("p", {}, tell(view.trend)),
      figures([
        [view.played, say("progress-hands-played")],
        [view.solved, say("progress-solved-alone")],
        [view.classic_hands_solved, say("progress-of-all-hands", { all: view.classic_hands })],
      ])),
    view.chart.length > 1 && barChart({ title: say("progress-chart"), legend: say("progress-chart-legend"), bars: view.chart }, game),
    h("section.panel", {},
      h("h2", {}, say("progress-techniques")), h("p.hint", {}, say("progress-fill-the-bar")),
      h("ul.rows.techniques", {}, view.techniques.map((row) => techniqueRow(row, game)))),
  ];
}

/** @param {Technique} row @param {Game} game */
function techniqueRow({ technique, name, idea, story, strength, is_weak: isWeak, is_allowed: isAllowed }, game) {
  const props = { "aria-label": say("progress-practise-this", { technique: name }), disabled: !isAllowed, class: isWeak && isAllowed && "primary" };
  return h("li", { class: isWeak && "weak" },
    h("div", {},
      h("b", {}, tell(name)), h("p.hint.idea", {}, tell(idea)), meter(tell(name), strength), h("p.hint", {}, tell(story)),
      isWeak && h("strong", {}, say("progress-needs-practice")),
      !isAllowed && h("p.hint", {}, say("progress-not-in-rules"))),
    button(say("progress-practise"), () => game.input({ Practise: technique }), props));
}
