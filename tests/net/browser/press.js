// Presses keys on the board, and gives the filled slots, the picked slot and the picked sign after each.

/** @param {string[]} keys */
export default function press(keys) {
  const slots = [...document.querySelectorAll("#slots button")];
  return keys.map((key) => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const filled = slots.flatMap((slot, index) => (slot.matches(":enabled") ? [index] : []));
    const picked = slots.findIndex((slot) => slot.matches("[aria-pressed=true]"));
    return [filled, picked < 0 ? null : picked, document.querySelector(".operator[aria-pressed=true]")?.getAttribute("value") ?? null];
  });
}
