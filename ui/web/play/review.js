// Hands that were played, each of which can be played again, as in ui/components/review.slint.

import { say, tell } from "../words.js";
import { button, icon, levelBadge } from "./kit.js";
import { h } from "./tree.js";

/**
 * @typedef {import("./tree.js").Branch} Branch
 * @typedef {{
 *   replay: string | null, tone: string, cards: string, lines: import("../words.js").Message[], level: string | null, time: string, hints: number,
 * }} ReviewRow
 */

/** Won, lost or left. @param {string} tone @returns {Branch} */
export function outcome(tone) {
  const name = tone === "good" ? say("history-won") : tone === "bad" ? say("history-lost") : say("history-left");
  return h("span.review-outcome", { class: tone, role: "img", "aria-label": name }, icon(tone === "good" ? "check" : tone === "bad" ? "cross" : "flag"));
}

/** @param {ReviewRow[]} hands @param {import("./game.js").Game} game @returns {Branch} */
export function review(hands, game) {
  return h("ol.rows.review", {}, hands.map(({ replay, tone, cards, lines, level, time, hints }) => h("li", {},
    outcome(tone),
    h("div", {},
      h("b", {}, cards),
      lines.map((line) => h("p.muted", {}, tell(line))),
      hints > 0 && h("p.muted", {}, say("speed-run-hint-count", { count: hints }))),
    level && levelBadge(level),
    h("b", {}, time),
    replay && button(say("review-play-again", { cards }), () => game.command({ Play: replay }), { icon: "play", iconOnly: true }))));
}
