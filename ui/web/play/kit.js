// The parts that screens are built from, as in ui/kit.slint.

import { playingCard, valueCard } from "../cards.js";
import { say, tell } from "../words.js";
import { ICONS } from "./icons.js";
import { h, once } from "./tree.js";

/**
 * @typedef {import("../words.js").Message} Message
 * @typedef {import("./tree.js").Branch} Branch
 * @typedef {import("./tree.js").Props} Props
 * @typedef {{tone: "info" | "good" | "warning" | "bad", title: Message, detail: Message}} Note
 * @typedef {{text: string, card: [number, string] | null}} CardFace
 */

/** @type {Record<Note["tone"], keyof ICONS>} */
const TONE_ICONS = { info: "info", good: "check", warning: "warning", bad: "cross" };

/** The game's way to say nothing is a message with no ID. @param {Message | null | undefined} message @returns {boolean} */
export const says = (message) => Boolean(message?.id);

/** @param {keyof ICONS} name @returns {Branch} */
export const icon = (name) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/** A picture of ui/images. @param {string} name @param {Props} props @returns {Branch} */
export const picture = (name, props = {}) => h("img", { src: `${name}.svg`, alt: "", draggable: "false", ...props });

/**
 * @param {string} text
 * @param {() => void} onclick
 * @param {Props & {icon?: keyof ICONS, iconOnly?: boolean}} props its class may be `primary`, `quiet` or `quick`
 * @returns {Branch}
 */
export function button(text, onclick, { icon: name, iconOnly, ...props } = {}) {
  const label = iconOnly ? { "aria-label": text, title: text } : {};
  return h("button.button", { type: "button", onclick, ...label, ...props }, name && icon(name), !iconOnly && h("span", {}, text));
}

/** One of a few. @param {string} label @param {string[]} options @param {number} chosen @param {(place: number) => void} choose @returns {Branch} */
export function choice(label, options, chosen, choose) {
  const option = (/** @type {string} */ text, /** @type {number} */ place) =>
    h("button.quick", { type: "button", "aria-pressed": place === chosen, onclick: () => choose(place) }, text);
  return h("div.options", { role: "group", "aria-label": label }, options.map(option));
}

/** A box for text that the game holds. @param {string} label @param {string} value @param {(text: string) => void} edit @param {Props} props @returns {Branch} */
export function field(label, value, edit, props = {}) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => edit(event.target.value);
  return h("label.field", {}, h("span", {}, label), h("input", { value, oninput, autocomplete: "off", ...props }));
}

/** It stays in the page while it is empty, so that a screen reader announces what comes. @param {Note | null} note @param {() => void} [close] @returns {Branch} */
export function banner(note, close) {
  const shown = note && (says(note.title) || says(note.detail)) && [
    icon(TONE_ICONS[note.tone]),
    h("p", {}, says(note.title) && h("b", {}, tell(note.title), " "), tell(note.detail)),
    close && button(say("dismiss"), close, { icon: "cross", iconOnly: true, class: "quiet" }),
  ];
  return h("div.banner", { role: "status", key: "banner", class: note?.tone }, shown);
}

/** It is 1em wide. @param {CardFace} face @param {[string, string] | null} fraction @returns {Branch} */
export function card({ text, card: dealt }, fraction = null) {
  const [top, bottom] = /** @type {any[]} */ (fraction ?? [text, 1]);
  const make = () => (dealt ? playingCard(dealt[0], dealt[1], Number(text)) : valueCard(top, bottom));
  return once(`${text} ${dealt}`, () => Object.assign(make(), { role: "img", ariaLabel: text }));
}
