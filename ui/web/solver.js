// The solver form.

import { SUITS, playingCard, school, valueCard } from "./cards.js";
import { byId, make } from "./dom.js";
import { LEVELS } from "./lobby.js";
import { requestJson } from "./request.js";
import { msg, reasonOf, say, tell } from "./words.js";

/** What /api/solve last answered, an `error`, or `pending`. @type {any} */
let answer = null;
let latestRequest = 0;

/** @param {Record<string, string>} question @returns {Promise<any>} */
const ask = (question) => requestJson("/api/solve", question);

export async function solve() {
  const request = ++latestRequest;
  const [cards, target] = ["solver-cards", "solver-target"].map((id) => byId(id).value.trim());
  // With 24 left out, a target typed after the cards decides.
  const question = target === "24" || target === "" ? { cards } : { cards, target };
  answer = { pending: true };
  drawAnswer();
  let found = await ask(question);
  // Five or six numbers can have thousands of solutions, so they get one.
  if (found.solvable && found.cards.length <= 4) found = await ask({ ...question, all: "true" });
  if (request !== latestRequest) return;
  answer = found;
  drawAnswer();
  byId("solved").scrollIntoView({ block: "nearest" });
}

export function forgetAnswer() {
  answer = null;
  latestRequest += 1;
  byId("solved").replaceChildren();
}

/** @returns {string} */
function headline() {
  const count = answer.solutions.length;
  if (count === 0) return say("no-solution");
  const howMany = answer.cards.length > 4 ? say("page-a-solution") : say("page-solutions", { count });
  return answer.level ? `${howMany} · ${tell(LEVELS[answer.level])}` : howMany;
}

export function drawAnswer() {
  if (!answer) return;
  const notice = answer.pending ? msg("solve-solving") : answer.error && reasonOf(answer);
  if (notice) return byId("solved").replaceChildren(make("p", {}, tell(notice)));
  const cards = answer.cards.map((number, place) => (number >= 1 && number <= 13 ? playingCard(number, SUITS[place % 4]) : valueCard(number)));
  const lines = answer.solutions.map((solution) => make("li", {}, make("b", {}, `${school(solution)} = ${answer.target}`)));
  byId("solved").replaceChildren(
    make("div", { className: "hand" }, ...cards), make("h2", {}, headline()), make("ol", { className: "lines" }, ...lines),
  );
}
