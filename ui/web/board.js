// The four slots and the keys: tapping merges cards until one is left, and that one is the answer.

import { SIGNS, cardBack, playingCard, valueCard } from "./cards.js";
import { byId, calm, make, write } from "./dom.js";
import { msg, say, tell } from "./words.js";

/**
 * An exact fraction and the expression that made it. Four cards stay far within a number's 53 bits.
 * @typedef {{top: number, bottom: number, text: string, op?: string, suit?: string}} Piece
 */

/** @typedef {import("./words.js").Message} Message */

const SIGN_NAMES = { "+": msg("plus"), "-": msg("minus"), "*": msg("times"), "/": msg("divided-by") };

/** @param {number} a @param {number} b @returns {number} */
const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** @param {Piece} piece @returns {string} */
const valueText = ({ top, bottom }) => (bottom === 1 ? `${top}` : `${top}/${bottom}`);

/** @param {Piece} a @param {string} op @param {Piece} b @returns {Piece | null} null when it divides by zero */
function combine(a, op, b) {
  const [top, bottom] = {
    "+": [a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom],
    "-": [a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom],
    "*": [a.top * b.top, a.bottom * b.bottom],
    "/": [a.top * b.bottom, a.bottom * b.top],
  }[op];
  if (bottom === 0) return null;
  const divisor = gcd(top, bottom) * Math.sign(bottom);
  /** @param {Piece} piece @param {string} looser the operators that need brackets here */
  const operand = (piece, looser) => (piece.op && looser.includes(piece.op) ? `(${piece.text})` : piece.text);
  const left = operand(a, "*/".includes(op) ? "+-" : "");
  const right = operand(b, { "+": "", "-": "+-", "*": "+-", "/": "+-*/" }[op]);
  return { top: top / divisor, bottom: bottom / divisor, text: left + op + right, op };
}

export class Board {
  /** @param {(answer: string) => void} submit */
  constructor(submit) {
    this.submit = submit;
    this.slots = [0, 1, 2, 3].map((slot) => make("button", { onclick: () => this.tapSlot(slot) }));
    this.operators = Object.entries(SIGNS).map(([op, sign]) =>
      make("button", { className: "operator", value: op, onclick: () => this.tapOperator(op) }, sign));
    this.undoKey = make("button", { id: "undo", onclick: () => this.backTo(this.history.length - 1) });
    this.resetKey = make("button", { id: "reset", onclick: () => this.backTo(1) });
    byId("slots").append(...this.slots);
    byId("keys").append(...this.operators, this.undoKey, this.resetKey);
    addEventListener("keydown", (event) => this.press(event));
    this.lay(null, false, "");
  }

  /**
   * @param {{cards: number[], suits: string[]} | null} table null lays the cards face down
   * @param {boolean} playable
   * @param {Message | string} prompt the text under the cards
   */
  lay(table, playable, prompt) {
    const dealt = table?.cards.map((top, slot) => ({ top, bottom: 1, text: String(top), suit: table.suits[slot] }));
    /** @type {(Piece | null)[][]} every position so far; none while the cards are face down */
    this.history = dealt ? [dealt] : [];
    Object.assign(this, { playable, prompt });
    this.backTo(1);
  }

  /** @returns {(Piece | null)[] | undefined} */
  get pieces() {
    return this.history[this.history.length - 1];
  }

  /** @param {number} length */
  backTo(length) {
    this.history.splice(Math.max(length, 1));
    Object.assign(this, { first: null, carried: false, op: null, complaint: null });
    this.draw();
  }

  /** @param {string} op */
  tapOperator(op) {
    this.op = this.op === op ? null : op;
    this.draw();
  }

  /** @param {number} slot */
  tapSlot(slot) {
    if (this.first !== null && this.first !== slot && this.op) return this.merge(this.first, slot);
    // Someone who taps the result in order to go on with it must not lose it.
    this.first = this.first === slot && !this.carried ? null : slot;
    Object.assign(this, { carried: false, complaint: null });
    this.draw();
  }

  /** @param {number} from @param {number} to */
  merge(from, to) {
    const result = combine(this.pieces[from], this.op, this.pieces[to]);
    if (!result) return this.complain(msg("page-divide-by-zero"));
    this.history.push(this.pieces.map((piece, slot) => (slot === to ? result : slot === from ? null : piece)));
    // The result stays selected, so that a sum can be carried on.
    Object.assign(this, { first: this.history.length < 4 ? to : null, carried: true, op: null, complaint: null });
    this.draw();
    const [start, end] = [from, to].map((slot) => this.slots[slot].getBoundingClientRect());
    const slide = [{ transform: `translate(${start.x - end.x}px, ${start.y - end.y}px)` }, { transform: "none" }];
    if (!calm.matches) this.slots[to].firstChild.animate(slide, { duration: 160, easing: "ease-out" });
    this.submitIfDone();
  }

  submitIfDone() {
    if (this.playable && this.history.length === 4) this.submit(this.pieces.find(Boolean).text);
  }

  /** Shows the host's verdict, unless the player has moved on. @param {{answer: string, verdict: string, value: string}} judged */
  hear({ answer, verdict, value }) {
    if (verdict !== "correct" && this.pieces?.some((piece) => piece?.text === answer)) this.complain(msg("page-makes", { value }));
  }

  /** @param {Message} complaint */
  complain(complaint) {
    this.complaint = complaint;
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  press({ key, ctrlKey, metaKey, altKey }) {
    if (!this.playable || byId("play").hidden || ctrlKey || metaKey || altKey) return;
    const operator = this.operators.find(({ value }) => value === (key === "x" ? "*" : key));
    (this.slots[Number(key) - 1] ?? operator ?? { Backspace: this.undoKey, Escape: this.resetKey }[key])?.click();
  }

  draw() {
    this.slots.forEach((button, slot) => this.drawSlot(button, slot));
    for (const button of this.operators) {
      button.setAttribute("aria-pressed", String(this.op === button.value));
      button.setAttribute("aria-label", tell(SIGN_NAMES[button.value]));
      button.disabled = !this.playable || this.history.length === 4;
    }
    for (const [key, textContent] of [[this.undoKey, say("page-undo")], [this.resetKey, say("page-reset")]]) {
      Object.assign(key, { textContent, disabled: this.history.length < 2 });
    }
    write("prompt", tell(this.complaint ?? (this.history.length === 4 ? msg("page-checking") : this.prompt)));
    byId("prompt").classList.toggle("wrong", this.complaint !== null);
  }

  /** @param {HTMLButtonElement & {piece?: Piece | null | false}} button @param {number} slot */
  drawSlot(button, slot) {
    const piece = this.pieces ? this.pieces[slot] : false;
    button.disabled = !this.playable || !piece;
    button.setAttribute("aria-pressed", String(this.first === slot));
    button.setAttribute("aria-label", piece ? say("card", { value: valueText(piece) }) : this.pieces ? say("empty-slot") : say("face-down-card"));
    if (button.piece === piece) return;
    button.piece = piece;
    if (!piece) return button.replaceChildren(...(this.pieces ? [] : [cardBack()]));
    button.replaceChildren(piece.suit ? playingCard(piece.top, piece.suit) : valueCard(piece.top, piece.bottom, piece.text));
  }
}
