// The host's own hands, typed or from a file. The server reads them.

import { byId, tabMemory, write } from "./dom.js";
import { msg, say, tell } from "./words.js";

/** What fits in one message to the server. */
const MOST_BYTES = 8 * 1024;
const TYPING_MS = 700;
const EXAMPLES = [[2, 4, 3, "A", 1], [5, 3, 2, 1, 1]];

/** As Notepad and Excel save text, in the West and in China. @param {Uint8Array} bytes @returns {string | null} null if it is no text */
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  if (marked) return new TextDecoder(marked).decode(bytes);
  if (bytes.includes(0)) return null;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("gbk").decode(bytes);
  }
}

export class OwnList {
  /** @param {(action: import("./wire.js").Action) => void} send @param {() => void} redraw */
  constructor(send, redraw) {
    this.send = send;
    this.redraw = redraw;
    /** @type {HTMLTextAreaElement} */
    this.box = byId("list-text");
    /** @type {import("./wire.js").Message | null} */
    this.fault = null;
    /** Not 0 while what was typed is still to be sent. */
    this.timer = 0;
    this.box.value = tabMemory.get("list") ?? "";
    /** The hands that the room last had. */
    this.accepted = "";
    this.box.oninput = () => this.submitSoon();
    const picker = byId("list-file");
    byId("choose-file").onclick = () => picker.click();
    picker.onchange = async () => {
      if (picker.files[0]) await this.load(picker.files[0]);
      picker.value = "";
    };
  }

  /** Whether the room has been sent what the box shows, and has found no fault in it. */
  get isSettled() {
    return this.timer === 0 && this.fault === null;
  }

  /** @param {File} file */
  async load(file) {
    // Enough to tell that it is too long, even at two bytes a letter.
    const bytes = await file.slice(0, 4 * MOST_BYTES).arrayBuffer().catch(() => null);
    const text = bytes && decode(new Uint8Array(bytes));
    if (text === null) return this.complain(msg("page-list-not-text", { name: file.name }));
    this.box.value = text;
    this.submit();
  }

  submitSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.submit(), TYPING_MS);
    this.redraw();
  }

  /** The room would refuse house rules that its list doesn't fit, so it is without the list while they change. */
  setAside() {
    if (this.timer === 0) this.drop();
    this.submitSoon();
  }

  submit() {
    this.stopTyping();
    const action = { type: "list", text: this.box.value.trim() ? this.box.value : "" };
    if (new Blob([JSON.stringify(action)]).size > MOST_BYTES) return this.complain(msg("page-list-too-long"));
    tabMemory.set("list", action.text);
    this.send(action);
    this.complain(null);
  }

  /** Goes back to dealt hands, and keeps the text for later. */
  drop() {
    this.stopTyping();
    this.fault = null;
    this.send({ type: "list", text: "" });
  }

  stopTyping() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /** @param {OwnList["fault"]} fault */
  complain(fault) {
    this.fault = fault;
    this.redraw();
  }

  /** @param {import("./wire.js").State["list"]} list @param {number} size the cards in a hand */
  draw(list, size) {
    const hands = list?.hands.join() ?? "";
    if (hands && hands !== this.accepted) this.fault = null;
    this.accepted = hands;
    this.box.placeholder = EXAMPLES.map((cards) => cards.slice(0, size).join(" ")).join("\n") + " = 10";
    byId("list-note").className = this.fault ? "fault" : "hint";
    this.box.setAttribute("aria-invalid", String(this.fault !== null));
    write("list-note", this.fault ? tell(this.fault) : list ? say("page-list-ready", { count: list.count }) : say("page-list-how", { size }));
  }
}
