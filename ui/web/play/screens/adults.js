// The adults' door, and the page behind it.

import { say, tell } from "../../words.js";
import { button } from "../kit.js";
import { h } from "../tree.js";
import { tiles } from "./tiles.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("./tiles.js").Tile} Tile
 */

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {{words: import("../../words.js").Message[], typed: number[], has_missed: boolean}} view @param {Game} game */
export function door({ words, typed, has_missed: hasMissed }, game) {
  const onkeydown = (/** @type {KeyboardEvent} */ { key, repeat, ctrlKey, metaKey }) => {
    if (key === "Backspace") game.input("Erase");
    else if (/^\d$/.test(key) && !repeat && !ctrlKey && !metaKey) game.input({ Digit: Number(key) });
  };
  const mounted = (/** @type {HTMLElement} */ panel) => panel.focus({ preventScroll: true });
  return [h("section.panel.door", { tabindex: -1, "aria-labelledby": "door-ask", onkeydown, mounted },
    h("p", { id: "door-ask", role: "status", class: hasMissed && "missed" }, hasMissed ? say("door-again") : say("door-ask")),
    h("ol", {}, words.map((word, place) => h("li", { class: place === typed.length && "next" }, h("b", {}, tell(word)), h("span", {}, typed[place])))),
    h("div.digits.quick", {}, DIGITS.map((digit) => button(String(digit), () => game.input({ Digit: digit })))),
    button(say("erase"), () => game.input("Erase"), { icon: "erase", class: "quiet quick" }))];
}

/** @param {{children: Tile[], tools: Tile[]}} view @param {Game} game */
export function adults({ children, tools }, game) {
  const visit = (/** @type {string} */ page) => game.command({ Visit: page });
  return [
    h("h2", {}, say("adults-children")), tiles(children, visit, true),
    tools.length > 0 && h("h2", {}, say("adults-tools")), tiles(tools, visit, true),
  ];
}
