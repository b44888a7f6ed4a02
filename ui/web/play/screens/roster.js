// The players, for an adult: renaming, joining, removing and erasing.

import { say, tell } from "../../words.js";
import { avatar, banner, button, field, icon, question } from "../kit.js";
import { h } from "../tree.js";
import { form, localTime, sendButton, startHere } from "./parts.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {{id: string, face: import("../kit.js").PlayerFace, rounds: number, last_played_ms: number | null}} Row
 * @typedef {{player: Row, name: string, others: Row[], can_part: boolean, can_remove: boolean}} Opened
 * @typedef {{
 *   listed: Row[], removed: Row[], namesakes: {other: string, into: string, advice: import("../../words.js").Message}[],
 *   opened: Opened | null, question: import("../kit.js").Question | null, outcome: import("../kit.js").Note,
 * }} View
 */

/** @param {View} view @param {Game} game */
export const roster = (view, game) => [
  banner(view.outcome),
  view.opened ? onePlayer(view.opened, game) : everyone(view, game),
  view.question && question(view.question, () => game.input("Confirm"), () => game.command("Back")),
];

/** @param {Row} row */
function player({ face, rounds, last_played_ms: ms }) {
  const played = ms === null ? say("history-no-rounds-yet") : say("roster-played", { count: rounds, date: localTime(ms).day });
  return [avatar(face), h("span", {}, h("bdi", {}, tell(face.name)), h("small", {}, played))];
}

/** @param {Row} row @param {string} label @param {"pencil" | "next"} name @param {() => void} onclick */
const playerButton = (row, label, name, onclick) =>
  h("button.roster-row", { key: row.id, type: "button", onclick }, h("span.unseen", {}, label), player(row), icon(name));

/** @param {string} about @param {string} step @param {() => void} take */
const offer = (about, step, take) => h("section.panel", { key: about }, h("p", {}, about), button(step, take));

/** @param {View} view @param {Game} game */
function everyone({ listed, removed, namesakes, outcome }, game) {
  /** @param {string} text @param {Row} row @param {object} input @param {object} [props] */
  const step = (text, row, input, props) => button(text, () => game.input(input), { "aria-label": `${text}: ${tell(row.face.name)}`, ...props });
  return h("div.stack", { key: `everyone ${tell(outcome.detail)}`, mounted: startHere },
    h("section.panel", {}, listed.map((row) => playerButton(row, say("players-edit", { name: row.face.name }), "pencil", () => game.input({ Open: row.id })))),
    namesakes.map(({ other, into, advice }) => offer(tell(advice), say("roster-join-them"), () => game.input({ Ask: { Join: { other, into } } }))),
    removed.length > 0 && h("section.panel", {}, h("h2", {}, say("roster-removed")), removed.map((row) => h("div", { key: row.id },
      h("div.roster-row", {}, player(row)),
      h("div.buttons", {},
        step(say("roster-bring-back"), row, { BringBack: row.id }),
        step(say("roster-erase"), row, { Ask: { Erase: row.id } }, { icon: "bin", class: "quiet" }))))));
}

/** @param {Opened} opened @param {Game} game */
function onePlayer({ player: row, name, others, can_part: canPart, can_remove: canRemove }, game) {
  const join = (/** @type {Row} */ into) =>
    playerButton(into, say("roster-join-to", { name: into.face.name }), "next", () => game.input({ Ask: { Join: { other: row.id, into: into.id } } }));
  return h("div.stack", { key: row.id, mounted: startHere },
    form(() => game.input("Rename"), { class: "panel" },
      h("div.roster-row", {}, player(row)),
      field(say("roster-name"), name, (typed) => game.input({ Name: typed }), { spellcheck: "false" }),
      sendButton(say("roster-rename"))),
    canPart && offer(say("roster-part-about"), say("roster-part"), () => game.input("Part")),
    canRemove && offer(say("roster-remove-about"), say("roster-remove"), () => game.input("Remove")),
    others.length > 0 && h("section.panel", {}, h("p", {}, say("roster-join-about")), others.map(join)));
}
