// Drawing cards and expressions.

import { calm, make } from "./dom.js";

export const SUITS = ["spades", "hearts", "clubs", "diamonds"];
export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };
const FACES = { 1: "A", 11: "J", 12: "Q", 13: "K" };
const COURT = { 11: "jack", 12: "queen", 13: "king" };
// For each rank: the hundreds give a pip's column (0 to 2), the rest its row (0 to 12).
const PIPS = [
  [], [106], [101, 111], [100, 106, 112], [1, 201, 11, 211], [0, 200, 106, 12, 212],
  [0, 200, 6, 206, 12, 212], [0, 200, 103, 6, 206, 12, 212], [0, 200, 103, 6, 206, 109, 12, 212],
  [0, 200, 4, 204, 106, 8, 208, 12, 212], [0, 200, 102, 4, 204, 8, 208, 110, 12, 212],
];

/** `9+5*(11-8)` as a school book prints it. @param {string} expression @returns {string} */
export const school = (expression) => expression.replace(/[-+*/]/g, (op) => ` ${SIGNS[op]} `);

/** @param {string} name @param {number} x @param {number} y @param {number} size in card widths @returns {HTMLElement} */
function picture(name, x, y, size) {
  const image = make("img", { src: `${name}.svg`, alt: "", draggable: false });
  Object.assign(image.style, { left: `${x}em`, top: `${y}em`, width: `${size}em`, height: `${size}em` });
  return image;
}

/** @param {number} rank @param {string} suit @param {number} worth @returns {HTMLElement} */
export function playingCard(rank, suit, worth = rank) {
  const size = rank === 1 ? 0.56 : rank < 6 ? 0.25 : rank < 9 ? 0.21 : 0.175;
  const middle = rank > 10
    ? [picture(COURT[rank], 0.5, 0.7, 0.74)]
    : PIPS[rank].map((pip) => picture(suit, 0.3 + 0.2 * Math.floor(pip / 100), 0.45 + (0.52 * (pip % 100)) / 12, size));
  return make(
    "span", { className: `card ${suit}` }, ...middle,
    make("span", { className: "corner" }, FACES[rank] ?? String(rank)),
    make("span", { className: "worth" }, String(worth)),
    picture(suit, 0.855, 0.18, 0.13), picture(suit, 0.145, 1.22, 0.13),
  );
}

/** A card that shows a value, and how it was made. @param {number} top @param {number} bottom @param {string} how @returns {HTMLElement} */
export function valueCard(top, bottom = 1, how = "") {
  const parts = (bottom === 1 ? [top] : [top, bottom]).map((part) => String(part).replace("-", "−"));
  const working = how.replace(/[-*/]/g, (op) => SIGNS[op]).split(/([+−×÷])/).flatMap((part, index) => (index % 2 ? [part, make("wbr")] : [part]));
  const card = make("span", { className: "card worked" }, ...parts.map((part) => make("span", { className: "value" }, part)));
  card.style.setProperty("--digits", Math.max(bottom === 1 ? 1 : how ? 5 : 3, ...parts.map((part) => part.length)));
  if (how) card.append(make("small", {}, ...working));
  return card;
}

/** @returns {HTMLElement} */
export const cardBack = () => make("span", { className: "card back" });

export function throwConfetti() {
  if (calm.matches) return;
  for (let index = 0; index < 48; index++) {
    const piece = document.body.appendChild(make("i", { className: "confetti" }));
    Object.assign(piece.style, { left: `${5 + Math.random() * 88}%`, background: `hsl(${index * 47} 85% 60%)` });
    const fall = { transform: `translateY(105vh) rotate(${Math.random() * 1080 - 540}deg)` };
    piece.animate([{}, fall], { duration: 1100 + Math.random() * 1200, easing: "ease-in" }).onfinish = () => piece.remove();
  }
}
