// Has the service worker keep the site for offline play, and moves to a new version between games.

/** @typedef {import("../game.js").Game} Game */

const LOOK_EVERY_MS = 1000;

/** Names where the page rests, if a reload would end nothing. @param {Game} game @returns {string | null} */
function restOf(game) {
  if (!game.shown) return document.querySelector("#start.stopped") && "not started";
  // A bad notice may be about a round that is not yet stored.
  const isBusy = !game.isCurrent || document.querySelector("[data-open], input:focus, .notices .bad");
  return game.view.page === "home" && !isBusy ? `home ${game.view.visit}` : null;
}

/** @param {Game} game @param {ServiceWorkerContainer} workers */
export function keepUpToDate(game, workers) {
  /** @type {Promise<ServiceWorkerRegistration> | null} */
  let registering = null;
  /** @type {string | null} */
  let lastRest = null;
  let isOutdated = false;
  /** The rest has lasted since the last look, which gives saves their time. */
  const hasRested = () => lastRest !== null && restOf(game) === lastRest;

  function look() {
    const rested = hasRested();
    lastRest = restOf(game);
    if (isOutdated && rested) return location.reload();
    // On a first visit, the game has the line to itself until it shows.
    if (game.shown || workers.controller) registering ??= workers.register("service-worker.js");
    registering?.then(({ waiting }) => rested && waiting?.postMessage("take over"), () => {});
  }

  /** What fails for want of a connection begins anew. */
  function check() {
    registering?.then((registration) => registration.update()).catch(() => (registering = null));
  }

  workers.onmessage = ({ ports: [port] }) => port.postMessage(hasRested());
  workers.oncontrollerchange = async () => {
    const index = await (await fetch("index.html")).text();
    isOutdated = !index.includes(String(document.documentElement.dataset.version));
    look();
  };
  // On the Home Screen, a page can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  setInterval(look, LOOK_EVERY_MS);
}
