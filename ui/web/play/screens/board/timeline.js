// The earlier boards of Time rewind. While one is pointed at or pressed, the table shows what it would give.

import { say } from "../../../words.js";
import { icon } from "../../kit.js";
import { focusTable, hintMark, litIf } from "../../table.js";
import { h } from "../../tree.js";
import { clickOf, miniBoard } from "./parts.js";

/** @typedef {import("../../tree.js").Branch} Branch @typedef {import("../../table/hands.js").TableView} TableView */

/** @param {TableView} view @returns {Branch} */
export const rewindsLeft = (view) => h("span.rewinds-left", {}, icon("rewind"), say("board-rewinds-left", { count: view.rewinds_left }));

/** @param {TableView} view @param {boolean} isPlaying @param {import("../../game.js").Game} game @returns {Branch} */
export function timeline(view, isPlaying, game) {
  const shielded = view.worlds[0].map((slot) => slot.is_shielded);
  const stopPreview = () => game.local.previewed === undefined || game.set({ previewed: undefined });
  const steps = [0, 1, 2].map((step) => {
    const reached = view.timeline[step];
    const isOpen = Boolean(reached) && view.rewinds_left > 0 && isPlaying;
    const preview = () => isOpen && game.set({ previewed: step });
    const rewind = () => {
      clickOf(game)({ Play: `rewind ${step}` });
      game.set({ previewed: undefined });
      focusTable();
    };
    if (!isOpen && game.local.previewed === step) game.local.previewed = undefined;
    const name = step === 0 ? say("board-the-deal") : say("board-step", { step });
    const props = {
      type: "button", "data-step": step, disabled: !isOpen, ...litIf(Boolean(reached?.is_hinted)),
      title: reached && say("board-it-would-give", { cards: reached.outcome }),
      onclick: rewind, onpointerenter: preview, onpointerleave: stopPreview, onkeyup: preview, onblur: () => Promise.resolve().then(stopPreview),
    };
    return h("button", props,
      h("span", { "aria-hidden": true }, isOpen && icon("rewind"), name),
      h("span.unseen", {}, step === 0 ? say("board-rewind-deal") : say("board-rewind-to-step", { step })),
      miniBoard(reached?.values ?? ["", "", "", ""], reached ? shielded : []),
      reached?.is_hinted && hintMark());
  });
  return h("div.timeline", { key: "timeline" }, steps);
}
