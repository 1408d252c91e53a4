// The map as the art needs it: each hex with its centre and neighbours, and the outlines of regions.

import { APOTHEM, RADIUS, centreOf, neighboursOf, placeOf } from "../geometry.js";
import { along, frame, shaken } from "./pen.js";

/** @typedef {import("../geometry.js").Point} Point */
/**
 * A hex. `around` is its neighbours, clockwise from north, and `linked` those to which a road is drawn.
 * @typedef {import("../geometry.js").Place & Point & Wire["Cell"] & {isOff: boolean, around: (Plot | undefined)[], linked: Plot[]}} Plot
 */

export const WAYS = [0, 1, 2, 3, 4, 5];

/** The bearing of a neighbour, in radians. A half gives a corner's. @param {number} way */
export const angleOf = (way) => (Math.PI * (way - 1.5)) / 3;

const NORMALS = WAYS.map((way) => frame({ x: 0, y: 0 }, angleOf(way))(1));

/** Every hex, and a ring of them off the map into which woods and hills run on. @param {Wire["Map"]} map */
export function plotsOf({ rows, roads = [] }) {
  /** @type {<T>(items: T[]) => T[]} */
  const padded = (items) => [items[0], ...items, items[items.length - 1]];
  /** @type {Plot[][]} */
  const grid = padded(rows).map((cells, down) =>
    padded(cells).map(({ terrain, level }, across) => {
      const [column, row] = [across - 1, down - 1];
      const { x, y } = centreOf({ column, row });
      return { column, row, x, y, terrain, level, isOff: !rows[row]?.[column], around: [], linked: [] };
    }),
  );
  const plots = grid.flat();
  for (const plot of plots) plot.around = neighboursOf(plot).map(({ column, row }) => grid[row + 1]?.[column + 1]);
  for (const ends of roads) {
    const [one, other] = ends.map(placeOf).map(({ column, row }) => grid[row + 1][column + 1]);
    one.linked.push(other);
    other.linked.push(one);
  }
  return plots;
}

/** The middle of one of a hex's sides. @param {Plot} plot @param {number} way */
export const sideOf = ({ x, y }, way) => ({ x: x + APOTHEM * NORMALS[way].x, y: y + APOTHEM * NORMALS[way].y });

/**
 * The outlines of the regions that some hexes make, each as the sides that it follows clockwise, with the corner after each.
 * @param {Plot[]} plots
 */
function bordersOf(plots) {
  /** @type {Map<Plot | undefined, boolean[]>} */
  const followed = new Map(plots.map((plot) => [plot, []]));
  const follow = (/** @type {Plot} */ plot, /** @type {number} */ way) => {
    const sides = [];
    for (let done = followed.get(plot); done && !done[way]; done = followed.get(plot)) {
      done[way] = true;
      const next = plot.around[(way + 1) % 6];
      const isConvex = !next || !followed.has(next);
      sides.push({ plot, way, isConvex, corner: frame(plot, angleOf(way + 0.5))(RADIUS) });
      [plot, way] = isConvex ? [plot, (way + 1) % 6] : [next, (way + 5) % 6];
    }
    return sides;
  };
  return plots
    .flatMap((plot) => WAYS.filter((way) => !followed.has(plot.around[way])).map((way) => follow(plot, way)))
    .filter((sides) => sides.length > 0);
}

/**
 * Natural outlines for the regions that some hexes make. They round each corner off, and enter another hex only at its corner.
 * @param {Plot[]} plots @param {number} reach 1 is as far as the hexes' sides. @param {number} wobble
 */
export const regionsOf = (plots, reach, wobble) =>
  bordersOf(plots).map((sides) =>
    sides.flatMap(({ plot, way, corner, isConvex }) => [
      shaken(along(plot, sideOf(plot, way), reach), wobble),
      shaken(along(plot, corner, reach * (isConvex ? 0.88 : 1.18)), wobble),
    ]),
  );

/** The exact outlines of the regions that some hexes make. @param {Plot[]} plots @param {number} inset */
export const edgesOf = (plots, inset) =>
  bordersOf(plots).map((sides) =>
    sides.map(({ way, corner, isConvex }) =>
      frame(corner, angleOf(isConvex ? way + 0.5 : way - 0.5))((-inset * RADIUS) / APOTHEM),
    ),
  );

/**
 * The points of a lattice that lie in some hexes, and clear of their regions' edges. It runs on from hex to hex.
 * @param {Plot[]} plots @param {{spacing: number, clearance: number, wobble: number}} planting
 */
export function scatter(plots, { spacing, clearance, wobble }) {
  /** @type {Set<Plot | undefined>} */
  const region = new Set(plots);
  /** @type {Point[]} */
  const points = [];
  const rise = spacing * 0.87;
  for (const plot of plots) {
    const limits = plot.around.map((next) => APOTHEM - (region.has(next) ? 0 : clearance));
    for (let row = Math.ceil((plot.y - APOTHEM) / rise); row * rise < plot.y + APOTHEM; row++) {
      const [y, shift] = [row * rise, ((row & 1) * spacing) / 2];
      for (let x = Math.floor((plot.x - RADIUS) / spacing) * spacing + shift; x < plot.x + RADIUS; x += spacing) {
        if (NORMALS.every((normal, way) => (x - plot.x) * normal.x + (y - plot.y) * normal.y < limits[way]))
          points.push(shaken({ x, y }, wobble));
      }
    }
  }
  return points;
}
