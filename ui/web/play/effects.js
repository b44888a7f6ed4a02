// Carries out what only the device in the player's hands can.

import { throwConfetti } from "../cards.js";

/** @param {import("./game.js").Effect} effect @param {import("./game.js").Game} game */
export function carryOut({ id, task }, game) {
  if (task === "Cheer") throwConfetti();
  else if (typeof task === "object" && task.Speak) game.line?.send({ Spoken: { id, had_voice: false } });
}
