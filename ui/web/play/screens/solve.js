// Solve: every solution of any hand.

import { msg, say, tell } from "../../words.js";
import { banner, button, card, choice, copy, field, levelBadge, says, solutionList } from "../kit.js";
import { h } from "../tree.js";
import { barChart } from "./charts.js";
import { RANKS, draft, form, sendButton, targetField } from "./parts.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{
 *   numbers: string, target: string, size: number, example: string, uses_some: boolean, is_in_steps: boolean,
 *   cards: import("../kit.js").CardFace[], is_busy: boolean, problem: Message, result: Message, level: string | null, why: Message,
 *   solution_count: number, solutions: import("../kit.js").SolutionRow[], can_play: boolean, profile: import("./charts.js").Bar[], reach: Message,
 * }} View
 */

/** @param {View} view @param {Game} game */
export function solve(view, game) {
  const [typed, edit] = draft({ numbers: view.numbers, target: view.target }, game, (edited) => ({ Edit: edited }));
  const props = { placeholder: view.example, autocapitalize: "characters", spellcheck: "false", "aria-invalid": says(view.problem) };
  const pick = (/** @type {number} */ place) => game.input({ PickTarget: place + 1 });
  return [
    cardPicker(view, game),
    form(() => game.input("Solve"), { class: "solve-form" },
      field(say("solve-numbers", { count: view.size }), typed.numbers, (numbers) => edit({ numbers }), props),
      targetField(say("target"), typed.target, (target) => edit({ target })),
      sendButton(say("solve-solve"), { class: "primary" })),
    banner(says(view.problem) ? { tone: "warning", title: msg("verdict-invalid"), detail: view.problem } : null),
    results(view, game),
    h("div.columns.stack", {},
      choice(say("solve-written"), [say("solve-in-one-line"), say("solve-in-steps")], Number(view.is_in_steps), (place) => game.input({ WriteInSteps: place === 1 })),
      choice(say("solve-numbers-used"), [say("solve-use-all"), say("solve-use-some")], Number(view.uses_some), (place) => game.input({ UseSome: place === 1 }))),
    view.profile.length > 0 && barChart({ title: tell(view.reach), legend: say("solve-profile-legend"), bars: view.profile, pick }, game),
  ];
}

/** @param {View} view @param {Game} game */
function cardPicker({ cards, size }, game) {
  const backs = Array.from({ length: Math.max(0, size - cards.length) }, () => h("span.card.back"));
  const key = (/** @type {string} */ rank, /** @type {number} */ place) =>
    button(rank, () => game.input({ AddCard: place + 1 }), { "aria-label": say("solve-add", { card: rank }) });
  return h("section.felt.stack", {},
    h("div.picked-cards", { style: { "--count": String(Math.max(size, cards.length)) } }, cards.map((face) => card(face)), backs),
    h("div.rank-keys.quick", {}, RANKS.map(key), button(say("erase"), () => game.input("Erase"), { icon: "erase", iconOnly: true })));
}

/** @param {View} view @param {Game} game */
function results({ result, is_busy: isBusy, level, why, solution_count: count, solutions, can_play: canPlay }, game) {
  const waiting = isBusy ? say("solve-solving") : say("solve-enter-hand-press-solve");
  return h("section.panel.solve-result", { key: "result", "aria-label": say("solve-result") },
    h("div.beside", {},
      h("p", { role: "status", class: says(result) ? "first-solution" : "muted" }, says(result) ? tell(result) : waiting),
      count > 0 && button(say("solve-copy"), () => copy(tell(result), game), { icon: "copy", "aria-label": say("solve-copy"), class: "roomy-text" })),
    says(why) && h("div.beside", {}, level && levelBadge(level), h("p.hint", {}, tell(why))),
    count > 0 && [
      h("div.beside.wraps", {},
        h("h2", {}, say("solve-distinct-solutions", { count })),
        canPlay && button(say("play"), () => game.input("Play"), { key: "play", icon: "play", class: "quiet" }),
        count > 1 && button(say("solve-copy-all"), () => game.input("CopyAll"), { class: "quiet" })),
      solutionList(solutions, game),
      solutions.length < count && button(say("solve-show-more"), () => game.input("ShowMore")),
    ]);
}
