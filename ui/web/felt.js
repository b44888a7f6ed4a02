// The cards of a match. The room keeps the board and judges each tap; this sends the taps, and draws what comes back.

import { byId } from "./dom.js";
import { button } from "./play/kit.js";
import { focusTable, keys, table } from "./play/table.js";
import { h, patch } from "./play/tree.js";
import { say, tell } from "./words.js";

/** @typedef {import("./wire.js").State} State @typedef {import("./wire.js").Board} Board @typedef {import("./wire.js").Action} Action */

/** The class as a whole. @param {State} state */
function classProgress({ progress: { players, done, solved, of }, rules }) {
  const text = rules.own_pace ? say("page-class-progress", { solved, done, players }) : say("page-solved-by", { solved, of });
  return h(
    "div", { key: "progress", id: "progress" },
    h("progress", { max: Math.max(of, 1), value: solved, "aria-labelledby": "progress-text" }), h("p", { id: "progress-text" }, text),
  );
}

export class Felt {
  /** @param {(action: Action) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {State | null} */
    this.state = null;
    /** @type {Board | null} */
    this.board = null;
    /** The taps that the room has yet to answer. @type {{type: "tap", step: number, number: number, action: unknown}[]} */
    this.unheard = [];
    this.latestTap = 0;
    /** What the table keeps for itself. @type {Record<string, any>} */
    this.local = {};
    this.wasLive = false;
  }

  get isCurrent() {
    return this.unheard.length === 0;
  }

  /** @param {State} state */
  update(state) {
    if (state.step !== this.state?.step) this.wasLive = false;
    this.state = state;
    this.hear(state.board);
  }

  /** A board that runs ahead of its state comes again with that. @param {Board} board */
  hear(board) {
    if (board.step !== this.state?.step) return;
    this.board = board;
    this.latestTap = Math.max(this.latestTap, board.heard);
    this.unheard = this.unheard.filter(({ step, number }) => step === board.step && number > board.heard);
  }

  /** After a drop. The room passes over those that did reach it. */
  sendAgain() {
    for (const tap of this.unheard) this.send(tap);
  }

  clear() {
    Object.assign(this, { state: null, board: null, unheard: [], local: {} });
  }

  /** @param {number} step @param {unknown} action */
  tap(step, action) {
    this.unheard.push({ type: "tap", step, number: ++this.latestTap, action });
    this.send(this.unheard[this.unheard.length - 1]);
  }

  redraw() {
    const { state, board } = this;
    if (!state || !board) return;
    const { phase, paused, rules, you, briefing, step } = state;
    const { table: view, note } = board;
    const click = (/** @type {unknown} */ action) => this.tap(step, action);
    const isHandless = phase === "race" && rules.own_pace && (you?.done ?? true);
    const isLive = view?.is_live ?? false;
    const below = [
      h("p", { key: "note", id: "prompt", "aria-live": "polite", class: note.tone !== "info" && "wrong" }, tell(note.detail)),
      phase === "race" && !briefing.is_race && (!you || isHandless) && classProgress(state),
    ];
    const skip = rules.own_pace && button(say("page-skip"), () => this.send({ type: "skip", step }), { key: "skip", id: "skip", disabled: paused });
    const tappable = you !== null && phase !== "reveal" && !isHandless;
    for (const [name, holds] of Object.entries({ tappable, handless: isHandless })) byId("play").classList.toggle(name, holds);
    patch(byId("felt"), [
      isHandless ? h("section.felt", {}, below) : table(view, click, this, { below, backs: briefing.size }),
      view && isLive && keys(view, click, this, skip),
    ]);
    byId("felt").dataset.current = String(this.isCurrent);
    // Typing goes to the cards as soon as they can be played.
    if (isLive && !this.wasLive && byId("question").hidden) focusTable();
    this.wasLive = isLive;
  }
}
