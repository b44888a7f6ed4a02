// The page's end of the line to the game: it sends what the player does, and keeps the latest view.

import { byId } from "../dom.js";
import { useWords } from "../words.js";

/**
 * @typedef {import("../words.js").Message} Message
 * @typedef {import("./kit.js").Note} Note
 * @typedef {{
 *   page: string, visit: number, title: Message, has_back: boolean, badge: {name: Message, summary: Message} | null,
 *   strip: {parts: string[], done: number, next: Message} | null, notices: Note[], language: string, theme: string,
 *   player: {name: Message, picture: string}, name_box: {is_shown: boolean, text: string, problem: Message},
 *   is_merging: boolean, audio: {is_muted: boolean, reads_aloud: boolean, lacks_voice: boolean, can_repeat: boolean},
 *   clock_runs: boolean, device: "window" | "browser" | "paired", screen: Record<string, any>,
 * }} View
 * @typedef {{id: number, task: string | Record<string, any>}} Effect
 * @typedef {{heard: number, view: View | null, words: import("../words.js").Words | null, tunes: [string, import("./audio.js").Tune][], effects: Effect[]}} News
 * @typedef {{send: (said: object) => void, offer?: (file: File) => void}} Line
 */

export class Game {
  /** @param {(game: Game) => void} draw @param {(effect: Effect, game: Game) => void} carryOut */
  constructor(draw, carryOut) {
    this.draw = draw;
    this.carryOut = carryOut;
    /** @type {Line | null} */
    this.line = null;
    /** @type {View | null} */
    this.shown = null;
    this.sent = 0;
    this.heard = 0;
    /** The tag and the name of each. @type {[string, string][]} */
    this.languages = [];
    /** The notes of each sound. @type {Map<string, import("./audio.js").Tune>} */
    this.tunes = new Map();
    /** What only the look needs to know, such as an open panel. Each visit to a page starts it afresh. @type {Record<string, any>} */
    this.local = {};
    /** What the line has to say above every screen, by topic. @type {Map<string, () => import("./tree.js").Child>} */
    this.notices = new Map();
  }

  /** Screens are drawn only once there is one. @returns {View} */
  get view() {
    return /** @type {View} */ (this.shown);
  }

  /** Whether the view has taken in all that the player has done. @returns {boolean} */
  get isCurrent() {
    return this.heard === this.sent;
  }

  /** @param {Line} line */
  connect(line) {
    [this.line, this.sent, this.heard] = [line, 0, 0];
  }

  /** @param {News} news */
  hear({ heard, view, words, tunes = [], effects }) {
    for (const [sound, tune] of tunes) this.tunes.set(sound, tune);
    if (words) {
      useWords(words);
      this.languages = words.languages;
    }
    if (view && view.visit !== this.shown?.visit) this.local = {};
    [this.heard, this.shown] = [heard, view ?? this.shown];
    this.redraw();
    for (const effect of effects) this.carryOut(effect, this);
  }

  /** @param {Record<string, any>} changes to what only the look knows */
  set(changes) {
    Object.assign(this.local, changes);
    this.redraw();
  }

  redraw() {
    if (this.shown) this.draw(this);
  }

  /** @param {string | object} command a `Command` of the core @param {number | null} visit null if it holds on any page */
  command(command, visit = this.shown?.visit ?? null) {
    this.sent += 1;
    this.line?.send({ Command: { number: this.sent, visit, command } });
    byId("game").dataset.current = false;
  }

  /** @param {string | object} input an `Input` of the screen that is shown */
  input(input) {
    this.command({ Input: { [Object.keys(this.view.screen)[0]]: input } });
  }
}
