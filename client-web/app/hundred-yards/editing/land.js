// The `[map]` of a file, read into parts that can be cut out, moved and laid down again.

import { isSame, listOf, set, setList } from "../../editor/document.js";
import { nameOf, neighboursOf, placeOf } from "../geometry.js";
import { hexesNamedIn } from "./hexes.js";

/** @typedef {import("../../editor/document.js").Doc} Doc */
/** A hex's column, and its row in halves. Any turn or mirror of the grid is then a sum. @typedef {[number, number]} Knot */
/** @typedef {(knot: Knot) => Knot} Move */
/**
 * Some ground, which need not be a whole map.
 * @typedef {object} Patch
 * @property {[Knot, string][]} cells Each hex, as the drawing has it.
 * @property {Record<string, Knot[][]>} lines The hexes of each wall, road and so on, by its key.
 */

export const HEXSIDES = ["walls", "hedgerows", "tree-lines"];
/** How each key's hexes are joined in the file. @type {Record<string, string>} */
const LINES = { walls: "-", hedgerows: "-", "tree-lines": "-", roads: " ", foxholes: "" };

/** @param {string} hex @returns {Knot} */
export function knotOf(hex) {
  const { column, row } = placeOf(hex);
  return [column, 2 * row + (column & 1)];
}

/** Its hex, if it is on a map of that size. @param {Knot} knot @param {number[]} size */
export function hexOf([column, y], [columns, rows]) {
  const row = (y - (column & 1)) / 2;
  return column >= 0 && column < columns && row >= 0 && row < rows ? nameOf({ column, row }) : null;
}

/** @param {string} one @param {string} other */
export const areNeighbours = (one, other) => neighboursOf(placeOf(one)).some((next) => isSame(next, placeOf(other)));

/** @type {{drawing?: unknown, rows: string[][]}} */
let lastRead = { rows: [] };

/** The symbols on each line of the drawing, without the numbers of the rows. @param {Doc} document */
export const drawingOf = ({ map }) =>
  String(map?.hexes ?? "")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) =>
      line
        .trim()
        .split(/\s+/)
        .filter((cell, nth) => nth > 0 || !/^\d+$/.test(cell)),
    );

/** The symbols of the drawing. Whatever is amiss in it is open ground. @param {Doc} document */
export function rowsOf({ map }) {
  if (lastRead.rows.length > 0 && lastRead.drawing === map?.hexes) return lastRead.rows;
  const cells = drawingOf({ map });
  const columns = Math.min(Math.max(cells[0]?.length ?? 0, 2), 200);
  if (cells[0]?.[0]?.toUpperCase() === "A") cells.shift();
  const rows = Array.from({ length: Math.min(Math.max(cells.length, 2), 200) }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cells[row]?.[column] ?? "."),
  );
  return (lastRead = { drawing: map?.hexes, rows }).rows;
}

/** @param {Doc} document */
export const sizeOf = (document) => [rowsOf(document)[0].length, rowsOf(document).length];

/** @param {Doc} document @param {string[][]} rows @returns {Doc} */
function withRows(document, rows) {
  if (isSame(rows, rowsOf(document))) return document;
  const margin = Math.max(2, String(rows.length).length);
  const line = (/** @type {string} */ label, /** @type {string[]} */ cells) =>
    `${label.padStart(margin)} ${cells
      .map((cell) => cell.padEnd(2))
      .join(" ")
      .trimEnd()}\n`;
  const letters = rows[0].map((_, column) => nameOf({ column, row: 0 }).slice(0, -1));
  return set(
    document,
    ["map", "hexes"],
    line("", letters) + rows.map((cells, row) => line(String(row + 1), cells)).join(""),
  );
}

/** Changes the symbols of some hexes. @param {Doc} document @param {string[]} hexes @param {(cell: string) => string} repaint */
export function painted(document, hexes, repaint) {
  const rows = rowsOf(document).map((cells) => [...cells]);
  for (const { column, row } of Array.from(new Set(hexes), placeOf)) rows[row][column] = repaint(rows[row][column]);
  return withRows(document, rows);
}

