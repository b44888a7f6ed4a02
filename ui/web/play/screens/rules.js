// House rules: the presets, and the form for any others.

import { msg, say, tell } from "../../words.js";
import { banner, button, hand, icon, setting } from "../kit.js";
import { h } from "../tree.js";
import { RANKS, draft, startHere, targetField } from "./parts.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../../words.js").Message} Message
 * @typedef {{preset: string | null, name: Message, about: Message, cards: import("../kit.js").CardFace[], example: string}} Tile
 * @typedef {{size: number, highest: number, signs: number, whole: number, faces: number}} Form
 * @typedef {{first: string, last: string, is_range: boolean}} Targets
 * @typedef {{presets: Tile[], preset: string | null, is_customising: boolean, form: Form, targets: Targets, problem: Message}} View
 */

/** A warning and the way out stay in view, however far the page is scrolled. @param {View} view @param {Game} game */
export const rules = (view, game) => [
  view.is_customising ? custom(view, game) : presets(view, game),
  h("div.rules-foot.stack", { key: "foot", class: view.is_customising && "narrower" },
    banner({ tone: "warning", title: { id: "" }, detail: view.problem }),
    view.is_customising && h("div.buttons", {},
      button(say("rules-presets"), () => game.input({ Customise: false })),
      button(say("rules-done"), () => game.command("Back"), { icon: "check", class: "primary" }))),
];

/** @param {View} view @param {Game} game */
function presets(view, game) {
  const tile = (/** @type {Tile} */ { preset, name, about, cards, example }) => h("button.preset", {
    type: "button", "aria-current": preset === view.preset,
    onclick: () => game.input(preset ? { Choose: preset } : { Customise: true }),
  },
  h("span.picture", { "aria-hidden": true }, preset ? hand(cards) : icon("sliders")),
  h("span", {}, h("b", {}, tell(name)), h("span", {}, example), h("small", {}, tell(about))),
  preset === view.preset && icon("check"));
  const other = { preset: null, name: msg("rules-custom"), about: msg("rules-about-custom"), cards: [], example: "" };
  return h("div.presets", { mounted: startHere }, [...view.presets, other].map(tile));
}

/** @param {View} view @param {Game} game */
function custom(view, game) {
  const [shown, edit] = draft({ ...view.form, ...view.targets }, game, ({ first, last, is_range, ...form }) => ({ Fill: [form, { first, last, is_range }] }));
  /** @param {keyof Form} name @param {string} label @param {string[]} options */
  const rule = (name, label, options) => setting(label, options, shown[name], (place) => edit({ [name]: place }));
  return h("section.panel.narrower", { mounted: startHere },
    rule("size", say("rules-cards-dealt"), ["3", "4", "5"]),
    h("div.ranks", {}, rule("highest", say("rules-highest-card"), RANKS)),
    rule("signs", say("rules-signs"), ["+ −", "+ − ×", "+ − × ÷"]),
    rule("whole", say("rules-on-the-way"), [say("rules-any-numbers"), say("rules-whole-numbers")]),
    rule("faces", say("rules-faces-count"), ["11, 12, 13", say("rules-each", { worth: 10 }), say("rules-each", { worth: 1 })]),
    setting(say("rules-to-make"), [say("rules-one-number"), say("rules-a-range")], Number(shown.is_range), (place) => edit({ is_range: place === 1 })),
    h("div.buttons", {},
      targetField(shown.is_range ? say("rules-from") : say("target"), shown.first, (first) => edit({ first })),
      shown.is_range && targetField(say("rules-to"), shown.last, (last) => edit({ last }))));
}
