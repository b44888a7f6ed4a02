// Offers to put the game on the Home Screen, until it is there or the offer is turned down.

import { browserMemory } from "../../dom.js";
import { say } from "../../words.js";
import { button, picture } from "../kit.js";
import { h } from "../tree.js";

const TOPIC = "home-screen";
const DECLINED = `math24 ${TOPIC} declined`;

/** @param {import("../game.js").Game} game */
export function offerHomeScreen(game) {
  const withdraw = () => {
    game.notices.delete(TOPIC);
    game.redraw();
  };
  const decline = () => {
    browserMemory.set(DECLINED, true);
    withdraw();
  };
  /** @param {(() => void) | null} install null where only the browser's own menu can do it */
  const offer = (install) => {
    if (browserMemory.get(DECLINED) || game.notices.has(TOPIC)) return;
    // It waits for the next visit to Home, since it would move what the player is about to tap.
    const visitSoFar = game.shown?.visit;
    game.notices.set(TOPIC, () => game.view.page === "home" && game.view.visit !== visitSoFar && h("div.banner.home-screen", { key: TOPIC },
      picture("icon"),
      h("p", {}, h("b", {}, say("site-install"), " "), install ? say("site-install-detail") : say("site-install-by-share")),
      install && button(say("site-install-now"), install),
      button(say("dismiss"), decline, { icon: "cross", iconOnly: true, class: "quiet" })));
  };

  addEventListener("beforeinstallprompt", (/** @type {any} */ event) => {
    event.preventDefault();
    offer(() => {
      event.prompt();
      withdraw();
    });
  });
  addEventListener("appinstalled", withdraw);
  // Only Safari has this, and on a Mac there is no Home Screen.
  if (/** @type {any} */ (navigator).standalone === false && navigator.maxTouchPoints > 0) offer(null);
}
