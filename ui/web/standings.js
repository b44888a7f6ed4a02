// What players are called, and who leads.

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
export const leaders = (players) => players.filter(({ leads }) => leads);
