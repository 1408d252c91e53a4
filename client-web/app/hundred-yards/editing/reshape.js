// Resizes, mirrors, turns and joins hex maps. All that names a hex goes with its ground.

import { get, isSame, isTable, listOf, set, setList, tablesAt } from "../../editor/document.js";
import { SIDES } from "../../sides.js";
import { nameOf } from "../geometry.js";
import { hexesOf, spansOf } from "./hexes.js";
import { hexOf, hexesOfLines, knotOf, laid, moved, patchOf, rowsOf, sizeOf } from "./land.js";

/** @typedef {import("../../editor/document.js").Doc} Doc */
/** @typedef {import("../../editor/document.js").Path} Path */
/** @typedef {import("./land.js").Move} Move */

/** @param {Doc} document */
export const platoonsOf = (document) => SIDES.flatMap((side) => tablesAt(document, [side, "platoons"]));
/** @param {Doc} document */
export const unitsOf = (document) => platoonsOf(document).flatMap(([, path]) => tablesAt(document, [...path, "units"]));
/** @param {Doc} document */
export const worksOf = (document) => SIDES.flatMap((side) => tablesAt(document, [side, "works"]));

/** Whether a key's hexes may be written as rectangles. @param {Path} path */
export const isAnArea = (path) => ["zone", "area", "exits", "any"].includes(String(path.at(-1)));

/** @param {Doc} document @param {Path} path @param {string[]} hexes */
export const withHexes = (document, path, hexes) =>
  isSame(hexes, hexesOf(get(document, path)))
    ? document
    : setList(document, path, isAnArea(path) ? spansOf(hexes) : hexes);

/** Each thing of the mission that has a place, in words, with its hexes. @param {Doc} document @returns {[string, string[]][]} */
function placesOf(document) {
  /** @type {(words: string, value: unknown) => [string, string[]]} */
  const whole = (words, value) => [words, hexesOf(value)];
  const each = (/** @type {string} */ words, /** @type {unknown} */ value) =>
    hexesOf(value).map((hex) => whole(words, hex));
  const victory = isTable(document.victory) ? document.victory : {};
  return [
    ...listOf(victory.objectives).map((goal) =>
      whole("An objective", isTable(goal) ? (goal.any ?? goal.bridge) : goal),
    ),
    ...each("A hex that is worth points", Object.keys(isTable(victory.points) ? victory.points : {})),
    ...each("An exit", victory.exits),
    ...each("A hex of the area to clear", victory.area),
    ...each("A hex whose view is to be cleared", victory["in-sight-of"]),
    ...platoonsOf(document).map(([{ name, zone }]) => whole(`The zone of ${name}`, zone)),
    ...unitsOf(document).flatMap(([{ id, at, faces }]) => [
      whole(`The unit ${id}`, at),
      whole(`The hex that ${id} faces`, faces),
    ]),
    ...worksOf(document).flatMap(([{ type, at, zone }]) => [
      ...each(`A hex of ${type}`, at),
      whole(`The zone for ${type}`, zone),
    ]),
  ];
}

/** @param {Doc} document */
export const placed = (document) => placesOf(document).flatMap(([words, hexes]) => (hexes.length > 0 ? words : []));

/** Moves all that is not the map itself. @param {Doc} document @param {Move} move @param {number[]} size @param {Record<string, string>} edges */
function withAllMoved(document, move, size, edges) {
  const shifted = (/** @type {unknown} */ value) =>
    hexesOf(value).flatMap((hex) => hexOf(move(knotOf(hex)), size) ?? []);
  const under = (/** @type {[Doc, Path][]} */ tables, /** @type {string[]} */ ...keys) =>
    tables.flatMap(([table, path]) => keys.filter((key) => key in table).map((key) => [...path, key]));
  const [victory, goals] = [
    /** @type {[Doc, Path][]} */ (isTable(document.victory) ? [[document.victory, ["victory"]]] : []),
    ["victory", "objectives"],
  ];
  const lists = [
    ...under(platoonsOf(document), "zone"),
    ...under(worksOf(document), "zone", "at"),
    ...under(victory, "area", "exits", "in-sight-of"),
    ...under(tablesAt(document, goals), "any"),
  ];
  let next = lists.reduce((next, path) => withHexes(next, path, shifted(get(next, path))), document);
  for (const path of [...under(unitsOf(next), "at", "faces"), ...under(tablesAt(next, goals), "bridge")])
    next = set(next, path, shifted(get(next, path))[0]);
  next = setList(
    next,
    goals,
    listOf(get(next, goals))
      .flatMap((goal) => /** @type {unknown[]} */ (isTable(goal) ? [goal] : shifted(goal)))
      .filter((goal) => !isSame(goal, {})),
  );
  const points = get(next, ["victory", "points"]);
  if (isTable(points)) {
    const entries = Object.entries(points).flatMap(([hex, value]) => shifted(hex).map((to) => [to, value]));
    next = set(next, ["victory", "points"], Object.fromEntries(entries));
  }
  for (const side of SIDES) {
    const edge = edges[String(get(next, [side, "edge"])).toLowerCase()];
    if (edge) next = set(next, [side, "edge"], edge);
  }
  return next;
}

