// Hexes as a file writes them: one by one, and in rectangles.

import { listOf } from "../../editor/document.js";
import { nameOf, placeOf } from "../geometry.js";

/** No map has more columns or rows, and a typed rectangle may be of any size. */
const MOST = 200;

/** Every hex that a text names, spelled plainly. @param {unknown} text */
export const hexesNamedIn = (text) =>
  Array.from(
    String(text)
      .toUpperCase()
      .matchAll(/\b([A-Z]{1,2}) *0*([1-9]\d{0,2})\b/g),
    ([, column, row]) => column + row,
  );

/** @param {string} one @param {string} other */
export function rectangle(one, other) {
  const [from, to] = [one, other].map(placeOf);
  const range = (/** @type {number} */ a, /** @type {number} */ b) =>
    Array.from({ length: Math.min(Math.abs(a - b), MOST) + 1 }, (_, nth) => Math.min(a, b) + nth);
  return range(from.column, to.column).flatMap((column) =>
    range(from.row, to.row).map((row) => nameOf({ column, row })),
  );
}

/** The hexes of a list of hexes and rectangles. @param {unknown} value */
export function hexesOf(value) {
  const spans = listOf(value)
    .slice(0, MOST)
    .filter((it) => typeof it === "string")
    .map(hexesNamedIn);
  return [...new Set(spans.flatMap(([one, other = one]) => (one ? rectangle(one, other) : [])))];
}

/** Few rectangles that make some hexes, such as `A1-B9`. @param {Iterable<string>} hexes */
export function spansOf(hexes) {
  const left = new Set(hexes);
  const places = [...left].map(placeOf).sort((one, other) => one.column - other.column || one.row - other.row);
  return places.flatMap((from) => {
    const [first, to] = [nameOf(from), { ...from }];
    if (!left.has(first)) return [];
    while (left.has(nameOf({ ...to, row: to.row + 1 }))) to.row++;
    const next = () =>
      rectangle(nameOf({ column: to.column + 1, row: from.row }), nameOf({ ...to, column: to.column + 1 }));
    while (next().every((hex) => left.has(hex))) to.column++;
    for (const hex of rectangle(first, nameOf(to))) left.delete(hex);
    return first === nameOf(to) ? first : `${first}-${nameOf(to)}`;
  });
}
