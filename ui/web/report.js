// The host's report of each of the room's matches: pupils by hands, the hardest hands, and its files.

import { school } from "./cards.js";
import { byId, make, show, write } from "./dom.js";
import { requestJson } from "./request.js";
import { reasonOf, say, tell } from "./words.js";

/**
 * @typedef {{player: string, round: number, outcome: string, answer: string, wrong_answers: number, time_ms: number, points: number}} Row
 * @typedef {{round: number, solved: number, tried: number, solution: string}} HardHand
 */

const HARDEST_SHOWN = 5;

/** @param {Row} row */
const isSolved = ({ outcome }) => outcome === "won";

/** @param {Row[]} rows @returns {[string, Row[]][]} */
function byPupil(rows) {
  const groups = new Map(rows.map(({ player }) => [player, /** @type {Row[]} */ ([])]));
  for (const row of rows) groups.get(row.player)?.push(row);
  return [...groups];
}

/** @param {Row | undefined} row @param {number[]} raced @returns {HTMLElement} */
function cell(row, raced) {
  if (!row || row.outcome === "abandoned") return make("td", { className: "muted" }, "—");
  if (!isSolved(row) && raced.includes(row.round)) return make("td", { className: "muted" }, make("small", {}, say("page-report-quicker")));
  const outcome = isSolved(row) ? `✓ ${say("page-report-seconds", { seconds: (row.time_ms / 1000).toFixed(1) })}` : "×";
  const wrong = row.wrong_answers ? [make("small", {}, say("page-report-wrong", { count: row.wrong_answers }))] : [];
  return make("td", { className: isSolved(row) ? "solved" : "missed", title: row.answer }, outcome, ...wrong);
}

/** @param {Row[]} rows @param {[number, string][]} hands each round's number and cards @param {number[]} raced @param {string[]} removed */
function drawTable(rows, hands, raced, removed) {
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  /** @param {...(string | Node)} content */
  const heading = (...content) => make("th", { scope: "col" }, ...content);
  const head = make(
    "tr", {}, heading(say("page-report-pupil")), heading(say("page-report-solved")), heading(say("page-report-points")),
    ...hands.map(([round, cards]) => heading(String(round), make("small", {}, cards))),
  );
  const pupils = byPupil(rows).sort(([a], [b]) => compare(a, b)).map(([name, own]) => make(
    "tr", {}, make("th", { scope: "row" }, name, ...(removed.includes(name) ? [make("small", {}, say("page-report-removed"))] : [])),
    make("td", {}, `${own.filter(isSolved).length}/${own.length}`), make("td", {}, String(own.reduce((sum, { points }) => sum + points, 0))),
    ...hands.map(([round]) => cell(own.find((row) => row.round === round), raced)),
  ));
  byId("report-table").replaceChildren(make("thead", {}, head), make("tbody", {}, ...pupils));
}

export class Report {
  /** @param {() => void} redraw draws the room again, with or without the report */
  constructor(redraw) {
    this.redraw = redraw;
    this.isOpen = false;
    /** What lets the host ask for it. */
    this.pass = { room: "", token: "" };
    /** @type {Row[]} */
    this.rows = [];
    /** The cards of each round. @type {Map<number, string>} */
    this.hands = new Map();
    /** @type {HardHand[]} */
    this.hardest = [];
    /** The rounds in which someone else was only quicker. @type {number[]} */
    this.raced = [];
    /** The names of those whom the host removed. @type {string[]} */
    this.removed = [];
    /** The room's matches, the oldest first. @type {string[]} */
    this.matches = [];
    /** The one that is shown. */
    this.match = "";
    /** @type {import("./wire.js").Refusal | null} */
    this.refusal = null;
    byId("close-report").onclick = () => this.close();
    byId("save-csv").onclick = () => this.download("csv");
    byId("save-worksheet").onclick = () => this.download("worksheet");
  }

  close() {
    this.isOpen = false;
    this.redraw();
  }

  /** @param {{room: string, token: string}} me @param {string} [match] the latest, if left out */
  async open({ room, token }, match) {
    this.pass = { room, token };
    const reply = await requestJson("/api/report", { ...this.pass, format: "json", ...(match ? { match } : {}) });
    Object.assign(this, { isOpen: true, rows: reply.rows ?? [], hardest: reply.hardest ?? [], raced: reply.raced ?? [], refusal: reply.error ? reply : null });
    Object.assign(this, { removed: reply.removed ?? [], matches: reply.matches ?? this.matches, match: reply.match ?? "" });
    this.hands = new Map(reply.hands);
    this.redraw();
    byId("close-report").focus();
  }

  /** Links to the file itself, since some browsers can't save one that the page makes. @param {string} format */
  async download(format) {
    // On plain http:// Chrome holds back the download of a PDF, but shows it for printing. Only the click itself may open a tab.
    const tab = format === "worksheet" && !isSecureContext && navigator.pdfViewerEnabled !== false ? open() : null;
    const reply = await requestJson("/api/report", { ...this.pass, match: this.match, format, lang: document.documentElement.lang, link: "true" });
    this.refusal = reply.error ? reply : null;
    this.redraw();
    if (reply.error) tab?.close();
    else if (tab) tab.location.replace(new URL(`${reply.link}?show=true`, location.href));
    else make("a", { href: reply.link, download: "" }).click();
  }

  draw() {
    const [played, missed] = [this.rows.length > 0, this.hardest.length > 0];
    write("report-fault", this.refusal ? tell(reasonOf(this.refusal)) : "");
    show({ "save-csv": played, "report-pupils": played, "save-worksheet": missed, "report-hardest": missed });
    byId("hardest").replaceChildren(...this.hardest.slice(0, HARDEST_SHOWN).map(({ round, solved, tried, solution }) => make(
      "li", {}, make("b", {}, this.hands.get(round) ?? ""), make("span", {}, say("page-solved-by", { solved, of: tried })),
      make("small", {}, school(solution)),
    )));
    drawTable(this.rows, [...this.hands], this.raced, this.removed);
    byId("report-matches").replaceChildren(...this.matches.map((id, place) => make(
      "button", { disabled: id === this.match, onclick: () => this.open(this.pass, id) }, say("page-report-match", { number: place + 1 }),
    )));
    show({ "report-matches": this.matches.length > 1 });
  }
}
