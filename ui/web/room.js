// Being in a room: shows whatever state the host last sent.

import { Back } from "./back.js";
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
import { forgetRoom, hostedSeats, markSeat, rememberSeat } from "./seats.js";
import { Stage } from "./stage.js";
import { leaders } from "./standings.js";
import { spacedCode } from "./wire.js";
import { msg, reasonOf, say } from "./words.js";

/**
 * @typedef {import("./words.js").Message} Message
 * @typedef {{seat: number, name: string, score: number, place: number, present: boolean, computer: boolean, leads?: boolean}} Player
 * @typedef {{room: string, token: string, seat: number | null, host: boolean, invitations: {address: string, qr: string[]}[]}} Welcome
 * @typedef {import("./wire.js").State} State
 */

/** How long the states that follow leave a refusal in view. */
const REFUSAL_MS = 5_000;
/** After so many tries to reconnect, the drop is no passing one. */
const HOPEFUL_RETRIES = 8;

/** @param {State} state */
const screenOf = ({ phase }) => (phase === "lobby" || phase === "podium" ? phase : "play");

export class Room {
  /** @param {(message: Message | null) => void} notify @param {(reason: Message | null, isGone: boolean) => void} ended */
  constructor(notify, ended) {
    this.outbox = new Outbox((action) => this.line?.send(action));
    /** @param {object} action */
    const send = (action) => this.outbox.send(action);
    Object.assign(this, { notify, ended, line: null, state: null, refusal: null, hasClosed: false });
    this.lobby = new Lobby(send);
    this.stage = new Stage(send);
    this.finalScores = new Roster("final-scores", send);
    this.report = new Report(() => this.draw());
    this.back = new Back(() => this.goBack());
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

  goBack() {
    if (withdrawQuestion() || !this.state) return;
    if (this.report.isOpen) this.report.close();
    else this.askToLeave();
  }

  askToLeave() {
    const { players, played } = this.state;
    const others = players.some(({ seat, computer }) => seat !== this.me.seat && !computer);
    const playing = screenOf(this.state) === "play";
    const leave = () => this.leave();
    if (this.hasClosed) leave();
    else if (this.me.host && (others || playing || played.length > 0)) askFirst(msg("page-close-room"), msg("versus-close-the-room"), leave);
    else if (playing) askFirst(msg("page-give-up-seat"), msg("versus-leave"), leave);
    else leave();
  }

  leave() {
    this.line.send({ type: "leave" });
    this.line.end();
    markSeat(this.line.hello, "left");
    this.close(null);
  }

  /** @param {{error: string} | null} refusal */
  close(refusal) {
    const error = refusal?.error;
    // After a reload there has been no welcome to say so.
    const hasLostOwnRoom = error === "host_left" && (this.state ? this.me.host : hostedSeats().some(({ token }) => token === this.line.hello.token));
    const reason = hasLostOwnRoom ? msg("page-room-lost") : refusal && reasonOf(refusal);
    const isGone = this.hasClosed || error === "host_left" || (!refusal && this.me.host);
    if (isGone) forgetRoom(this.line.hello);
    if (error === "removed") markSeat(this.line.hello, "removed");
    // The podium stays up when the host goes, for those who are still looking at it. So does the tab's seat, with
    // which a reload learns that the room has closed.
    this.hasClosed = error === "host_left" && this.state?.phase === "podium";
    if (this.hasClosed) return this.notify(reason);
    if (error !== "unreachable") tabMemory.set("seat", null);
    Object.assign(this, { line: null, state: null });
    this.back.release(isGone);
    this.outbox.clear();
    this.stage.felt.clear();
    withdrawQuestion();
    this.drawFrame();
    this.ended(reason, isGone);
  }

  /** @param {any} message */
  hear(message) {
    switch (message.type) {
      case "welcome": return this.sit(message);
      case "asking": return this.notify(msg("roll-asking"));
      case "state": return this.update(message);
      case "board": return this.follow(message);
      case "verdict": return this.judge(message);
      case "refused": return this.refuse(message);
      case "lost": return this.notify(message.retries > HOPEFUL_RETRIES ? reasonOf({ error: "unreachable" }) : msg("versus-connection-lost"));
      case "closed": return this.close(message);
    }
  }

  /** @param {Welcome} welcome */
  sit(welcome) {
    this.me = welcome;
    tabMemory.set("seat", this.line.hello);
    rememberSeat(this.line.hello, welcome.host);
    this.back.hold(welcome.room);
    // Taps made while the line was down still count, in their order, if the round is still on.
    this.outbox.clear();
    this.stage.felt.sendAgain();
  }

  /** @param {import("./wire.js").Board} board */
  follow(board) {
    this.stage.felt.hear(board);
    this.stage.felt.redraw();
  }

  /** @param {import("./wire.js").Verdict} verdict */
  judge({ way }) {
    if (way === "first" && this.state && !this.state.briefing.is_race && !this.state.rules.own_pace) throwConfetti();
  }

  /** @param {{error: string}} refusal */
  refuse(refusal) {
    const { error } = refusal;
    if (error === "too_late" || (error === "not_now" && this.state?.paused)) return;
    if (this.state?.phase === "lobby" && this.lobby.setup.hearRefusal(error, reasonOf(refusal))) return;
    this.refusal = { reason: reasonOf(refusal), until: performance.now() + REFUSAL_MS };
    // It is news, even if the same was put away before.
    this.notify(null);
    this.notify(this.refusal.reason);
  }

  /** @param {State} state */
  update(state) {
    const newPhase = state.phase !== this.state?.phase;
    const moved = newPhase || state.step !== this.state.step;
    // A question is about the screen that it was asked on.
    if (this.state && screenOf(state) !== screenOf(this.state)) withdrawQuestion();
    this.state = state;
    this.stage.update(state, moved);
    if (newPhase) this.beginPhase();
    if (moved || performance.now() > this.refusal?.until) this.refusal = null;
    this.notify(this.refusal?.reason ?? state.unsaved ?? (state.host_present ? null : msg("versus-host-dropped-out")));
    this.draw();
  }

  beginPhase() {
    const { phase, players, played, briefing } = this.state;
    this.report.isOpen = false;
    const winners = { reveal: briefing.is_race ? [played[played.length - 1]?.winner] : [], podium: leaders(players) }[phase] ?? [];
    if (winners.some((winner) => winner && (winner.seat === this.me.seat || this.me.seat === null))) throwConfetti();
  }

  draw() {
    if (!this.state) return;
    const { match } = this.state;
    const screen = this.report.isOpen ? "report" : screenOf(this.state);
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
