// The start of the page: its home screen, and the way into a room.

import { SUITS, playingCard } from "./cards.js";
import { ignoreDoubleClicks } from "./clicks.js";
import { byId, show, tabMemory, write } from "./dom.js";
import { Home, invitedTo } from "./home.js";
import { Room } from "./room.js";
import { chooseLanguage, reasonOf, tell } from "./words.js";

/** @typedef {import("./words.js").Message} Message */

/** @type {Message | null} */
let notice = null;

/** @param {boolean} isShown */
function showNotice(isShown) {
  show({ notice: isShown });
  document.body.classList.toggle("noticing", isShown);
}

/** @param {Message | null} message */
function notify(message) {
  // Each state repeats a notice that still holds, and that must not bring back one that was put away.
  if (JSON.stringify(message) !== JSON.stringify(notice)) showNotice(message !== null);
  notice = message;
  write("notice-text", tell(message ?? ""));
}

const room = new Room(notify, (reason, isGone) => {
  notify(reason);
  if (isGone) home.forgetCode();
  home.open();
});
const home = new Home((hello) => room.enter(hello), () => notify(null));

byId("notice").onclick = () => showNotice(false);
byId("language").onchange = async () => {
  notify(await chooseLanguage(byId("language").value) ? notice : reasonOf({ error: "unreachable" }));
  room.draw();
  home.draw();
};

const seat = tabMemory.get("seat");
byId("fan").append(...[8, 9, 11, 5].map((rank, place) => playingCard(rank, SUITS[place])));
ignoreDoubleClicks();

async function start() {
  if (!await chooseLanguage()) setTimeout(start, 1_000);
  else if (seat && seat.room === (invitedTo() ?? seat.room)) room.enter(seat);
  else {
    room.back.release(false);
    home.open();
  }
}

start();
