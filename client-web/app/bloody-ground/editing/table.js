// A battle's file, in inches: what stands on its table, and how that is resized, mirrored, turned and joined.

import { get, listOf, set, setList, tablesAt } from "../../editor/document.js";
import { SIDES } from "../../sides.js";
import { INCH, clamp, compass } from "../geometry.js";
import { Projection } from "../projection.js";

/** @typedef {import("../../editor/document.js").Doc} Doc */
/** @typedef {import("../../editor/document.js").Path} Path */
/** East and north, in inches. @typedef {number[]} Pair */
/** @typedef {(pair: Pair) => Pair} Move */

const EDGES = ["north", "east", "south", "west"];

/** A length may be written as text, such as `"2,5"`. @param {unknown} value @returns {Pair} */
export const pairOf = (value) => [0, 1].map((nth) => parseFloat(String(listOf(value)[nth]).replace(",", ".")) || 0);

/** @param {Doc} document */
export const sizeOf = ({ table }) => pairOf(table).map((length) => clamp(length, 2, 200));

/** @param {Pair} pair @returns {Point} */
export const pointOf = ([x, y]) => ({ x: Math.round(x * INCH), y: Math.round(y * INCH) });

/** @param {Doc} document */
export const projectionOf = (document) =>
  new Projection(/** @type {BattleSheet} */ ({ table: pointOf(sizeOf(document)) }));

/** The nearest place on the table, to a hundredth. @param {Pair} pair @param {Pair} size */
export const within = (pair, size) => pair.map((length, axis) => Math.round(100 * clamp(length, 0, size[axis])) / 100);

/** @param {Doc} piece */
export const outlineOf = ({ outline }) => listOf(outline).slice(0, 400).map(pairOf);

/** @param {Pair[]} pairs */
export const middleOf = (pairs) =>
  [0, 1].map((axis) => (Math.min(...pairs.map((it) => it[axis])) + Math.max(...pairs.map((it) => it[axis]))) / 2);

/** @param {Pair[]} corners */
export const areaOf = (corners) =>
  Math.abs(
    corners.reduce(
      (sum, [x, y], nth) => sum + x * (corners.at(nth - 1)?.[1] ?? 0) - y * (corners.at(nth - 1)?.[0] ?? 0),
      0,
    ),
  ) / 2;

/** @param {Doc} document */
export const unitsOf = (document) => SIDES.flatMap((side) => tablesAt(document, [side, "units"]));
/** @param {Doc} document */
export const zonesOf = (document) =>
  SIDES.flatMap((side) => ["zones", "skirmish-zones"].flatMap((key) => tablesAt(document, [side, key])));

/** What leaves the table is held at its edge, or has no room left in it. @param {Doc} document */
export function placed(document) {
  const isOn = (/** @type {Doc} */ { at }) =>
    pairOf(at).every((length, axis) => length > 0 && length < sizeOf(document)[axis]);
  const hasRoom = (/** @type {Doc} */ { from, to }) =>
    pairOf(from).every((length, axis) => length !== pairOf(to)[axis]);
  return [
    ...tablesAt(document, ["objectives"]).flatMap(([it]) => (isOn(it) ? `The objective "${it.name}"` : [])),
    ...unitsOf(document).flatMap(([unit]) => (isOn(unit) ? `The unit ${unit.id}` : [])),
    ...zonesOf(document).flatMap(([zone, [side]]) => (hasRoom(zone) ? `A zone of the ${side}` : [])),
    ...tablesAt(document, ["terrain"]).map(([{ name, going }]) => `Terrain: ${name ?? going}`),
  ];
}

/** @param {Doc} unit @param {Path} path */
export const facingOf = ({ facing }, [side]) => compass(Number(facing ?? (side === "attacker" ? 0 : 180)) || 0);

/** A rectangle by its south-west and north-east corners. @param {Pair} one @param {Pair} other */
export const rectangle = (one, other) => ({
  from: one.map((length, axis) => Math.min(length, other[axis])),
  to: one.map((length, axis) => Math.max(length, other[axis])),
});

