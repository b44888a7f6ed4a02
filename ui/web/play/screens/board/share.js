// The puzzle as a link or an ID to give to a friend, and a box for a friend's.

import { say, tell } from "../../../words.js";
import { copy } from "../../effects.js";
import { button, dialog, fault, field } from "../../kit.js";
import { h } from "../../tree.js";

/**
 * @param {string} id
 * @param {NonNullable<import("./board.js").BoardView["share"]>} share
 * @param {import("../../../words.js").Message} problem with the ID that was typed
 * @param {import("../../game.js").Game} game
 * @returns {import("../../tree.js").Branch}
 */
export function sharing(id, { fragment, sentence }, problem, game) {
  // The family's computer lets no friend in, so from there the ID travels alone.
  const url = game.view.device === "paired" ? null : `${location.origin}${location.pathname}#${fragment}`;
  const text = tell(sentence);
  const whole = `${text} ${url ?? id}`;
  const send = () => navigator.share(url ? { text, url } : { text: whole }).catch((error) => (error.name === "AbortError" ? undefined : copy(whole)));
  const close = () => game.set({ sharedDeal: undefined });
  const open = (/** @type {Event} */ event) => {
    event.preventDefault();
    game.input({ OpenId: game.local.typedId ?? "" });
  };
  const canSend = "share" in navigator;
  return dialog(say("board-share"), close,
    h("p.shared", {}, h("b", {}, text), url && h("span", {}, url)),
    canSend && button(say("board-share"), send, { icon: "share", class: "primary" }),
    url && button(say("board-copy-link"), () => copy(whole), { icon: "copy", class: !canSend && "primary" }),
    h("div.id-row", {},
      h("p.field", {}, h("span", {}, say("board-puzzle-id")), h("b", {}, id)),
      button(say("board-copy-the-id"), () => copy(id), { icon: "copy", iconOnly: true })),
    h("form.id-row", { onsubmit: open },
      field(say("board-another-puzzles-id"), game.local.typedId ?? "", (typedId) => game.set({ typedId }), { autocapitalize: "none", spellcheck: "false", enterkeyhint: "go" }),
      button(say("board-open-the-id"), () => {}, { type: "submit", icon: "next", iconOnly: true })),
    fault(problem),
    button(say("dismiss"), close));
}
