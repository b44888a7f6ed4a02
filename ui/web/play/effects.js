// Carries out what only the device in the player's hands can.

import { throwConfetti } from "../cards.js";
import { make } from "../dom.js";
import { say, tell } from "../words.js";
import { hush, play, speak, wakeAudioOnTaps } from "./audio.js";

const SHORTEST_TOAST_MS = 2500;
const READING_MS_A_LETTER = 70;

// A screen reader announces only what comes into a region that was there before.
const toasts = document.body.appendChild(make("div", { className: "toasts" }));
toasts.setAttribute("role", "status");
wakeAudioOnTaps();

/** @param {import("./game.js").Effect} effect @param {import("./game.js").Game} game */
export function carryOut({ id, task }, game) {
  if (typeof task === "string") {
    if (task === "Cheer") throwConfetti();
  } else if ("Toast" in task) {
    toast(tell(task.Toast));
  } else if ("Copy" in task) {
    copy(task.Copy);
  } else if ("Play" in task) {
    const tune = game.tunes.get(task.Play);
    if (tune) play(tune);
  } else if ("Speak" in task) {
    speak(id, task.Speak.text, (hadVoice) => game.line?.send({ Spoken: { id, had_voice: hadVoice } }));
  } else if ("Cancel" in task) {
    hush(task.Cancel);
  } else if ("FillScreen" in task && task.FillScreen !== Boolean(document.fullscreenElement)) {
    (task.FillScreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
  }
}

/** @param {string} text */
export function toast(text) {
  toasts.textContent = "";
  const shown = toasts.appendChild(make("p", {}, text));
  setTimeout(() => shown.remove(), Math.max(SHORTEST_TOAST_MS, READING_MS_A_LETTER * text.length));
}

/** @param {string} text */
export async function copy(text) {
  const isCopied = navigator.clipboard ? await navigator.clipboard.writeText(text).then(() => true, () => copySelection(text)) : copySelection(text);
  toast(isCopied ? say("copied") : say("board-copy-refused"));
}

/** The one way on plain http, where a page has no clipboard. @param {string} text @returns {boolean} */
function copySelection(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const box = document.body.appendChild(make("textarea", { value: text, readOnly: true, className: "copied-text" }));
  box.select();
  box.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}
