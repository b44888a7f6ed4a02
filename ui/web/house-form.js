// Choosing house rules: a ready-made set, or each rule by itself.

import { make } from "./dom.js";
import { choiceField, menuField, textField } from "./fields.js";
import { describeHouse, faceOf, houseText, readHouse, targetsText } from "./house.js";
import { msg, say, tell } from "./words.js";

/** @typedef {import("./house.js").House} House @typedef {import("./wire.js").Message} Message */

const CUSTOM = "custom";
const HIGHEST_CARDS = [5, 6, 7, 8, 9, 10, 11, 12, 13];
/** Far within what the server takes. */
const TARGETS = /^(\d{1,4})(?:[-−–~](\d{1,4}))?$/;

export class HouseForm {
  /** @param {[string, Message][]} presets the text of each, and its name @param {(house: string) => void} choose */
  constructor(presets, choose) {
    this.presets = presets;
    this.choose = choose;
    this.house = readHouse("classic");
    this.customising = false;
    /** What was typed for the targets, if it can't be read. @type {string | null} */
    this.badTargets = null;
    this.preset = menuField("house", msg("page-house-rules"), [...presets, [CUSTOM, msg("rules-custom")]], (text) => {
      [this.customising, this.badTargets] = [text === CUSTOM, null];
      this.change(this.customising ? {} : readHouse(text));
    });
    this.size = choiceField("size", msg("rules-cards-dealt"), [3, 4, 5].map((size) => [size, String(size)]), (size) => this.change({ size }));
    this.maxCard = menuField("max_card", msg("rules-highest-card"), HIGHEST_CARDS.map((rank) => [String(rank), faceOf(rank)]), (rank) =>
      this.change({ maxCard: Number(rank) }));
    /** @type {[House["ops"], string][]} */
    const signs = [["add-sub", "+ −"], ["no-div", "+ − ×"], ["all", "+ − × ÷"]];
    this.ops = choiceField("ops", msg("rules-signs"), signs, (ops) => this.change({ ops }));
    this.whole = choiceField("whole", msg("rules-on-the-way"), [[false, msg("rules-any-numbers")], [true, msg("rules-whole-numbers")]], (whole) =>
      this.change({ whole }));
    /** @type {[number | null, Message | string][]} */
    const worths = [[null, "11, 12, 13"], [10, msg("rules-each", { worth: 10 })], [1, msg("rules-each", { worth: 1 })]];
    this.faces = choiceField("faces", msg("rules-faces-count"), worths, (faces) => this.change({ faces }));
    this.targets = textField("targets", msg("rules-to-make"), (text) => this.takeTargets(text));
    this.note = make("p");
    const fields = [this.preset, this.size, this.maxCard, this.ops, this.whole, this.faces, this.targets];
    this.elements = [...fields.map(({ element }) => element), this.note];
  }

  /** @param {Partial<House>} changes */
  change(changes) {
    this.choose(houseText({ ...this.house, ...changes }));
  }

  /** @param {string} typed */
  takeTargets(typed) {
    const [fits, from, to = from] = TARGETS.exec(typed.normalize("NFKC").replace(/\s/g, "")) ?? [];
    const [first, last] = [Number(from), Number(to)].sort((a, b) => a - b);
    this.badTargets = fits ? null : typed;
    this.change(fits ? { first, last } : {});
  }

  /** @param {House} house @param {boolean} dealt false for the host's own list, which has no highest card */
  draw(house, dealt) {
    this.house = house;
    const text = houseText(house);
    this.customising ||= !this.presets.some(([preset]) => preset === text);
    const open = this.customising;
    this.preset.draw(open ? CUSTOM : text);
    this.size.draw(house.size, open || !dealt);
    this.maxCard.draw(String(house.maxCard), open && dealt);
    this.ops.draw(house.ops, open);
    this.whole.draw(house.whole, open);
    this.faces.draw(house.faces, open && house.maxCard > 10);
    this.targets.draw(this.badTargets ?? targetsText(house), open);
    this.note.className = this.badTargets === null ? "hint" : "fault";
    this.note.textContent = this.badTargets === null ? tell(describeHouse(house)) : say("page-type-targets");
  }
}
