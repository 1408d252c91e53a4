// Writes a document as TOML, with no comments. It is for when the server, which keeps them, cannot be reached.

import { isTable } from "./document.js";

/** @typedef {import("./document.js").Doc} Doc */

/** @param {string} text */
const quoted = (text) => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

/** @param {string} key */
const keyOf = (key) => (/^[\w-]+$/.test(key) ? key : quoted(key));

/** @param {Doc} table */
const entriesOf = (table) => Object.entries(table).filter(([, value]) => value != null);

/** @param {[string, unknown]} entry */
const pairOf = ([key, value]) => `${keyOf(key)} = ${valueOf(value)}`;

/** @param {unknown} value @returns {string} */
function valueOf(value) {
  if (Array.isArray(value)) return `[${value.map(valueOf).join(", ")}]`;
  if (isTable(value)) return `{ ${entriesOf(value).map(pairOf).join(", ")} }`;
  if (typeof value !== "string") return String(value);
  const lines = value.split("\n").map((line) => quoted(line).slice(1, -1));
  return lines.length > 1 ? `"""\n${lines.join("\n")}"""` : quoted(value);
}

/** @param {Doc} table @param {string[]} [path] @returns {string} */
export function tomlOf(table, path = []) {
  const isSection = (/** @type {[string, unknown]} */ [, value]) =>
    Array.isArray(value) ? value.length > 0 && value.every(isTable) : isTable(value);
  const section = (/** @type {[string, any]} */ [key, value]) => {
    const inner = [...path, keyOf(key)];
    return Array.isArray(value)
      ? value.map((item) => `\n[[${inner.join(".")}]]\n${tomlOf(item, inner)}`)
      : `\n[${inner.join(".")}]\n${tomlOf(value, inner)}`;
  };
  const entries = entriesOf(table);
  const pairs = entries.filter((entry) => !isSection(entry)).map((entry) => `${pairOf(entry)}\n`);
  return [...pairs, ...entries.filter(isSection).flatMap(section)].join("");
}
