// Settings, and About.

import { say } from "../../words.js";
import { button, picture, playerChip, setting } from "../kit.js";
import { h } from "../tree.js";

/** @typedef {import("../game.js").Game} Game */

const THEMES = ["system", "light", "dark"];

/** @param {{language: string | null, theme: string}} view @param {Game} game */
export function settings({ language, theme }, game) {
  const { reads_aloud: readsAloud, lacks_voice: lacksVoice } = game.view.audio;
  const tags = [null, ...game.languages.map(([tag]) => tag)];
  const names = [say("settings-automatic"), ...game.languages.map(([lang, name]) => h("span", { lang }, name))];
  const themes = [say("settings-automatic"), say("settings-light"), say("settings-dark")];
  return [h("section.panel", {},
    h("div", {}, playerChip(game)),
    setting(say("language"), names, tags.indexOf(language), (place) => game.input({ Language: tags[place] })),
    setting(say("settings-theme"), themes, THEMES.indexOf(theme), (place) => game.input({ Theme: THEMES[place] })),
    setting(say("sound-read-aloud"), [say("sound-reading-off"), say("sound-reading-on")], Number(readsAloud), (place) => game.command({ ReadAloud: place === 1 })),
    lacksVoice && h("p.hint", { role: "alert" }, say("sound-no-voice")),
    button(say("title-rules"), () => game.command({ Visit: "rules" }), { icon: "sliders" }))];
}

/** @param {{version: string}} view */
export const about = ({ version }) => [
  h("section.felt", {}, picture("hand"), h("h2", {}, `${say("app-name")} ${version}`)),
  h("section.panel", {},
    h("h2", {}, say("how-to-play")), h("p", {}, say("about-rules")), h("p.example", {}, "8 ÷ (3 − 8 ÷ 3) = 24"), h("p.hint.for-keys", {}, say("about-keys"))),
  h("p.panel.hint", {}, say("about-licences")),
];
