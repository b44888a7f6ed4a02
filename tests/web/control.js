// The control that a player would know by this name. Failing that, one whose name starts so, as a tile's does.
export default (wanted) => {
  const spoken = (node) => {
    if (!(node instanceof Element)) return node.textContent;
    if (node.matches("[aria-hidden=true], [hidden]")) return "";
    const labels = node.getAttribute("aria-labelledby")?.split(" ").map((id) => document.getElementById(id));
    const own = node.getAttribute("aria-label") ?? node.getAttribute("alt");
    return labels?.map((label) => label?.textContent).join(" ") ?? own ?? [...node.childNodes].map(spoken).join(" ");
  };
  const captionOf = (label) => [...label.childNodes].filter((part) => !part.matches?.("input, select, textarea")).map(spoken).join(" ");
  const nameOf = (control) => (control.labels?.length ? captionOf(control.labels[0]) : spoken(control)).replace(/\s+/g, " ").trim();
  const within = [...document.querySelectorAll("dialog[open], [aria-modal=true]")].pop() ?? document;
  const controls = [...within.querySelectorAll("button, a[href], input, select, textarea, summary, [role=button]")]
    .filter((control) => control.getClientRects().length > 0 && !control.matches(":disabled, [aria-disabled=true], [inert] *"));
  const found = controls.find((control) => nameOf(control) === wanted) ?? controls.find((control) => nameOf(control).startsWith(wanted));
  return { found, names: controls.map(nameOf) };
}
