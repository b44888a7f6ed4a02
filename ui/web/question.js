// Asks before a step that can't be taken back. The browser's own box would leave full screen, and speak its own language.

import { byId, show, write } from "./dom.js";
import { tell } from "./words.js";

/** @typedef {import("./wire.js").Message} Message */

/** @type {(() => void) | null} */
let withdraw = null;

/** @returns {boolean} whether one was open */
export function withdrawQuestion() {
  const wasOpen = withdraw !== null;
  withdraw?.();
  return wasOpen;
}

/** @param {Message} question @param {Message} yes the caption of the button that goes ahead @param {() => void} goAhead */
export function askFirst(question, yes, goAhead) {
  withdrawQuestion();
  const asker = document.activeElement;
  const [agree, decline] = [byId("question-yes"), byId("question-no")];
  /** @param {KeyboardEvent} event */
  const holdKeys = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") withdrawQuestion();
    if (event.key !== "Tab") return;
    event.preventDefault();
    (document.activeElement === decline ? agree : decline).focus();
  };
  withdraw = () => {
    withdraw = null;
    removeEventListener("keydown", holdKeys, true);
    show({ question: false });
    if (asker instanceof HTMLElement) asker.focus();
  };
  addEventListener("keydown", holdKeys, true);
  decline.onclick = withdrawQuestion;
  agree.onclick = () => {
    withdrawQuestion();
    goAhead();
  };
  write("question-text", tell(question));
  write("question-yes", tell(yes));
  show({ question: true });
  decline.focus();
}
