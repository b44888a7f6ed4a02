// Scores, and the podium that ends a match.

import { school } from "./cards.js";
import { byId, make, show, write } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./room.js").Player} Player @typedef {import("./room.js").Welcome} Welcome */

const COMPUTER_SEAT = 0;

/** @param {{seat: number, name: string}} player @returns {string} */
export const plainName = ({ seat, name }) => (seat === COMPUTER_SEAT ? say("computer") : name);

/** @param {Player} player @param {Welcome} me @returns {string} */
export function nameOf(player, me) {
  if (player.seat === me.seat) return say("page-you", { name: player.name });
  return player.present ? plainName(player) : say("versus-away", { name: player.name });
}

/** @param {Player[]} players @returns {Player[]} */
export const leaders = (players) => players.filter(({ place, score }) => place === 1 && score > 0);

/** Lists the best `limit`, and the reader wherever they stand. @param {string} id @param {Player[]} players @param {Welcome} me @param {number} limit */
export function drawScores(id, players, me, limit) {
  const rows = players.filter(({ seat }, index) => index < limit || seat === me.seat).map((player) => make(
    "li", { className: player.seat === me.seat ? "me" : "" },
    make("span", { className: "place" }, String(player.place)),
    make("span", { className: "name" }, nameOf(player, me)),
    make("b", {}, String(player.score)),
  ));
  byId(id).replaceChildren(...rows);
}

/** @param {Player[]} players @param {Welcome} me @returns {string} */
function headline(players, me) {
  const [first, second] = leaders(players);
  if (!first) return say("versus-no-winner");
  if (second) return say("versus-draw");
  return first.seat === me.seat ? say("you-win") : say("versus-wins", { name: plainName(first) });
}

/** @param {import("./room.js").State} state @param {Welcome} me */
export function drawPodium({ players, played }, me) {
  write("champion", headline(players, me));
  // In a crowd, no one among those without a point has a better claim to a step.
  const best = leaders(players).length ? players.filter(({ score }) => score > 0 || players.length <= 3).slice(0, 3) : [];
  byId("steps").replaceChildren(...best.map((player) => make(
    "li", {}, plainName(player),
    make("div", { className: `step place-${player.place}` }, make("b", {}, String(player.place)), say("page-points", { points: player.score })),
  )));
  show({ "after-match": me.host, "final-scores": players.length > best.length });
  drawScores("final-scores", players, me, Infinity);
  byId("review").replaceChildren(...played.map(({ winner, solution }) =>
    make("li", {}, make("b", {}, school(winner?.answer ?? solution)), make("span", {}, winner ? plainName(winner) : "—"))));
}
