// Builds elements, and updates them in place. A string only ever becomes a text node, so a player's text stays text.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {(Child | Child[])[]} Children */
/**
 * A function listens for the event of that name. `data-key` tells an element from its siblings across updates.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes
 */

/** The attributes that each element was last given. A slot has none here. @type {WeakMap<Node, Attributes>} */
const declared = new WeakMap();
/** What stays just after an element for as long as that does, such as its refusal. @type {WeakMap<Node, Element>} */
export const companions = new WeakMap();

/** @this {Element} @param {Event} event */
function dispatch(event) {
  const listener = declared.get(this)?.[event.type];
  if (typeof listener === "function") listener(event);
}

/** @param {Element} element @param {string} name @param {Attributes[string]} value */
function setAttribute(element, name, value) {
  // The content security policy refuses a `style` attribute, but not the property.
  if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = String(value || "");
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
  if (name === "checked" || name === "selected") Object.assign(element, { [name]: Boolean(value) });
}

/**
 * Sets only what differs from last time, so that what the player has opened, ticked or typed stays.
 * @param {Element} element @param {Attributes} attributes
 */
function declare(element, attributes) {
  const before = declared.get(element) ?? {};
  declared.set(element, attributes);
  for (const name of Object.keys({ ...before, ...attributes })) {
    if (typeof attributes[name] === "function") element.addEventListener(name, dispatch);
    else if (attributes[name] !== before[name]) setAttribute(element, name, attributes[name]);
  }
}

/** @param {Children} children */
const nodesOf = (children) =>
  children
    .flat()
    .filter((child) => child != null && child !== false)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));

/** Nodes of one kind can take each other's place. A slot is of no kind. @param {Node} node */
function kindOf(node) {
  const attributes = declared.get(node);
  if (!attributes) return node instanceof Text ? "text" : null;
  const { "data-key": key, "data-piece": piece, name, class: classes } = attributes;
  return `${node.nodeName} ${key || piece || name || String(classes ?? "").split(" ")[0]}`;
}

/** A node's kind with its first control's, which tells one field or row from the next. @param {Node} node */
function closerKindOf(node) {
  const control = node instanceof HTMLElement && node.querySelector("input, select, textarea, summary, button");
  return control && declared.has(node) ? `${kindOf(node)} ${kindOf(control)} ${control.textContent}` : null;
}

/** Finds for each fresh node the old one that can take its place. @param {Node[]} fresh @param {Node[]} olds */
function pair(fresh, olds) {
  /** @type {Map<Node, Node>} */
  const pairs = new Map();
  const unpaired = new Set(olds.toReversed());
  // Their order is guide enough, unless some have come or gone.
  for (const identify of fresh.length === olds.length ? [kindOf] : [closerKindOf, kindOf]) {
    /** @type {Map<string | null, Node[]>} */
    const spare = new Map();
    for (const old of unpaired) {
      const kind = identify(old);
      if (kind) (spare.get(kind) ?? spare.set(kind, []).get(kind))?.push(old);
    }
    for (const node of spare.size > 0 ? fresh : []) {
      const old = !pairs.has(node) && spare.get(identify(node))?.pop();
      if (!old) continue;
      pairs.set(node, old);
      unpaired.delete(old);
    }
  }
  return pairs;
}

/**
 * Gives an element these children. One that it has already, of the same tag and key, is changed to match and stays. So
 * an update never takes the focus, the scroll position or half-typed text. Use `slot` for a child that you refer to.
 * @template {Element} E
 * @param {E} element
 * @param {Children} children
 */
export function fill(element, ...children) {
  const [fresh, focused] = [nodesOf(children), document.activeElement];
  const hadFocus = element.contains(focused);
  const [given, present] = [new Set(fresh), [...element.childNodes]];
  const pairs = pair(
    fresh.filter((node) => node.parentNode !== element),
    present.filter((old) => !given.has(old)),
  );
  const wanted = fresh.flatMap((node) => {
    const old = pairs.get(node);
    if (old instanceof Element) {
      declare(old, declared.get(node) ?? {});
      fill(old, [...node.childNodes]);
    } else if (old && old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return [old ?? node, companions.get(old ?? node) ?? []].flat();
  });
  const kept = new Set(wanted);
  for (const old of present) if (!kept.has(old)) old.remove();
  let next = element.firstChild;
  for (const node of wanted) {
    // To move what has the focus would close a phone's keyboard, so the others move round it.
    if (node === next || (node.parentNode === element && node.contains(focused))) next = node.nextSibling;
    else element.insertBefore(node, next);
  }
  if (hadFocus && !element.contains(document.activeElement)) keepFocusIn(element, focused);
  return element;
}

/** Gives the focus back to an element that has been moved, or else to its container. @param {Element} container @param {Element | null} last */
function keepFocusIn(container, last) {
  const heir = container.contains(last) ? last : container;
  if (!(heir instanceof HTMLElement)) return;
  if (heir === container && !heir.hasAttribute("tabindex")) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Children} children */
function build(element, attributes, children) {
  declare(element, attributes);
  element.append(...nodesOf(children));
  return element;
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Attributes} [attributes] @param {Children} children */
export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} Tag @param {Tag} tag @param {Attributes} [attributes] @param {Children} children */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * An element that your code keeps, to fill or read later. `fill` places it as it is, and never swaps it for another.
 * @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Attributes} [attributes] @param {Children} children
 */
export function slot(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else setAttribute(element, name, value);
  }
  return fill(element, ...children);
}
