// Full screen, for the projector.

import { byId, show, write } from "./dom.js";
import { say } from "./words.js";

/** Safari had only these names until 16.4. @type {Document & {webkitFullscreenEnabled?: boolean, webkitFullscreenElement?: Element, webkitExitFullscreen?: () => void}} */
const page = document;
/** @type {HTMLElement & {webkitRequestFullscreen?: () => void}} */
const root = document.documentElement;

const isFull = () => Boolean(page.fullscreenElement ?? page.webkitFullscreenElement);
const writeCaption = () => write("full-screen", isFull() ? say("page-leave-full-screen") : say("page-full-screen"));

/** @param {boolean} full */
function setFull(full) {
  if (full === isFull()) return;
  if (full) (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
  else (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
}

/** @param {boolean} offered */
export function offerFullScreen(offered) {
  show({ "full-screen": offered && Boolean(page.fullscreenEnabled ?? page.webkitFullscreenEnabled) });
  if (!offered) setFull(false);
  writeCaption();
}

byId("full-screen").onclick = () => setFull(!isFull());
for (const event of ["fullscreenchange", "webkitfullscreenchange"]) page.addEventListener(event, writeCaption);
