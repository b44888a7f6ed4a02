// Typing at the table. A number is a card's value, never its place, so `4*3` is four times three.

import { SIGNS, WORLDS } from "./hands.js";

/** @type {Record<string, number>} */
const RANKS = { a: 1, j: 11, q: 12, k: 13 };
/** @type {Record<string, string>} */
const ACTIONS = { u: "Undo", z: "Undo", backspace: "Undo", r: "Reset" };
/** @type {Record<string, number>} */
const ARROWS = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };
const ENDS_NUMBER = ["enter", " ", "="];

export class Keyboard {
  /** @param {import("./hands.js").Hands} hands */
  constructor(hands) {
    this.hands = hands;
    /** The start of a number that could still be either of two cards, such as 1 beside 12. */
    this.digits = "";
    /** What was typed last, if no card has that value. */
    this.missed = "";
    /** A key waits until the cards are as the keys before it left them. @type {string[]} */
    this.waiting = [];
    /** @type {Record<string, (() => void) | false>} */
    this.shortcuts = {};
    this.deal = hands.view.number;
    /** Of two worlds, the one whose values are typed. */
    this.world = 0;
  }

  /** What the table shows of the typing. @returns {string} */
  get echo() {
    return this.digits ? `${this.digits}… ↵` : this.missed && `${this.missed}?`;
  }

  /** Called with each view. @param {Keyboard["shortcuts"]} shortcuts */
  goOn(shortcuts) {
    const [{ view, look }, { deal }] = [this.hands, this];
    this.shortcuts = shortcuts;
    if (view.number !== deal) [this.deal, this.digits, this.waiting, this.world] = [view.number, "", [], 0];
    if (this.hands.held.cards.length > 0 || view.number !== deal) this.missed = "";
    if (this.waiting.length > 0 && look.isCurrent) Promise.resolve().then(() => this.catchUp());
  }

  /** @returns {(event: KeyboardEvent) => void} */
  get hear() {
    return (event) => {
      const [key, target] = [event.key.toLowerCase(), /** @type {HTMLElement} */ (event.target)];
      if (event.defaultPrevented || event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z") || target.matches("input, textarea, select")) return;
      const felt = /** @type {HTMLElement} */ (document.querySelector(".table"));
      if (key in ARROWS) {
        const cards = /** @type {HTMLElement[]} */ ([...felt.querySelectorAll("button.slot:enabled")]);
        cards[(Math.max(cards.indexOf(target), ARROWS[key] < 0 ? 0 : -1) + ARROWS[key] + cards.length) % cards.length]?.focus();
      } else if (this.takes(key, target === felt)) {
        if (target.dataset.world) this.world = WORLDS.indexOf(target.dataset.world);
        // The card that has the focus may be about to go.
        felt.focus({ preventScroll: true });
        if (!event.repeat) this.waiting.push(key);
        this.catchUp();
      } else {
        return;
      }
      event.preventDefault();
    };
  }

  /** @param {string} key @param {boolean} isOnFelt if not, Enter and Space belong to a button @returns {boolean} */
  takes(key, isOnFelt) {
    if (ENDS_NUMBER.includes(key)) return isOnFelt;
    if (this.shortcuts[key] || (key === "escape" && this.digits)) return true;
    return /^\d$/.test(key) || key in RANKS || key in ACTIONS || this.signOf(key) !== undefined;
  }

  /** @param {string} key @returns {string | undefined} */
  signOf(key) {
    return Object.keys(SIGNS).find((sign) => SIGNS[sign].typed.includes(key));
  }

  catchUp() {
    while (this.waiting.length > 0 && this.hands.look.isCurrent) this.type(/** @type {string} */ (this.waiting.shift()));
    this.hands.look.redraw();
  }

  /** @param {string} key */
  type(key) {
    const [{ hands, digits }, sign] = [this, this.signOf(key)];
    if (/^\d$/.test(key)) {
      this.digits += key;
      const isOpen = this.cards().some(({ face }) => face.text !== this.digits && face.text.startsWith(this.digits) && !face.text.includes("/"));
      if (!isOpen) this.endNumber();
    } else if (digits && (key === "escape" || key === "backspace")) {
      this.digits = "";
    } else if (digits) {
      if (!ENDS_NUMBER.includes(key)) this.waiting.unshift(key);
      this.endNumber();
    } else if (this.shortcuts[key]) {
      this.shortcuts[key]();
    } else if (key in RANKS) {
      this.pick(key.toUpperCase(), ({ card }) => card?.[0] === RANKS[key]);
    } else if (sign && hands.view.can_merge) {
      hands.chooseSign(sign);
    } else if (key in ACTIONS && (ACTIONS[key] === "Undo" ? hands.view.can_undo : hands.view.can_reset)) {
      hands.press(ACTIONS[key]);
    }
  }

  endNumber() {
    const { digits } = this;
    this.digits = "";
    this.pick(digits, ({ text }) => text === digits);
  }

  /** Those that a number can mean: once there is a sign, not the card that is held. */
  cards() {
    const { view, held } = this.hands;
    const all = view.worlds[this.world].map(({ content, is_selected: isHeld }, place) => ({ face: content.face, isHeld, place }));
    return view.is_live ? all.filter(({ isHeld }) => !(isHeld && held.sign)) : [];
  }

  /** Of equal cards, typing the value again goes on to the next. @param {string} typed @param {(face: import("../kit.js").CardFace) => boolean} isMeant */
  pick(typed, isMeant) {
    const meant = this.cards().filter(({ face }) => isMeant(face));
    const next = meant[(meant.findIndex(({ isHeld }) => isHeld) + 1) % meant.length];
    if (next && !next.isHeld) this.hands.tap(this.world, next.place);
    if (next || !this.hands.view.is_live) return;
    // Or the rest of the sum would merge cards that were never meant.
    this.hands.press("Deselect");
    this.missed = typed;
  }
}
