// Resizes, mirrors, turns and joins hex maps. All that names a hex goes with its ground.

import { get, isSame, isTable, listOf, set, setList, tablesAt } from "../../editor/document.js";
import { SIDES } from "../../sides.js";
import { hexesOf, spansOf } from "./hexes.js";
import { hexOf, knotOf, laid, moved, patchOf, sizeOf } from "./land.js";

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
    listOf(get(next, goals)).flatMap((goal) => /** @type {unknown[]} */ (isTable(goal) ? [goal] : shifted(goal))),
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

/** Every other column lies half a hex lower, so the map may need one more column or row. @param {Doc} document @param {"east" | "north"} axis */
export function mirrored(document, axis) {
  const [columns, rows] = sizeOf(document);
  if (axis === "north") return flipped(document, ([x, y]) => [x, 2 * rows - y], [columns, rows + 1], NORTH_SOUTH);
  return flipped(document, ([x, y]) => [(columns | 1) - 1 - x, y], [columns | 1, rows], EAST_WEST);
}

/** Half way round. @param {Doc} document */
export function turned(document) {
  const [columns, rows] = sizeOf(document);
  const more = columns & 1;
  return flipped(document, ([x, y]) => [columns - 1 - x, 2 * rows - 1 + more - y], [columns, rows + more], {
    ...EAST_WEST,
    ...NORTH_SOUTH,
  });
}

/** @param {Doc} document @param {number[]} size @param {boolean} isAtWest @param {boolean} isAtNorth */
export function resized(document, size, isAtWest, isAtNorth) {
  const [columns, rows] = sizeOf(document);
  // Columns move in pairs, so an odd one comes or goes at the east.
  const [east, south] = [isAtWest ? 2 * Math.trunc((size[0] - columns) / 2) : 0, isAtNorth ? 2 * (size[1] - rows) : 0];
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
