// The line to the family's computer, where the game runs. It dials again by itself, and what is tapped meanwhile is
// dropped. docs/protocol.md has the messages.

import { browserMemory, tabMemory } from "../../dom.js";
import { Curtain } from "./curtain.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {"beat" | {welcome?: string, news?: import("../game.js").News, closed?: string}} Told
 */

const CODE = "pairing-code";
/** The game's clock stops when these do. */
const BEAT_MS = 1_000;
const SILENCE_MS = 5_000;
const RETRY_MS = 1_000;
/** The computer takes another guess after so long. */
const GUESS_AGAIN_MS = 6_000;
/** A shorter break isn't worth a word. */
const QUIET_MS = 1_500;

/** @returns {string | undefined} */
const codeInAddress = () => /^#pair=(.*)/.exec(location.hash)?.[1];

/** @param {Game} game */
export function open(game) {
  // A link to a puzzle has no code in it.
  const code = codeInAddress() ?? tabMemory.get(CODE) ?? browserMemory.get(CODE) ?? "";
  addEventListener("hashchange", () => {
    if ((codeInAddress() ?? code) !== code) location.reload();
  });
  new Line(game, code).dial();
}

class Line {
  /** @param {Game} game @param {string} code */
  constructor(game, code) {
    this.game = game;
    this.code = code;
    this.curtain = new Curtain(() => this.dial());
    /** @type {WebSocket | null} */
    this.socket = null;
    /** The program's, as first heard. @type {string | null} */
    this.version = null;
    this.isEnded = false;
    this.timers = { beat: 0, next: 0, word: 0 };
    document.addEventListener("visibilitychange", () => (document.hidden ? this.hangUp() : this.dial()));
  }

  dial() {
    this.hangUp();
    if (this.isEnded || document.hidden) return;
    if (!this.code) {
      this.refuse("not_paired");
      return;
    }
    const socket = new WebSocket(`ws://${location.host}/play/ws`);
    socket.onopen = () => socket.send(JSON.stringify({ code: this.code, languages: navigator.languages }));
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.lose(RETRY_MS);
    this.socket = socket;
    this.expectMore();
  }

  expectMore() {
    clearTimeout(this.timers.next);
    this.timers.next = window.setTimeout(() => this.lose(0), SILENCE_MS);
  }

  /** @param {Told} told */
  receive(told) {
    this.expectMore();
    if (told === "beat") return;
    if (told.welcome) this.enter(told.welcome);
    if (told.closed) this.refuse(told.closed);
    if (told.news) {
      this.forgetBreak();
      this.curtain.lift();
      this.game.hear(told.news);
    }
  }

  /** @param {string} version */
  enter(version) {
    this.version ??= version;
    if (version !== this.version) location.reload();
    for (const memory of [tabMemory, browserMemory]) memory.set(CODE, this.code);
    const { socket } = this;
    const send = (/** @type {object | null} */ said) => {
      if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(said));
    };
    this.game.connect({ send });
    this.timers.beat = window.setInterval(() => send(null), BEAT_MS);
  }

  /** @param {string} reason */
  refuse(reason) {
    if (reason !== "not_paired" && reason !== "elsewhere") {
      this.lose(GUESS_AGAIN_MS);
      return;
    }
    this.hangUp();
    this.forgetBreak();
    this.isEnded = reason === "not_paired";
    const wasPaired = this.code === browserMemory.get(CODE) || this.version !== null;
    this.curtain.drop(this.isEnded && wasPaired ? "ended" : reason);
  }

  /** @param {number} waitMs */
  lose(waitMs) {
    this.hangUp();
    this.timers.next = window.setTimeout(() => this.dial(), waitMs);
    this.timers.word ||= window.setTimeout(() => this.curtain.drop("unreachable"), waitMs > 0 ? QUIET_MS : 0);
  }

  forgetBreak() {
    clearTimeout(this.timers.word);
    this.timers.word = 0;
  }

  hangUp() {
    clearInterval(this.timers.beat);
    clearTimeout(this.timers.next);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
  }
}
