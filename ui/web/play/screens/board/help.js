// How to play: a few moves, each as the board before it and after it.

import { say } from "../../../words.js";
import { icon } from "../../kit.js";
import { SIGNS } from "../../table/hands.js";
import { h } from "../../tree.js";
import { leadOn, miniBoard } from "./parts.js";

/**
 * A board is its slots with spaces between them, and `|` between worlds. `.` is an empty slot, and `*` lights one up.
 * @typedef {[before: string, move: string, after: string, words: string]} Picture
 */

/** @param {import("./board.js").BoardView} view @returns {Picture[]} */
function picturesOf({ kind, table }) {
  const [merge, undo, win] = [say("board-help-merge"), say("board-help-undo"), say("board-help-win", { example: 24 })];
  if (kind === "Parallel") {
    return [
      ["*7 10 7 *5|*8 12 4 *5", "−", ". 10 7 *2|. 12 4 *3", say("board-help-parallel-merge")],
      [". *10 *14 .|. *12 *12 .", "+", ". *24 . .|. *24 . .", say("board-help-parallel-win")],
      ["7 10 7 5|*4 12 *8 5", "swap", "7 10 7 5|*8 12 *4 5", say("board-help-swap")],
    ];
  }
  if (kind === "Rewind") {
    return [
      ["*7 *12 8 10", "+", ". *19 8 10", say("board-help-shield")],
      [". 19 8 10", "rewind", "*7 19 8 10", say("board-help-rewind")],
      [". *19 *5 .", "×", ". . *95 .", say("board-help-rewind-win")],
    ];
  }
  switch (table?.worlds[0].length) {
    case 3: return [["*7 *5 2", "+", ". *12 2", merge], [". *12 *2", "−", ". . *10", say("board-help-win", { example: 10 })]];
    case 5: return [["*3 *4 5 2 10", "+", ". *7 5 2 10", merge], [". *7 *5 2 10", "+", ". . *12 2 10", undo], [". . . *14 *10", "+", ". . . . *24", win]];
    default: return [["*3 *9 2 10", "+", ". *12 2 10", merge], [". *12 *2 10", "+", ". . *14 10", undo], [". . *14 *10", "+", ". . . *24", win]];
  }
}

/** @param {import("./board.js").BoardView} view @param {import("../../game.js").Game} game @returns {import("../../tree.js").Child[]} */
export function howToPlay(view, game) {
  const worlds = (/** @type {string} */ drawn) => h("span.mini-worlds", {}, drawn.split("|").map((world) => {
    const slots = world.split(" ");
    return miniBoard(slots.map((slot) => slot.replace(/[*.]/, "")), [false, view.kind === "Rewind"], slots.flatMap((slot, place) => (slot.startsWith("*") ? [place] : [])));
  }));
  const lesson = (/** @type {Picture} */ [before, move, after, words]) => h("li", {},
    h("div", { "aria-hidden": true }, worlds(before), h("span.mini-move", {}, h("b", { class: move }, move === "swap" || move === "rewind" ? icon(move) : move), icon("next")), worlds(after)),
    h("p", {}, words));
  const close = () => game.input({ Help: false });
  const signs = (view.table?.signs ?? Object.keys(SIGNS)).map((sign) => SIGNS[sign].typed[0]).join(" ");
  const ownKeys = { Single: say("board-keys-undo"), Parallel: say("board-keys-swap"), Rewind: say("board-keys-steps") }[view.kind];
  return [h("section.how-to-play", { key: "help", "data-open": true, oncancel: close },
    h("h2", {}, say("how-to-play")),
    h("ol", {}, picturesOf(view).map(lesson)),
    h("div.lets-play", {}, leadOn(say("board-lets-play"), close, "play")),
    h("p.hint.key-help", {}, say("board-keys-values", { signs }), " ", !view.streak && say("board-keys-new"), " ", ownKeys))];
}
