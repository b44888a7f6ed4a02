// Makes the cards as large as their cloth allows. CSS could, but not in the browsers of older tablets.

/** A slot with its frame and its share of the gaps, in card widths. */
const [WIDE, TALL] = [1.2, 1.64];
const LARGEST_REM = 13;
/** One row reads best, so two must be worth it. */
const WORTH_FOLDING = 1.15;

/** @param {HTMLElement} cloth @param {number} worlds @param {number} places @param {boolean} mayFold into two rows */
export function fitCards(cloth, worlds, places, mayFold) {
  const fit = () => {
    if (!cloth.isConnected) return observer.disconnect();
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const largest = cloth.closest(".screen-teams") ? Infinity : LARGEST_REM * rem;
    const size = (/** @type {number} */ across, /** @type {number} */ down) => Math.min(largest, cloth.clientWidth / across / WIDE, cloth.clientHeight / down / TALL);
    const half = Math.ceil(places / 2);
    const [across, down] = mayFold && size(half, 2) > size(places, 1) * WORTH_FOLDING ? [half, 2] : [places, worlds];
    cloth.style.setProperty("--card", `${Math.floor(size(across, down))}px`);
    cloth.style.setProperty("--across", String(across));
    cloth.classList.toggle("roomy", cloth.clientWidth - size(across, down) * across * WIDE > 130);
  };
  const observer = new ResizeObserver(fit);
  observer.observe(cloth);
}