/** A piece, a zone, a unit or an objective, moved and kept on the table. @param {Doc} thing @param {Move} move @param {Pair} size @returns {Doc} */
export function moved(thing, move, size) {
  const to = (/** @type {unknown} */ pair) => within(move(pairOf(pair)), size);
  if ("outline" in thing)
    return {
      ...thing,
      outline: outlineOf(thing)
        .map(to)
        .filter((corner, nth, all) => String(corner) !== String(all.at(nth - 1))),
    };
  return "from" in thing ? { ...thing, ...rectangle(to(thing.from), to(thing.to)) } : { ...thing, at: to(thing.at) };
}

/** The pieces of a table, without those that have left it. @param {Doc} document @param {Move} move @param {Pair} size */
const movedTerrain = (document, move, size) =>
  tablesAt(document, ["terrain"])
    .map(([piece]) => moved(piece, move, size))
    .filter((piece) => areaOf(outlineOf(piece)) > 0);

/** @param {Doc} document @param {Move} move @param {Pair} size @param {(facing: number) => number} [turn] */
function reshaped(document, move, size, turn = (facing) => facing) {
  let next = setList({ ...document, table: size }, ["terrain"], movedTerrain(document, move, size));
  for (const [thing, path] of [...unitsOf(next), ...zonesOf(next), ...tablesAt(next, ["objectives"])])
    next = set(next, path, moved(thing, move, size));
  for (const [unit, path] of unitsOf(next)) {
    const facing = compass(turn(facingOf(unit, path)));
    next = set(next, [...path, "facing"], facing === facingOf({}, path) ? undefined : facing);
  }
  const edge = (/** @type {string} */ name) =>
    EDGES.includes(name) ? EDGES[compass(turn(90 * EDGES.indexOf(name))) / 90] : name;
  return SIDES.reduce(
    (next, side) => setList(next, [side, "flanks"], listOf(get(next, [side, "flanks"])).map(edge)),
    next,
  );
}

/** @param {Doc} document @param {"east" | "north"} axis */
export function mirrored(document, axis) {
  const [width, depth] = sizeOf(document);
  if (axis === "east")
    return reshaped(
      document,
      ([x, y]) => [width - x, y],
      [width, depth],
      (facing) => -facing,
    );
  return reshaped(
    document,
    ([x, y]) => [x, depth - y],
    [width, depth],
    (facing) => 180 - facing,
  );
}

/** By a quarter, clockwise. @param {Doc} document */
export function turned(document) {
  const [width, depth] = sizeOf(document);
  return reshaped(
    document,
    ([x, y]) => [y, width - x],
    [depth, width],
    (facing) => facing + 90,
  );
}

/** @param {Doc} document @param {Pair} size @param {boolean} isAtWest @param {boolean} isAtNorth */
export function resized(document, size, isAtWest, isAtNorth) {
  const [width, depth] = sizeOf(document);
  return reshaped(
    document,
    ([x, y]) => [x + (isAtWest ? size[0] - width : 0), y + (isAtNorth ? 0 : size[1] - depth)],
    size,
  );
}

/** @param {Doc} document @param {Doc} board @param {import("../../editor/games.js").Edge | "instead"} edge @param {boolean} isTurned */
export function joined(document, board, edge, isTurned) {
  const [[width, depth], [across, up]] = [sizeOf(document), sizeOf(board)];
  const own = [edge === "west" ? across : 0, edge === "south" ? up : 0];
  const its = [edge === "east" ? width : 0, edge === "north" ? depth : 0];
  const size =
    edge === "instead"
      ? [across, up]
      : [Math.max(own[0] + width, its[0] + across), Math.max(own[1] + depth, its[1] + up)];
  const next = reshaped(document, ([x, y]) => [x + own[0], y + own[1]], size);
  const terrain = movedTerrain(
    board,
    ([x, y]) => [its[0] + (isTurned ? across - x : x), its[1] + (isTurned ? up - y : y)],
    size,
  );
  return setList(next, ["terrain"], [...(edge === "instead" ? [] : listOf(next.terrain)), ...terrain]);
}