/** The hexes of each wall, road and so on. @param {Doc} document @param {string} key */
export const linesOf = (document, key) => listOf(document.map?.[key]).map(hexesNamedIn);

/** Every hex that a wall, a road or the like names. @param {Doc} document */
export const hexesOfLines = (document) => Object.keys(LINES).flatMap((key) => linesOf(document, key).flat());

/** @param {Doc} document @param {string} key @param {string[][]} lines */
export const withLines = (document, key, lines) =>
  isSame(lines, linesOf(document, key))
    ? document
    : setList(
        document,
        ["map", key],
        lines.map((hexes) => hexes.join(LINES[key])),
      );

/** The stretches of a line that are left when some of its hexes are taken out. @template T @param {string} key @param {(T | null)[]} line */
export function stretchesOf(key, line) {
  /** @type {T[][]} */
  const stretches = [[]];
  for (const hex of line) hex === null ? stretches.push([]) : stretches[stretches.length - 1].push(hex);
  return stretches.filter((hexes) => hexes.length >= (key === "foxholes" ? 1 : 2));
}

/** The whole map, or some of its hexes. @param {Doc} document @param {Set<string>} [only] @returns {Patch} */
export function patchOf(document, only) {
  const knot = (/** @type {string} */ hex) => (!only || only.has(hex) ? knotOf(hex) : null);
  const cell = (/** @type {string} */ hex, /** @type {string} */ text) =>
    knot(hex) ? [/** @type {[Knot, string]} */ ([knotOf(hex), text])] : [];
  const lines = (/** @type {string} */ key) => [
    key,
    linesOf(document, key).flatMap((line) => stretchesOf(key, line.map(knot))),
  ];
  return {
    cells: rowsOf(document).flatMap((cells, row) =>
      cells.flatMap((text, column) => cell(nameOf({ column, row }), text)),
    ),
    lines: Object.fromEntries(Object.keys(LINES).map(lines)),
  };
}

/** @param {Patch} patch @param {Move} move @returns {Patch} */
export const moved = ({ cells, lines }, move) => ({
  cells: cells.map(([knot, text]) => [move(knot), text]),
  lines: Object.fromEntries(Object.entries(lines).map(([key, all]) => [key, all.map((line) => line.map(move))])),
});

/**
 * A map that is made of patches, each over those before it. What falls off it is cut.
 * @param {Doc} document @param {number[]} size @param {Patch[]} patches
 * @param {{runsOn?: boolean}} [how] Whether a hex that none covers continues its neighbour, in place of being open ground.
 */
export function laid(document, size, patches, { runsOn = false } = {}) {
  const cells = new Map(patches.flatMap((patch) => patch.cells.map(([knot, text]) => [String(knot), text])));
  const near = [
    [0, 0],
    ...(runsOn
      ? [
          [0, -2],
          [0, 2],
          [1, 1],
          [1, -1],
        ]
      : []),
  ];
  const textAt = (/** @type {Knot} */ [x, y]) =>
    near.map(([east, south]) => cells.get(String([x + east, y + south]))).find(Boolean) ?? ".";
  const rows = Array.from({ length: size[1] }, (_, row) =>
    Array.from({ length: size[0] }, (_, column) => textAt([column, 2 * row + (column & 1)])),
  );
  const covers = patches.map((patch) => new Set(patch.cells.map(([knot]) => String(knot))));
  const linesUnder = (/** @type {string} */ key) =>
    patches.flatMap((patch, nth) => {
      const isCovered = (/** @type {Knot} */ knot) => covers.slice(nth + 1).some((cover) => cover.has(String(knot)));
      // A wall along the edge of a later patch stays.
      const kept = patch.lines[key].filter((line) => !line.every(isCovered));
      const hex = (/** @type {Knot} */ knot) => (key === "roads" && isCovered(knot) ? null : hexOf(knot, size));
      return kept.flatMap((line) => stretchesOf(key, line.map(hex)));
    });
  return Object.keys(LINES).reduce((next, key) => withLines(next, key, linesUnder(key)), withRows(document, rows));
}
