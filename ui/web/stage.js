// The screen of a match in play, for a player and for the projector.

import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { byId, show, write } from "./dom.js";
import { answerRules, houseOfRoom, joined, readHouse } from "./house.js";
import { askFirst } from "./question.js";
import { drawReveal } from "./reveal.js";
import { Roster, isOnPodium } from "./roster.js";
import { isRace } from "./wire.js";
import { msg, say, tell } from "./words.js";

/** @typedef {import("./wire.js").State} State @typedef {import("./wire.js").Welcome} Welcome */

/** A pupil's phone lists this many of the best, and the pupil. */
const LEADERS_SHOWN = 5;

export class Stage {
  /** @param {(action: import("./wire.js").Action) => void} send */
  constructor(send) {
    /** @type {State | null} */
    this.state = null;
    /** Whether the board holds this step's cards. They are withheld during a pause. */
    this.dealt = false;
    /** The latest right answer. @type {import("./wire.js").Verdict | null} */
    this.success = null;
    this.followsSuccess = false;
    this.board = new Board((text) => send({ type: "answer", step: this.state?.step, text }));
    this.clock = new Clock();
    this.roster = new Roster("scores", send);
    for (const type of ["next", "skip"]) byId(type).onclick = () => send({ type, step: this.state?.step });
    byId("pause").onclick = () => send({ type: this.state?.paused ? "resume" : "pause" });
    byId("finish").onclick = () => askFirst(msg("page-ask-finish"), msg("page-finish"), () => send({ type: "finish" }));
  }

  /** @param {State} state @param {boolean} moved whether its phase or its hand is new */
  update(state, moved) {
    if (moved) {
      this.followsSuccess = state.rules.own_pace && this.success !== null;
      this.success = null;
    }
    if (moved || (!this.dealt && state.table)) {
      this.board.lay(state.table, houseOfRoom(state.rules));
      this.dealt = state.table !== null;
    }
    this.state = state;
    this.clock.set(state, moved);
  }

  /** @param {import("./wire.js").Verdict} verdict */
  hear(verdict) {
    if (verdict.step !== this.state?.step) return;
    if (verdict.verdict !== "correct") return this.board.hear(verdict);
    this.success = verdict;
    // The cards come back, to look for another way.
    if (!isRace(this.state.rules) && !this.state.rules.own_pace) this.board.backTo(1);
  }

  /** The text under the cards. @param {State} state @returns {import("./wire.js").Message | string} */
  prompt({ phase, paused, table, you, rules }) {
    if (paused) return msg("page-paused");
    if (phase === "countdown") return msg("versus-get-ready");
    if (phase !== "race") return "";
    if (!table) return you ? msg("page-all-done", { solved: you.hands_solved, of: rules.rounds }) : msg("page-class-at-work");
    if (you?.solved && !rules.own_pace) {
      if (this.success?.way === "same") return msg("page-same-way");
      return you.ways > 1 ? msg("page-new-way", { count: you.ways }) : msg("page-right", { points: you.points });
    }
    const task = joined([msg("make-target", { target: table.target }), ...answerRules(readHouse(table.rules))]);
    return this.followsSuccess ? msg("page-right-next", { task }) : task;
  }

  /** @param {State} state @param {Welcome} me */
  draw(state, me) {
    const { phase, paused, table, rules, you } = state;
    const [revealed, working] = [phase === "reveal", phase === "race" && rules.own_pace];
    const handless = working && (you?.done ?? true);
    const tappable = me.seat !== null && !revealed && !handless;
    byId("play").classList.toggle("tappable", tappable);
    byId("play").classList.toggle("revealed", revealed);
    byId("play").classList.toggle("handless", handless);
    show({ slots: !handless, keys: tappable, reveal: revealed, skip: rules.own_pace, "host-controls": me.host, next: !rules.own_pace });
    show({ "waiting-for-host": state.waiting && !me.host, scores: me.host || (!tappable && !rules.own_pace) });
    this.board.present(tappable && phase === "race" && table !== null, paused && !revealed, this.prompt(state));
    byId("skip").disabled = phase !== "race" || paused;
    byId("next").disabled = phase === "countdown" || (paused && !revealed);
    byId("next").classList.toggle("primary", revealed);
    byId("pause").disabled = state.waiting && !paused;
    byId("pause").classList.toggle("primary", paused);
    write("next", revealed ? say("page-next") : say("versus-show-the-answer"));
    write("pause", paused ? say("page-resume") : say("page-pause"));
    this.drawStatus(state, me);
    this.drawProgress(state, !tappable && phase === "race" && !isRace(rules));
    this.drawNames(state, me);
    this.clock.draw();
    if (revealed) drawReveal(state, me);
  }

  /** @param {State} state @param {Welcome} me */
  drawStatus({ phase, players, played, rules, you }, me) {
    const { rounds } = rules;
    const mine = players.find(({ seat }) => seat === me.seat);
    if (rules.own_pace) {
      write("round", you && !you.done ? say("page-hand-of", { hand: Math.max(you.hand, 1), of: rounds }) : say("page-hands", { count: rounds }));
      write("score", you ? say("page-solved-count", { count: you.hands_solved }) : "");
    } else {
      write("round", say("versus-round", { round: played.length + (phase === "reveal" ? 0 : 1), rounds }));
      write("score", mine ? say("page-points", { points: mine.score }) : "");
    }
  }

  /** The class as a whole. @param {State} state @param {boolean} wanted */
  drawProgress({ progress, rules }, wanted) {
    show({ progress: wanted && progress !== null });
    if (!progress) return;
    const { players, done, solved, of } = progress;
    Object.assign(byId("progress-bar"), { max: Math.max(of, 1), value: solved });
    write("progress-text", tell(rules.own_pace ? msg("page-class-progress", { solved, done, players }) : msg("page-solved-by", { solved, of })));
  }

  /** @param {State} state @param {Welcome} me */
  drawNames({ phase, players, rules }, me) {
    const race = isRace(rules);
    const best = players.filter((player) => race || isOnPodium(player)).slice(0, LEADERS_SHOWN);
    const listed = players.filter((player) => me.host || player.seat === me.seat || best.includes(player));
    // A class never sees who is last, or who is still working.
    const fewLead = players.filter(isOnPodium).length <= LEADERS_SHOWN;
    this.roster.draw(listed, me, race ? "all" : phase === "reveal" && fewLead ? "best" : "none");
  }
}
