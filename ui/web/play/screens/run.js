// The screen of every run: Speed run and Rush.

import { msg, say, tell } from "../../words.js";
import { banner, button, choice, icon, nameBox, says } from "../kit.js";
import { countdown, stopwatch } from "../race/clock.js";
import { backToHand, controls, felt, goal, onward, race, tool, wayOfAnswering } from "../race/hand.js";
import { ranking } from "../race/ranking.js";
import { review } from "../review.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../tree.js").Branch} Branch
 * @typedef {import("../tree.js").Child} Child
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{
 *   choices: Message[], chosen: number, introduction: Message, can_skip: boolean, can_call_unsolvable: boolean, has_hints: boolean,
 *   size: number, stage: "Ready" | "Playing" | "Paused" | "Over", table: import("../race/hand.js").TableView | null,
 *   draft: import("../race/typing.js").Draft, solved: number, elapsed: string, countdown: import("../race/clock.js").TimeLeft | null,
 *   hints: number, hint: Message, note: import("../kit.js").Note, ranking_title: Message,
 *   ranking: import("../race/ranking.js").RankingRow[], review: import("../review.js").ReviewRow[],
 * }} View
 */

const DOTS = 10;

/** @param {View} view @param {Game} game @returns {Child[]} */
export function run(view, game) {
  const [isPlaying, isOver] = [view.stage === "Playing", view.stage === "Over"];
  const hand = { ...view, answer: (/** @type {object} */ answering) => game.input({ Answer: answering }) };
  const corner = h("div.scoreboard", {}, solved(view), view.countdown ? countdown(view.countdown) : stopwatch(view.elapsed));
  const shortcuts = { h: view.has_hints && (() => game.input("Hint")) };
  const cards = isOver ? h("div.felt.race-result", {}, corner) : felt(hand, game, { heading: goal(view.table), corner, backs: view.size, shortcuts });
  const hint = { ...view.note, tone: /** @type {const} */ ("info"), title: msg("hint"), detail: view.hint };
  return [
    race(cards, { view: view.table, fills: isPlaying },
      controls(hand, game, tool(say("give-up"), "flag", () => game.input("GiveUp")), tools(view, game)),
      h("div.race-notes", { key: "notes" }, banner(view.note), h("div", {}, banner(says(view.hint) ? hint : null))),
      !isPlaying && opening(view, game)),
    !isPlaying && ranking(view),
    isOver && h("section.panel", { key: "review" }, h("h2", {}, say("speed-run-your-hands")), review(view.review, game)),
  ];
}

/** Dots that fill up, or a count where there is no last hand. @param {View} view @returns {Branch} */
function solved({ solved: count, countdown: clock, stage }) {
  const dot = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    h("span", { class: place < count ? "done" : place === count && stage === "Playing" && "next" }, place < count && icon("check"));
  const props = { role: "img", "aria-label": `${say("speed-run-hands-solved")}: ${count}` };
  return clock ? h("div.solved-count", props, icon("star"), count) : h("div.solved-dots", props, Array.from({ length: DOTS }, dot));
}

/** @param {View} view @param {Game} game @returns {Child[]} */
function tools(view, game) {
  const send = (/** @type {string} */ input) => () => {
    game.input(input);
    backToHand();
  };
  return [
    view.has_hints && button(view.hints === 0 ? say("hint") : say("speed-run-show-solution"), send("Hint"), { icon: "hint", disabled: view.hints > 1 }),
    view.can_call_unsolvable && button(say("run-call-unsolvable"), send("NoSolution")),
    view.can_skip && button(say("run-skip"), send("Skip"), { icon: "skip" }),
  ];
}

/** @param {View} view @param {Game} game @returns {Child[]} */
function opening({ stage, choices, chosen, introduction, countdown: clock }, game) {
  const start = () => game.input("Start");
  if (stage === "Paused") {
    return [h("div.buttons", { key: "paused" }, onward(say("run-continue"), start), button(say("give-up"), () => game.input("GiveUp"), { icon: "flag" }))];
  }
  return [
    h("div.race-start", { key: "start" },
      nameBox(game),
      onward(stage === "Over" ? say("speed-run-again") : say("start"), start, { waits: stage === "Over" && clock?.seconds === 0 })),
    h("div.race-choices", { key: "choices" },
      choices.length > 1 && choice(say("run-hands"), choices.map((name) => tell(name)), chosen, (place) => game.input({ Choose: place })),
      wayOfAnswering(game)),
    stage === "Ready" && h("p.muted.race-rules", {}, tell(introduction)),
  ];
}
