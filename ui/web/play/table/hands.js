// What the player's hands do at the table. The game judges every tap; until it has, the page shows what was picked.

import { say } from "../../words.js";

/**
 * @typedef {{face: import("../kit.js").CardFace, fraction: [string, string] | null}} Content
 * @typedef {{content: Content, is_selected: boolean, is_hinted: boolean, is_shielded: boolean}} SlotView
 * @typedef {{values: string[], preview: Content[], outcome: string, is_hinted: boolean}} TimelineStep
 * @typedef {{made: string, sums: string[], words: import("../../words.js").Message}} MoveRow
 * @typedef {string | Record<string, any>} BoardAction
 * @typedef {{
 *   number: number, puzzle: string, target: string, signs: string[], worlds: SlotView[][], selected_sign: string | null,
 *   is_swapping: boolean, lit: BoardAction | null, is_live: boolean, can_merge: boolean, can_undo: boolean, can_reset: boolean,
 *   rewinds: number, rewinds_left: number, timeline: TimelineStep[], moves: MoveRow[],
 * }} TableView
 * @typedef {(action: BoardAction) => void} Click
 * @typedef {{local: Record<string, any>, isCurrent: boolean, redraw: () => void}} Look
 * @typedef {{cards: [number, number][], sign: string | null}} Held each card as its world and its place, from 0
 */

export const WORLDS = ["first", "second"];

/** @type {Record<string, {face: string, typed: string[], name: () => string}>} */
export const SIGNS = {
  add: { face: "+", typed: ["+"], name: () => say("plus") },
  sub: { face: "−", typed: ["-"], name: () => say("minus") },
  mul: { face: "×", typed: ["*", "x"], name: () => say("times") },
  // Chinese input methods type an enumeration comma on the slash key.
  div: { face: "÷", typed: ["/", ":", "、"], name: () => say("divided-by") },
};

/** Two taps on one thing within this time are one tap of an unsteady finger. */
const BOUNCE_MS = 350;

export class Hands {
  /** @param {TableView} view @param {Click} click @param {Look} look */
  constructor(view, click, look) {
    this.view = view;
    this.click = click;
    this.look = look;
    /** @type {Held | null} */
    this.ahead = null;
    /** @type {{what: string, time: number, deal: number, endedMove: boolean} | null} */
    this.lastTap = null;
  }

  /** @returns {Held} */
  get held() {
    if (this.look.isCurrent) this.ahead = null;
    /** @type {(slots: SlotView[], world: number) => [number, number][]} */
    const selected = (slots, world) => slots.flatMap((slot, place) => (slot.is_selected ? [/** @type {[number, number]} */ ([world, place])] : []));
    return this.ahead ?? { cards: this.view.worlds.flatMap(selected), sign: this.view.selected_sign };
  }

  /** @param {number} world @param {number} place @returns {boolean} */
  holds(world, place) {
    return this.held.cards.some((card) => card[0] === world && card[1] === place);
  }

  /** @param {number} world @param {number} place @param {MouseEvent} [event] */
  tap(world, place, event) {
    const { cards, sign } = this.held;
    const isHeld = this.holds(world, place);
    const isHalfway = new Set(cards.map((card) => card[1])).size === 1;
    const endedMove = isHalfway && !isHeld && (sign !== null || this.view.is_swapping);
    // A result that isn't held may be picked up as soon as it lands.
    const picksResult = !isHeld && this.lastTap?.endedMove && this.lastTap.deal === this.view.number;
    if (this.bounces(`${world} ${place}`, event, endedMove) && !picksResult) return;
    /** @type {[number, number][]} */
    const tapped = this.view.is_swapping ? [[world, place]] : this.view.worlds.map((_, each) => [each, place]);
    const ahead = endedMove ? { cards: [...cards, ...tapped], sign: null } : { cards: tapped, sign };
    this.send({ Card: [WORLDS[world], place + 1] }, ahead);
  }

  /** @param {string} sign */
  chooseSign(sign) {
    this.lastTap = null;
    const { cards } = this.held;
    const last = cards[cards.length - 1];
    this.send({ Op: sign }, { cards: cards.filter((card) => card[1] === last[1]), sign });
  }

  /** @param {BoardAction} action one that leaves nothing picked @param {MouseEvent} [event] */
  press(action, event) {
    // Undo is meant each time, however fast it comes.
    if (this.bounces(JSON.stringify(action), event, false) && action !== "Undo") return;
    this.send(action, { cards: [], sign: null });
  }

  /** Notes a tap, and says whether it only repeats the last. Keys never bounce. @param {string} what @param {MouseEvent | undefined} event @param {boolean} endedMove */
  bounces(what, event, endedMove) {
    const before = this.lastTap;
    const bounces = Boolean(event?.detail && before?.what === what && event.timeStamp - before.time < BOUNCE_MS);
    const time = bounces && before ? before.time : event?.timeStamp;
    this.lastTap = time === undefined ? null : { what, time, deal: this.view.number, endedMove: endedMove && !bounces };
    return bounces;
  }

  /** @param {BoardAction} action @param {Held} ahead */
  send(action, ahead) {
    this.click(action);
    this.ahead = ahead;
    this.look.redraw();
  }
}
