// Who is playing: picking a player, adding one, and choosing a picture.

import { say, tell } from "../../words.js";
import { avatar, button, fault, field, icon, picture, says } from "../kit.js";
import { h } from "../tree.js";
import { form, sendButton, startHere } from "./parts.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../kit.js").PlayerFace} PlayerFace
 * @typedef {{name: string | null, picture: string, problem: import("../../words.js").Message}} Editor
 */

const animals = () => Object.entries({
  panda: say("players-panda"), fox: say("players-fox"), rabbit: say("players-rabbit"), frog: say("players-frog"),
  cat: say("players-cat"), owl: say("players-owl"), pig: say("players-pig"), penguin: say("players-penguin"),
});

/** @param {{players: PlayerFace[], playing: number | null, editor: Editor | null}} view @param {Game} game */
export function players({ players: faces, playing, editor }, game) {
  if (editor) return [editing(editor, game)];
  const tile = (/** @type {PlayerFace} */ face, /** @type {number} */ place) => h("li", {},
    h("button.player-tile", { type: "button", "aria-current": place === playing, onclick: () => game.input({ Pick: place }) },
      avatar(face), h("bdi", {}, tell(face.name)), place === playing && h("small", {}, say("players-playing"))),
    place === playing && button(say("players-edit", { name: face.name }), () => game.input("Edit"), { icon: "pencil", iconOnly: true, class: "quiet" }));
  return [h("ul.player-tiles", { mounted: startHere }, faces.map(tile),
    h("li", { key: "add" }, h("button.player-tile", { type: "button", onclick: () => game.input("Add") }, icon("plus"), h("b", {}, say("players-add")))))];
}

/** @param {Editor} editor @param {Game} game */
function editing({ name, picture: chosen, problem }, game) {
  const props = { "aria-invalid": says(problem), spellcheck: "false", mounted: (/** @type {HTMLElement} */ box) => box.focus() };
  const option = (/** @type {string[]} */ [animal, label]) =>
    h("button.quick", { type: "button", "aria-label": label, "aria-pressed": animal === chosen, onclick: () => game.input({ Picture: animal }) },
      picture(`player-${animal}`), animal === chosen && icon("check"));
  return form(() => game.input("Save"), { class: "panel player-editor", mounted: startHere },
    name !== null && field(say("settings-your-name"), name, (typed) => game.input({ Name: typed }), props),
    fault(problem),
    h("h2", { id: "pictures" }, say("players-picture")),
    h("div.animals", { role: "group", "aria-labelledby": "pictures" }, animals().map(option)),
    sendButton(say("players-done"), { icon: "check", class: "primary" }));
}
