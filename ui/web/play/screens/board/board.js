// Practice, Daily puzzle, Parallel worlds and Time rewind.

import { say, tell } from "../../../words.js";
import { LEVELS, banner, button, challengeChoice, dialog, icon, levelBadge, levelChoice, says } from "../../kit.js";
import { actions, signs, table, takeBacks } from "../../table.js";
import { h } from "../../tree.js";
import { calendar } from "./calendar.js";
import { howToPlay } from "./help.js";
import { panels } from "./panels.js";
import { clickOf, focusTableAt, hintOrWayBack, leadOn } from "./parts.js";
import { sharing } from "./share.js";
import { rewindsLeft, timeline } from "./timeline.js";

/**
 * @typedef {import("../../../words.js").Message} Message
 * @typedef {import("../../tree.js").Branch} Branch
 * @typedef {import("../../tree.js").Child} Child
 * @typedef {import("../../game.js").Game} Game
 * @typedef {import("../../table/hands.js").TableView} TableView
 * @typedef {{today: Message, back_to: string | null, outlook: Message, days: number, best: number, week: [number, string | null][]}} Streak
 * @typedef {{
 *   kind: "Single" | "Parallel" | "Rewind", level: import("../../kit.js").Challenge, gentler: string | null, heading: Message,
 *   dealt_level: string | null, phase: "Playing" | "Stuck" | "Showing" | "Over", table: TableView | null, is_helping: boolean,
 *   is_asking: boolean, can_cancel: boolean, note: import("../../kit.js").Note, id_problem: Message, found: number,
 *   solutions: ({text: string, is_by_player: boolean} | null)[], has_more_to_find: boolean, missed: number, streak: Streak | null,
 *   calendar: import("./calendar.js").Calendar | null, share: {fragment: string, sentence: Message} | null,
 * }} BoardView
 */

/** @param {BoardView} view @param {Game} game @returns {Child[]} */
export function board(view, game) {
  const { table: cards } = view;
  const isCovered = view.is_helping || Boolean(view.calendar);
  focusTableAt(game, !isCovered && view.phase !== "Over" && `${cards?.number}`);
  if (view.calendar) return calendar(view.calendar, game);
  if (view.is_helping) return howToPlay(view, game);
  const [click, isInSitting] = [clickOf(game), Boolean(game.view.strip)];
  const hint = cards && hintOrWayBack(cards, view.phase === "Playing", game);
  const felt = table(cards, click, game, {
    corner: [cards && cards.rewinds > 0 && rewindsLeft(cards), view.dealt_level && levelBadge(view.dealt_level)],
    below: cards && [signs(cards, click, game), cards.rewinds > 0 && timeline(cards, view.phase === "Playing", game)],
    preview: cards?.timeline[game.local.previewed]?.preview,
    shortcuts: {
      ...hint?.shortcuts,
      escape: view.can_cancel && (() => game.input("Cancel")),
      s: view.kind === "Parallel" && (() => click("Swap")),
      n: !view.streak && !isInSitting && (() => game.input("Next")),
      "?": () => game.input({ Help: true }),
    },
  });
  const showSolution = button(say("board-show-solution"), () => game.input("ShowSolution"), { key: "show", icon: "eye", class: "show-key", disabled: view.phase === "Showing" });
  const buttons = cards && (view.phase === "Over" ? waysOn(view, game) : [...takeBacks(cards, click, game), hint?.key, showSolution]);
  return [
    h("div.play", { key: "play", "data-kind": view.kind, "data-phase": view.phase },
      !isInSitting && topRow(view, game),
      felt,
      cards && buttons ? actions(cards, click, game, buttons) : h("div.table-actions", { key: "actions" })),
    h("div.coach", { key: "coach" }, banner(view.is_asking ? null : view.note), view.gentler && gentlerOffer(view.gentler, game)),
    panels(view, game),
    view.is_asking && asking(view, game),
    game.local.sharedDeal === cards?.number && cards && view.share && sharing(cards.puzzle, view.share, view.id_problem, game),
  ];
}

/** @param {BoardView} view @param {Game} game @returns {Child[]} */
function waysOn({ has_more_to_find: hasMore, streak }, game) {
  const { strip } = game.view;
  const again = button(hasMore ? say("board-find-another") : say("board-play-it-again"), () => clickOf(game)("Reset"), { key: "again", icon: "reset" });
  if (strip || !streak) return [again, leadOn(strip ? tell(strip.next) : say("board-next-puzzle"), () => game.input("Next"))];
  if (streak.back_to) return [again, leadOn(say("calendar-past-days"), () => game.input({ Calendar: true }))];
  return [again, leadOn(say("title-practice"), () => game.command({ Open: "practice" }))];
}

/** @param {BoardView} view @param {Game} game @returns {Branch} */
function topRow(view, game) {
  /** @param {string} text @param {keyof typeof import("../../icons.js").ICONS} name @param {() => void} use */
  const tool = (text, name, use) => button(text, use, { icon: name, class: "tool", "aria-label": text, title: text });
  const title = view.streak?.today ?? view.heading;
  return h("div.board-top", { key: "top" },
    says(title) ? h("h2", {}, tell(title)) : levels(view.level, game),
    view.streak ? tool(say("calendar-past-days"), "calendar", () => game.input({ Calendar: true })) : tool(say("board-new-puzzle"), "skip", () => game.input("Next")),
    tool(say("how-to-play"), "help", () => game.input({ Help: true })),
    tool(say("board-share"), "share", () => game.set({ sharedDeal: view.table?.number })));
}

/** A row of them where it fits, and else a list that drops down. @param {BoardView["level"]} level @param {Game} game @returns {Branch} */
function levels(level, game) {
  const choose = (/** @type {string} */ name) => game.input({ Level: name === "mine" ? "Mine" : { Fixed: name } });
  const [hasMine, chosen] = [game.view.page === "practice", level === "Mine" ? "mine" : level.Fixed];
  const names = [say("level-name-mine"), say("level-name-easy"), say("level-name-medium"), say("level-name-hard"), say("level-name-expert")];
  const options = ["mine", ...LEVELS].map((value, place) => h("option", { value }, names[place])).slice(hasMine ? 0 : 1);
  return h("div.levels", {},
    hasMine ? challengeChoice(level, (challenge) => game.input({ Level: challenge })) : levelChoice(chosen, choose),
    h("select", { "aria-label": say("level"), value: chosen, onchange: (/** @type {{target: HTMLSelectElement}} */ event) => choose(event.target.value) }, options));
}

/** @param {string} preset @param {Game} game @returns {Branch} */
function gentlerOffer(preset, game) {
  return h("div.gentler", {}, h("p", {}, say("progress-too-hard")),
    button(say("progress-play-gentler", { preset: { id: `rules-preset-${preset}` } }), () => game.input("TakeGentler")));
}

/** @param {BoardView} view @param {Game} game @returns {Branch} */
function asking({ note }, game) {
  const keepTrying = () => game.input("Cancel");
  return dialog(tell(note.title), keepTrying,
    h("p", { id: "asked" }, icon("warning"), tell(note.detail)),
    button(say("board-keep-trying"), keepTrying, { class: "primary", "aria-describedby": "asked" }),
    button(say("board-show-it"), () => game.input("Confirm"), { icon: "eye" }));
}
