// The host's own hands, typed or from a file. The server reads them, and the room is sent what it has read.

import { browserMemory, byId, show, tabMemory, write } from "./dom.js";
import { requestJson } from "./request.js";
import { msg, reasonOf, say, tell } from "./words.js";

/**
 * @typedef {import("./wire.js").Message} Message
 * @typedef {{question: Message, found: Message, usual: Message}} Doubt
 * @typedef {{text: string, count: number, left_out: number, remarks: Message[], doubt: Doubt | null, fault: Message | null}} Reading
 * @typedef {{room: string, token: string, house: string}} Context
 */

/** The server's limit. */
const MOST_MEGABYTES = 1;
const TYPING_MS = 700;
const EXAMPLES = [[2, 4, 3, "A", 1], [5, 3, 2, 1, 1]];
/** @type {Reading} */
const UNREAD = { text: "", count: 0, left_out: 0, remarks: [], doubt: null, fault: null };

export class OwnList {
  /** @param {(action: import("./wire.js").Action) => void} send @param {() => void} redraw @param {() => Context} context */
  constructor(send, redraw, context) {
    this.send = send;
    this.redraw = redraw;
    this.context = context;
    /** @type {HTMLTextAreaElement} */
    this.box = byId("list-text");
    /** Until the box is edited, a change of rules reads the file again. @type {File | null} */
    this.file = null;
    /** What the host has said of numbers that look like targets. @type {"found" | "usual" | null} */
    this.targets = null;
    this.reading = UNREAD;
    /** @type {Message | null} */
    this.fault = null;
    /** Not 0 while what was typed is still to be read. */
    this.timer = 0;
    /** The only request whose reply still counts. @type {Promise<unknown> | null} */
    this.awaited = null;
    this.box.value = tabMemory.get("list") ?? browserMemory.get("list") ?? "";
    this.box.oninput = () => {
      this.file = this.targets = null;
      this.keep();
      this.submitSoon();
    };
    byId("list-found").onclick = () => this.answer("found");
    byId("list-usual").onclick = () => this.answer("usual");
    const picker = byId("list-file");
    byId("choose-file").onclick = () => picker.click();
    picker.onchange = async () => {
      if (picker.files[0]) await this.load(picker.files[0]);
      picker.value = "";
    };
  }

  /** Whether the room has been sent what the box shows, and has found no fault in it. */
  get isSettled() {
    return this.timer === 0 && this.awaited === null && this.fault === null && this.reading.doubt === null;
  }

  /** Why no match can start with this list, if none can. @param {boolean} isInRoom @returns {Message | null} */
  obstacle(isInRoom) {
    if (this.timer !== 0 || this.awaited !== null) return msg("page-start-reading-list");
    if (this.reading.doubt) return msg("hand-list-answer-first");
    if (this.fault) return msg("page-start-mend-list");
    if (isInRoom) return null;
    return this.box.value.trim() ? msg("page-start-reading-list") : msg("page-start-needs-list");
  }

  /** Each tab has its own list, and a new tab has the latest. */
  keep() {
    for (const memory of [tabMemory, browserMemory]) memory.set("list", this.box.value);
  }

  /** Shows the room's hands in a box that has lost them. @param {string[]} hands */
  adopt(hands) {
    if (!this.box.value.trim()) this.box.value = hands.join("\n");
  }

  /** @param {File} file */
  async load(file) {
    // A copy, since a browser refuses to read a file again once it has been saved anew.
    const bytes = await file.slice(0, MOST_MEGABYTES * 2 ** 20 + 1).arrayBuffer().catch(() => null);
    if (!bytes) return this.refuse(msg("page-list-not-opened", { name: file.name }));
    this.file = new File([bytes], file.name);
    this.targets = null;
    await this.submit();
  }

  /** @param {"found" | "usual"} targets */
  answer(targets) {
    this.targets = targets;
    this.submit();
  }

  submitSoon() {
    this.stopReading();
    this.timer = setTimeout(() => this.submit(), TYPING_MS);
    this.redraw();
  }

  /** The room would refuse house rules that its list doesn't fit, so it is without the list while they change. */
  setAside() {
    if (this.timer === 0) this.drop();
    this.submitSoon();
  }

  async submit() {
    this.stopReading();
    const { file, targets } = this;
    if (!file && !this.box.value.trim()) return this.drop();
    const body = file ?? new Blob([this.box.value]);
    if (body.size > MOST_MEGABYTES * 2 ** 20) {
      return this.refuse(reasonOf({ error: "too_large", why: msg("hand-list-too-large", { most: MOST_MEGABYTES }) }));
    }
    const request = requestJson("/api/list", { ...this.context(), ...(file && { name: file.name }), ...(targets && { targets }) }, body);
    this.awaited = request;
    this.redraw();
    const reply = await request;
    if (this.awaited !== request) return;
    this.awaited = null;
    if (reply.error) this.refuse(reasonOf(reply));
    else this.take(reply);
  }

  /** @param {Reading} reading */
  take(reading) {
    this.reading = reading;
    // The wrong file, with no hand in it, doesn't wipe out what was typed.
    if (this.file && reading.count > 0) {
      this.box.value = reading.text;
      this.keep();
    }
    // A typed line can be mended in the box. A file's is named, and the others are played.
    const isFlawed = reading.left_out > 0 && !this.file;
    this.fault = isFlawed ? msg("hand-list-mend-lines", { count: reading.left_out }) : reading.fault;
    this.send({ type: "list", text: this.isSettled ? reading.text : "" });
    this.redraw();
    if (reading.doubt) byId("list-doubt").scrollIntoView({ block: "center" });
  }

  /** Goes back to dealt hands, and keeps the text for later. */
  drop() {
    this.stopReading();
    this.send({ type: "list", text: "" });
    this.refuse(null);
  }

  stopReading() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.awaited = null;
  }

  /** @param {Message | null} fault */
  refuse(fault) {
    this.reading = UNREAD;
    this.fault = fault;
    this.redraw();
  }

  /** @param {import("./wire.js").State["list"]} list @param {number} size the cards in a hand */
  draw(list, size) {
    const { doubt, remarks } = this.reading;
    this.box.placeholder = EXAMPLES.map((cards) => cards.slice(0, size).join(" ")).join("\n") + " = 10";
    this.box.setAttribute("aria-invalid", String(this.fault !== null));
    byId("list-note").className = this.fault ? "fault" : "hint";
    const progress = list && !doubt ? say("page-list-ready", { count: list.count }) : say("page-list-how", { size });
    write("list-note", this.fault ? tell(this.fault) : progress);
    show({ "list-doubt": doubt !== null, "list-remarks": remarks.length > 0 });
    if (doubt) {
      write("list-question", tell(doubt.question));
      write("list-found", tell(doubt.found));
      write("list-usual", tell(doubt.usual));
    }
    // The box has only the file's usable hands, so the lines' numbers aren't its own.
    const heading = this.file ? [msg("hand-list-in-file", { name: this.file.name })] : [];
    write("list-remarks", [...heading, ...remarks].map(tell).join("\n"));
  }
}
