// What surrounds every screen: the header, notices, the theme and the focus.

import { byId } from "../dom.js";
import { say, tell } from "../words.js";
import { banner, button } from "./kit.js";
import { SCREENS } from "./screens/all.js";
import { h, patch } from "./tree.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game */
export function draw(game) {
  const { view } = game;
  const [[kind, screen]] = Object.entries(view.screen);
  document.documentElement.dataset.theme = view.theme;
  document.title = view.page === "home" ? say("app-name") : `${tell(view.title)} - ${say("app-name")}`;
  const notices = view.notices.map((note, place) => banner(note, () => game.command({ Dismiss: place })));
  patch(byId("game"), [
    view.page !== "home" && header(game),
    h("div.notices", { key: "notices" }, notices, [...game.notices.values()].map((notice) => notice())),
    h("main", { key: view.visit, class: `screen-${kind.toLowerCase()}`, "data-page": view.page }, SCREENS[kind]?.(screen, game)),
  ], game.isCurrent);
  byId("game").dataset.current = game.isCurrent;
}

/** @param {Game} game @returns {import("./tree.js").Branch} */
function header(game) {
  const { has_back: hasBack, title } = game.view;
  return h("header", {}, button(hasBack ? say("back") : say("home"), () => game.command("Back"), { icon: "back" }), h("h1", {}, tell(title)));
}
