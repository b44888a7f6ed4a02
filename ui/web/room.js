// Being in a room: shows whatever state the host last sent.

import { throwConfetti } from "./cards.js";
import { byId, show, showScreen, tabMemory, write } from "./dom.js";
import { offerFullScreen } from "./full-screen.js";
import { Line } from "./line.js";
import { Lobby } from "./lobby.js";
import { Outbox } from "./outbox.js";
import { drawPodium } from "./podium.js";
import { askFirst, withdrawQuestion } from "./question.js";
import { Report } from "./report.js";
import { Roster } from "./roster.js";
import { forgetSeat, markRemoved, rememberSeat } from "./seats.js";
import { Stage } from "./stage.js";
import { leaders } from "./standings.js";
import { isRace, spacedCode } from "./wire.js";
import { msg, reasonOf, say } from "./words.js";

/**
 * @typedef {import("./words.js").Message} Message
 * @typedef {{seat: number, name: string, score: number, place: number, present: boolean, computer: boolean}} Player
 * @typedef {{room: string, token: string, seat: number | null, host: boolean, invitations: {address: string, qr: string[]}[]}} Welcome
 * @typedef {import("./wire.js").State} State
 */

/** How long the states that follow leave a refusal in view. */
const REFUSAL_MS = 5_000;

export class Room {
  /** @param {(message: Message | null) => void} notify @param {(reason: Message | null) => void} ended */
  constructor(notify, ended) {
    this.outbox = new Outbox((action) => this.line?.send(action));
    /** @param {object} action */
    const send = (action) => this.outbox.send(action);
    Object.assign(this, { notify, ended, line: null, state: null, refusal: null });
    this.lobby = new Lobby(send);
    this.stage = new Stage(send);
    this.finalScores = new Roster("final-scores", send);
    this.report = new Report(() => this.draw());
    byId("rematch").onclick = () => send({ type: "start" });
    byId("change-rules").onclick = () => send({ type: "configure", rules: this.state.rules });
    byId("open-report").onclick = byId("last-report").onclick = () => this.report.open(this.me);
    byId("leave").onclick = () => this.askToLeave();
  }

  /** @param {{type: string, name: string | null, room?: string, token?: string}} hello */
  enter(hello) {
    this.line?.end();
    this.line = new Line(hello, (message) => this.hear(message));
    this.notify(msg("versus-connecting"));
  }

  askToLeave() {
    const { players, phase, played } = this.state;
    const others = players.some(({ seat, computer }) => seat !== this.me.seat && !computer);
    const playing = !["lobby", "podium"].includes(phase);
    const leave = () => this.leave();
    if (this.me.host && (others || playing || played.length > 0)) askFirst(msg("page-close-room"), msg("versus-close-the-room"), leave);
    else if (playing) askFirst(msg("page-give-up-seat"), msg("versus-leave"), leave);
    else leave();
  }

  leave() {
    this.line.send({ type: "leave" });
    this.line.end();
    this.close(null);
  }

  /** @param {{error: string} | null} refusal */
  close(refusal) {
    const [error, reason] = [refusal?.error, refusal && reasonOf(refusal)];
    const gone = reason === null || error === "host_left";
    if (gone || error === "no_such_room") forgetSeat(this.line.hello);
    if (error === "removed") markRemoved(this.line.hello);
    if (error !== "unreachable") tabMemory.set("seat", null);
    // The podium stays up when the host goes, for those who are still looking at it.
    if (error === "host_left" && this.state?.phase === "podium") return this.notify(reason);
    if (gone) history.replaceState(null, "", "/");
    Object.assign(this, { line: null, state: null });
    this.outbox.clear();
    withdrawQuestion();
    this.drawFrame();
    this.ended(reason);
  }

  /** @param {any} message */
  hear(message) {
    switch (message.type) {
      case "welcome": return this.sit(message);
      case "state": return this.update(message);
      case "verdict": return this.judge(message);
      case "refused": return this.refuse(message);
      case "lost": return this.notify(msg("versus-connection-lost"));
      case "closed": return this.close(message);
    }
  }

  /** @param {Welcome} welcome */
  sit(welcome) {
    this.me = welcome;
    tabMemory.set("seat", this.line.hello);
    rememberSeat(this.line.hello, welcome.host);
    history.replaceState(null, "", `/?room=${welcome.room}`);
    // An answer finished while the line was down still counts if the round is still on.
    if (this.state && !this.stage.board.complaint) this.stage.board.submitIfDone();
  }

  /** @param {import("./wire.js").Verdict} verdict */
  judge(verdict) {
    if (!this.state) return;
    this.stage.hear(verdict);
    // A first right answer shows in the state that follows.
    if (verdict.way === "same") this.draw();
    if (verdict.way === "first" && !isRace(this.state.rules) && !this.state.rules.own_pace) throwConfetti();
  }

  /** @param {{error: string}} refusal */
  refuse(refusal) {
    const { error } = refusal;
    if (error === "too_late" || (error === "not_now" && this.state?.paused)) return;
    if (this.state?.phase === "lobby" && this.lobby.setup.hearRefusal(error, reasonOf(refusal))) return;
    this.refusal = { reason: reasonOf(refusal), until: performance.now() + REFUSAL_MS };
    this.notify(this.refusal.reason);
  }

  /** @param {State} state */
  update(state) {
    const newPhase = state.phase !== this.state?.phase;
    const moved = newPhase || state.step !== this.state.step;
    this.state = state;
    this.stage.update(state, moved);
    if (newPhase) this.beginPhase();
    if (moved || performance.now() > this.refusal?.until) this.refusal = null;
    this.notify(this.refusal?.reason ?? state.unsaved ?? (state.host_present ? null : msg("versus-host-dropped-out")));
    this.draw();
  }

  beginPhase() {
    const { phase, players, played, rules } = this.state;
    this.report.isOpen = false;
    const winners = { reveal: isRace(rules) ? [played[played.length - 1]?.winner] : [], podium: leaders(players) }[phase] ?? [];
    if (winners.some((winner) => winner && (winner.seat === this.me.seat || this.me.seat === null))) throwConfetti();
  }

  draw() {
    if (!this.state) return;
    const { phase, match } = this.state;
    const screen = this.report.isOpen ? "report" : phase === "lobby" || phase === "podium" ? phase : "play";
    this.drawFrame();
    showScreen(screen);
    show({ "last-report": this.me.host && match !== null });
    if (screen === "report") this.report.draw();
    else if (screen === "play") this.stage.draw(this.state, this.me);
    else if (screen === "lobby") this.lobby.draw(this.state, this.me);
    else drawPodium(this.state, this.me, this.finalScores);
  }

  /** The header, which keeps the code in view for those who come late. */
  drawFrame() {
    const hosting = Boolean(this.state && this.me.host);
    show({ leave: this.state !== null, "room-code": hosting });
    document.body.classList.toggle("hosting", hosting);
    document.body.classList.toggle("presenting", hosting && this.me.seat === null);
    offerFullScreen(hosting);
    write("leave", hosting ? say("page-close") : say("versus-leave"));
    if (!hosting) return;
    write("room-address", this.lobby.invitationOf(this.me)?.address ?? "");
    write("room-digits", spacedCode(this.me.room));
  }
}
