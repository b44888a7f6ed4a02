// House rules, and their text form: `size3:max10:t1-20:add-sub:whole:faces10`. Tested against src/math/house_rules.rs.

import { msg } from "./words.js";

/**
 * @typedef {import("./wire.js").Message} Message
 * @typedef {"add-sub" | "no-div" | "all"} Ops
 * @typedef {{size: number, maxCard: number, first: number, last: number, ops: Ops, whole: boolean, faces: number | null}} House
 */

/** @type {Readonly<House>} */
const CLASSIC = { size: 4, maxCard: 13, first: 24, last: 24, ops: "all", whole: false, faces: null };
export const ALLOWED_SIGNS = { "add-sub": "+-", "no-div": "+-*", all: "+-*/" };

/** @param {number} rank */
export const faceOf = (rank) => "JQK"[rank - 11] ?? String(rank);

/** @param {string} word @returns {Partial<House>} */
function readWord(word) {
  if (word === "add-sub" || word === "no-div") return { ops: word };
  if (word === "whole") return { whole: true };
  const [, name, first, last = first] = /^([a-z]+)(-?\d+)(?:-(-?\d+))?$/.exec(word) ?? [];
  const number = Number(first);
  return { size: { size: number }, max: { maxCard: number }, faces: { faces: number }, t: { first: number, last: Number(last) } }[name] ?? {};
}

/** Also reads the part of a puzzle's ID that follows its cards. @param {string} text @returns {House} */
export const readHouse = (text) => Object.assign({}, CLASSIC, ...text.split(":").map(readWord));

/** @param {import("./wire.js").Rules} rules */
export const houseOfRoom = (rules) => readHouse(rules.house ?? `max${rules.max_card}`);

/** @param {House} house */
export const targetsText = ({ first, last }) => (first === last ? String(first) : `${first}-${last}`);

/** @param {House} house */
export function houseText(house) {
  const { size, maxCard, ops, whole, faces } = house;
  const targets = targetsText(house);
  const words = [
    size !== CLASSIC.size && `size${size}`,
    maxCard !== CLASSIC.maxCard && `max${maxCard}`,
    targets !== String(CLASSIC.first) && `t${targets}`,
    ops !== CLASSIC.ops && ops,
    whole && "whole",
    faces !== null && `faces${faces}`,
  ];
  return words.filter(Boolean).join(":") || "classic";
}

/** A phrase for each rule of an answer that differs from the classic ones. @param {House} house @returns {Message[]} */
export function answerRules({ ops, whole, faces }) {
  const signs = { "add-sub": [msg("rules-add-sub")], "no-div": [msg("rules-no-div")], all: [] }[ops];
  return [...signs, ...(whole ? [msg("rules-whole")] : []), ...(faces === null ? [] : [msg("rules-faces", { worth: faces })])];
}

/** @param {Message[]} phrases at least one */
export const joined = (phrases) => phrases.reduce((before, next) => msg("rules-joined", { before, next }));

/** All the rules on one line. @param {House} house */
export function describeHouse(house) {
  const { size, maxCard, first, last } = house;
  const targets = first === last ? msg("rules-target", { first }) : msg("rules-targets", { first, last });
  return joined([msg("rules-cards", { size, max_card: maxCard === 1 ? "A" : faceOf(maxCard) }), targets, ...answerRules(house)]);
}
