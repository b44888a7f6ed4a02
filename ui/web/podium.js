// The end of a match.

import { byId, make, show, write } from "./dom.js";
import { equation } from "./reveal.js";
import { leaders, plainName } from "./standings.js";
import { say } from "./words.js";

/** @typedef {import("./wire.js").Player} Player @typedef {import("./wire.js").Welcome} Welcome */

/** @param {import("./room.js").State} state @param {Welcome} me */
function headline({ players, entrants, leaders: count }, me) {
  const winners = leaders(players);
  if (winners.length === 0) return say("versus-no-winner");
  if (winners.length > 1) return count === entrants ? say("versus-draw") : say("page-joint-winners", { count });
  return winners[0].seat === me.seat ? say("you-win") : say("versus-wins", { name: plainName(winners[0]) });
}

/** @param {Player[]} sharers all who have one place @returns {HTMLElement} */
function step(sharers) {
  const [{ place, score }] = sharers;
  return make(
    "li", { className: sharers.length > 4 ? "shared" : "" },
    make("ul", {}, ...sharers.map((player) => make("li", {}, plainName(player)))),
    make("div", { className: `step place-${place}` }, make("b", {}, String(place)), say("page-points", { points: score })),
  );
}

/** @param {import("./wire.js").Played} round @param {boolean} race @returns {HTMLElement} */
function reviewLine({ winner, solution, target, solved, of, yours }, race) {
  const who = race ? winner && plainName(winner) : `${yours ? "✓ " : ""}${say("page-solved-by", { solved, of })}`;
  return make("li", {}, make("b", {}, equation(yours?.answer ?? winner?.answer ?? solution, target)), make("span", {}, who ?? "—"));
}

/** The sizes that the podium's names may have on a projector, in rem, largest first. */
const NAME_SIZES = [3, 2.6, 2.2, 1.9, 1.6, 1.4, 1.2, 1, .8];

/** Makes the names as large as they can be while each is whole, however many share a place. */
function fitNames() {
  const steps = byId("steps");
  const spills = (/** @type {Element} */ box) => box.scrollWidth > box.clientWidth + 1;
  for (const size of NAME_SIZES) {
    steps.style.setProperty("--names", `${size}rem`);
    const columns = [...steps.children];
    if (columns.every((column) => column.offsetHeight <= steps.clientHeight) && ![...steps.querySelectorAll("ul li")].some(spills)) return;
  }
}

new ResizeObserver(fitNames).observe(byId("steps"));

/** @param {import("./wire.js").State} state @param {Welcome} me @param {import("./roster.js").Roster} roster */
export function drawPodium(state, me, roster) {
  const { played, briefing: { is_race: race } } = state;
  const players = state.players.filter(({ late }) => !late);
  const placed = players.filter((player) => player.on_podium);
  const steps = [...new Set(placed.map(({ place }) => place))].map((shared) => placed.filter(({ place }) => place === shared));
  write("champion", headline(state, me));
  // Drawing the same steps again would make them rise again.
  const drawn = steps.map(step);
  if (byId("steps").textContent !== drawn.map((it) => it.textContent).join("")) byId("steps").replaceChildren(...drawn);
  show({ "after-match": me.host, "open-report": played.length > 0, "final-scores": me.host || players.length > placed.length, hands: played.length > 0 });
  // A class never sees who is last: beside the podium, each pupil has only their own place.
  if (race) roster.draw(players, me, "all");
  else roster.draw(players.filter(({ seat }) => me.host || seat === me.seat), me, me.seat === null ? "none" : "best");
  byId("review").replaceChildren(...played.map((round) => reviewLine(round, race)));
  fitNames();
}
