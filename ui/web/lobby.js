// The lobby: the invitation, who is there, and the rules.

import { byId, make, show, write } from "./dom.js";
import { nameOf } from "./standings.js";
import { msg, say, tell } from "./words.js";

export const LEVELS = {
  easy: msg("level-name-easy"), medium: msg("level-name-medium"), hard: msg("level-name-hard"), expert: msg("level-name-expert"),
};
const SKILLS = { gentle: msg("versus-gentle"), steady: msg("versus-steady"), sharp: msg("versus-sharp") };

/** For each rule, its name, and its values with their captions. */
const CHOICES = {
  rounds: [msg("versus-rounds"), [3, 5, 10, 20].map((count) => [count, String(count)])],
  level: [msg("level"), [...Object.entries(LEVELS), [null, msg("mixed")]]],
  seconds: [msg("page-seconds"), [15, 30, 60, 120].map((count) => [count, String(count)])],
  max_card: [msg("cards"), [[10, "A–10"], [13, "A–K"]]],
  computer: [msg("computer"), [[null, msg("page-off")], ...Object.entries(SKILLS)]],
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
    /** @param {string} tag @param {import("./words.js").Message | string} what */
    const caption = (tag, what) => {
      const element = make(tag, {}, tell(what));
      if (what.id) element.dataset.say = what.id;
      return element;
    };
    const [legend, values] = CHOICES[rule];
    const options = values.map(([value, what]) => {
      const onchange = () => this.send({ type: "configure", rules: Object.assign(this.rules, { [rule]: value }) });
      return make("label", {}, make("input", { type: "radio", name: rule, value: String(value), onchange }), caption("span", what));
    });
    return make("fieldset", {}, caption("legend", legend), make("div", { className: "choice" }, ...options));
  }

  drawInvitation() {
    const { invitations, room } = this.me;
    const invitation = invitations[this.addressIndex % invitations.length];
    show({ qr: Boolean(invitation), "other-address": invitations.length > 1 });
    const onlyHere = /^(127\.|\[::1\])/.test(invitation?.address ?? "");
    write("how-to-join", !invitation ? say("versus-waiting-for-host") : onlyHere ? say("page-only-here") : say("page-scan-or-open"));
    write("address", invitation?.address ?? "");
    write("code", `${room.slice(0, 3)} ${room.slice(3)}`);
    if (invitation) byId("qr").replaceChildren(qrCode(invitation.qr));
  }

  /** @param {import("./room.js").State} state @param {import("./room.js").Welcome} me */
  draw({ rules, players }, me) {
    Object.assign(this, { rules, me });
    this.drawInvitation();
    show({ rules: me.host, start: me.host, briefing: !me.host });
    write("player-count", players.length ? say("versus-players", { count: players.length }) : say("versus-waiting-for-players"));
    byId("players").replaceChildren(...players.map((player) => this.chip(player)));
    byId("start").disabled = players.every((player) => player.computer);
    for (const input of byId("rules").querySelectorAll("input")) input.checked = input.value === String(rules[input.name]);
    const level = LEVELS[rules.level] ?? msg("mixed");
    write("rules-summary", say("page-rules-summary", { rounds: rules.rounds, seconds: rules.seconds, level }));
  }

  /** @param {import("./room.js").Player} player @returns {HTMLElement} */
  chip(player) {
    const mine = player.seat === this.me.seat;
    const chip = make("li", { className: mine ? "me" : "" }, nameOf(player, this.me));
    if (this.me.host && !mine && !player.computer) {
      const onclick = () => this.send({ type: "remove", seat: player.seat });
      chip.appendChild(make("button", { onclick }, "×")).setAttribute("aria-label", say("versus-remove", { name: player.name }));
    }
    return chip;
  }
}
