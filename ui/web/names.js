// In a room for a class, the list on which a pupil taps her name.

import { byId, make, show, write } from "./dom.js";
import { requestJson } from "./request.js";
import { say } from "./words.js";

/** @typedef {{name: string, number: string, taken: boolean}} Listed */

const ASK_AGAIN_MS = 3_000;

export class Names {
  /** @param {(room: string, name: string) => void} chosen */
  constructor(chosen) {
    this.chosen = chosen;
    /** @type {string | null} */
    this.room = null;
    this.className = "";
    /** @type {Listed[]} */
    this.names = [];
    this.timer = 0;
  }

  /** @param {string | null} room null while the code isn't whole */
  async follow(room) {
    clearTimeout(this.timer);
    if (room !== this.room) this.take(room, {});
    // Only the window hosts for a class, and it lets no browser open a room.
    if (!room || byId("home").hidden || document.documentElement.dataset.canHost === "true") return;
    const reply = await requestJson("/api/names", { room });
    if (room !== this.room) return;
    const isLost = reply.error === "unreachable";
    if (!isLost) this.take(room, reply);
    clearTimeout(this.timer);
    // A wrong code is asked about only once, since each try counts as a guess.
    if (isLost || this.names.length > 0) this.timer = setTimeout(() => this.follow(room), ASK_AGAIN_MS);
  }

  /** @param {string | null} room @param {{class?: string | null, names?: Listed[]}} reply */
  take(room, reply) {
    const wasEmpty = this.names.length === 0;
    [this.room, this.className, this.names] = [room, reply.class ?? "", reply.names ?? []];
    this.draw();
    // A long list opens above the code that was just typed, where it could go unseen.
    if (wasEmpty && this.names.length > 0 && document.activeElement === byId("join-code")) {
      byId("join-code").blur();
      byId("class-names").scrollIntoView();
    }
  }

  /** The buttons stay, so that none is replaced under a finger. */
  draw() {
    const list = byId("names");
    show({ "class-names": this.names.length > 0 });
    write("names-title", say("roll-tap-your-name", { name: this.className }));
    while (list.children.length > this.names.length) list.lastChild.remove();
    for (const [place, { name, number, taken }] of this.names.entries()) {
      const button = list.children[place] ?? list.appendChild(make("button", { type: "button" }, make("span"), make("small")));
      const texts = [name, [number, taken ? say("roll-taken") : ""].filter(Boolean).join(" · ")];
      for (const [part, text] of texts.entries()) {
        if (button.children[part].textContent !== text) button.children[part].textContent = text;
      }
      button.classList.toggle("taken", taken);
      button.onclick = () => this.room && this.chosen(this.room, name);
    }
  }
}
