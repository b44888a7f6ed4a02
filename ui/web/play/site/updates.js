// Has the service worker keep the site for offline play, and moves to a new version between games.

/** @typedef {import("../game.js").Game} Game */

const LOOK_EVERY_MS = 1000;

/** Whether a reload would end nothing. A bad notice may be about a round that is not yet stored. @param {Game} game @returns {boolean} */
function isAtRest(game) {
  const isBusy = document.querySelector("[data-open], input:focus, .notices .bad") !== null;
  return game.shown?.page === "home" && game.isCurrent && !isBusy;
}

/** @param {Game} game @param {ServiceWorkerContainer} workers */
export function keepUpToDate(game, workers) {
  /** @type {Promise<ServiceWorkerRegistration | null> | null} */
  let registering = null;
  let [controller, isOutdated, restedVisit] = [workers.controller, false, NaN];
  /** The rest has lasted since the last look, which gives saves their time. */
  const hasRested = () => isAtRest(game) && game.view.visit === restedVisit;

  async function look() {
    const rested = hasRested();
    restedVisit = isAtRest(game) ? game.view.visit : NaN;
    if (isOutdated && rested) return location.reload();
    // On a first visit, the game has the line to itself until it shows. A version that fails to start can still be replaced.
    if (game.shown || controller) registering ??= workers.register("service-worker.js").catch(() => null);
    if (rested) (await registering)?.waiting?.postMessage("take over");
  }

  workers.onmessage = ({ ports: [port] }) => port.postMessage(hasRested());
  workers.oncontrollerchange = () => {
    isOutdated = controller !== null;
    controller = workers.controller;
    look();
  };
  // On the Home Screen, a page can stay open for weeks. Offline, the check fails, and that is no fault.
  const check = () => registering?.then((registration) => registration?.update()).catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  setInterval(look, LOOK_EVERY_MS);
}
