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
 * @typedef {import("./tree.js").Child} Child
 * @typedef {import("./game.js").Game} Game
 * @typedef {{name: Message, picture: string}} PlayerFace
 * @typedef {{title: Message, detail: Message, yes: Message}} Question
 * @typedef {{shown: string, steps: string, copied: string}} SolutionRow
 * @typedef {"Mine" | {Fixed: string}} Challenge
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

/** One of a few. @param {string} label @param {Child[]} options @param {number} chosen @param {(place: number) => void} choose @returns {Branch} */
export function choice(label, options, chosen, choose) {
  const option = (/** @type {Child} */ text, /** @type {number} */ place) =>
    h("button.quick", { type: "button", "aria-pressed": place === chosen, onclick: () => choose(place) }, text);
  return h("div.options", { role: "group", "aria-label": label }, options.map(option));
}

/** A box for text that the game holds. @param {string} label @param {string} value @param {(text: string) => void} edit @param {Props} props @returns {Branch} */
export function field(label, value, edit, props = {}) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => edit(event.target.value);
  return h("label.field", {}, h("span", {}, label), h("input", { value, oninput, autocomplete: "off", ...props }));
}

/** A line breaks before a sum rather than within it. @param {Message} message @returns {Child[]} */
const withSums = (message) => tell(message).split(/((?:[\d()/−]+ [+−×÷=] )+[\d()/−]+[.,?!]?)/).map((part, place) => (place % 2 ? h("span.sum", {}, part) : part));

/** It stays in the page while it is empty, so that a screen reader announces what comes. @param {Note | null} note @param {() => void} [close] @returns {Branch} */
export function banner(note, close) {
  const shown = note && (says(note.title) || says(note.detail)) && [
    icon(TONE_ICONS[note.tone]),
    h("p", {}, says(note.title) && h("b", {}, withSums(note.title), " "), withSums(note.detail)),
    close && button(say("dismiss"), close, { icon: "cross", iconOnly: true, class: "quiet" }),
  ];
  return h("div.banner", { role: "status", key: "banner", class: note?.tone }, shown);
}

/** It is 1em wide. @param {CardFace} face @param {[string, string] | null} fraction @returns {Branch} */
export function card({ text, card: dealt }, fraction = null) {
  const [top, bottom] = /** @type {any[]} */ (fraction ?? [text, 1]);
  const make = () => (dealt ? playingCard(dealt[0], dealt[1], Number(text)) : valueCard(top, bottom));
  return once(`${text} ${dealt}`, () => {
    const element = make();
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", text);
    return element;
  });
}

/** @param {CardFace[]} faces @returns {Branch} */
export const hand = (faces) => h("span.small-hand", {}, faces.map((face) => card(face)));

/** On or off. @param {string} label @param {boolean} checked @param {(checked: boolean) => void} set @returns {Branch} */
export function toggle(label, checked, set) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => set(event.target.checked);
  return h("label.toggle.quick", {}, h("input", { type: "checkbox", checked, onchange }), label);
}

/** A choice with its label in sight. @type {typeof choice} */
export const setting = (label, ...rest) => h("div.setting", {}, h("span", { "aria-hidden": true }, label), choice(label, ...rest));

/** @param {string} label @param {number} part from 0 to 1 @param {Props} props @returns {Branch} */
export function meter(label, part, props = {}) {
  const percent = Math.round(part * 100);
  return h("div.meter", { role: "progressbar", "aria-label": label, "aria-valuenow": percent, ...props }, h("div", { style: { width: `${percent}%` } }));
}

/** Over the screen, with the focus kept inside. Back and Escape close it. @param {string} title @param {() => void} close @param {...(Child | Child[])} children @returns {Branch} */
export function dialog(title, close, ...children) {
  const props = { role: "dialog", "aria-modal": true, "aria-label": title, "data-open": true, oncancel: close };
  return h("div.backdrop", { key: "dialog" }, h("div.panel", props, h("h2", {}, title), ...children));
}

