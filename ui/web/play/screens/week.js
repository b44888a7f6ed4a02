// A child's week, for an adult.

import { say, tell } from "../../words.js";
import { avatar, button, hand } from "../kit.js";
import { h } from "../tree.js";
import { barChart, figures } from "./charts.js";

/**
 * @typedef {import("../../words.js").Message} Message
 * @typedef {import("../kit.js").PlayerFace} PlayerFace
 * @typedef {{line: [number, number][], week_from: number, scale: number[], dates: Message[]}} RatingChart
 * @typedef {{finding: Message, action: Message, example: {numbers: number[], task: Message, idea: Message, answer: Message}}} Advice
 * @typedef {{
 *   name: Message, dates: Message, summary: Message, before: Message, figures: {value: number, meaning: Message}[], legend: Message,
 *   days: import("./charts.js").Bar[], days_legend: Message, lessons: Message, stars: Message, rating: Message,
 *   chart: RatingChart | null, advice: Advice | null,
 * }} Page
 * @typedef {{players: PlayerFace[], chosen: number | null, has_earlier: boolean, has_later: boolean, page: Page}} View
 */

/** @param {View} view @param {import("../game.js").Game} game */
export function week({ players, chosen, has_earlier: hasEarlier, has_later: hasLater, page }, game) {
  const hasPlayed = page.figures.length > 0;
  const child = (/** @type {PlayerFace} */ face, /** @type {number} */ place) =>
    h("button.player-chip", { type: "button", "aria-pressed": place === chosen, onclick: () => game.input({ Choose: place }) },
      avatar(face), h("bdi", {}, tell(face.name)));
  /** @param {string} text @param {"back" | "forward"} name @param {string} input @param {boolean} isThere */
  const turn = (text, name, input, isThere) =>
    button(text, () => game.input(input), { icon: name, "aria-label": text, disabled: !isThere, class: "roomy-text quick" });
  return [
    players.length > 1 && h("div.buttons.children", { role: "group", "aria-label": say("week-child") }, players.map(child)),
    h("div.beside", { key: "title" },
      h("h2", { "aria-live": "polite" }, h("bdi", {}, tell(page.name)), " ", h("small", {}, tell(page.dates))),
      turn(say("week-earlier"), "back", "Earlier", hasEarlier),
      turn(say("week-later"), "forward", "Later", hasLater)),
    h("div", {}, h("p", {}, h("b", {}, tell(page.summary))), h("p.hint", {}, tell(page.before))),
    hasPlayed && figures(page.figures.map(({ value, meaning }) => [value, tell(meaning)])),
    hasPlayed && h("p.hint", {}, tell(page.legend)),
    h("div.stack", { class: hasPlayed && "columns" },
      hasPlayed && barChart({ title: say("week-days-title"), legend: tell(page.days_legend), bars: page.days }, game),
      h("section.panel", {}, h("h2", {}, say("week-rating-title")), h("p", {}, tell(page.rating)), page.chart && ratingLine(page.chart))),
    h("section.panel", {}, h("h2", {}, say("week-lessons-title")), h("p", {}, tell(page.lessons)), h("p.hint", {}, tell(page.stars))),
    page.advice && advice(page.advice),
  ];
}

/** The sentence above it says what it shows. @param {RatingChart} chart */
function ratingLine({ line, week_from: from, scale, dates }) {
  return [
    h("div.rating-line", { "aria-hidden": true },
      h("div.scale", {}, scale.map((rating) => h("span", {}, rating))),
      h("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
        h("rect", { x: from, width: 1 - from, height: 1 }),
        h("path", { d: "M0 0H1M0 .5H1M0 1H1" }),
        h("polyline", { points: line.map(([x, y]) => `${x},${1 - y}`).join(" ") })),
      h("div.dates", {}, dates.map((date) => h("span", {}, tell(date))))),
    h("p.hint", {}, say("week-rating-legend")),
  ];
}

/** @param {Advice} advice */
function advice({ finding, action, example: { numbers, task, idea, answer } }) {
  return h("section.panel", {},
    h("h2", {}, say("week-advice-title")), h("p", {}, tell(finding)), h("p.action", {}, tell(action)),
    hand(numbers.map((number) => ({ text: String(number), card: null }))),
    h("p", {}, tell(task)), h("p.hint", {}, say("week-example-idea", { idea })), h("p.hint", {}, tell(answer)));
}
