// What surrounds every screen: the header, notices, the theme, and the ways back.

import { byId } from "../dom.js";
import { msg, say, tell } from "../words.js";
import { keepingFocus, trapTab } from "./focus.js";
import { Trail } from "./history.js";
import { banner, button, icon, picture, question, soundButtons } from "./kit.js";
import { SCREENS } from "./screens/all.js";
import { h, patch } from "./tree.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./game.js").View} View
 * @typedef {import("./tree.js").Branch} Branch
 */

/** @type {Record<string, keyof typeof import("./icons.js").ICONS>} */
const PART_ICONS = { mistake: "reset", lesson: "hint", fresh: "cards" };

/** @type {Trail | null} */
let trail = null;
/** @type {number | null} */
let drawnVisit = null;

/** The last dialog or panel that is open. It has `data-open`, and `oncancel` closes it. @returns {any} */
const topmost = () => [...document.querySelectorAll("[data-open]")].pop();

/** @param {Game} game */
export function draw(game) {
  const { view } = game;
  const [[kind, screen]] = Object.entries(view.screen);
  const isHome = view.page === "home";
  document.documentElement.dataset.theme = view.theme;
  document.title = isHome ? say("app-name") : `${tell(view.title)} - ${say("app-name")}`;
  game.local.asksToLeave &&= view.clock_runs;
  const notices = view.notices.map((note, place) => banner(note, () => game.command({ Dismiss: place })));
  keepingFocus(() => patch(byId("game"), [
    !isHome && header(game),
    h("div.notices", { key: "notices", "aria-live": "polite" }, notices, [...game.notices.values()].map((notice) => notice())),
    h("main", { key: view.visit, class: `screen-${kind.toLowerCase()}`, "data-page": view.page }, SCREENS[kind]?.(screen, game)),
    game.local.asksToLeave && leavingQuestion(game),
  ], game.isCurrent), view.visit !== drawnVisit);
  // A screen with no control must still scroll by keyboard.
  const main = byId("game").querySelector("main");
  if (main.querySelector("button:enabled, a, input")) main.removeAttribute("tabindex");
  else main.tabIndex = 0;
  drawnVisit = view.visit;
  trail ??= listen(game);
  trail.follow(isHome && !topmost() ? game.isCurrent || null : false);
  byId("game").dataset.current = game.isCurrent;
}

/** @param {Game} game @returns {Trail} */
function listen(game) {
  addEventListener("keydown", trapTab, true);
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented || event.repeat || event.isComposing) return;
    if (topmost()) topmost().oncancel();
    else if (game.view.page !== "home") game.command("Escape");
  });
  return new Trail(() => goBack(game), (link) => game.command({ Link: link }, null));
}

/** A swipe from the edge is easily made by mistake, so it ends no game against the clock unasked. @param {Game} game */
function goBack(game) {
  if (topmost()) topmost().oncancel();
  else if (game.view.clock_runs) game.set({ asksToLeave: true });
  else if (game.view.page !== "home") game.command("Back");
}

/** @param {Game} game @returns {Branch} */
function leavingQuestion(game) {
  const stay = () => game.set({ asksToLeave: false });
  const leave = () => {
    game.command("Back");
    stay();
  };
  return question({ title: msg("play-leave-question"), detail: msg("play-clock-runs"), yes: msg("versus-leave") }, leave, stay, say("play-keep-playing"));
}

/** @param {Game} game @returns {Branch} */
function header(game) {
  const { has_back: hasBack, title, strip, badge, audio } = game.view;
  const way = hasBack ? say("back") : say("home");
  return h("header.top", { class: audio.can_repeat && "repeats" },
    h("div.way-back", {}, button(way, () => game.command("Back"), { icon: "back", "aria-label": way, class: "roomy-text" })),
    h("div.title", {}, h("h1", { class: strip && "unseen" }, tell(title)), strip && sittingStrip(strip)),
    badge && h("button.rules-badge", { type: "button", onclick: () => game.command({ Visit: "rules" }) },
      h("span.unseen", {}, say("rules-badge", { name: badge.name }), " "),
      h("b", { "aria-hidden": true }, tell(badge.name)), h("small", {}, tell(badge.summary)), icon("sliders")),
    soundButtons(game));
}

/** A bead for each hand, on the way to the sun. @param {NonNullable<View["strip"]>} strip @returns {Branch} */
function sittingStrip({ parts, done }) {
  const bead = (/** @type {string} */ part, /** @type {number} */ place) =>
    h("span", { class: place < done ? "done" : place === done && "next" }, icon(place < done ? "check" : PART_ICONS[part]));
  return h("div.sitting", { role: "img", "aria-label": say("today-progress", { done, count: parts.length }) },
    parts.map(bead), picture("sun", { class: done < parts.length && "unearned" }));
}
