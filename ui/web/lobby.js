// The lobby: the invitation, who is there, and the rules.

import { byId, show, write } from "./dom.js";
import { Roster } from "./roster.js";
import { Setup } from "./setup.js";
import { spacedCode } from "./wire.js";
import { msg, say, tell } from "./words.js";

export const LEVELS = {
  easy: msg("level-name-easy"), medium: msg("level-name-medium"), hard: msg("level-name-hard"), expert: msg("level-name-expert"),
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
    Object.assign(this, { addressIndex: 0 });
    this.setup = new Setup(send, Object.entries(LEVELS));
    this.roster = new Roster("players", send);
    byId("readmit").onclick = () => send({ type: "readmit" });
    byId("start").onclick = () => send({ type: "start" });
    byId("other-address").onclick = () => {
      this.addressIndex += 1;
      this.drawInvitation();
    };
  }

  /** @param {import("./room.js").Welcome} me */
  invitationOf({ invitations }) {
    return invitations[this.addressIndex % invitations.length];
  }

  drawInvitation() {
    const { invitations, room } = this.me;
    const invitation = this.invitationOf(this.me);
    show({ qr: Boolean(invitation), "other-address": invitations.length > 1 });
    const onlyHere = /^(127\.|\[::1\])/.test(invitation?.address ?? "");
    write("how-to-join", !invitation ? say("versus-waiting-for-host") : onlyHere ? say("page-only-here") : say("page-scan-or-open"));
    for (const id of ["address", "room-address"]) write(id, invitation?.address ?? "");
    write("code", spacedCode(room));
    if (invitation) byId("qr").replaceChildren(qrCode(invitation.qr));
  }

  /** @param {import("./room.js").State} state @param {import("./room.js").Welcome} me */
  draw(state, me) {
    const { briefing, players, entrants, removed } = state;
    this.me = me;
    this.drawInvitation();
    show({ rules: me.host, start: me.host, briefing: !me.host, readmit: me.host && removed > 0 });
    write("player-count", players.length ? say("versus-players", { count: entrants }) : say("versus-waiting-for-players"));
    write("readmit", say("page-readmit", { count: removed }));
    this.roster.draw(players, me, "none");
    if (me.host) return this.setup.draw(state, me);
    write("how-to-score", tell(briefing.scoring));
    write("rules-summary", tell(briefing.timing));
    write("house-summary", tell(briefing.hands));
  }
}
