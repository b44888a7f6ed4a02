// Parts that several of the pages away from the table share.

import { say } from "../../words.js";
import { button, field, picture } from "../kit.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../tree.js").Branch} Branch
 * @typedef {import("../tree.js").Child} Child
 */

/** Enter, or a keyboard's Go, sends it. @param {() => void} send @param {import("../tree.js").Props} props @param {...(Child | Child[])} children @returns {Branch} */
export function form(send, props, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send();
  };
  return h("form", { onsubmit, ...props }, ...children);
}

/** @param {string} text @param {import("../tree.js").Props} props @returns {Branch} */
export const sendButton = (text, props = {}) => button(text, () => {}, { type: "submit", ...props });

/** What a page with no records shows. @param {string} title @param {string} detail @param {() => void} play @returns {Branch} */
export const nothingYet = (title, detail, play) => h("section.panel.nothing-yet", { key: "nothing" },
  picture("hand"), h("h2", {}, title), detail && h("p.muted", {}, detail), button(say("play"), play, { icon: "play", class: "primary" }));

/** @param {string} label @param {string} text @param {(text: string) => void} edit @returns {Branch} */
export function targetField(label, text, edit) {
  const step = (/** @type {number} */ by) => () => edit(String(/^-?\d{1,6}$/.test(text.trim()) ? Number(text) + by : 24));
  return h("div.target-field", { role: "group", "aria-label": label },
    button("−", step(-1), { "aria-label": say("lower-the-target"), class: "quick" }),
    field(label, text, edit, { inputmode: "numeric" }),
    button("+", step(1), { "aria-label": say("raise-the-target"), class: "quick" }));
}

/**
 * A form is sent whole, so a change must build on those that the game has yet to hear.
 * @template {object} T
 * @param {T} shown @param {import("../game.js").Game} game @param {(edited: T) => object} toInput
 * @returns {[T, (change: Partial<T>) => void]}
 */
export function draft(shown, game, toInput) {
  if (game.isCurrent) game.local.draft = null;
  const edit = (/** @type {Partial<T>} */ change) => {
    const edited = { ...(game.local.draft ?? shown), ...change };
    game.input(toInput(edited));
    game.set({ draft: edited });
  };
  return [game.local.draft ?? shown, edit];
}

/** For `mounted`: what takes the place of a page's content is read from its start. @param {HTMLElement} element */
export function startHere(element) {
  element.closest("main")?.scrollTo(0, 0);
}

/** In the device's own time zone. @param {number} ms since 1970 @returns {{day: string, time: string}} */
export function localTime(ms) {
  const [day, time] = new Date(ms - new Date(ms).getTimezoneOffset() * 60000).toJSON()?.split("T") ?? ["", ""];
  return { day, time: time.slice(0, 5) };
}

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
