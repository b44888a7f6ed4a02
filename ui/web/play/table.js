// The cards of any mode on their felt, and the keys that merge them, as in ui/components/cards.slint.
// The felt takes whatever height its parent gives it, and the cards grow to fill it.

import { cardBack } from "../cards.js";
import { say } from "../words.js";
import { button, card, icon } from "./kit.js";
import { fitCards } from "./table/fit.js";
import { fly } from "./table/flights.js";
import { Hands, SIGNS, WORLDS } from "./table/hands.js";
import { Keyboard } from "./table/keyboard.js";
import { h, once } from "./tree.js";

/**
 * @typedef {import("./tree.js").Branch} Branch
 * @typedef {import("./tree.js").Child} Child
 * @typedef {import("./table/hands.js").TableView} TableView
 * @typedef {import("./table/hands.js").Content} Content
 * @typedef {import("./table/hands.js").Click} Click
 * @typedef {import("./table/hands.js").Look} Look
 * @typedef {object} Trimmings
 * @property {string | false} [heading] in place of "Make 24"; false for none
 * @property {Child | Child[]} [corner] beside the heading
 * @property {Child | Child[]} [below] on the felt, under the cards
 * @property {Content[] | null} [preview] what a rewind would give, to show in place of the cards
 * @property {number} [backs] how many cards lie face down while there is no view
 * @property {Record<string, (() => void) | false>} [shortcuts] the screen's own keys, by their names in small letters
 */

const SHIELD = "M12 2.5L20 5.5V12C20 17 16 20 12 21.8C8 20 4 17 4 12V5.5Z";

/** @param {TableView} view @param {Click} click @param {Look} look @returns {{hands: Hands, keyboard: Keyboard}} */
function playerOf(view, click, look) {
  if (!look.local.table) {
    const hands = new Hands(view, click, look);
    look.local.table = { hands, keyboard: new Keyboard(hands) };
  }
  Object.assign(look.local.table.hands, { view, click, look });
  return look.local.table;
}

/** A ring, with a bulb for those who can't tell it by colour. @returns {Branch} */
export const hintMark = () => h("span.hint-mark", { key: "lit", "aria-hidden": true }, icon("hint"));

/** What marks a button as the one to tap next. @param {boolean} isLit @returns {import("./tree.js").Props} */
export const litIf = (isLit) => ({ "data-lit": isLit, "aria-describedby": isLit ? "lit-by-hint" : null });

/** @returns {Branch} */
export const shield = () => h("svg.shield", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: SHIELD }), h("path", { d: "M8.3 12L11 14.8L15.8 9" }));

/** Gives the keyboard to the cards. */
export function focusTable() {
  /** @type {HTMLElement | null} */ (document.querySelector(".table"))?.focus({ preventScroll: true });
}

/** @param {TableView | null} view null for cards that lie face down @param {Click} click @param {Look} look @param {Trimmings} trimmings @returns {Branch} */
export function table(view, click, look, { heading, corner, below, preview, backs = 4, shortcuts = {} } = {}) {
  const player = view && playerOf(view, click, look);
  const [worlds, places] = view ? [view.worlds.length, view.worlds[0].length] : [1, backs];
  const target = view?.target ?? "";
  const title = heading ?? (view && (worlds === 2 ? say("board-make-in-both", { target }) : say("make-target", { target })));
  const back = () => h("span.slot", { role: "img", "aria-label": say("face-down-card") }, once("back", cardBack));
  const rows = player
    ? player.hands.view.worlds.map((_, world) => row(player.hands, world, preview))
    : h("div.world", {}, Array.from({ length: backs }, back));
  // Slots that pair up across worlds, or with a timeline, must stay in one row.
  const mayFold = worlds === 1 && !view?.rewinds;
  player?.keyboard.goOn(shortcuts);
  fly(view, look.local);
  return h(
    "section.felt.table",
    { key: "table", tabindex: -1, "aria-label": title || null, "data-worlds": worlds, onkeydown: player?.keyboard.hear },
    (title || corner) && h("div.table-top", { key: "top" }, h("h2", {}, title), corner),
    h(
      "div.cloth",
      { key: `${worlds} ${places} ${mayFold}`, mounted: (/** @type {HTMLElement} */ cloth) => fitCards(cloth, worlds, places, mayFold) },
      h("div.worlds", {}, rows, once("flights", () => Object.assign(document.createElement("div"), { className: "flights" }))),
      h("span.typed", { role: "status" }, player?.keyboard.echo),
    ),
    below,
    h("span", { key: "lit", id: "lit-by-hint", hidden: true }, say("coach-lit")),
  );
}

