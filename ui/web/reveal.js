// What is shown of a round that is over.

import { school } from "./cards.js";
import { byId, make, write } from "./dom.js";
import { CHOICES } from "./setup.js";
import { plainName } from "./standings.js";
import { msg, say, tell } from "./words.js";

/** @typedef {import("./wire.js").Played} Played @typedef {import("./wire.js").Welcome} Welcome */

/** @param {string} answer @param {number} target */
export const equation = (answer, target) => `${school(answer)} = ${String(target).replace("-", "−")}`;

/** @param {Played} played @param {Welcome} me */
function raceHeadline({ winner, time_ms, technique }, me) {
  if (!winner) {
    const needed = CHOICES.techniques.find(([code]) => code === technique)?.[1];
    const nobody = msg("versus-nobody-got-it");
    return needed ? say("rules-joined", { before: nobody, next: needed }) : tell(nobody);
  }
  const seconds = (time_ms / 1000).toFixed(1);
  return winner.seat === me.seat ? say("page-you-take-round", { seconds }) : say("versus-takes-round", { name: plainName(winner), seconds });
}

/** @param {Played} played @returns {HTMLElement[]} */
function waysFound({ ways, way_count, target, yours }) {
  const lines = ways.map(({ answer, count }) =>
    make("li", {}, make("b", {}, equation(answer, target)), make("span", {}, say("page-found-by", { count }))));
  const more = way_count > ways.length ? [say("page-more-ways", { count: way_count - ways.length })] : [];
  const own = yours && !ways.some(({ answer }) => answer === yours.answer) ? [say("page-your-way", { answer: school(yours.answer) })] : [];
  return [...lines, ...[...more, ...own].map((note) => make("li", { className: "muted" }, note))];
}

/** @param {import("./wire.js").State} state @param {Welcome} me */
export function drawReveal({ played, briefing: { is_race: race } }, me) {
  const round = played[played.length - 1];
  const { winner, solution, target, solved, yours } = round;
  const ways = race ? [] : waysFound(round);
  byId("reveal").classList.toggle("mine", race ? winner?.seat === me.seat : Boolean(yours));
  write("round-winner", race || !solved ? raceHeadline(round, me) : say("page-solved-by", { solved, of: round.of }));
  write("your-points", !race && yours ? say("page-you-earned", { points: yours.points }) : "");
  write("winning-answer", ways.length ? "" : equation(winner?.answer ?? solution, target));
  // An unchanged list is left alone, so that a screen reader doesn't repeat it.
  if (byId("ways").textContent !== ways.map((way) => way.textContent).join("")) byId("ways").replaceChildren(...ways);
  byId("ways").classList.toggle("many", ways.length > 3);
}
