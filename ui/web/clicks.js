// A button often changes what lies under the finger, or must not act twice, so the second half of a double tap hits nothing.
// Every other tap counts, however soon it comes. What is made for tapping again and again has the class `quick`.

/** From lifting the finger to putting it down again. */
const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 24;

/** @typedef {{control: Element, x: number, y: number, liftedAt: number}} Tap */

/** @param {EventTarget | null} target @returns {Element | null} */
function controlOf(target) {
  if (!(target instanceof Element)) return null;
  return target.closest("label")?.control ?? target.closest("button, a, summary, input, select, textarea");
}

/** @param {Element} control */
const isQuick = (control) => control.closest(".quick") !== null;

/** Whether a tap that comes straight after another is its second half. @param {Tap} first @param {Tap} second */
function isDouble(first, second) {
  if (Math.hypot(second.x - first.x, second.y - first.y) > SAME_SPOT_PX) return false;
  if (isQuick(first.control) && isQuick(second.control)) return false;
  if (second.control === first.control) return second.control.matches("button, a");
  // A neighbour that was there all along is meant.
  return controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
}

export function ignoreDoubleClicks() {
  /** @type {Tap | null} */
  let last = null;
  /** Null for a click that comes from a key, a label or a script. @type {number | null} */
  let pressedAt = null;
  let timer = 0;
  addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp), true);
  /** @param {MouseEvent} event @returns {{tap: Tap, isSecondHalf: boolean} | null} */
  const judge = (event) => {
    const control = controlOf(event.target);
    if (pressedAt === null || event.detail === 0 || !control) return null;
    const tap = { control, x: event.clientX, y: event.clientY, liftedAt: event.timeStamp };
    // A mouse has its user's own pace for a double click.
    return { tap, isSecondHalf: last !== null && (event.detail === 2 || pressedAt - last.liftedAt < DOUBLE_TAP_MS) && isDouble(last, tap) };
  };
  // Nor may it take the focus, and so the keyboard, from a box that the first half opened.
  addEventListener("mousedown", (event) => judge(event)?.isSecondHalf && event.preventDefault(), true);
  addEventListener("click", (event) => {
    const judged = judge(event);
    pressedAt = null;
    if (!judged) return;
    if (judged.isSecondHalf) {
      event.preventDefault();
      return event.stopPropagation();
    }
    last = judged.tap;
    // A program that drives the page taps faster than a finger, and can wait for this class to go.
    clearTimeout(timer);
    document.body.classList.add("settling");
    timer = setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
  }, true);
  // A held Enter clicks again and again.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  }, true);
}
