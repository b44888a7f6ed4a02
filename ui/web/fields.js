// The rows of a form of choices. Each is made once, and then shown with a value.

import { make } from "./dom.js";
import { tell } from "./words.js";

/** @typedef {import("./wire.js").Message} Message @typedef {Message | string} Caption */

/**
 * @template T
 * @typedef {{element: HTMLElement, draw: (value: T, visible?: boolean) => void}} Field
 */

/**
 * A row of buttons, of which one is chosen.
 * @template T
 * @param {string} name @param {Message} legend @param {[T, Caption][]} options @param {(value: T) => void} choose
 * @returns {Field<T>}
 */
export function choiceField(name, legend, options, choose) {
  const labels = options.map(([value]) =>
    make("label", {}, make("input", { type: "radio", name, value: String(value), onchange: () => choose(value) }), make("span")));
  const element = make("fieldset", {}, make("legend"), make("div", { className: "choice" }, ...labels));
  return {
    element,
    draw(chosen, visible = true) {
      element.hidden = !visible;
      element.firstChild.textContent = tell(legend);
      options.forEach(([value, caption], index) => {
        labels[index].firstChild.checked = value === chosen;
        labels[index].lastChild.textContent = tell(caption);
      });
    },
  };
}

/** @param {Message} legend @param {HTMLElement} control @param {(value: string) => void} drawControl @returns {Field<string>} */
function labelled(legend, control, drawControl) {
  const element = make("label", { className: "row" }, make("span"), control);
  return {
    element,
    draw(value, visible = true) {
      element.hidden = !visible;
      element.firstChild.textContent = tell(legend);
      drawControl(value);
    },
  };
}

/**
 * For more options than fit in a row.
 * @param {string} name @param {Message} legend @param {[string, Caption][]} options @param {(value: string) => void} choose
 */
export function menuField(name, legend, options, choose) {
  const menu = make("select", { name, onchange: () => choose(menu.value) }, ...options.map(([value]) => make("option", { value })));
  return labelled(legend, menu, (chosen) => {
    // Any change would close a menu that is open.
    options.forEach(([, caption], index) => {
      if (menu.options[index].text !== tell(caption)) menu.options[index].text = tell(caption);
    });
    if (menu.value !== chosen) menu.value = chosen;
  });
}

/** @param {string} name @param {Message} legend @param {(text: string) => void} choose */
export function textField(name, legend, choose) {
  const input = make("input", { name, autocomplete: "off", onchange: () => choose(input.value) });
  return labelled(legend, input, (text) => {
    if (document.activeElement !== input) input.value = text;
  });
}
