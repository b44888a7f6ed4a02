// The start of the page: its home screen, and the way into a room.

import { SUITS, playingCard } from "./cards.js";
import { browserMemory, byId, show, showScreen, tabMemory, write } from "./dom.js";
import { Room } from "./room.js";
import { drawAnswer, solve } from "./solver.js";
import { chooseLanguage, reasonOf, tell } from "./words.js";

/** @typedef {import("./words.js").Message} Message */

/** @type {Message | null} */
let notice = null;

/** @param {Message | null} message */
function notify(message) {
  notice = message;
  show({ notice: message !== null });
  write("notice", tell(message ?? ""));
}

const room = new Room(notify, (reason) => {
  notify(reason);
  showScreen("home");
});

/** @param {string} id @param {() => void} action */
function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** @param {string} id @returns {string} */
function takeName(id) {
  const name = byId(id).value.trim();
  browserMemory.set("name", name);
  return name;
}

function join() {
  const [name, code] = [takeName("join-name"), byId("join-code").value.replace(/\s/g, "")];
  // The same name in the same room is the same player, come back in a new tab.
  const earlier = browserMemory.get("seat");
  room.enter(earlier?.room === code && earlier.name === name ? earlier : { type: "join", room: code, name });
}

onSubmit("join-form", join);
onSubmit("host-form", () => room.enter({ type: "open", name: takeName("host-name") }));
onSubmit("solver-form", solve);
byId("present").onclick = () => room.enter({ type: "open", name: null });
byId("language").onchange = async () => {
  notify(await chooseLanguage(byId("language").value) ? notice : reasonOf({ error: "unreachable" }));
  room.draw();
  drawAnswer();
};
for (const tab of document.getElementsByName("tab")) {
  tab.onchange = () => {
    for (const name of ["join", "host", "solver"]) byId(`${name}-form`).hidden = name !== tab.value;
    notify(null);
  };
}

const invitedTo = new URLSearchParams(location.search).get("room");
const seat = tabMemory.get("seat");
byId("fan").append(...[8, 9, 11, 5].map((rank, place) => playingCard(rank, SUITS[place])));
byId("join-code").value = invitedTo ?? browserMemory.get("seat")?.room ?? "";
byId("join-name").value = byId("host-name").value = browserMemory.get("name") ?? "";
show({ "host-tab": document.documentElement.dataset.canHost === "true" });

async function start() {
  if (!await chooseLanguage()) setTimeout(start, 1_000);
  else if (seat && seat.room === (invitedTo ?? seat.room)) room.enter(seat);
  else showScreen("home");
}

start();