/** @param {Hands} hands @param {number} world @param {Content[] | null} [preview] @returns {Branch} */
function row(hands, world, preview) {
  const { view } = hands;
  const slots = view.worlds[world].map(({ content, is_hinted: isHinted, is_shielded: isShielded }, place) => {
    const [slot, value] = [place + 1, content.face.text];
    const shown = preview?.[place] ?? content;
    let name = value ? say("board-slot", { slot, value }) : say("board-slot-empty", { slot });
    if (view.worlds.length === 2) name = say("board-slot-of-world", { world: world + 1, slot: name });
    if (isShielded) name = say("board-protected", { slot: name });
    return h(
      "button.slot.quick",
      {
        type: "button", class: [isShielded && "shielded", preview && !isShielded && "ghostly", !shown.face.text && "bare"].filter(Boolean).join(" "),
        "data-world": WORLDS[world], "data-slot": slot, "data-value": value, "aria-pressed": hands.holds(world, place),
        disabled: !value || !view.is_live, ...litIf(isHinted), onclick: (/** @type {MouseEvent} */ event) => hands.tap(world, place, event),
      },
      h("span.face", { "aria-hidden": true }, shown.face.text && card(shown.face, shown.fraction)),
      h("span.unseen", {}, name),
      isShielded && shield(),
      isHinted && hintMark(),
    );
  });
  return h("div.world", {}, view.worlds.length === 2 && h("span.world-name", { "aria-hidden": true }, say("board-world", { world: world + 1 })), slots);
}

/** The signs that the rules allow, and Swap where there are two worlds. @param {TableView} view @param {Click} click @param {Look} look @returns {Branch} */
export function signs(view, click, look) {
  const { hands } = playerOf(view, click, look);
  /** @param {string | object} action @param {boolean} isChosen @param {import("./tree.js").Props} props @param {Child[]} face */
  const key = (action, isChosen, props, ...face) => {
    const isLit = JSON.stringify(view.lit) === JSON.stringify(action);
    const state = { "aria-pressed": isChosen, disabled: !view.can_merge && !isChosen, ...litIf(isLit) };
    return h("button.quick", { type: "button", ...state, ...props }, ...face, isLit && hintMark());
  };
  const sign = (/** @type {string} */ name) =>
    key({ Op: name }, hands.held.sign === name, { "data-sign": name, "aria-label": SIGNS[name].name(), onclick: () => hands.chooseSign(name) }, SIGNS[name].face);
  const swap = view.worlds.length === 2
    && key("Swap", view.is_swapping, { class: "swap", onclick: (/** @type {MouseEvent} */ event) => hands.press("Swap", event) }, icon("swap"), h("span", {}, say("board-swap")));
  return h("div.signs", { key: "signs" }, view.signs.map(sign), swap);
}

/** Undo and Reset. @param {TableView} view @param {Click} click @param {Look} look @returns {Child[]} */
export function takeBacks(view, click, look) {
  const { hands } = playerOf(view, click, look);
  // Either may disable itself, and the focus would be lost with it.
  const press = (/** @type {string} */ action) => (/** @type {MouseEvent | undefined} */ event = undefined) => {
    hands.press(action, event);
    focusTable();
  };
  return [
    !view.rewinds && button(say("board-undo"), press("Undo"), { key: "undo", icon: "undo", class: "quick take-back", disabled: !view.can_undo }),
    button(say("board-reset"), press("Reset"), { key: "reset", icon: "reset", class: "quick take-back", disabled: !view.can_reset }),
  ];
}

/** A row of buttons, in which typing still reaches the cards. @param {TableView} view @param {Click} click @param {Look} look @param {...(Child | Child[])} buttons @returns {Branch} */
export const actions = (view, click, look, ...buttons) => h("div.table-actions", { key: "actions", onkeydown: playerOf(view, click, look).keyboard.hear }, ...buttons);

/** The signs, then Undo, Reset and any `more`. @param {TableView} view @param {Click} click @param {Look} look @param {...(Child | Child[])} more @returns {Branch} */
export function keys(view, click, look, ...more) {
  const { keyboard } = playerOf(view, click, look);
  return h("div.table-keys", { key: "keys", tabindex: -1, onkeydown: keyboard.hear }, signs(view, click, look), actions(view, click, look, takeBacks(view, click, look), ...more));
}
