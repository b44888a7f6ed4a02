// Handing the player a file.

/** Long enough for a slow tablet to ask where the file should go. */
const LINK_LASTS_MS = 5 * 60_000;

/** WeChat, and Android's other views within an app, drop a download without a word. They can't be asked beforehand. */
export const canSaveFiles = !/MicroMessenger|; wv\)/.test(navigator.userAgent);

/** @param {string} name @param {string} text */
export function download(name, text) {
  // With a type that they know, some browsers add an ending to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LASTS_MS);
}
