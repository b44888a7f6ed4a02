// Choosing house rules: a ready-made set, or each rule by itself. The server names the options, and reads what is chosen.

import { make } from "./dom.js";
import { choiceField, menuField, textField } from "./fields.js";
import { msg, say, tell } from "./words.js";

/** @typedef {import("./wire.js").House} House @typedef {import("./wire.js").HouseWords} HouseWords */

const CUSTOM = "custom";
/** What the word for the targets starts with. The rest is typed. */
const TARGETS = "t";

export class HouseForm {
  /** @param {import("./setup.js").Choices} choices @param {(house: string) => void} choose */
  constructor(choices, choose) {
    const { presets } = choices;
    this.presets = presets;
    this.choose = choose;
    /** As chosen, which the room may not have confirmed yet. */
    this.words = presets[0][2];
    /** The text of the ready-made set that is chosen. */
    this.set = presets[0][0];
    /** What was typed for the targets, until the room has read it. @type {string | null} */
    this.typed = null;
    /** What it could not read. @type {string | null} */
    this.badTargets = null;
    /** @type {[string, import("./wire.js").Message][]} */
    const sets = presets.map(([text, name]) => [text, name]);
    this.preset = menuField("house", msg("page-house-rules"), [...sets, [CUSTOM, msg("rules-custom")]], (set) => {
      [this.set, this.badTargets] = [set, null];
      this.change(presets.find(([text]) => text === set)?.[2] ?? {});
    });
    this.size = choiceField("size", msg("rules-cards-dealt"), choices.size, (size) => this.customise({ size }));
    this.maxCard = menuField("max_card", msg("rules-highest-card"), choices.max_card, (word) => this.customise({ max_card: word }));
    this.ops = choiceField("ops", msg("rules-signs"), choices.ops, (ops) => this.customise({ ops }));
    this.whole = choiceField("whole", msg("rules-on-the-way"), choices.whole, (whole) => this.customise({ whole }));
    this.faces = choiceField("faces", msg("rules-faces-count"), choices.faces, (faces) => this.customise({ faces }));
    this.targets = textField("targets", msg("rules-to-make"), (text) => {
      [this.typed, this.badTargets] = [text, null];
      this.customise({ targets: TARGETS + text });
    });
    this.note = make("p");
    const fields = [this.preset, this.size, this.maxCard, this.ops, this.whole, this.faces, this.targets];
    this.elements = [...fields.map(({ element }) => element), this.note];
  }

  /** @param {Partial<HouseWords>} changes */
  customise(changes) {
    this.set = CUSTOM;
    this.change(changes);
  }

  /** @param {Partial<HouseWords>} changes */
  change(changes) {
    this.words = { ...this.words, ...changes };
    this.choose(Object.values(this.words).filter(Boolean).join(":"));
  }

  /** For a message that the room could not read. @returns {boolean} whether typed targets are to blame */
  takeBlame() {
    this.badTargets = this.typed ?? this.badTargets;
    return this.badTargets !== null;
  }

  /**
   * @param {House} house the room's
   * @param {boolean} isDraft whether the host has chosen others since
   * @param {boolean} dealt false for the host's own list, which has no highest card
   */
  draw(house, isDraft, dealt) {
    if (!isDraft) {
      const isReadyMade = this.set !== CUSTOM && this.presets.some(([text]) => text === house.text);
      [this.words, this.typed, this.set] = [house.words, null, isReadyMade ? house.text : CUSTOM];
    }
    const [{ words }, open] = [this, this.set === CUSTOM];
    this.preset.draw(this.set);
    this.size.draw(words.size, open || !dealt);
    this.maxCard.draw(words.max_card, open && dealt);
    this.ops.draw(words.ops, open);
    this.whole.draw(words.whole, open);
    this.faces.draw(words.faces, open && house.has_faces);
    this.targets.draw(this.badTargets ?? words.targets.slice(TARGETS.length), open);
    this.note.className = this.badTargets === null ? "hint" : "fault";
    this.note.textContent = this.badTargets === null ? tell(house.described) : say("page-type-targets");
  }
}
