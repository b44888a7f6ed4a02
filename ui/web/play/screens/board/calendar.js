// The daily puzzles of earlier days, a month at a time.

import { say, tell } from "../../../words.js";
import { banner, button, icon } from "../../kit.js";
import { h } from "../../tree.js";

/**
 * @typedef {import("../../../words.js").Message} Message
 * @typedef {{date: string, number: number, mark: "Unsolved" | "Solved" | "SolvedLater" | "Future", is_today: boolean, label: Message}} Day
 * @typedef {{title: Message, weekdays: Message[], blanks: number, days: Day[], has_earlier: boolean, has_later: boolean, note: import("../../kit.js").Note}} Calendar
 */

/** @param {Calendar} view @param {import("../../game.js").Game} game @returns {import("../../tree.js").Child[]} */
export function calendar(view, game) {
  /** @param {Day} day @param {number} place */
  const dayButton = ({ date, number, mark, is_today: isToday, label }, place) => h(
    "button",
    {
      type: "button", "data-mark": mark, "aria-label": tell(label), "aria-current": isToday ? "date" : null, disabled: mark === "Future",
      style: { "grid-column-start": place === 0 ? String(view.blanks + 1) : "" }, onclick: () => game.input({ Day: date }),
    },
    number, mark.startsWith("Solved") && icon(mark === "Solved" ? "star" : "check"),
  );
  return [h("section.panel.calendar", { key: "calendar" },
    h("div.month", {},
      button(say("calendar-earlier"), () => game.input("EarlierMonth"), { icon: "back", iconOnly: true, class: "quick", disabled: !view.has_earlier }),
      h("h2", { "aria-live": "polite" }, tell(view.title)),
      button(say("calendar-later"), () => game.input("LaterMonth"), { icon: "forward", iconOnly: true, class: "quick", disabled: !view.has_later })),
    banner(view.note),
    h("div.days", {}, view.weekdays.map((weekday) => h("small.muted", { "aria-hidden": true }, tell(weekday))), view.days.map(dayButton)),
    h("p.legend", {}, h("span", {}, icon("star"), say("calendar-solved")), h("span", {}, icon("check"), say("calendar-solved-later"))),
    h("p.hint", {}, say("calendar-outside-the-streak")))];
}
