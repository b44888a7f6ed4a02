// The lobby: the invitation, who is there, and the rules.

import { byId, make, show, write } from "./dom.js";
import { nameOf } from "./standings.js";
import { say } from "./words.js";

/** For each rule, its values with their captions. */
const CHOICES = {
  rounds: [3, 5, 10, 20].map((count) => [count, String(count)]),
  level: [...["easy", "medium", "hard", "expert"].map((level) => [level, level]), [null, "any"]],
  seconds: [15, 30, 60, 120].map((count) => [count, String(count)]),
  max_card: [[10, "A–10"], [13, "A–K"]],
  computer: [[null, "off"], ...["gentle", "steady", "sharp"].map((skill) => [skill, skill])],
};

/** @param {string[]} rows with # for a dark module @returns {SVGElement} */
function qrCode(rows) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  const squares = rows.flatMap((row, y) => [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  path.setAttribute("d", squares.join(""));
  svg.setAttribute("viewBox", `-4 -4 ${rows.length + 8} ${rows.length + 8}`);
  svg.append(path);
  return svg;
}

export class Lobby {
  /** @param {(action: object) => void} send */
  constructor(send) {
    Object.assign(this, { send, addressIndex: 0 });
    byId("rules").append(...Object.keys(CHOICES).map((rule) => this.picker(rule)));
    byId("start").onclick = () => send({ type: "start" });
    byId("other-address").onclick = () => {
      this.addressIndex += 1;
      this.drawInvitation();
    };
  }

  /** @param {string} rule @returns {HTMLElement} */
  picker(rule) {
    /** @param {string} tag @param {string} key */
    const caption = (tag, key) => {
      const element = make(tag);
      element.dataset.say = key;
      return element;
    };
    const options = CHOICES[rule].map(([value, key]) => {
      const onchange = () => this.send({ type: "configure", rules: Object.assign(this.rules, { [rule]: value }) });
      return make("label", {}, make("input", { type: "radio", name: rule, value: String(value), onchange }), caption("span", key));
    });
    return make("fieldset", {}, caption("legend", rule), make("div", { className: "choice" }, ...options));
  }

  drawInvitation() {
    const { invitations, room } = this.me;
    const invitation = invitations[this.addressIndex % invitations.length];
    show({ qr: Boolean(invitation), "other-address": invitations.length > 1 });
    const onlyHere = /^(127\.|\[::1\])/.test(invitation?.address ?? "");
    write("how-to-join", say(!invitation ? "waiting-for-host" : onlyHere ? "only-here" : "scan-or-open"));
    write("address", invitation?.address ?? "");
    write("code", `${room.slice(0, 3)} ${room.slice(3)}`);
    if (invitation) byId("qr").replaceChildren(qrCode(invitation.qr));
  }

  /** @param {import("./room.js").State} state @param {import("./room.js").Welcome} me */
  draw({ rules, players }, me) {
    Object.assign(this, { rules, me });
    this.drawInvitation();
    show({ rules: me.host, start: me.host, briefing: !me.host });
    write("player-count", players.length ? say("players", players.length) : say("no-players"));
    byId("players").replaceChildren(...players.map((player) => this.chip(player)));
    byId("start").disabled = players.every((player) => player.computer);
    for (const input of byId("rules").querySelectorAll("input")) input.checked = input.value === String(rules[input.name]);
    write("rules-summary", say("rules-summary", rules.rounds, rules.seconds, say(rules.level ?? "any")));
  }

  /** @param {import("./room.js").Player} player @returns {HTMLElement} */
  chip(player) {
    const mine = player.seat === this.me.seat;
    const chip = make("li", { className: mine ? "me" : "" }, nameOf(player, this.me));
    if (this.me.host && !mine && !player.computer) {
      const onclick = () => this.send({ type: "remove", seat: player.seat });
      chip.appendChild(make("button", { onclick }, "×")).setAttribute("aria-label", say("remove", player.name));
    }
    return chip;
  }
}
