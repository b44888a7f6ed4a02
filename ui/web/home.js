// The first screen: its tabs, its three forms, and the way back to a room that this browser hosts.

import { browserMemory, byId, make, show, showScreen } from "./dom.js";
import { Names } from "./names.js";
import { requestJson } from "./request.js";
import { helloFor, hostedSeats, latestGuestRoom } from "./seats.js";
import { drawAnswer, forgetAnswer, solve } from "./solver.js";
import { spacedCode } from "./wire.js";
import { msg, say, tell } from "./words.js";

/** @typedef {import("./wire.js").Message} Message */

const TABS = ["join", "host", "solver"];
const CODE_LENGTH = 6;
const ASK_AGAIN_MS = 5_000;

export const invitedTo = () => new URLSearchParams(location.search).get("room");

/** Keeps something with this entry of the history, which a reload, Back and Forward all return to. @param {object} facts */
function keep(facts) {
  try {
    history.replaceState({ ...history.state, ...facts }, "");
  } catch { /* Safari allows only so many changes a minute. */ }
}

/** Null unless it is whole. @returns {string | null} */
function typedCode() {
  const code = byId("join-code").value.normalize("NFKC").replace(/\D/g, "");
  return code.length === CODE_LENGTH ? code : null;
}

export class Home {
  /** @param {(hello: any) => void} enter @param {() => void} clearNotice */
  constructor(enter, clearNotice) {
    this.enter = enter;
    /** @type {{field: HTMLInputElement, message: Message} | null} */
    this.fault = null;
    this.faultLine = make("p", { id: "field-fault", className: "fault" });
    this.faultLine.setAttribute("role", "alert");
    this.names = new Names((room, name) => {
      enter({ ...helloFor(room, name), move: true });
      // What the room says shows above the list.
      scrollTo(0, 0);
    });
    byId("join-code").oninput = () => this.names.follow(typedCode());
    this.onSubmit("join-form", () => this.join());
    this.onSubmit("host-form", () => this.host());
    this.onSubmit("solver-form", () => this.solve());
    byId("present").onclick = () => enter({ type: "open", name: null, rules: { scoring: "speed" } });
    byId("home").oninput = () => this.complain(null);
    // An answer belongs to the numbers that it was given for.
    byId("solver-form").oninput = () => {
      keep({ cards: null });
      forgetAnswer();
    };
    this.solverTimer = 0;
    byId("tabs").onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      keep({ tab: target.value });
      this.showTab(target.value);
      clearNotice();
    };
    byId("join-code").value = invitedTo() ?? latestGuestRoom() ?? "";
    byId("join-name").value = byId("host-name").value = browserMemory.get("name") ?? "";
    show({ "host-tab": document.documentElement.dataset.canHost === "true" });
  }

  /** @param {string} id @param {() => void} action */
  onSubmit(id, action) {
    byId(id).onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      action();
    };
  }

  open() {
    const { tab = "join", cards, target } = history.state ?? {};
    this.showTab(tab);
    this.draw();
    showScreen("home");
    this.names.follow(typedCode());
    this.offerSolver();
    if (!cards) return;
    [byId("solver-cards").value, byId("solver-target").value] = [cards, target];
    solve();
  }

  /** The server solves nothing while a match is being played. */
  async offerSolver() {
    const isOpen = document.hidden ? undefined : (await requestJson("/api/solver")).open;
    if (isOpen !== undefined) show({ "solver-tab": isOpen });
    if (isOpen === false) forgetAnswer();
    if (isOpen === false && !byId("solver-form").hidden) this.showTab("join");
    clearTimeout(this.solverTimer);
    this.solverTimer = setTimeout(() => byId("home").hidden || this.offerSolver(), ASK_AGAIN_MS);
  }

  /** For a room that has closed. */
  forgetCode() {
    byId("join-code").value = "";
  }

  /** @param {string} shown */
  showTab(shown) {
    for (const tab of TABS) {
      byId(`${tab}-form`).hidden = tab !== shown;
      byId("tabs").querySelector(`[value=${tab}]`).checked = tab === shown;
    }
  }

  draw() {
    const hosted = hostedSeats().find(({ room }) => room === (invitedTo() ?? room));
    show({ "host-again": hosted !== undefined });
    if (hosted) {
      Object.assign(byId("host-again"), { textContent: say("page-host-again", { code: spacedCode(hosted.room) }), onclick: () => this.enter(hosted) });
    }
    if (this.fault) this.faultLine.textContent = tell(this.fault.message);
    this.names.draw();
    drawAnswer();
  }

  /** Says what is wrong right under its field. @param {Home["fault"]} fault */
  complain(fault) {
    for (const attribute of ["aria-invalid", "aria-describedby"]) this.fault?.field.removeAttribute(attribute);
    this.faultLine.remove();
    this.fault = fault;
    if (!fault) return;
    fault.field.setAttribute("aria-invalid", "true");
    fault.field.setAttribute("aria-describedby", this.faultLine.id);
    this.faultLine.textContent = tell(fault.message);
    fault.field.closest("form > *")?.after(this.faultLine);
    fault.field.focus();
    this.faultLine.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} id @param {Message} message what to say if it is empty @returns {string} */
  required(id, message) {
    const text = byId(id).value.trim();
    this.complain(text ? null : { field: byId(id), message });
    return text;
  }

  /** The server judges the rest. @param {string} id */
  takeName(id) {
    const name = this.required(id, msg("page-type-name"));
    if (name) browserMemory.set("name", name);
    return name;
  }

  join() {
    const name = this.takeName("join-name");
    if (!name) return;
    const code = typedCode();
    if (code) this.enter(helloFor(code, name));
    else this.complain({ field: byId("join-code"), message: msg("page-type-code", { digits: CODE_LENGTH }) });
  }

  host() {
    const name = this.takeName("host-name");
    if (name) this.enter({ type: "open", name });
  }

  solve() {
    const cards = this.required("solver-cards", msg("page-type-cards"));
    if (!cards) return forgetAnswer();
    keep({ cards, target: byId("solver-target").value });
    solve();
  }
}
