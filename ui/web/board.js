// The slots and the keys: tapping merges cards until one is left, and that one is the answer.

import { SIGNS, cardBack, playingCard, valueCard } from "./cards.js";
import { byId, calm, make, write } from "./dom.js";
import { ALLOWED_SIGNS, readHouse } from "./house.js";
import { combine, dealtPiece, valueText } from "./merges.js";
import { msg, say, tell } from "./words.js";

/** @typedef {import("./merges.js").Piece} Piece */
/** @typedef {import("./words.js").Message} Message */

const SIGN_NAMES = { "+": msg("plus"), "-": msg("minus"), "*": msg("times"), "/": msg("divided-by") };

export class Board {
  /** @param {(answer: string) => void} submit */
  constructor(submit) {
    this.submit = submit;
    this.slots = [0, 1, 2, 3, 4].map((slot) => make("button", { className: "quick", onclick: () => this.tapSlot(slot) }));
    this.operators = Object.entries(SIGNS).map(([op, sign]) =>
      make("button", { className: "operator quick", value: op, onclick: () => this.tapOperator(op) }, sign));
    this.undoKey = make("button", { id: "undo", className: "quick", onclick: () => this.backTo(this.history.length - 1) });
    this.resetKey = make("button", { id: "reset", className: "quick", onclick: () => this.backTo(1) });
    byId("slots").append(...this.slots);
    byId("keys").prepend(...this.operators, this.undoKey, this.resetKey);
    addEventListener("keydown", (event) => this.press(event));
    this.lay(null, readHouse("classic"));
  }

  /**
   * @param {import("./wire.js").Table | null} table null lays the cards face down
   * @param {import("./house.js").House} expected the room's rules, until the cards come with their own
   */
  lay(table, expected) {
    const house = table ? readHouse(table.rules) : expected;
    const dealt = table?.cards.map((rank, slot) => dealtPiece(rank, table.suits[slot], house));
    /** @type {(Piece | null)[][]} every position so far; none while the cards are face down */
    this.history = dealt ? [dealt] : [];
    Object.assign(this, { house, size: dealt?.length ?? house.size, target: table?.target, playable: false, covered: false, prompt: "" });
    byId("slots").dataset.size = this.size;
    this.backTo(1);
  }

  /**
   * @param {boolean} playable
   * @param {boolean} covered turns the cards over, and keeps the position
   * @param {Message | string} prompt the text under the cards
   */
  present(playable, covered, prompt) {
    const uncovered = this.covered && !covered;
    Object.assign(this, { playable, covered, prompt });
    this.draw();
    // An answer that crossed with the pause was turned down.
    if (uncovered && !this.complaint) this.submitIfDone();
  }

  get isDone() {
    return this.history.length === this.size;
  }

  /** @returns {(Piece | null)[] | undefined} */
  get pieces() {
    return this.history[this.history.length - 1];
  }

  /** @param {number} length */
  backTo(length) {
    this.history.splice(Math.max(length, 1));
    this.letGo(null);
  }

  /** @param {Message | null} refusal why the move was not made */
  letGo(refusal) {
    Object.assign(this, { first: null, carried: false, op: null, complaint: refusal && msg("sentence", { text: refusal }) });
    this.draw();
  }

  /** @param {string} op */
  tapOperator(op) {
    // The verdict on a finished answer stays until a move is taken back.
    if (this.isDone) return;
    if (!ALLOWED_SIGNS[this.house.ops].includes(op)) return this.letGo(msg("rules-sign-refused", { sign: SIGNS[op] }));
    Object.assign(this, { op, complaint: null });
    this.draw();
  }

  /** @param {number} slot */
  tapSlot(slot) {
    if (this.isDone) return;
    if (this.first !== null && this.first !== slot && this.op) return this.merge(this.first, slot);
    // Someone who taps the result in order to go on with it must not lose it.
    this.first = this.first === slot && !this.carried ? null : slot;
    Object.assign(this, { carried: false, complaint: null });
    this.draw();
  }

