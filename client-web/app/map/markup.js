// Builds SVG as text. The server, which has no DOM, gives the art this module in place of `dom.js`.

/** @typedef {Markup | string | number | null | undefined | false} Child */

/** XML has no way to write U+FFFE or U+FFFF. @param {unknown} text */
const escaped = (text) =>
  String(text)
    .replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[\ufffe\uffff]/g, "\ufffd");

class Markup {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** @param {string} tag @param {Record<string, unknown>} [attributes] @param {(Child | Child[])[]} children */
export function svg(tag, attributes = {}, ...children) {
  const isGiven = (/** @type {unknown} */ value) => value != null && value !== false;
  const pairs = Object.entries(attributes).map(([name, value]) =>
    isGiven(value) ? ` ${name}="${escaped(value)}"` : "",
  );
  const inner = children
    .flat()
    .map((child) => (child instanceof Markup ? child.text : isGiven(child) ? escaped(child) : ""));
  return new Markup(`<${tag}${pairs.join("")}>${inner.join("")}</${tag}>`);
}
