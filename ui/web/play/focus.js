// Keeps the focus somewhere that makes sense while the page changes around it.

/** What had the focus when the dialog opened, and all that held it. @type {Element[]} */
let opener = [];

const openDialog = () => document.querySelector("[aria-modal]");

/** @param {Element | null} element @returns {Element[]} */
const withAncestors = (element) => (element && element !== document.body ? [element, ...withAncestors(element.parentElement)] : []);

/** @param {Element | null | undefined} element */
function focusOn(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** A screen that puts the focus somewhere itself is left to. @param {() => void} change @param {boolean} isNewVisit */
export function keepingFocus(change, isNewVisit) {
  const [before, dialogBefore] = [withAncestors(document.activeElement), openDialog()];
  change();
  const [active, dialog] = [document.activeElement, openDialog()];
  const isLost = !active || active === document.body || active.matches(":disabled");
  if (dialog) {
    if (!dialogBefore) opener = before;
    if (isLost || !dialog.contains(active)) focusOn(dialog.querySelector("button:enabled") ?? dialog);
  } else if (isNewVisit) {
    if (isLost || !active.closest("main")) focusOn(document.querySelector("h1"));
  } else if (isLost) {
    focusOn((dialogBefore ? opener : before).find((element) => element.isConnected && !element.matches(":disabled")));
  }
}

/** Tab goes round inside an open dialog. @param {KeyboardEvent} event */
export function trapTab(event) {
  const stops = [...openDialog()?.querySelectorAll("a[href], :enabled:not(option):not(fieldset)") ?? []];
  if (event.key !== "Tab" || stops.length === 0) return;
  event.preventDefault();
  if (event.shiftKey) stops.reverse();
  /** @type {HTMLElement} */ (stops[(stops.findIndex((stop) => stop === document.activeElement) + 1) % stops.length]).focus();
}