  /** @param {number} from @param {number} to */
  merge(from, to) {
    const { piece: result, refusal } = combine(this.pieces[from], this.op, this.pieces[to], this.house);
    if (refusal) return this.letGo(refusal);
    this.history.push(this.pieces.map((piece, slot) => (slot === to ? result : slot === from ? null : piece)));
    // The result stays selected, so that a sum can be carried on.
    Object.assign(this, { first: this.isDone ? null : to, carried: true, op: null, complaint: null });
    this.draw();
    const [start, end] = [from, to].map((slot) => this.slots[slot].getBoundingClientRect());
    const slide = [{ transform: `translate(${start.x - end.x}px, ${start.y - end.y}px)` }, { transform: "none" }];
    if (!calm.matches) this.slots[to].firstChild.animate(slide, { duration: 160, easing: "ease-out" });
    this.submitIfDone();
  }

  submitIfDone() {
    if (this.playable && this.isDone) this.submit(this.pieces.find(Boolean).text);
  }

  /** Shows the host's verdict, unless the player has moved on. @param {{answer: string, verdict: string, value: string}} judged */
  hear({ answer, verdict, value }) {
    if (verdict !== "correct" && this.pieces?.some((piece) => piece?.text === answer)) this.complain(msg("page-makes", { value, target: this.target }));
  }

  /** @param {Message} complaint */
  complain(complaint) {
    this.complaint = complaint;
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  press({ key: typed, ctrlKey, metaKey, altKey }) {
    const key = typed.toLowerCase();
    if (!this.playable || byId("play").hidden || (ctrlKey && key !== "z") || metaKey || altKey) return;
    const op = { x: "*", "=": "+", "、": "/" }[key] ?? key;
    if (op in SIGNS) return this.tapOperator(op);
    if (key === "escape" && !this.isDone && (this.first !== null || this.op || this.complaint)) return this.letGo(null);
    const { undoKey, resetKey } = this;
    (this.slots[Number(key) - 1] ?? { backspace: undoKey, u: undoKey, z: undoKey, escape: resetKey, r: resetKey }[key])?.click();
  }

  draw() {
    this.slots.forEach((button, slot) => this.drawSlot(button, slot));
    for (const button of this.operators) {
      button.setAttribute("aria-pressed", String(this.op === button.value));
      button.setAttribute("aria-label", tell(SIGN_NAMES[button.value]));
      button.disabled = !this.playable || this.isDone;
      button.hidden = !ALLOWED_SIGNS[this.house.ops].includes(button.value);
    }
    for (const [key, textContent] of [[this.undoKey, say("page-undo")], [this.resetKey, say("page-reset")]]) {
      Object.assign(key, { textContent, disabled: !this.playable || this.history.length < 2 });
    }
    const complaint = this.playable ? this.complaint : null;
    write("prompt", tell(complaint ?? (this.playable && this.isDone ? msg("page-checking") : this.prompt)));
    byId("prompt").classList.toggle("wrong", complaint !== null);
  }

  /** @param {HTMLButtonElement & {piece?: Piece | null | false}} button @param {number} slot */
  drawSlot(button, slot) {
    const faceUp = this.pieces && !this.covered;
    const piece = faceUp ? this.pieces[slot] : false;
    button.hidden = slot >= this.size;
    button.disabled = !this.playable || !piece;
    button.setAttribute("aria-pressed", String(this.first === slot));
    button.setAttribute("aria-label", piece ? say("card", { value: valueText(piece) }) : faceUp ? say("empty-slot") : say("face-down-card"));
    if (button.piece === piece) return;
    button.piece = piece;
    if (!piece) return button.replaceChildren(...(faceUp ? [] : [cardBack()]));
    button.replaceChildren(piece.suit ? playingCard(piece.rank, piece.suit, piece.top) : valueCard(piece.top, piece.bottom, piece.text));
  }
}
