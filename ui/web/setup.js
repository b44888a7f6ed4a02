// The host's choices for the next match.

import { byId, make, show, write } from "./dom.js";
import { choiceField, menuField } from "./fields.js";
import { HouseForm } from "./house-form.js";
import { recallChoices, rememberChoices } from "./last-choices.js";
import { OwnList } from "./own-list.js";
import { msg, tell } from "./words.js";

/**
 * @typedef {import("./wire.js").Rules} Rules @typedef {import("./wire.js").Message} Message
 * @typedef {Record<"size" | "max_card" | "ops" | "whole" | "faces", [string, Message | string][]>} HouseChoices
 * @typedef {HouseChoices & {presets: [string, Message, import("./wire.js").HouseWords][], techniques: [string, Message][]}} Choices
 */

/** @type {Choices} */
export const CHOICES = JSON.parse(byId("choices").textContent);
/** How long choices still show once the room has answered, which may be to an earlier one. */
const DRAFT_MS = 2_000;
/** Every change of rules or phase takes a room a step on. */
const FIRST_STEP = 1;
const ROUNDS = [3, 5, 10, 20];
const [ROUND_SECONDS, LIST_SECONDS] = [60, 600];

/** @param {number[]} counts @param {number} unit @returns {[number, string][]} */
const numbers = (counts, unit = 1) => counts.map((count) => [count * unit, String(count)]);

export class Setup {
  /** @param {(action: import("./wire.js").Action) => void} send @param {[string, Message][]} levels */
  constructor(send, levels) {
    this.send = send;
    /** @type {import("./wire.js").State | null} */
    this.state = null;
    /** @type {Partial<Rules>} */
    this.draft = {};
    this.draftTimer = 0;
    this.wantsList = false;
    this.pass = { room: "", token: "" };
    this.presents = false;
    /** Why the room could deal no match under these rules. @type {Message | null} */
    this.dealFault = null;
    this.list = new OwnList(send, () => this.redraw(), () => this.listContext());
    this.house = new HouseForm(CHOICES, (house) => this.chooseHouse(house));
    this.about = make("p", { className: "hint" });
    this.fields = this.makeFields(levels);
    const { pace, scoring, ...rest } = this.fields;
    byId("rules").prepend(pace.element, scoring.element, this.about, ...Object.values(rest).map(({ element }) => element), ...this.house.elements);
    rest.source.element.after(byId("own-list"));
    byId("rules").onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  }

  /** @param {[string, Message][]} levels */
  makeFields(levels) {
    /** @template {keyof Rules} K @param {K} rule @param {Message} legend @param {[Rules[K], Message | string][]} options */
    const field = (rule, legend, options) => choiceField(rule, legend, options, (value) => this.change({ [rule]: value }));
    /** @type {[string, Message][]} */
    const sources = [["level", msg("page-by-level")], ["technique", msg("page-by-technique")], ["list", msg("page-my-list")]];
    return {
      pace: choiceField("own_pace", msg("page-pace"), [[false, msg("page-together")], [true, msg("page-own-pace")]], (own) => this.choosePace(own)),
      scoring: field("scoring", msg("page-scoring"), [["first", msg("page-first")], ["speed", msg("page-speed")], ["accuracy", msg("page-accuracy")]]),
      source: choiceField("source", msg("page-hands-from"), sources, (source) => this.chooseSource(source)),
      level: field("level", msg("level"), [...levels, [null, msg("mixed")]]),
      technique: menuField("technique", msg("page-by-technique"), CHOICES.techniques, (technique) => this.change({ technique })),
      rounds: field("rounds", msg("versus-rounds"), numbers(ROUNDS)),
      seconds: field("seconds", msg("page-seconds"), numbers([15, 30, 60, 120])),
      minutes: choiceField("minutes", msg("page-minutes"), numbers([3, 5, 10, 20, 30], 60), (seconds) => this.change({ seconds })),
      wait: field("wait", msg("page-after-round"), [[false, msg("page-go-on")], [true, msg("page-wait-for-me")]]),
      computer: field("computer", msg("computer"), [
        [null, msg("page-off")], ["gentle", msg("versus-gentle")], ["steady", msg("versus-steady")], ["sharp", msg("versus-sharp")],
      ]),
    };
  }

  /** A list is read under the rules as chosen, which the room may not have confirmed yet. @returns {import("./own-list.js").Context} */
  listContext() {
    return { ...this.pass, house: this.draft.house ?? this.state?.briefing.house.text ?? "classic" };
  }

  /** @param {boolean} own */
  choosePace(own) {
    if (!own) return this.change({ own_pace: false, seconds: ROUND_SECONDS });
    const scoring = this.draft.scoring ?? this.state?.rules.scoring;
    this.change({ own_pace: true, seconds: LIST_SECONDS, computer: null, scoring: scoring === "speed" ? scoring : "accuracy" });
  }

