// A screen is described anew for each view, and only what differs is changed in the page. So the focus, the scrolling
// and a screen reader's place all stay. Text always goes in as text, never as markup.

/**
 * Attributes by their own names, and `on…` handlers. `style` is an object, a new `key` makes a new element, and `value`
 * or `checked` is what the game holds for a box. `mounted` is called with the element once it is in the page.
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Part[], make?: () => Element}} Branch
 * @typedef {Branch | string} Part
 * @typedef {Part | number | false | null | undefined} Child
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Branch>} */
const drawn = new WeakMap();

/** @param {(Child | Child[])[]} children @returns {Part[]} */
const parts = (children) => children.flat().flatMap((child) => (child || child === 0 ? [typeof child === "object" ? child : String(child)] : []));

/** @param {string} tag with any classes, as in `p.muted` @param {Props} props @param {...(Child | Child[])} children @returns {Branch} */
export function h(tag, props = {}, ...children) {
  const [name, ...fixed] = tag.split(".");
  const classes = [...fixed, props.class].filter(Boolean).join(" ") || null;
  return { tag: name, props: { ...props, class: classes }, children: parts(children) };
}

/** An element that is made once for each key, and then left alone. @param {string} key @param {() => Element} make @returns {Branch} */
export const once = (key, make) => ({ tag: "", props: { key }, children: [], make });

/**
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 * @param {boolean} isCurrent whether the game has heard all that was typed, so that its text may replace a box's
 */
export function patch(parent, children, isCurrent = true) {
  const [wanted, spare] = [parts(children), [...parent.childNodes]];
  const kept = wanted.map((part) => {
    const place = spare.findIndex((node) => fits(node, part));
    return place < 0 ? null : spare.splice(place, 1)[0];
  });
  for (const node of spare) node.remove();
  wanted.forEach((part, place) => {
    const node = kept[place] ?? create(part, parent);
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    if (typeof part === "string") {
      if (node.nodeValue !== part) node.nodeValue = part;
    } else if (node instanceof Element) {
      if (!part.make) update(node, part, isCurrent);
      drawn.set(node, part);
      if (!kept[place]) part.props.mounted?.(node);
    }
  });
}

/** @param {Node} node @param {Part} part @returns {boolean} */
function fits(node, part) {
  if (typeof part === "string") return node instanceof Text;
  const before = drawn.get(node);
  return before?.tag === part.tag && before.props.key === part.props.key;
}

/** @param {Part} part @param {Element} parent @returns {Node} */
function create(part, parent) {
  if (typeof part === "string") return new Text(part);
  if (part.make) return part.make();
  return part.tag === "svg" || parent.namespaceURI === SVG ? document.createElementNS(SVG, part.tag) : document.createElement(part.tag);
}

/** @param {any} element @param {Branch} branch @param {boolean} isCurrent */
function update(element, { props, children }, isCurrent) {
  const before = drawn.get(element)?.props ?? {};
  const isBox = ["INPUT", "TEXTAREA", "SELECT"].includes(element.tagName);
  const held = isBox ? ["value", "checked"].filter((name) => name in props) : [];
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (value === before[name] || name === "key" || name === "mounted" || held.includes(name)) continue;
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (name === "style") for (const rule of Object.keys({ ...before.style, ...value })) element.style.setProperty(rule, value?.[rule] ?? "");
    else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  patch(element, children, isCurrent);
  for (const name of held) if ((isCurrent || !drawn.has(element)) && element[name] !== props[name]) element[name] = props[name];
}
