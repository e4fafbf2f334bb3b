// Text only ever enters the page as text nodes.

export const byId = id => document.getElementById(id);

/** `el("li.run.kept", {title}, children...)`. Children that are absent, false or empty are left out. */
export function el(selector, ...content) {
  return build(tag => document.createElement(tag), selector, content);
}

export function svg(selector, ...content) {
  return build(tag => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, content);
}

export function fill(node, ...children) {
  node.replaceChildren(...present(children));
}

/** A card with a heading, hidden while it has nothing to show. */
export function fillCard(id, title, ...children) {
  const content = present(children);
  byId(id).hidden = content.length === 0;
  fill(byId(id), el("h2", title), content);
}

/** Leaves the same text alone, so that a screen reader does not repeat it. */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** A text's first line, with any others folded away: a stop or a note can carry a whole build log. */
export function folded(text) {
  const [first, ...rest] = text.trim().split("\n");
  return [first, rest.length > 0 && el("details.folded", el("summary", "Details"), el("pre", { tabindex: 0 }, rest.join("\n")))];
}

/** A bar that is filled to a fraction. The figure always stands beside it in words. */
export function bar(fraction) {
  const filled = el("span");
  filled.style.width = `${Math.max(0, Math.min(1, fraction)) * 100}%`;
  return el("span.meter", { "aria-hidden": true }, filled);
}

/** Keeps the reader's place in a menu whose options have not changed. */
export function setOptions(select, options) {
  const wanted = JSON.stringify(options.map(option => option.outerHTML));
  if (select.dataset.options !== wanted) {
    select.dataset.options = wanted;
    fill(select, options);
  }
}

function build(create, selector, content) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag);
  if (classes.length) node.classList.add(...classes);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  fill(node, content);
  return node;
}

function present(children) {
  return children.flat(Infinity).filter(child => child || child === 0);
}
