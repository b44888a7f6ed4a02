// Home: what waits for this player today, or the one question that a newcomer is asked.

import { say, tell } from "../../words.js";
import { button, hand, icon, meter, picture, playerChip, says, soundButtons } from "../kit.js";
import { h } from "../tree.js";
import { tiles } from "./tiles.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../../words.js").Message} Message
 * @typedef {import("../tree.js").Branch} Branch
 * @typedef {import("./tiles.js").Tile} Tile
 * @typedef {{preset: string, words: Message, cards: import("../kit.js").CardFace[], signs: string[]}} StartingPoint
 * @typedef {{
 *   answers: StartingPoint[], task: Message, today: {title: Message, line: Message, streak: Message, is_done: boolean},
 *   resume: Message, hands_solved: number, hands: number, every_day: Tile[], games: Tile[], has_more: boolean,
 * }} View
 */

/** @param {View} view @param {Game} game @returns {import("../tree.js").Child[]} */
export function home(view, game) {
  const asks = view.answers.length > 0;
  const open = (/** @type {string} */ page) => game.command({ Open: page });
  /** @param {string} text @param {keyof typeof import("../icons.js").ICONS} name @param {object} command */
  const link = (text, name, command) =>
    button(text, () => game.command(command), { key: name, icon: name, "aria-label": text, class: "quiet roomy-text" });
  return [
    h("div.home-bar", {},
      playerChip(game),
      h("div.links", {},
        !view.has_more && [link(say("title-history"), "clock", { Open: "history" }), link(say("title-rules"), "cards", { Visit: "rules" })],
        link(say("title-settings"), "sliders", { Open: "settings" }),
        soundButtons(game))),
    asks ? firstQuestion(view.answers, game) : welcome(view, game),
    tiles(view.every_day, open, view.every_day.length < 4),
    tiles(view.games, open, false),
    h("div.buttons", { key: "foot" },
      view.has_more && !asks && button(say("home-more"), () => game.input("More"), { key: "more", icon: "down" }),
      game.view.device !== "paired" && button(say("title-adults"), () => open("adults"), { icon: "lock", class: "quiet" }),
      link(say("title-teams"), "trophy", { Open: "teams" }),
      link(say("title-about"), "info", { Open: "about" })),
  ];
}

/** Each answer shows its cards and signs, for a child who can't read it. @param {StartingPoint[]} answers @param {Game} game @returns {Branch} */
function firstQuestion(answers, game) {
  const answer = (/** @type {StartingPoint} */ { preset, words, cards, signs }) =>
    h("button", { type: "button", onclick: () => game.input({ StartWith: preset }) },
      h("span", { "aria-hidden": true }, hand(cards)), h("span.starting-signs", { "aria-hidden": true }, signs.map((sign) => h("span", {}, sign))), h("b", {}, tell(words)));
  return h("section.felt.first-question", { key: "question" },
    h("h1", {}, say("app-name")), h("h2", {}, say("players-first-question")), h("div", {}, answers.map(answer)));
}

/** @param {View} view @param {Game} game @returns {Branch} */
function welcome({ task, today, resume, hands_solved: solved, hands: all }, game) {
  const count = say("home-solved", { solved, all });
  const props = { type: "button", class: today.is_done && "done" };
  return h("section.felt.welcome", { key: "welcome" },
    h("div.greeting", {},
      h("h1", {}, say("app-name")),
      h("p", {}, tell(task)),
      // The first hands must show too.
      solved > 0 && [h("small", {}, count), meter(count, Math.max(0.02, solved / all))]),
    h("div.starts", {},
      h("button.big-button", { ...props, onclick: () => game.input("Today") },
        icon(today.is_done ? "check" : "play"),
        h("span", {}, h("b", {}, tell(today.title)), h("small", {}, tell(today.line))),
        h("span.streak", {}, says(today.streak) && [picture("sun"), tell(today.streak)])),
      says(resume) && button(tell(resume), () => game.input("Continue"), { icon: "next" })),
    picture("hand"));
}