/** @param {Doc} document @param {Move} move @param {number[]} size @param {Record<string, string>} edges */
const flipped = (document, move, size, edges) =>
  withAllMoved(laid(document, size, [moved(patchOf(document), move)], { runsOn: true }), move, size, edges);

const [EAST_WEST, NORTH_SOUTH] = [
  { east: "west", west: "east" },
  { north: "south", south: "north" },
];

/** For the north edge and the south, whether the hexes that jut out there only continue the ground, with nothing in them. @param {Doc} document */
function spareEdges(document) {
  const rows = rowsOf(document);
  const used = new Set([...placesOf(document).flatMap(([, hexes]) => hexes), ...hexesOfLines(document)]);
  const isSpare = (/** @type {number} */ row, /** @type {number} */ inner, /** @type {number} */ parity) =>
    rows[row].every(
      (cell, column) => column % 2 !== parity || (cell === rows[inner][column] && !used.has(nameOf({ column, row }))),
    );
  return [isSpare(0, 1, 0), isSpare(rows.length - 1, rows.length - 2, 1)];
}

/**
 * Swaps north and south. Every other column lies half a hex lower, so this takes one more row, unless an edge has
 * hexes to spare. Doing it again gives that row back.
 * @param {Doc} document @param {(column: number) => number} across @param {Record<string, string>} edges
 */
function upended(document, across, edges) {
  const [[columns, rows], [north, south]] = [sizeOf(document), spareEdges(document)];
  const about = (/** @type {number} */ axis, /** @type {number} */ depth) =>
    flipped(document, ([x, y]) => [across(x), 2 * axis - y], [columns, depth], edges);
  const shorter = north && south && rows > 2 && about(rows - 1, rows - 1);
  if (shorter && !spareEdges(shorter).includes(true)) return shorter;
  return about(south && !north ? rows - 1 : rows, north || south ? rows : rows + 1);
}

/** From east to west, an even number of columns needs one more. @param {Doc} document @param {"east" | "north"} axis */
export function mirrored(document, axis) {
  const [columns, rows] = sizeOf(document);
  if (axis === "north") return upended(document, (x) => x, NORTH_SOUTH);
  return flipped(document, ([x, y]) => [(columns | 1) - 1 - x, y], [columns | 1, rows], EAST_WEST);
}

/** Half way round. @param {Doc} document */
export function turned(document) {
  const [[columns, rows], edges] = [sizeOf(document), { ...EAST_WEST, ...NORTH_SOUTH }];
  if (columns & 1) return upended(document, (x) => columns - 1 - x, edges);
  return flipped(document, ([x, y]) => [columns - 1 - x, 2 * rows - 1 - y], [columns, rows], edges);
}

/** @param {Doc} document @param {number[]} size @param {boolean} isAtWest @param {boolean} isAtNorth */
export function resized(document, size, isAtWest, isAtNorth) {
  const [columns, rows] = sizeOf(document);
  const [east, south] = [isAtWest ? size[0] - columns : 0, isAtNorth ? 2 * (size[1] - rows) : 0];
  if (east & 1)
    throw new Error(
      `At the west, columns come and go in pairs, since every other one lies lower. Give ${size[0] - 1} or ${size[0] + 1}.`,
    );
  /** @type {Move} */
  const move = ([x, y]) => [x + east, y + south];
  return withAllMoved(laid(document, size, [moved(patchOf(document), move)]), move, size, {});
}

/**
 * A board of an odd number of columns shares its last with its neighbour, as printed boards share their half hexes.
 * @param {Doc} document @param {Doc} board @param {import("../../editor/games.js").Edge | "instead"} edge @param {boolean} isTurned
 */
export function joined(document, board, edge, isTurned) {
  const [[columns, rows], [across, down]] = [sizeOf(document), sizeOf(board)];
  const shift = (/** @type {number} */ east, /** @type {number} */ south) =>
    /** @type {Move} */ (([x, y]) => [x + east, y + 2 * south]);
  const own = shift(edge === "west" ? across & ~1 : 0, edge === "north" ? down : 0);
  const its = shift(edge === "east" ? columns & ~1 : 0, edge === "south" ? rows : 0);
  /** @type {Move} */
  const turn = ([x, y]) => (isTurned ? [across - 1 - x, 2 * down - 1 - (across & 1) - y] : [x, y]);
  const patch = moved(patchOf(board), (knot) => its(turn(knot)));
  if (edge === "instead")
    return withAllMoved(laid(document, [across, down], [patch], { runsOn: isTurned }), own, [across, down], {});
  const size = [
    Math.max(own([columns, 0])[0], its([across, 0])[0]),
    Math.max(own([0, 2 * rows])[1], its([0, 2 * down])[1]) / 2,
  ];
  return withAllMoved(laid(document, size, [patch, moved(patchOf(document), own)]), own, size, {});
}
