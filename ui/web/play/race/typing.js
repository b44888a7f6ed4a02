// Typing an answer, as in ui/components/answer.slint. The game holds the text, and knows what each key does to it.

import { say } from "../../words.js";
import { button, card, icon } from "../kit.js";
import { fitCards } from "../table/fit.js";
import { SIGNS } from "../table/hands.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../tree.js").Branch} Branch
 * @typedef {import("../tree.js").Child} Child
 * @typedef {import("../kit.js").CardFace} CardFace
 * @typedef {{text: string, used: boolean[]}} Draft
 * @typedef {(key: string | object) => void} Press takes a `Key` of the core
 */

/** A key leaves the focus where it is, so it neither raises a tablet's keyboard nor takes a real one from the box. */
const KEEPS_FOCUS = { onmousedown: (/** @type {Event} */ event) => event.preventDefault() };

/**
 * A hand as it was dealt, on the felt of table.js.
 * @param {CardFace[]} faces
 * @param {{heading: string, corner: Child | Child[], below?: Child | Child[]}} trimmings
 * @param {{draft: Draft, press: Press} | null} typing while its cards are keys
 * @returns {Branch}
 */
export function dealtCards(faces, { heading, corner, below }, typing) {
  const slot = (/** @type {CardFace} */ face, /** @type {number} */ place) => {
    if (!typing) return h("span.slot", {}, h("span.face", {}, card(face)));
    const isUsed = typing.draft.used[place];
    const props = { type: "button", "aria-disabled": isUsed, onclick: () => typing.press({ Card: place }), ...KEEPS_FOCUS };
    return h("button.slot.quick", props, h("span.face", { "aria-hidden": true }, card(face)), h("span.unseen", {}, face.text), isUsed && icon("check"));
  };
  const mounted = (/** @type {HTMLElement} */ cloth) => fitCards(cloth, 1, faces.length, true);
  return h("section.felt.table.dealt", { key: "dealt", tabindex: -1, "aria-label": heading || null },
    h("div.table-top", {}, heading && h("h2", {}, heading), corner),
    h("div.cloth", { key: faces.length, mounted }, h("div.worlds", {}, h("div.world", {}, faces.map(slot)))),
    below);
}

/** Only where there is a mouse, and so a keyboard that covers nothing. @returns {boolean} whether the box has the focus */
export function focusBox() {
  const box = matchMedia("(hover: hover) and (pointer: fine)").matches ? document.getElementById("answer") : null;
  box?.focus({ preventScroll: true });
  return box !== null;
}

/** @param {Draft} draft @param {string[]} signs those that the rules allow @param {Press} press @returns {Branch} */
export function answerBox(draft, signs, press) {
  const key = (/** @type {string} */ face, /** @type {string} */ name) =>
    h("button.quick", { type: "button", "aria-label": name, onclick: () => press({ Sign: face }), ...KEEPS_FOCUS }, face);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    press("Check");
  };
  return h("form.answer-box", { key: "typing", onsubmit },
    h("input", {
      id: "answer", value: draft.text, "aria-label": say("your-answer"), placeholder: say("type-click-cards-signs"),
      autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false", enterkeyhint: "go",
      oninput: (/** @type {{target: HTMLInputElement}} */ event) => press({ Text: event.target.value }),
    }),
    h("div.answer-keys", {},
      signs.map((sign) => key(SIGNS[sign].face, SIGNS[sign].name())),
      key("(", say("open-bracket")),
      key(")", say("close-bracket")),
      button(say("erase"), () => press("Erase"), { icon: "erase", iconOnly: true, class: "quick", ...KEEPS_FOCUS })),
    h("button.button.primary", { type: "submit", ...KEEPS_FOCUS }, icon("check"), h("span", {}, say("check-answer"))));
}
