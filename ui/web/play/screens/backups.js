// Back up and restore, for a game whose records are in the browser.

import { msg, say } from "../../words.js";
import { canSaveFiles } from "../alone/files.js";
import { banner, button } from "../kit.js";
import { h } from "../tree.js";

/**
 * @typedef {import("../game.js").Game} Game
 * @typedef {import("../kit.js").Note} Note
 * @typedef {{backed_up: Note, restored: Note, is_busy: boolean}} BackupsView
 */

/** @param {BackupsView} view @param {Game} game @returns {import("../tree.js").Child[]} */
export function backups({ backed_up: backedUp, restored, is_busy: isBusy }, game) {
  const restore = (/** @type {{target: HTMLInputElement}} */ { target: input }) => {
    const file = input.files?.[0];
    if (!file) return;
    game.line?.offer?.(file);
    game.input({ Edit: { folder: "", file: file.name } });
    game.input("Restore");
    // The same file can then be chosen again.
    input.value = "";
  };
  const ways = [say("browser-forgets-private"), say("browser-forgets-cleared"), say("browser-forgets-safari"), say("browser-forgets-home-screen")];
  return [
    h("section.panel", {},
      h("h2", {}, say("backups-back-up-title")),
      h("p.muted", {}, say("browser-back-up-about")),
      canSaveFiles && button(say("backups-back-up"), () => game.input("BackUp"), { class: !isBusy && "primary" }),
      banner(canSaveFiles ? backedUp : { tone: "warning", title: msg("browser-cannot-save"), detail: msg("browser-cannot-save-detail") })),
    h("section.panel", {},
      h("h2", {}, say("backups-restore-title")),
      h("p.muted", {}, say("browser-restore-about")),
      button(say("backups-choose-file"), () => document.getElementById("backup-file")?.click(), { icon: "folder", "aria-disabled": isBusy }),
      // It names no kind of file, since an iPhone would then grey out the backups.
      h("input", { id: "backup-file", type: "file", hidden: true, disabled: isBusy, onchange: restore }),
      banner(restored)),
    h("section.panel.forgetting", {},
      h("h2", {}, say("browser-forgetting")),
      h("p", {}, say("browser-forgetting-about")),
      h("ul", {}, ways.map((way) => h("li", {}, way)))),
  ];
}
