// Versus, against the computer. Rooms have a page of their own.

import { say, tell } from "../../words.js";
import { banner, button, says, setting } from "../kit.js";
import { countdown } from "../race/clock.js";
import { controls, felt, goal, onward, race, wayOfAnswering } from "../race/hand.js";
import { dealtCards } from "../race/typing.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../tree.js").Branch} Branch
 * @typedef {import("../tree.js").Child} Child
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../kit.js").Note} Note
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{
 *   phase: "lobby" | "countdown" | "race" | "reveal" | "podium",
 *   choices: {rule: string, label: Message, options: Message[], chosen: number | null}[],
 *   players: {name: Message, score: number | null, is_me: boolean}[], podium: {place: number, score: number, names: Message[]}[],
 *   clock: import("../race/clock.js").TimeLeft, clock_warns: boolean, round: Message, cards: import("../kit.js").CardFace[], backs: number,
 *   task: Message, table: import("../race/hand.js").TableView | null, draft: import("../race/typing.js").Draft,
 *   headline: Message, solutions: {equation: string, remark: Message}[],
 * }} Scene
 */

/** @param {{note: Note, scene: Scene | null}} view @param {Game} game @returns {Child[]} */
export function versus({ note, scene }, game) {
  const notes = h("div.race-notes", { key: "notes" }, banner(note));
  if (!scene) return [notes];
  const answer = (/** @type {object} */ answering) => game.input({ Work: answering });
  const [cards, ...rest] = { lobby, countdown: round, race: round, reveal: round, podium }[scene.phase](scene, { ...scene, answer }, game);
  const fills = scene.phase !== "lobby" && scene.phase !== "podium";
  // The headline of a race is for those who have no hand in it.
  const said = scene.phase === "race" ? [scene.task] : [scene.headline, scene.task];
  const news = said.map((message) => tell(message)).concat(scene.phase === "reveal" ? scene.solutions.map(({ equation }) => equation) : []);
  return [
    race(/** @type {Branch} */ (cards), { view: scene.table, fills }, rest, notes),
    h("p.unseen", { key: "news", role: "status" }, news.join(" ")),
    scene.phase === "podium" && scene.solutions.length > 0 && h("ol.panel.rows.match-hands", {},
      scene.solutions.map(({ equation, remark }) => h("li", {}, h("b", {}, equation), " ", h("span.muted", {}, tell(remark))))),
  ];
}

/** Each phase gives its felt, and then what goes with it. @typedef {(scene: Scene, hand: import("../race/hand.js").Hand, game: Game) => Child[]} Phase */

/** @type {Phase} */
function lobby({ choices, backs }, hand, game) {
  return [
    felt(hand, game, { heading: "", corner: null, backs, below: h("p.on-felt", {}, say("versus-make-24-before-computer")) }),
    h("div.buttons", { key: "start" }, onward(say("start"), () => game.input("Start"))),
    h("div.panel", { key: "choices" },
      choices.map(({ rule, label, options, chosen }) =>
        setting(tell(label), options.map((name) => tell(name)), chosen ?? -1, (place) => game.input({ Choose: [rule, place] }))),
      wayOfAnswering(game)),
  ];
}

/** @type {Phase} */
function round(scene, hand, game) {
  const isRevealed = scene.phase === "reveal";
  const corner = h("div.scoreboard", {}, h("p.match-round", {}, tell(scene.round)), countdown(scene.clock, scene.clock_warns));
  const below = isRevealed
    ? h("div.on-felt.reveal", {}, h("p", {}, tell(scene.headline)), scene.solutions.map(({ equation }) => h("b", {}, equation)))
    : says(scene.task) && h("p.on-felt", {}, tell(scene.task));
  const trimmings = { heading: goal(scene.table), corner, below, backs: scene.backs };
  const next = () => game.input("Next");
  return [
    isRevealed ? dealtCards(scene.cards, trimmings, null) : felt(hand, game, trimmings),
    controls(hand, game, button(say("versus-show-the-answer"), next, { icon: "hint" })),
    isRevealed && onward(say("versus-go-on"), next, { icon: "next", waits: true }),
    h("ul.rivals", { key: "rivals" }, scene.players.map(({ name, score, is_me: isMe }) =>
      h("li", { class: isMe && "me" }, h("bdi", {}, tell(name)), " ", h("b", {}, score)))),
  ];
}

/** @type {Phase} */
function podium({ headline, podium: steps }, _, game) {
  const step = (/** @type {Scene["podium"][0]} */ { place, score, names }) => h("li", { "data-place": place },
    names.map((name) => h("bdi", {}, tell(name), " ")),
    h("p.medal", { "data-place": place }, h("b", {}, place), " ", say("versus-points", { points: score })));
  return [
    h("section.felt.match-podium", { key: "podium" }, h("h2", {}, tell(headline)), steps.length > 0 && h("ul", {}, steps.map(step))),
    h("div.buttons", { key: "again" },
      onward(say("versus-rematch"), () => game.input("Start"), { icon: "reset" }),
      button(say("versus-change-rules"), () => game.input("ToLobby")),
      button(say("versus-leave"), () => game.input("Quit"), { icon: "cross" })),
  ];
}
