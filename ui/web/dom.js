// Small helpers for the page. Text always goes in as text, never as markup.

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/**
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 * @returns {any}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves an unchanged text alone, so that a screen reader doesn't repeat it. @param {string} id @param {string} text */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {Record<string, boolean>} visible by element ID */
export function show(visible) {
  for (const [id, shown] of Object.entries(visible)) byId(id).hidden = !shown;
}

/** @param {string} id */
export function showScreen(id) {
  if (!byId(id).hidden) return;
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
  scrollTo(0, 0);
}

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Storage can be turned off; the page then only forgets. @param {"localStorage" | "sessionStorage"} kind */
function memory(kind) {
  return {
    /** @param {string} key @returns {any} */
    get(key) {
      try { return JSON.parse(window[kind].getItem(key)); } catch { return null; }
    },
    /** @param {string} key @param {any} value */
    set(key, value) {
      try { window[kind].setItem(key, JSON.stringify(value)); } catch { /* forgotten */ }
    },
  };
}

export const browserMemory = memory("localStorage");
export const tabMemory = memory("sessionStorage");
