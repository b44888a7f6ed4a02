// Being in a room: shows whatever state the host last sent.

import { Board } from "./board.js";
import { school, throwConfetti } from "./cards.js";
import { browserMemory, byId, show, showScreen, tabMemory, write } from "./dom.js";
import { Line } from "./line.js";
import { Lobby } from "./lobby.js";
import { drawPodium, drawScores, leaders, plainName } from "./standings.js";
import { msg, reasonOf, say } from "./words.js";

/**
 * @typedef {import("./words.js").Message} Message
 * @typedef {{seat: number, name: string, score: number, place: number, present: boolean, computer: boolean}} Player
 * @typedef {{room: string, token: string, seat: number | null, host: boolean, invitations: {address: string, qr: string[]}[]}} Welcome
 * @typedef {{phase: string, step: number, left_ms: number, rules: any, table: any, players: Player[], played: any[], host_present: boolean}} State
 */

export class Room {
  /** @param {(message: Message | null) => void} notify @param {(reason: Message | null) => void} ended */
  constructor(notify, ended) {
    /** @param {object} action */
    const send = (action) => this.line?.send(action);
    Object.assign(this, { notify, ended, line: null, state: null });
    this.lobby = new Lobby(send);
    this.board = new Board((text) => send({ type: "answer", step: this.state.step, text }));
    byId("next").onclick = () => send({ type: "next", step: this.state.step });
    byId("rematch").onclick = () => send({ type: "start" });
    byId("change-rules").onclick = () => send({ type: "configure", rules: this.state.rules });
    byId("leave").onclick = () => this.leave();
    setInterval(() => this.drawClock(), 100);
  }

  /** @param {{type: string, name: string | null, room?: string, token?: string}} hello */
  enter(hello) {
    this.line?.end();
    this.line = new Line(hello, (message) => this.hear(message));
    this.notify(msg("versus-connecting"));
  }

  leave() {
    const others = this.state.players.some(({ seat, computer }) => seat !== this.me.seat && !computer);
    const playing = !["lobby", "podium"].includes(this.state.phase);
    if (this.me.host ? others && !confirm(say("page-close-room")) : playing && !confirm(say("page-give-up-seat"))) return;
    this.line?.send({ type: "leave" });
    this.line?.end();
    this.close(null);
  }

  /** @param {{error: string} | null} refusal */
  close(refusal) {
    const [error, reason] = [refusal?.error, refusal && reasonOf(refusal)];
    // The podium stays up when the host goes, for those who are still looking at it.
    if (error === "host_left" && this.state?.phase === "podium") return this.notify(reason);
    if (error !== "unreachable") tabMemory.set("seat", null);
    if (reason === null || error === "host_left") history.replaceState(null, "", "/");
    Object.assign(this, { line: null, state: null });
    show({ leave: false });
    this.ended(reason);
  }

  /** @param {any} message */
  hear(message) {
    switch (message.type) {
      case "welcome": return this.sit(message);
      case "state": return this.update(message);
      case "verdict": return message.step === this.state.step && this.board.hear(message);
      case "refused": return message.error === "too_late" || this.notify(reasonOf(message));
      case "lost": return this.notify(msg("versus-connection-lost"));
      case "closed": return this.close(message);
    }
  }

  /** @param {Welcome} welcome */
  sit(welcome) {
    this.me = welcome;
    for (const memory of [tabMemory, browserMemory]) memory.set("seat", this.line.hello);
    history.replaceState(null, "", `/?room=${welcome.room}`);
    // An answer finished while the line was down still counts if the round is still on.
    if (this.state) this.board.submitIfDone();
  }

  /** @param {State} state */
  update(state) {
    const moved = state.step !== this.state?.step;
    this.state = state;
    this.deadline = performance.now() + state.left_ms;
    if (moved) this.beginPhase();
    this.notify(state.host_present ? null : msg("versus-host-dropped-out"));
    this.draw();
  }

  beginPhase() {
    const { phase, table, players, left_ms } = this.state;
    this.phaseLength = phase === "race" ? this.state.rules.seconds * 1000 : left_ms;
    const prompt = { countdown: msg("versus-get-ready"), race: msg("make-target", { target: 24 }) }[phase] ?? "";
    this.board.lay(table, phase === "race" && this.me.seat !== null, prompt);
    const winners = { reveal: [this.lastRound()?.winner], podium: leaders(players) }[phase] ?? [];
    if (winners.some((winner) => winner && (winner.seat === this.me.seat || this.me.seat === null))) throwConfetti();
  }

  /** @returns {any} */
  lastRound() {
    return this.state.played[this.state.played.length - 1];
  }

  draw() {
    if (!this.state) return;
    const { phase } = this.state;
    show({ leave: true });
    showScreen(phase === "lobby" || phase === "podium" ? phase : "play");
    if (phase === "lobby") this.lobby.draw(this.state, this.me);
    else if (phase === "podium") drawPodium(this.state, this.me);
    else this.drawPlay();
  }

  drawPlay() {
    const { phase, players, played, rules } = this.state;
    const mine = players.find(({ seat }) => seat === this.me.seat);
    const [revealed, tappable] = [phase === "reveal", phase !== "reveal" && mine !== undefined];
    byId("play").classList.toggle("tappable", tappable);
    show({ keys: tappable, reveal: revealed, scores: !tappable, next: this.me.host && phase !== "countdown" });
    write("round", say("versus-round", { round: played.length + (revealed ? 0 : 1), rounds: rules.rounds }));
    write("score", mine ? say("page-points", { points: mine.score }) : `${say("versus-room-code")} ${this.me.room}`);
    write("next", revealed ? say("page-next") : say("versus-show-the-answer"));
    drawScores("scores", players, this.me, 8);
    this.board.draw();
    this.drawClock();
    if (revealed) this.drawReveal();
  }

  drawReveal() {
    const { winner, solution, time_ms } = this.lastRound();
    const mine = winner?.seat === this.me.seat;
    byId("reveal").classList.toggle("mine", mine);
    const seconds = (time_ms / 1000).toFixed(1);
    if (!winner) write("round-winner", say("versus-nobody-got-it"));
    else write("round-winner", mine ? say("page-you-take-round", { seconds }) : say("versus-takes-round", { name: plainName(winner), seconds }));
    write("winning-answer", `${school(winner?.answer ?? solution)} = 24`);
  }

  drawClock() {
    if (!this.state || byId("play").hidden) return;
    const left = Math.max(0, this.deadline - performance.now());
    const [seconds, racing] = [Math.ceil(left / 1000), this.state.phase === "race"];
    write("clock", String(seconds));
    byId("clock").classList.toggle("red", racing && seconds <= 12);
    byId("clock").classList.toggle("large", racing && seconds <= 8);
    byId("time-bar").firstChild.style.transform = `scaleX(${left / this.phaseLength})`;
  }
}
