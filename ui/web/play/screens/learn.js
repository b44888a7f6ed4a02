// The path of lessons, a lesson with its coach, and its stars.

import { say, tell } from "../../words.js";
import { banner, button, icon } from "../kit.js";
import { actions, signs, table, takeBacks } from "../table.js";
import { h } from "../tree.js";
import { clickOf, focusTableAt, hintOrWayBack, leadOn, stars } from "./board/parts.js";

/**
 * @typedef {import("../../words.js").Message} Message
 * @typedef {import("../tree.js").Child} Child
 * @typedef {import("../game.js").Game} Game
 * @typedef {"review" | {lesson: string}} Course
 * @typedef {{course: Course, name: Message, badge: string, stars: number, is_under_way: boolean}} CourseRow
 * @typedef {{stars: [string, number][], advice: Message}} Ending
 * @typedef {{
 *   course: Course, phase: "Example" | "Watched" | "Playing" | "Won" | "Over", lead: Message,
 *   table: import("../table/hands.js").TableView | null, hands_won: number, hands: number, can_hint: boolean, ending: Ending | null,
 * }} OpenCourse
 * @typedef {{
 *   lessons: CourseRow[], stages: {name: Message, badge: string, lessons: {start: number, end: number}, is_finished: boolean}[],
 *   review: CourseRow, stars: number, possible_stars: number, next: {course: Course, is_under_way: boolean}, stage: number,
 *   offer: string | null, can_review: boolean, open: OpenCourse | null, note: import("../kit.js").Note,
 * }} LearnView
 */

/** @param {LearnView} view @param {Course} course @returns {CourseRow} */
const rowOf = (view, course) => view.lessons.find((row) => JSON.stringify(row.course) === JSON.stringify(course)) ?? view.review;

/** @param {LearnView} view @param {Game} game @returns {Child[]} */
export function learn(view, game) {
  const { open } = view;
  focusTableAt(game, open?.phase === "Playing" && `${open.table?.number}`);
  if (!open) return path(view, game);
  game.local.stage = undefined;
  return open.phase === "Over" && open.ending ? ending(view, open.ending, game) : lesson(view, open, game);
}

/** @param {LearnView} view @param {Game} game @returns {Child} */
const offer = ({ offer: offered }, game) => offered && button(say("learn-offer"), () => game.input({ Open: { lesson: offered } }), { key: "offer", icon: "next" });

/** @param {LearnView} view @param {Game} game @returns {Child[]} */
function path(view, game) {
  const [shown, next] = [game.local.stage ?? view.stage, rowOf(view, view.next.course)];
  const { name, lessons: { start, end } } = view.stages[shown];
  const tabs = view.stages.map((stage, place) => h(
    "button.quick",
    { type: "button", "aria-pressed": place === shown, onclick: () => game.set({ stage: place }) },
    stage.badge, h("span.unseen", {}, " ", say("learn-stage-label", { number: place + 1, name: stage.name })), stage.is_finished && icon("star"),
  ));
  /** @param {CourseRow} row @param {number} place */
  const stop = (row, place) => {
    const [isReview, number] = [row === view.review, start + place + 1];
    const mark = row.is_under_way ? say("learn-under-way") : row === next && say("learn-up-next");
    const line = isReview && (view.can_review ? say("learn-review-line") : say("learn-review-locked"));
    const props = {
      type: "button", class: row === next ? "next" : row.stars > 0 && "passed", disabled: isReview && !view.can_review,
      onclick: () => game.input({ Open: row.course }),
    };
    return h("li", {}, h("button.stop", props,
      h("span.badge", { "aria-hidden": true }, row.badge),
      h("span", {}, h("b", {}, !isReview && `${number}. `, tell(row.name)), h("small", {}, !isReview && stars(row.stars), mark || line))));
  };
  return [h("div.lesson-path", { key: "path" },
    h("section.felt.up-next", {},
      h("p", {}, icon("star"), say("learn-star-count", { stars: view.stars, all: view.possible_stars })),
      h("h2", {}, tell(next.name)),
      leadOn(view.next.is_under_way ? say("learn-continue") : say("start"), () => game.input("Next"), "play")),
    banner(view.note),
    offer(view, game),
    h("div.stages", { key: "stages" }, tabs),
    h("h2", { "aria-live": "polite" }, tell(name)),
    h("ol.stops", {}, [...view.lessons.slice(start, end), view.review].map(stop)))];
}

/** @param {LearnView} view @param {OpenCourse} open @param {Game} game @returns {Child[]} */
function lesson(view, open, game) {
  const { table: cards, phase } = open;
  const [click, { strip }] = [clickOf(game), game.view];
  const [watch, next] = [() => game.input("Watch"), () => game.input("Next")];
  const hint = cards && phase === "Playing" ? hintOrWayBack(cards, open.can_hint, game) : null;
  const buttons = () => {
    if (cards && hint) return [...takeBacks(cards, click, game), hint.key];
    if (phase === "Example") return [leadOn(say("learn-show-me"), watch, "play"), button(say("learn-my-turn"), next, { key: "skip", icon: "next" })];
    if (phase === "Watched") return [button(say("learn-watch-again"), watch, { key: "again", icon: "reset" }), leadOn(say("learn-my-turn"), next)];
    return [leadOn(strip ? tell(strip.next) : say("timed-next-hand"), next)];
  };
  return [
    h("div.play", { key: "play", "data-phase": phase },
      h("div.lesson-top", {}, h("h2", {}, tell(rowOf(view, open.course).name)), h("p", {}, tell(open.lead))),
      table(cards, click, game, {
        corner: phase === "Example" || phase === "Watched" ? h("span", {}, say("learn-example")) : handsWon(open),
        below: cards && signs(cards, click, game),
        shortcuts: { ...hint?.shortcuts, enter: phase === "Example" ? watch : phase !== "Playing" && next },
      }),
      cards ? actions(cards, click, game, buttons()) : h("div.table-actions", { key: "actions" })),
    h("div.coach", { key: "coach" }, banner(view.note)),
  ];
}

/** A circle for each hand, ticked once it is won. @param {OpenCourse} open @returns {Child} */
function handsWon({ hands, hands_won: won, phase }) {
  const circle = (/** @type {unknown} */ _, /** @type {number} */ place) => h("span", { class: place < won ? "won" : place === won && "now" }, place < won && icon("check"));
  const label = say("board-place-in-list", { place: won + (phase === "Playing" ? 1 : 0), count: hands });
  return h("span.hands-won", { role: "img", "aria-label": label }, Array.from({ length: hands }, circle));
}

/** @param {LearnView} view @param {Ending} earned @param {Game} game @returns {Child[]} */
function ending(view, earned, game) {
  const { strip } = game.view;
  const lessons = earned.stars.map(([name, count]) => h("li", {}, h("b", {}, tell(rowOf(view, { lesson: name }).name)), stars(count)));
  return [
    h("section.felt.ending", { key: "ending", id: "ending" },
      h("h2", {}, say("learn-well-done")),
      h("ul.earned-stars", { class: lessons.length === 1 && "alone" }, lessons),
      h("p", {}, tell(earned.advice))),
    h("div.buttons.ways-on", { key: "ways", role: "group", "aria-labelledby": "ending" },
      leadOn(strip ? tell(strip.next) : say("learn-next-course", { name: rowOf(view, view.next.course).name }), () => game.input("Next"), "play"),
      !strip && [
        offer(view, game),
        button(say("learn-again"), () => game.input("Again"), { icon: "reset" }),
        button(say("learn-all-lessons"), () => game.input("Close"), { icon: "list" }),
      ]),
  ];
}
