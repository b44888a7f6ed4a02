// A hand against a clock, which is answered by typing or by merging its cards, as in ui/screens/hand.slint.

import { say } from "../../words.js";
import { button, choice } from "../kit.js";
import { focusTable, hintMark, keys, litIf, table } from "../table.js";
import { h } from "../tree.js";
import { answerBox, dealtCards, focusBox } from "./typing.js";

/**
 * @typedef {import("../tree.js").Branch} Branch
 * @typedef {import("../tree.js").Child} Child
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../table/hands.js").TableView & {dealt: import("../kit.js").CardFace[]}} TableView
 * @typedef {import("./typing.js").Draft} Draft
 * @typedef {{table: TableView | null, draft: Draft, answer: (answering: object) => void}} Hand
 * @typedef {{heading: string, corner: Child | Child[], below?: Child | Child[], backs: number, shortcuts?: Record<string, (() => void) | false>}} Trimmings
 */

/** A player who is still answering when a hand is snatched away would press the next button by accident. */
const RECOVERY_MS = 1200;

/** @param {TableView | null} view @returns {string} */
export const goal = (view) => (view ? say("make-target", { target: view.target }) : "");

/** @param {Hand} hand @param {Game} game @param {Trimmings} trimmings @returns {Branch} */
export function felt({ table: view, draft, answer }, game, trimmings) {
  if (!view || game.view.is_merging) return table(view, (action) => answer({ Board: action }), game, trimmings);
  return dealtCards(view.dealt, trimmings, view.is_live ? { draft, press: (key) => answer({ Key: key }) } : null);
}

/** To be called after a button that is no part of the answer. */
export function backToHand() {
  if (!focusBox()) focusTable();
}

/** What answers the hand, and then the screen's own `tools`. @param {Hand} hand @param {Game} game @param {...(Child | Child[])} tools @returns {Branch | null} */
export function controls({ table: view, draft, answer }, game, ...tools) {
  if (!view?.is_live) return null;
  const isMerging = game.view.is_merging;
  const click = (/** @type {string | object} */ action) => answer({ Board: action });
  const otherWay = isMerging ? say("hand-type-instead") : say("hand-merge-instead");
  return h("div.race-controls", { key: `controls ${isMerging}`, mounted: backToHand },
    isMerging ? keys(view, click, game, wayBack(view, click)) : answerBox(draft, view.signs, (key) => answer({ Key: key })),
    h("div.race-tools", {},
      tool(otherWay, isMerging ? "keyboard" : "cards", () => game.command({ AnswerByMerging: !isMerging })),
      ...tools));
}

/** A button that is only its icon where there is no room. @param {string} text @param {keyof typeof import("../icons.js").ICONS} name @param {() => void} onclick @returns {Branch} */
export const tool = (text, name, onclick) => button(text, onclick, { key: name, icon: name, "aria-label": text, class: "roomy-text" });

/** At a dead end that a hint has found. @param {TableView} view @param {(action: object) => void} click @returns {Child} */
function wayBack({ lit }, click) {
  if (!lit || typeof lit !== "object" || !("BackTo" in lit)) return null;
  const onclick = () => {
    click(lit);
    focusTable();
  };
  return h("button.button.primary", { key: "way-back", type: "button", onclick, ...litIf(true) }, say("coach-go-back-button"), hintMark());
}

/** Before the clock starts. @param {Game} game @returns {Branch} */
export const wayOfAnswering = (game) =>
  choice(say("hand-answer-by"), [say("hand-typing"), say("hand-merging")], game.view.is_merging ? 1 : 0, (place) => game.command({ AnswerByMerging: place === 1 }));

/** The one way on, which takes the focus. @param {string} text @param {() => void} onclick @param {{waits?: boolean, icon?: keyof typeof import("../icons.js").ICONS}} options @returns {Branch} */
export function onward(text, onclick, { waits = false, icon = "play" } = {}) {
  const mounted = (/** @type {HTMLButtonElement} */ element) => {
    const offer = () => {
      element.disabled = false;
      if (!document.activeElement?.matches("input, [aria-modal] *")) element.focus({ preventScroll: true });
    };
    element.disabled = waits;
    if (waits) setTimeout(offer, RECOVERY_MS);
    else offer();
  };
  return button(text, onclick, { key: "onward", icon, class: "primary onward", mounted });
}

/**
 * The felt, with the rest under it or, on a phone that lies on its side, beside it.
 * @param {Branch} cards
 * @param {{view: TableView | null, fills: boolean}} state `fills` if it has the screen to itself
 * @param {...(Child | Child[])} rest
 * @returns {Branch}
 */
export function race(cards, { view, fills }, ...rest) {
  // The cards change with no tap, so a screen reader is told.
  const dealt = view?.is_live && `${goal(view)}: ${view.dealt.map(({ text }) => text).join(", ")}`;
  return h("div.race", { key: "race", class: fills && "fills" }, cards, h("div.race-side", {}, ...rest), h("p.unseen", { role: "status" }, dealt));
}
