// The best runs.

import { say, tell } from "../../words.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../tree.js").Branch} Branch
 * @typedef {{place: number, player: import("../../words.js").Message, score: string, hints: number, finished_ms: number, is_latest: boolean}} RankingRow
 */

/** @param {import("../screens/run.js").View} view @returns {Branch} */
export function ranking({ ranking: rows, ranking_title: title, has_hints: hasHints, countdown }) {
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, { year: "numeric", month: "short", day: "numeric" });
  const columns = ["#", say("speed-run-name"), countdown ? say("run-solved") : say("speed-run-time"), hasHints && say("speed-run-hints"), say("speed-run-date")];
  const row = (/** @type {RankingRow} */ run) => h("tr", { class: run.is_latest && "latest" },
    h("td", {}, h("span.medal", { "data-place": run.place }, run.place)),
    h("th", { scope: "row" }, h("bdi", {}, tell(run.player)), run.is_latest && h("small", {}, " ", say("speed-run-this-run"))),
    h("td", {}, h("b", {}, run.score)),
    hasHints && h("td", {}, run.hints),
    h("td.muted", {}, dates.format(run.finished_ms)));
  return h("section.panel", { key: "ranking" },
    h("h2", { id: "ranking-title" }, tell(title)),
    rows.length === 0
      ? h("p.muted", {}, say("speed-run-no-runs-yet"))
      : h("table.ranking", { "aria-labelledby": "ranking-title" },
        h("thead", {}, h("tr", {}, columns.map((name) => name && h("th", { scope: "col" }, name)))),
        h("tbody", {}, rows.map(row))));
}
