// What covers the game while there is no line, and says why.

import { byId, make } from "../../dom.js";
import { requestJson } from "../../request.js";
import { say, useWords } from "../../words.js";

/** @typedef {"unreachable" | "not_paired" | "ended" | "elsewhere"} Cause */

/** @type {Record<Cause, () => string[]>} */
const WORDS = {
  unreachable: () => [say("tablet-unreachable"), say("tablet-unreachable-detail")],
  not_paired: () => [say("tablet-not-paired"), say("tablet-ask-for-code")],
  ended: () => [say("tablet-ended"), say("tablet-ask-for-code")],
  elsewhere: () => [say("tablet-elsewhere")],
};

export class Curtain {
  /** @param {() => void} playHere */
  constructor(playHere) {
    this.playHere = playHere;
    /** @type {HTMLElement | null} */
    this.element = null;
    /** @type {Cause | null} */
    this.cause = null;
    /** What had the focus. @type {any} */
    this.left = null;
  }

  /** @param {Cause} cause */
  async drop(cause) {
    this.cause = cause;
    // A game that was never reached has brought no words.
    if (!say("app-name")) {
      const words = await requestJson("words.json", { lang: navigator.languages.join() });
      if (this.cause !== cause) return;
      if (words.error) {
        setTimeout(() => this.cause === cause && this.drop(cause), 2_000);
        return;
      }
      useWords(words);
    }
    const [title, detail] = WORDS[cause]();
    const panel = make("div", { className: "panel", tabIndex: -1 }, make("h2", { id: "curtain-title" }, title));
    if (detail) panel.append(make("p", { id: "curtain-detail" }, detail));
    if (cause === "elsewhere") {
      panel.append(make("button", { className: "button primary", onclick: this.playHere }, say("tablet-play-here")));
    }
    const roles = { role: "alertdialog", "aria-modal": true, "aria-labelledby": "curtain-title", "aria-describedby": "curtain-detail" };
    for (const [name, value] of Object.entries(roles)) panel.setAttribute(name, value);
    this.left ??= document.activeElement;
    this.element?.remove();
    this.element = document.body.appendChild(make("div", { className: "backdrop" }, panel));
    byId("game").inert = true;
    panel.focus();
  }

  lift() {
    if (!this.cause) return;
    this.element?.remove();
    byId("game").inert = false;
    this.left?.focus({ preventScroll: true });
    [this.cause, this.element, this.left] = [null, null, null];
  }
}
