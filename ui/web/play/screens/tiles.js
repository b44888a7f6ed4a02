// The ways to other pages, on Home and behind the adults' door.

import { tell } from "../../words.js";
import { icon, picture, says } from "../kit.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{page: string, title: Message, purpose: Message, news: Message, is_done: boolean}} Tile
 */

/** @type {Record<string, string>} */
const PICTURES = { mistakes: "book-of-mistakes", week: "adults-week", roster: "adults-roster", backups: "adults-backups" };

/** @param {Tile[]} list @param {(page: string) => void} open @param {boolean} areLarge @returns {import("../tree.js").Child} */
export function tiles(list, open, areLarge) {
  const tile = (/** @type {Tile} */ { page, title, purpose, news, is_done: isDone }) =>
    h("button.tile", { key: page, type: "button", onclick: () => open(page) },
      picture(PICTURES[page] ?? `mode-${page}`),
      isDone && icon("check"),
      h("span", {}, h("b", {}, tell(title)), h("small", { class: says(news) && "news" }, tell(says(news) ? news : purpose))));
  return list.length > 0 && h("div.tiles", { class: areLarge && "large" }, list.map(tile));
}
