// Finds the field that a fault is about. The server gives the value that holds the fault's line, and its words say more.

import { get, isTable, listOf, resolved } from "./document.js";

/** @typedef {import("./document.js").Doc} Doc */
/** @typedef {import("./document.js").Path} Path */
/** @typedef {import("./document.js").Schema} Schema */

/** @param {Schema} root @param {Path} path @returns {Schema} */
function schemaAt(root, path) {
  const child = (/** @type {Schema} */ schema, /** @type {string | number} */ step) => {
    const { items, properties, additionalProperties: others } = schema.forms?.at(-1) ?? schema;
    return resolved(root, (typeof step === "number" ? items : (get(properties, [step]) ?? others)) || {});
  };
  return path.reduce(child, resolved(root, root));
}

/** A path as the fields have it: plainly spelled, and with a place even in a list of one. @param {Schema} root @param {Doc} document @param {string[]} steps */
function typed(root, document, steps) {
  const listed = (/** @type {Path} */ path) =>
    isTable(get(document, path)) && schemaAt(root, path).items ? [...path, 0] : path;
  return steps.reduce((/** @type {Path} */ path, step) => {
    if (Array.isArray(get(document, path))) return [...path, Number(step)];
    const isSpelledSo = get(document, [...path, step]) !== undefined;
    return listed([...path, isSpelledSo ? step : step.toLowerCase().replaceAll("_", "-")]);
  }, []);
}

/** @param {Schema} root @param {Doc} document @param {Wire["Fault"]} fault @returns {Path} */
export function pathOfFault(root, document, { path: steps, message }) {
  const path = typed(root, document, steps ?? []);
  const takes = (/** @type {Path} */ table, /** @type {string} */ key) =>
    get(schemaAt(root, table), ["properties", key]) !== undefined;

  // A key that is missing has no line, so its fault is on that of a neighbour.
  const [, side, missing] = /(attacker|defender)? needs (?:an? )?`([\w-]+)`/.exec(message) ?? [];
  if (missing) {
    const tables = [[], ...path.map((_, nth) => path.slice(0, nth + 1)), ...(side ? [[side]] : [])];
    const table = tables.findLast((it) => takes(it, missing));
    if (table) return [...table, missing];
  }

  const value = get(document, path);
  const children = isTable(value) ? Object.keys(value) : schemaAt(root, path).items ? [...listOf(value).keys()] : [];
  const named = /^(?:there is no [\w ]+ "([^"]+)"|([A-Z]+\d+) is |another unit has the id (\w+))/.exec(message);
  const word = named?.slice(1).find(Boolean)?.toLowerCase();
  // A unit's id may be the name of its troops, or look like a hex.
  const child = children.find(
    (step) => (step === "id") === Boolean(named?.[3]) && String(get(value, [step])).toLowerCase() === word,
  );
  if (child !== undefined) return [...path, child];
  const key = ["zone", "zones", "outline", "name", "axis"].find(
    (it) => takes(path, it) && new RegExp(`\\b${it}s?\\b`, "i").test(message),
  );
  return key ? [...path, key] : path;
}