/** The focus starts on "no", so that a second Enter does no harm. @param {Question} asked @param {() => void} agree @param {() => void} decline @param {string} no @returns {Branch} */
export function question({ title, detail, yes }, agree, decline, no = say("question-no")) {
  return dialog(tell(title), decline,
    h("p", { id: "question-detail" }, tell(detail)),
    button(no, decline, { class: "primary", "aria-describedby": "question-detail" }),
    button(tell(yes), agree));
}

export const LEVELS = ["easy", "medium", "hard", "expert"];

const levelNames = () => [say("level-name-easy"), say("level-name-medium"), say("level-name-hard"), say("level-name-expert")];

/** @param {string} level @param {(level: string) => void} choose @returns {Branch} */
export const levelChoice = (level, choose) => choice(say("level"), levelNames(), LEVELS.indexOf(level), (place) => choose(LEVELS[place]));

/** With "My level" before the others. @param {Challenge} challenge @param {(challenge: Challenge) => void} choose @returns {Branch} */
export function challengeChoice(challenge, choose) {
  const chosen = challenge === "Mine" ? 0 : LEVELS.indexOf(challenge.Fixed) + 1;
  return choice(say("level"), [say("level-name-mine"), ...levelNames()], chosen, (place) => choose(place ? { Fixed: LEVELS[place - 1] } : "Mine"));
}

/** The level's name, and as many dots. @param {string} level @returns {Branch} */
export function levelBadge(level) {
  const place = LEVELS.indexOf(level);
  return h("span.level-badge", { class: level }, h("span", { "aria-hidden": true }, "●".repeat(place + 1)), levelNames()[place]);
}

/** Safari copies only in answer to a tap, so this doesn't go by way of the game. @param {string} text @param {Game} game */
export const copy = (text, game) => game.carryOut({ id: 0, task: { Copy: text } }, game);

/** @param {SolutionRow[]} solutions @param {Game} game @returns {Branch} */
export function solutionList(solutions, game) {
  return h("ol.rows.solution-list", {}, solutions.map(({ shown, steps, copied }) => h("li", {},
    h("b", {}, shown),
    h("small.muted", {}, steps),
    button(say("copy-text", { text: copied }), () => copy(copied, game), { icon: "copy", iconOnly: true, class: "quiet" }))));
}

/** @param {PlayerFace} face @returns {Branch} */
export const avatar = (face) => picture(`player-${face.picture}`, { class: "avatar" });

/** Who is playing, and the way to the others where there are any. @param {Game} game @returns {Branch} */
export function playerChip(game) {
  const { player, device } = game.view;
  const face = [avatar(player), h("bdi", {}, tell(player.name))];
  if (device === "paired") return h("span.player-chip", {}, face);
  const props = { type: "button", "aria-label": say("players-change", { name: player.name }), onclick: () => game.command({ Visit: "players" }) };
  return h("button.player-chip", props, face, icon("down"));
}

/** Asks for a name until there is one. After that, another name means another player. @param {Game} game @returns {Branch} */
export function nameBox(game) {
  const { is_shown: isShown, text, problem } = game.view.name_box;
  const props = { placeholder: say("player"), "aria-invalid": says(problem), spellcheck: "false" };
  return h("div.name-box", {},
    isShown ? field(say("settings-your-name"), text, (typed) => game.command({ TypeName: typed }), props) : playerChip(game),
    fault(problem));
}

/** Why what was typed can't be had. @param {Message} problem @returns {Branch} */
export const fault = (problem) => h("p.fault", { role: "alert" }, tell(problem));

/** @param {Game} game @returns {Branch} */
export function soundButtons(game) {
  const { is_muted: isMuted, can_repeat: canRepeat } = game.view.audio;
  const mute = () => game.command({ Mute: !isMuted }, null);
  return h("div.sound-buttons", {},
    canRepeat && button(say("sound-repeat"), () => game.command("Repeat"), { key: "repeat", icon: "speech", iconOnly: true }),
    button(isMuted ? say("sound-unmute") : say("sound-mute"), mute, { icon: isMuted ? "muted" : "sound", iconOnly: true, class: "quiet quick" }));
}
