// What the player is told of the browser's storage, and of a crash.

import { browserMemory } from "../../dom.js";
import { msg } from "../../words.js";
import { banner } from "../kit.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../kit.js").Note} Note
 */

const WAS_TOLD = "knows-browser-may-forget";
let hasAsked = false;

/** @param {Game} game @param {string} topic @param {Note} note @param {{isForHome?: boolean, dismissed?: () => void}} options */
function show(game, topic, note, { isForHome, dismissed } = {}) {
  const close = () => {
    dismissed?.();
    game.notices.delete(topic);
    game.redraw();
  };
  game.notices.set(topic, () => (!isForHome || game.view.page === "home") && banner(note, close));
  game.redraw();
}

/** @param {Game} game */
export function tellThatNothingIsKept(game) {
  hasAsked = true;
  show(game, "storage", { tone: "bad", title: msg("browser-keeps-nothing"), detail: msg("browser-keeps-nothing-detail") });
}

/** For when there is something to lose, and no sooner, since Firefox asks the player. @param {Game} game */
export async function askToKeep(game) {
  if (hasAsked) return;
  hasAsked = true;
  if (await navigator.storage?.persisted?.().catch(() => false)) return;
  if (!browserMemory.get(WAS_TOLD)) {
    const note = /** @type {Note} */ ({ tone: "info", title: msg("browser-may-forget"), detail: msg("browser-may-forget-detail") });
    // It would push the cards away.
    show(game, "storage", note, { isForHome: true, dismissed: () => browserMemory.set(WAS_TOLD, "yes") });
  }
  if (await navigator.storage?.persist?.().catch(() => false)) {
    game.notices.delete("storage");
    game.redraw();
  }
}

/** @param {Game} game @param {boolean} goesOn */
export function tellOfCrash(game, goesOn) {
  if (goesOn) show(game, "crash", { tone: "warning", title: msg("browser-restarted"), detail: msg("browser-restarted-detail") });
  else show(game, "crash", { tone: "bad", title: msg("browser-stopped"), detail: msg("browser-stopped-detail") });
}
