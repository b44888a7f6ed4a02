// Cards that slide: out of the deal, into each other, and back.

import { calm } from "../../dom.js";

/** @typedef {import("./hands.js").TableView} TableView */

const SLIDE = { duration: 240, easing: "ease-in-out" };

/** @returns {HTMLElement[][]} the face in each slot of each world */
const faces = () => [...document.querySelectorAll(".table .world")].map((world) => /** @type {HTMLElement[]} */ ([...world.querySelectorAll(".face")]));

/** @param {Element} from @param {Element} to @returns {string} the transform that lays `to` over `from` */
function over(from, to) {
  const [start, end] = [from, to].map((element) => element.getBoundingClientRect());
  return `translate(${start.left + start.width / 2 - end.left - end.width / 2}px, ${start.top + start.height / 2 - end.top - end.height / 2}px)`;
}

/** Call it before the view is drawn, while the page still has the cards as they lay. @param {TableView | null} view @param {Record<string, any>} local */
export function fly(view, local) {
  /** @type {TableView | null} */
  const before = local.flown;
  local.flown = view;
  if (!view || calm.matches) return;
  if (before?.number !== view.number) requestAnimationFrame(deal);
  else if (before.moves.length !== view.moves.length) {
    const copies = faces().map((world) => world.map((face) => /** @type {HTMLElement} */ (face.cloneNode(true))));
    Promise.resolve().then(() => move(before, view, copies));
  }
}

function deal() {
  faces().flat().forEach((face, place) => {
    const arrival = [{ transform: "translateY(-12%) rotate(-7deg) scale(.8)", opacity: 0.3 }, { transform: "none", opacity: 1 }];
    face.animate(arrival, { duration: 200, delay: 25 * place, easing: "ease-out", fill: "backwards" });
  });
}

/** @param {TableView} before @param {TableView} view @param {HTMLElement[][]} copies of the cards as they lay */
function move(before, view, copies) {
  const layer = document.querySelector(".table .flights");
  if (!layer) return;
  layer.textContent = "";
  const made = view.moves.length === before.moves.length + 1 ? view.moves[before.moves.length].made : "";
  const [merge, swap] = [/^(\d)\D(\d)$/, /^swap (\d) (\d) (\d)$/].map((form) => form.exec(made)?.slice(1).map((digit) => Number(digit) - 1));
  faces().forEach((slots, world) => {
    for (const face of slots) for (const animation of face.getAnimations()) animation.finish();
    if (merge) {
      const target = slots[merge[1]];
      for (const place of [merge[1], merge[0]]) {
        const copy = layer.appendChild(copies[world][place]);
        copy.animate([{ transform: over(slots[place], copy) }, { transform: over(target, copy) }], SLIDE).onfinish = () => copy.remove();
      }
      target.animate([{ opacity: 0 }, { opacity: 0 }], SLIDE);
      target.animate([{ transform: "scale(1.14)" }, { transform: "none" }], { duration: 160, delay: SLIDE.duration, easing: "ease-out" });
    } else if (swap?.[0] === world) {
      const [one, other] = [slots[swap[1]], slots[swap[2]]];
      const starts = [over(other, one), over(one, other)];
      [one, other].forEach((face, which) => face.animate([{ transform: starts[which] }, { transform: "none" }], SLIDE));
    } else if (!swap) {
      const changed = slots.filter((_, place) => before.worlds[world][place].content.face.text !== view.worlds[world][place].content.face.text);
      for (const face of changed) face.animate([{ transform: `translateY(${made ? 60 : -15}%)`, opacity: 0.4 }, { transform: "none", opacity: 1 }], SLIDE);
    }
  });
}
