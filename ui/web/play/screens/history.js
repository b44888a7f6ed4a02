// History: every round, the newest first.

import { say, tell } from "../../words.js";
import { button, icon } from "../kit.js";
import { outcome, review } from "../review.js";
import { h } from "../tree.js";
import { localTime, nothingYet, startHere } from "./parts.js";

/**
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{
 *   mode: Message, tone: string, outcome: Message, puzzle: Message, answer: string, time: string, finished_ms: number,
 *   hands: import("../review.js").ReviewRow[],
 * }} Round
 * @typedef {{is_loaded: boolean, rounds: Round[], opened: number | null, has_newer: boolean, has_older: boolean}} View
 */

/** @param {View} view @param {import("../game.js").Game} game */
export function history({ is_loaded: isLoaded, rounds, opened, has_newer: hasNewer, has_older: hasOlder }, game) {
  if (rounds.length === 0) {
    return [isLoaded && nothingYet(say("history-no-rounds-yet"), say("history-every-round-play-kept"), () => game.command({ Open: "practice" }))];
  }
  const row = (/** @type {Round} */ round, /** @type {number} */ place) => {
    const [isOpen, date] = [place === opened, Object.values(localTime(round.finished_ms)).join(" ")];
    return h("li", {},
      h("button.round", { type: "button", "aria-expanded": isOpen, onclick: () => game.input({ Open: isOpen ? null : place }) },
      outcome(round.tone),
      h("div", {}, h("b", {}, tell(round.puzzle)), h("span", {}, round.answer), h("small", {}, tell(round.mode))),
      h("div", {}, h("b", { class: `ink-${round.tone}` }, tell(round.outcome)), h("span", {}, round.time), h("small", {}, date)),
      icon(isOpen ? "up" : "down")),
      isOpen && review(round.hands, game));
  };
  return [
    h("ol.panel.rounds", { key: rounds[0].finished_ms, mounted: startHere }, rounds.map(row)),
    (hasNewer || hasOlder) && h("div.buttons", {},
      button(say("newer"), () => game.input("Newer"), { disabled: !hasNewer }),
      button(say("older"), () => game.input("Older"), { disabled: !hasOlder })),
  ];
}
