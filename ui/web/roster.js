// Everyone's names. Rows are changed in place, so that a click or the focus survives the next state.

import { byId, make } from "./dom.js";
import { askFirst } from "./question.js";
import { nameOf } from "./standings.js";
import { msg, say } from "./words.js";

/** @typedef {import("./wire.js").Player} Player @typedef {import("./wire.js").Welcome} Welcome */

/** Whose place and score show. The best are the podium's, and the reader. @typedef {"all" | "best" | "none"} Scores */

/** In an order that says nothing about anyone. @param {Player[]} players */
function byName(players) {
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  return [...players].sort((a, b) => compare(a.name, b.name));
}

export class Roster {
  /** @param {string} id @param {(action: import("./wire.js").Action) => void} send */
  constructor(id, send) {
    /** @type {HTMLElement} */
    this.list = byId(id);
    this.send = send;
    /** @type {Map<number, HTMLElement>} by seat */
    this.rows = new Map();
  }

  /** @param {Player[]} players @param {Welcome} me @param {Scores} scores */
  draw(players, me, scores) {
    const ranked = players.filter((player) => scores === "all" || (scores === "best" && (player.on_podium || player.seat === me.seat)));
    const inOrder = [...ranked, ...byName(players.filter((player) => !ranked.includes(player)))];
    const rows = new Map(inOrder.map((player, index) => [player.seat, this.drawRow(player, me, index < ranked.length)]));
    for (const [seat, row] of this.rows) if (!rows.has(seat)) row.remove();
    [...rows.values()].forEach((row, index) => {
      if (this.list.children[index] !== row) this.list.insertBefore(row, this.list.children[index] ?? null);
    });
    this.rows = rows;
    this.list.classList.toggle("crowd", players.length > 12);
  }

  /** @param {Player} player @param {Welcome} me @param {boolean} ranked @returns {HTMLElement} */
  drawRow(player, me, ranked) {
    const { seat, name } = player;
    const row = this.rows.get(seat)
      ?? make("li", {}, make("span", { className: "place" }), make("span", { className: "name" }), make("b"), make("button", {}, "×"));
    const [place, label, mark, remove] = row.children;
    row.className = seat === me.seat ? "me" : "";
    place.textContent = ranked ? String(player.place) : "";
    label.textContent = nameOf(player, me);
    mark.textContent = ranked ? String(player.score) : "";
    remove.hidden = !me.host || seat === me.seat || player.computer;
    remove.setAttribute("aria-label", say("versus-remove", { name }));
    remove.onclick = () => askFirst(msg("page-ask-remove", { name }), msg("page-remove"), () => this.send({ type: "remove", seat }));
    return row;
  }
}
