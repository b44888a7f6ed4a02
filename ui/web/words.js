// The page's side of the catalogue in data/lang. The server hands it over, one language at a time.

import { browserMemory, byId, make } from "./dom.js";
import { requestJson } from "./request.js";

/**
 * @typedef {{id: string, args?: Record<string, string | number | Message>}} Message
 * @typedef {string | {argument?: string, capitalized?: string, choice?: Choice}} Piece
 * @typedef {{on: string, cases: [string, Piece[]][], otherwise: Piece[]}} Choice
 */

/** @type {Record<string, Piece[]>} */
let patterns = {};
let plurals = new Intl.PluralRules("en");
let latestRequest = 0;

/** @typedef {{tag: string, languages: [string, string][], patterns: Record<string, Piece[]>}} Words */

/** @param {Words} words */
export function useWords(words) {
  [patterns, plurals] = [words.patterns, new Intl.PluralRules(words.tag)];
  document.documentElement.lang = words.tag;
}

/** A message to be told later, in the language of that moment. @param {string} id @param {Message["args"]} args @returns {Message} */
export const msg = (id, args = {}) => ({ id, args });

/** @param {string} id @param {Message["args"]} args @returns {string} */
export const say = (id, args = {}) => tell({ id, args });

/** A text or a number is the same in every language. @param {Message | string | number} what @returns {string} */
export function tell(what) {
  return typeof what === "object" ? fill(patterns[what.id] ?? [], what.args ?? {}) : String(what);
}

/** @param {Piece[]} pieces @param {Message["args"]} args @returns {string} */
function fill(pieces, args) {
  return pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if (piece.argument) return tell(args[piece.argument]);
    if (piece.capitalized) return tell(args[piece.capitalized]).replace(/^./u, (first) => first.toUpperCase());
    const { on, cases, otherwise } = piece.choice;
    const named = new Map(cases);
    const plural = typeof args[on] === "number" ? named.get(plurals.select(args[on])) : undefined;
    return fill(named.get(String(args[on])) ?? plural ?? otherwise, args);
  }).join("");
}

/** @param {Message | string | number} what @returns {boolean} */
const isKnown = (what) => typeof what !== "object" || (what.id in patterns && Object.values(what.args ?? {}).every(isKnown));

/** What the page has advice of its own for. */
const ADVICE = {
  version: msg("page-version"),
  bad_message: msg("page-bad-message"),
  too_fast: msg("page-too-fast"),
  too_many_guesses: msg("page-too-many-guesses"),
  host_left: msg("page-host-left"),
  name_taken: msg("page-name-taken"),
  unreachable: msg("page-unreachable"),
};

/** What to say about a refusal. @param {{error: string, message?: string, why?: Message}} refusal @returns {Message} */
export function reasonOf({ error, message, why }) {
  // The host may have changed to another release since the page was loaded.
  const text = why && isKnown(why) ? why : message ?? error;
  if (error === "bad_cards") return msg("page-bad-cards", { why: text });
  if (error === "bad_target") return msg("page-bad-target", { why: text });
  return ADVICE[error] ?? msg("sentence", { text });
}

/**
 * Fetches a language, and fills in the texts that index.html asks for.
 * @param {string} [chosen] without it: the one chosen before, or else the browser's
 * @returns {Promise<boolean>} false if the server can't be reached
 */
export async function chooseLanguage(chosen) {
  const request = ++latestRequest;
  const wanted = chosen ?? browserMemory.get("language") ?? navigator.languages.join();
  const words = await requestJson("/words.json", { lang: wanted }).then((reply) => (reply.error ? null : reply));
  if (request !== latestRequest) return true;
  if (words) {
    if (chosen) browserMemory.set("language", chosen);
    useWords(words);
    document.title = say("app-name");
    byId("language").replaceChildren(...words.languages.map(([tag, name]) => make("option", { value: tag, lang: tag }, name)));
    for (const element of document.querySelectorAll("[data-say]")) element.textContent = tell({ id: element.dataset.say });
    for (const element of document.querySelectorAll("[data-label]")) element.setAttribute("aria-label", tell({ id: element.dataset.label }));
  }
  byId("language").value = document.documentElement.lang;
  return words !== null;
}
