// The screen of a match in play, for a player and for the projector.

import { Clock } from "./clock.js";
import { byId, show, write } from "./dom.js";
import { Felt } from "./felt.js";
import { askFirst } from "./question.js";
import { drawReveal } from "./reveal.js";
import { Roster } from "./roster.js";
import { msg, say } from "./words.js";

/** @typedef {import("./wire.js").State} State @typedef {import("./wire.js").Welcome} Welcome */

/** A pupil's phone lists this many of the best, and the pupil. */
const LEADERS_SHOWN = 5;

export class Stage {
  /** @param {(action: import("./wire.js").Action) => void} send */
  constructor(send) {
    /** @type {State | null} */
    this.state = null;
    this.felt = new Felt(send);
    this.clock = new Clock();
    this.roster = new Roster("scores", send);
    byId("show-names").onclick = () => {
      byId("scores").classList.toggle("opened");
      this.drawNamesKey();
    };
    byId("next").onclick = () => send({ type: "next", step: this.state?.step });
    byId("pause").onclick = () => send({ type: this.state?.paused ? "resume" : "pause" });
    byId("finish").onclick = () => askFirst(msg("page-ask-finish"), msg("page-finish"), () => send({ type: "finish" }));
  }

  /** @param {State} state @param {boolean} moved whether its phase or its hand is new */
  update(state, moved) {
    this.felt.update(state);
    this.state = state;
    this.clock.set(state, moved);
  }

  /** @param {State} state @param {Welcome} me */
  draw(state, me) {
    const { phase, paused, rules } = state;
    const revealed = phase === "reveal";
    byId("play").classList.toggle("revealed", revealed);
    show({ reveal: revealed, "host-controls": me.host, next: !rules.own_pace });
    show({ "waiting-for-host": state.waiting && !me.host, scores: me.host || revealed });
    this.felt.redraw();
    byId("next").disabled = phase === "countdown" || (paused && !revealed);
    byId("next").classList.toggle("primary", revealed);
    byId("pause").disabled = state.waiting && !paused;
    byId("pause").classList.toggle("primary", paused);
    write("next", revealed ? say("page-next") : say("versus-show-the-answer"));
    write("pause", paused ? say("page-resume") : say("page-pause"));
    this.drawStatus(state, me);
    this.drawNames(state, me);
    this.drawNamesKey();
    this.clock.draw();
    if (revealed) drawReveal(state, me);
  }

  drawNamesKey() {
    write("show-names", byId("scores").classList.contains("opened") ? say("page-hide-names") : say("page-show-names"));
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

  /** @param {State} state @param {Welcome} me */
  drawNames({ phase, players, briefing: { is_race: race } }, me) {
    const best = players.filter((player) => race || player.on_podium).slice(0, LEADERS_SHOWN);
    const listed = players.filter((player) => me.host || player.seat === me.seat || best.includes(player));
    // A class never sees who is last, or who is still working.
    const fewLead = players.filter((player) => player.on_podium).length <= LEADERS_SHOWN;
    this.roster.draw(listed, me, race ? "all" : phase === "reveal" && fewLead ? "best" : "none");
  }
}
