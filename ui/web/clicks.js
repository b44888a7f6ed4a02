// A button often changes what lies under the pointer, so the second half of a double click must hit nothing.

const SETTLE_MS = 500;
let timer = 0;

/** Makes the page deaf to clicks for a moment, the board apart. */
export function settle() {
  clearTimeout(timer);
  document.body.classList.add("settling");
  timer = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
}

/** @param {Event} event @param {string} selector */
const hits = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

export function ignoreDoubleClicks() {
  addEventListener("click", (event) => {
    if (!event.isTrusted || hits(event, ".quick")) return;
    const onButton = hits(event, "button");
    if (document.body.classList.contains("settling") || (onButton && event.detail > 1)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (onButton) {
      settle();
    }
  }, true);
  // A held Enter clicks again and again.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !hits(event, "textarea")) event.preventDefault();
  }, true);
}
