// What a card counts, and what joining two cards makes. Tested against the rules in src/math.

import { SIGNS } from "./cards.js";
import { ALLOWED_SIGNS } from "./house.js";
import { msg } from "./words.js";

/**
 * An exact fraction and the expression that made it. Five cards stay far within a number's 53 bits.
 * @typedef {{top: number, bottom: number, text: string, op?: Op, rank?: number, suit?: string}} Piece
 * @typedef {keyof typeof SIGNS} Op
 * @typedef {import("./house.js").House} House
 */

/** For each operator, the looser ones that need brackets on its left and on its right. */
const BRACKETED = { "+": ["", ""], "-": ["", "+-"], "*": ["+-", "+-"], "/": ["+-", "+-*/"] };

/** @param {number} a @param {number} b @returns {number} */
const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** @param {Piece} piece */
export const valueText = ({ top, bottom }) => (bottom === 1 ? `${top}` : `${top}/${bottom}`);

/** @param {number} rank @param {string} suit @param {House} house @returns {Piece} */
export function dealtPiece(rank, suit, { faces }) {
  const top = rank > 10 ? faces ?? rank : rank;
  return { top, bottom: 1, text: String(top), rank, suit };
}

/** @param {Piece} piece @param {string} looser */
const operand = (piece, looser) => (piece.op && looser.includes(piece.op) ? `(${piece.text})` : piece.text);

/**
 * @param {Piece} a @param {Op} op @param {Piece} b @param {House} house
 * @returns {{piece: Piece} | {refusal: import("./wire.js").Message}}
 */
export function combine(a, op, b, house) {
  if (!ALLOWED_SIGNS[house.ops].includes(op)) return { refusal: msg("rules-sign-refused", { sign: SIGNS[op] }) };
  const [above, below] = {
    "+": [a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom],
    "-": [a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom],
    "*": [a.top * b.top, a.bottom * b.bottom],
    "/": [a.top * b.bottom, a.bottom * b.top],
  }[op];
  if (below === 0) return { refusal: msg("move-division-by-zero") };
  const divisor = gcd(above, below) * Math.sign(below);
  const [top, bottom, left, right] = [above / divisor, below / divisor, valueText(a), valueText(b)];
  if (house.whole && bottom !== 1) return { refusal: msg("rules-fraction-refused", { left, right }) };
  if (house.whole && top < 0) return { refusal: msg("rules-negative-refused", { left, right }) };
  return { piece: { top, bottom, text: operand(a, BRACKETED[op][0]) + op + operand(b, BRACKETED[op][1]), op } };
}
