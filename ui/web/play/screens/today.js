// The end of a sitting. Its hands are played on Board and Learn.

import { say, tell } from "../../words.js";
import { button, icon, picture } from "../kit.js";
import { h } from "../tree.js";
import { leadOn } from "./board/parts.js";

/**
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{title: Message, has_sun: boolean, suns: Message, week: [number, boolean][], deeds: [keyof DEED_ICONS, Message][]}} Ending
 */

const DEED_ICONS = /** @type {const} */ ({ Hands: "check", Mistakes: "reset", Stars: "star", Rating: "chart" });

/** @param {{ending: Ending | null}} view @param {import("../game.js").Game} game @returns {import("../tree.js").Child[]} */
export function today({ ending }, game) {
  if (!ending) return [];
  return [
    h("section.felt.ending", { key: "sun", id: "ending" },
      h("h2", {}, tell(ending.title)),
      picture("sun", { class: ending.has_sun ? "sun risen" : "sun unearned" }),
      h("p", {}, h("b", {}, tell(ending.suns))),
      h("div.sun-week", { "aria-hidden": true }, ending.week.map(([day, hasSun]) => h("span", {}, hasSun ? picture("sun") : day))),
      h("ul.deeds", {}, ending.deeds.map(([deed, words]) => h("li", {}, icon(DEED_ICONS[deed]), tell(words))))),
    h("div.buttons.ways-on", { key: "home", role: "group", "aria-labelledby": "ending" },
      button(say("today-play-on"), () => game.input("PlayOn"), { icon: "play" }),
      leadOn(say("today-go-home"), () => game.command({ Open: "home" }), "check")),
  ];
}
