// A scenario's file as JSON, and its schema. A document is never changed in place, so each step of undo shares most of the last.

/** It may hold anything that its author has typed. @typedef {Record<string, any>} Doc */
/** Keys, and places in lists. @typedef {(string | number)[]} Path */
/** @typedef {Record<string, any>} Schema */

/** @param {unknown} value @returns {value is Doc} */
export const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** In a file, a list of one needs no brackets. @param {unknown} value @returns {any[]} */
export const listOf = (value) => (Array.isArray(value) ? value : value === undefined ? [] : [value]);

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Path} path @param {Path} start */
export const startsWith = (path, start) => start.every((step, nth) => String(step) === String(path[nth]));

/** @param {any} value @param {string | number} step */
const childOf = (value, step) =>
  typeof step === "number"
    ? listOf(value)[step]
    : isTable(value) && Object.hasOwn(value, step)
      ? value[step]
      : undefined;

/** @param {Doc} document @param {Path} path @returns {any} */
export const get = (document, path) => path.reduce(childOf, document);

/**
 * The same with another value at a path. `undefined` removes it, with any list or table that this leaves empty.
 * @param {any} document @param {Path} path @param {unknown} value @returns {any}
 */
export function set(document, [step, ...rest], value) {
  if (step === undefined) return value;
  let child = set(childOf(document, step), rest, value);
  if (typeof step === "number") return listOf(document).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  if (value === undefined && rest.length > 0 && Object.keys(child).length === 0) child = undefined;
  const table = { ...(isTable(document) ? document : {}), [step]: child };
  if (child === undefined) delete table[step];
  return table;
}

/** Sets a list, or removes it if it is empty. @param {Doc} document @param {Path} path @param {unknown[]} items @returns {Doc} */
export const setList = (document, path, items) =>
  isSame(listOf(get(document, path)), items) ? document : set(document, path, items.length > 0 ? items : undefined);

/** Each table of a list, with its path. @param {Doc} document @param {Path} path @returns {[Doc, Path][]} */
export const tablesAt = (document, path) =>
  listOf(get(document, path)).flatMap((item, nth) => (isTable(item) ? [[item, [...path, nth]]] : []));

/** The first of a stem, and that stem with a number, which is not taken. @param {string} stem @param {unknown[]} taken */
export function unusedName(stem, taken, first = "") {
  const names = new Set(taken.map((name) => String(name).toLowerCase()));
  for (let nth = 1; ; nth++) {
    const name = nth === 1 ? stem + first : stem + nth;
    if (!names.has(name.toLowerCase())) return name;
  }
}

/**
 * A schema with its references followed. What may be one item or a list of them is a list, and any other choice is in `forms`.
 * @param {Schema} root @param {Schema} schema @returns {Schema}
 */
export function resolved(root, { $ref, allOf = [], anyOf = [], ...own }) {
  const bases = $ref ? [root.definitions[$ref.split("/").at(-1)]] : allOf;
  /** @type {Schema[]} */
  const forms = anyOf
    .filter((/** @type {Schema} */ it) => !it.required)
    .map((/** @type {Schema} */ it) => resolved(root, it));
  const choice = forms.length > 0 && (forms.find((form) => form.items) ?? { forms });
  return Object.assign({}, ...bases.map((/** @type {Schema} */ base) => resolved(root, base)), choice, own);
}

/** A file may spell its keys with capitals and `_`. This gives them as the schema has them. @param {Schema} root @param {any} value @returns {any} */
export function plainlySpelled(root, value, schema = root) {
  const { items, forms, properties = {}, additionalProperties: others } = resolved(root, schema);
  if (Array.isArray(value)) return value.map((item) => plainlySpelled(root, item, items ?? {}));
  if (!isTable(value)) return value;
  if (items || forms) return plainlySpelled(root, value, items ?? forms.at(-1));
  const entry = (/** @type {[string, any]} */ [key, child]) => {
    const plain = key.toLowerCase().replaceAll("_", "-");
    if (!Object.hasOwn(properties, plain)) return [key, plainlySpelled(root, child, others || {})];
    return [Object.hasOwn(value, plain) ? key : plain, plainlySpelled(root, child, properties[plain])];
  };
  const table = Object.fromEntries(Object.entries(value).map(entry));
  // Any value may be shown as text, and with this key a table could not be.
  return Object.hasOwn(table, "toString") ? { ...table, [Symbol.toPrimitive]: () => "?" } : table;
}
