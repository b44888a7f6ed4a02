// What Board and Learn share.

import { say } from "../../../words.js";
import { button, icon } from "../../kit.js";
import { focusTable, hintMark, litIf, shield } from "../../table.js";
import { h } from "../../tree.js";

/**
 * @typedef {import("../../tree.js").Branch} Branch
 * @typedef {import("../../game.js").Game} Game
 * @typedef {import("../../table/hands.js").TableView} TableView
 */

/** @param {Game} game @returns {import("../../table/hands.js").Click} */
export const clickOf = (game) => (action) => game.input({ Click: action });

/** The one button that leads on. It takes the focus, so that Enter presses it. @param {string} text @param {() => void} go @param {keyof typeof import("../../icons.js").ICONS} name @returns {Branch} */
export const leadOn = (text, go, name = "next") =>
  button(text, go, { key: `lead-on ${name}`, icon: name, class: "primary", mounted: (/** @type {HTMLElement} */ element) => element.focus({ preventScroll: true }) });

/** Gives the cards the keyboard whenever `moment` changes, unless a level is being chosen. @param {Game} game @param {string | false} moment false while they take no keys */
export function focusTableAt(game, moment) {
  if (game.local.focusedAt === moment) return;
  game.local.focusedAt = moment;
  if (moment) Promise.resolve().then(() => document.activeElement?.closest(".levels, [aria-modal]") || focusTable());
}

/** Hint, or at a dead end the way back, which is lit like whatever else is to be tapped next. @param {TableView} view @param {boolean} canHint @param {Game} game */
export function hintOrWayBack({ lit }, canHint, game) {
  const wayBack = lit && typeof lit === "object" && "BackTo" in lit && (() => clickOf(game)(lit));
  const hint = () => game.input("Hint");
  const key = wayBack
    ? h("button.button.primary.hint-key", { type: "button", onclick: wayBack, ...litIf(true) }, h("span", {}, say("coach-go-back-button")), hintMark())
    : button(say("hint"), hint, { icon: "hint", class: "hint-key", disabled: !canHint });
  return { key, shortcuts: { h: canHint && hint, g: wayBack || /** @type {const} */ (false) } };
}

/** A whole board in small. An empty text is an empty slot. @param {string[]} values @param {boolean[]} shielded @param {number[]} lit places @returns {Branch} */
export function miniBoard(values, shielded = [], lit = []) {
  const slot = (/** @type {string} */ value, /** @type {number} */ place) =>
    h("span", { class: !value ? "bare" : lit.includes(place) && "lit", style: { "--digits": String(Math.max(1, value.length)) } }, h("b", {}, value), shielded[place] && shield());
  return h("span.mini-board", { "aria-hidden": true }, values.map(slot));
}

/** Those that are earned are filled. @param {number} earned @param {number} all @returns {Branch} */
export function stars(earned, all = 3) {
  const star = (/** @type {unknown} */ _, /** @type {number} */ place) => h("span", { class: place < earned && "earned" }, icon("star"));
  return h("span.stars", { role: "img", "aria-label": say("learn-star-count", { stars: earned, all }) }, Array.from({ length: all }, star));
}
