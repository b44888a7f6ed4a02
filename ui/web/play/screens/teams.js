// Class contest: a whole class in teams, at one board.

import { say, tell } from "../../words.js";
import { banner, button, setting } from "../kit.js";
import { countdown } from "../race/clock.js";
import { keys, table } from "../table.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../tree.js").Child} Child
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{name: Message, points: string, place: number, is_answering: boolean, may_answer: boolean}} Team
 * @typedef {{
 *   stage: "Options" | "Play" | "Standings", choices: {label: Message, options: Message[], chosen: number}[],
 *   table: import("../table/hands.js").TableView | null, clock: import("../race/clock.js").TimeLeft, note: import("../kit.js").Note,
 *   teams: Team[], keys: {key: string, label: Message, is_enabled: boolean, is_primary: boolean}[],
 * }} View
 */

/** @param {View} view @param {Game} game @returns {Child[]} */
export function teams(view, game) {
  const buttons = view.keys.map(({ key, label, is_enabled: isEnabled, is_primary: isPrimary }) =>
    button(tell(label), () => game.input({ Press: key }), { disabled: !isEnabled, class: isPrimary && "primary" }));
  const stage = { Options: options, Play: play, Standings: standings }[view.stage];
  return [...stage(view, game), h("div.team-keys", { key: view.stage }, buttons)];
}

/** @param {View} view @param {Game} game @returns {Child[]} */
function options({ choices, note }, game) {
  const rows = choices.map(({ label, options: all, chosen }, row) =>
    setting(tell(label), all.map((option) => tell(option)), chosen, (place) => game.input({ Choose: [row, place] })));
  return [h("div.panel.team-options", { key: "options" }, rows, banner(note))];
}

/** @param {View} view @param {Game} game @returns {Child[]} */
function play({ table: cards, clock, note, teams: all }, game) {
  const click = (/** @type {string | object} */ action) => game.input({ Click: action });
  const call = h("p.team-call", { key: "call", role: "status" }, h("span", {}, tell(note.title)), " ", h("b", {}, tell(note.detail)));
  const team = (/** @type {Team} */ { name, points, is_answering: isAnswering, may_answer: mayAnswer }, /** @type {number} */ place) =>
    h("button", { type: "button", "aria-pressed": isAnswering, disabled: !mayAnswer, onclick: () => game.input({ Team: place }) }, tell(name), " ", h("b", {}, points));
  return [
    table(cards, click, game, { corner: [call, cards && countdown(clock)] }),
    cards && keys(cards, click, game),
    h("div.team-scores", { key: "scores" }, all.map(team)),
  ];
}

/** @param {View} view @returns {Child[]} */
function standings({ teams: all }) {
  const row = (/** @type {Team} */ { name, points, place }) => h("li", { class: place === 1 && "leads" }, say("teams-place", { place, team: name }), " ", h("b", {}, points));
  return [h("ol.team-standings", { key: "standings" }, all.map(row))];
}
