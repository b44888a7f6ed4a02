// The book of mistakes.

import { say, tell } from "../../words.js";
import { button, hand, icon } from "../kit.js";
import { h } from "../tree.js";
import { nothingYet, startHere } from "./parts.js";

/**
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{puzzle: string, cards: import("../kit.js").CardFace[][], task: Message, returns: Message, is_due: boolean, wins: number}} Row
 * @typedef {{summary: Message, rows: Row[], wins_to_learn: number, page: number, pages: number}} View
 */

/** @param {View} view @param {import("../game.js").Game} game */
export function mistakes({ summary, rows, wins_to_learn: all, page, pages }, game) {
  if (rows.length === 0) return [nothingYet(say("mistakes-none"), say("mistakes-none-detail"), () => game.command({ Open: "today" }))];
  const tile = (/** @type {Row} */ { cards, task, returns, is_due: isDue, wins }, /** @type {number} */ place) => h("button.mistake", {
    type: "button", class: isDue && "due", onclick: () => game.input({ Drill: place }),
  },
  h("span.unseen", {}, say("mistakes-drill", { hand: cards.map((world) => world.map((face) => face.text).join(" ")).join(" | ") })),
  h("span.beside", {}, h("b", {}, tell(task)), icon("play")),
  h("span.mistake-cards", { "aria-hidden": true, style: { "--count": String(cards.flat().length) } }, cards.map(hand)),
  h("span.beside", {},
    h("small", {}, tell(returns)),
    h("span.wins", { role: "img", "aria-label": say("mistakes-wins", { wins, all }) },
      Array.from({ length: all }, (_, win) => h("span", {}, win < wins && icon("check"))))));
  return [
    h("div.centred", {}, h("h2", {}, tell(summary)), h("p.hint", {}, say("mistakes-how", { days: all }))),
    h("div.buttons", {}, button(say("mistakes-drill-all"), () => game.input("DrillAll"), { icon: "play", class: "primary" })),
    h("div.mistakes", { key: page, mounted: startHere }, rows.map(tile)),
    pages > 1 && h("div.buttons", {},
      button(say("mistakes-previous-page"), () => game.input("PreviousPage"), { icon: "back", iconOnly: true, disabled: page === 1 }),
      h("span", { role: "status" }, say("mistakes-page", { page, pages })),
      button(say("mistakes-next-page"), () => game.input("NextPage"), { icon: "forward", iconOnly: true, disabled: page === pages })),
  ];
}
