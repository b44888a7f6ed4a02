// Bars and large figures, as in ui/components/chart.slint.

import { tell } from "../../words.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../tree.js").Branch} Branch
 * @typedef {{height: number, axis: string, figure: string, story: import("../../words.js").Message, is_picked: boolean}} Bar
 */

/**
 * A bar that is touched tells its story in place of the legend.
 * @param {{title: string, legend: string, bars: Bar[], pick?: (place: number) => void}} chart
 * @param {import("../game.js").Game} game
 * @returns {Branch}
 */
export function barChart({ title, legend, bars, pick }, game) {
  const pointed = bars[game.local.pointedBar];
  const column = (/** @type {Bar} */ bar, /** @type {number} */ place) => h("li", {
    class: (bar.is_picked || bar === pointed) && "picked",
    onpointerenter: () => game.set({ pointedBar: place }),
    onclick: pick && (() => pick(place)),
  },
  h("span.unseen", {}, tell(bar.story)),
  h("div", { "aria-hidden": true, style: { height: `${bar.height * 100}%`, "min-height": bar.height > 0 ? "2px" : "0" } },
    bar.figure && h("b", {}, bar.figure), bar.axis && h("small", {}, bar.axis)));
  const onpointerleave = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && game.set({ pointedBar: null });
  return h("section.panel.chart", {},
    h("h2", {}, title), h("p.hint", {}, pointed ? tell(pointed.story) : legend), h("ol.bars", { onpointerleave }, bars.map(column)));
}

/** @param {[number, string][]} values each with what it means @returns {Branch} */
export const figures = (values) => h("ul.figures", {}, values.map(([value, meaning]) => h("li", {}, h("b", {}, value), " ", meaning)));