  /** @param {string} house */
  chooseHouse(house) {
    // Setting the list aside draws the form, which must know of the choice by then.
    this.draft.house = house;
    if (this.wantsList) this.list.setAside();
    this.change({ house });
  }

  /** @param {string} source */
  chooseSource(source) {
    this.wantsList = source === "list";
    if (!this.wantsList) this.list.drop();
    this.change({ rounds: this.dealtRounds(), technique: source === "technique" ? CHOICES.techniques[0][0] : null });
    if (this.wantsList) this.list.submit();
  }

  /** A list leaves its own length behind, which may be none of the options. */
  dealtRounds() {
    const chosen = this.wantsList || this.state?.list ? recallChoices(this.presents)?.rules.rounds : this.state?.rules.rounds;
    return ROUNDS.find((count) => count >= (chosen ?? 0)) ?? Math.max(...ROUNDS);
  }

  /** @param {Partial<Rules>} changes */
  change(changes) {
    this.dealFault = null;
    Object.assign(this.draft, changes);
    this.send({ type: "configure", rules: { ...this.state?.rules, ...this.draft } });
    clearTimeout(this.draftTimer);
    this.redraw();
  }

  dropDraftSoon() {
    clearTimeout(this.draftTimer);
    if (Object.keys(this.draft).length > 0) this.draftTimer = setTimeout(() => this.dropDraft(), DRAFT_MS);
  }

  dropDraft() {
    this.draft = {};
    this.redraw();
  }

  /** @param {string} error @param {Message} reason @returns {boolean} whether the reason is shown here */
  hearRefusal(error, reason) {
    const aboutList = error === "bad_hands" && !byId("own-list").hidden;
    const aboutTargets = error === "bad_message" && this.house.takeBlame();
    const aboutDealing = error === "no_hands";
    if (aboutDealing) this.dealFault = reason;
    if (aboutList) this.list.refuse(reason);
    else this.dropDraft();
    return aboutList || aboutTargets || aboutDealing;
  }

  redraw() {
    if (this.state) this.drawForm(this.state);
  }

  /** @param {import("./wire.js").State} state @param {import("./wire.js").Welcome} host */
  draw(state, { room, token, seat }) {
    const isAnotherRoom = room !== this.pass.room;
    [this.pass, this.presents] = [{ room, token }, seat === null];
    if (isAnotherRoom) this.takeUp(state);
    this.drawForm(state);
    const rules = { ...state.rules, rounds: this.dealtRounds(), ...this.draft };
    rememberChoices(this.presents, { rules, wantsList: this.wantsList, room });
  }

  /** A room that nobody has touched gets her last choices, and any other keeps its own. @param {import("./wire.js").State} state */
  takeUp(state) {
    const last = recallChoices(this.presents);
    const isUntouched = state.step === FIRST_STEP;
    [this.state, this.draft, this.dealFault, this.house.badTargets] = [state, {}, null, null];
    this.wantsList = state.list !== null || (Boolean(last?.wantsList) && (isUntouched || last?.room === this.pass.room));
    if (last && isUntouched) this.change(last.rules);
    if (state.list) this.list.adopt(state.list.hands);
    else if (this.wantsList) this.list.submit();
  }

  /** @param {import("./wire.js").State} state @returns {Message | null} why Start is grey, if it is */
  obstacle({ list, players }) {
    if (this.house.badTargets !== null) return msg("page-type-targets");
    const ofHands = this.dealFault ?? (this.wantsList ? this.list.obstacle(list !== null) : null);
    return ofHands ?? (players.every((player) => player.computer) ? msg("page-start-needs-player") : null);
  }

  /** @param {import("./wire.js").State} state */
  drawForm(state) {
    if (this.state?.list?.count !== state.list?.count && state.list) this.wantsList = true;
    if (state !== this.state) this.dropDraftSoon();
    this.state = state;
    const [rules, fields] = [{ ...state.rules, ...this.draft }, this.fields];
    const source = this.wantsList ? "list" : rules.technique ? "technique" : "level";
    fields.pace.draw(rules.own_pace);
    fields.scoring.draw(rules.scoring);
    byId("rules").querySelector("[value=first]").parentElement.hidden = rules.own_pace;
    this.about.textContent = tell(state.briefing.scoring);
    fields.source.draw(source);
    fields.level.draw(rules.level, source === "level");
    fields.technique.draw(rules.technique ?? "", source === "technique");
    fields.rounds.draw(rules.rounds, source !== "list");
    fields.seconds.draw(rules.seconds, !rules.own_pace);
    fields.minutes.draw(rules.seconds, rules.own_pace);
    fields.wait.draw(rules.wait, !rules.own_pace);
    fields.computer.draw(rules.computer, !rules.own_pace);
    this.house.draw(state.briefing.house, "house" in this.draft, source !== "list");
    show({ "own-list": this.wantsList });
    this.list.draw(state.list, state.briefing.house.size);
    const obstacle = this.obstacle(state);
    byId("start").disabled = obstacle !== null;
    write("start-why", tell(obstacle ?? ""));
  }
}
