// Lays out roads and rivers as curves from side to side of each hex, which meet at the sides without a kink.

import { at, midway } from "../geometry.js";
import { WAYS, angleOf, sideOf } from "./land.js";
import { along, bearing, distance, frame, line, noise } from "./pen.js";

/** @typedef {import("./land.js").Plot} Plot */
/** @typedef {import("../geometry.js").Point} Point */
/** A Bézier curve, and the hex that it belongs to. @typedef {{plot: Plot, points: Point[]}} Stretch */
/**
 * @typedef {object} Habit
 * @property {number} meander From 0, for as straight as it can be, to 1, for swinging through every hex's centre.
 * @property {number} wobble How far from the middle of a side it may cross.
 * @property {number} seed
 * @property {(plot: Plot, next: Plot) => boolean} [joins] Whether two of its hexes that touch are joined. Usually all are.
 * @property {(plot: Plot) => boolean} leadsTo Whether a dead end runs on into this hex.
 */

/** How far a course runs on past its last side, off the map and into a yard. */
const OVERRUN = { off: 60, yard: 8 };

const opposite = (/** @type {number} */ way) => (way + 3) % 6;

/**
 * The sides by which a course leaves a hex. Where three of its hexes touch, it keeps to the row and the column, as the
 * scenario's author wrote it, and leaves out the diagonal.
 * @param {Plot} plot @param {Set<Plot | undefined>} course @param {Habit} habit
 */
function exitsOf(plot, course, { leadsTo, joins: areJoined = () => true }) {
  const joins = (/** @type {number} */ way) =>
    course.has(plot.around[way % 6]) && areJoined(plot, plot.around[way % 6] ?? plot);
  const isDrawn = (/** @type {number} */ way) => plot.linked.some((next) => next === plot.around[way]);
  const isInRow = (/** @type {number} */ way) => plot.around[way]?.row === plot.row;
  const isShortCut = (/** @type {number} */ way) => way % 3 > 0 && !isInRow(way) && (joins(way + 1) || joins(way + 5));
  const exits = WAYS.filter((way) => joins(way) && (isDrawn(way) || !isShortCut(way)));
  if (exits.length > 1) return exits;
  // A hex that is alone is crossed between two sides that are unlike it, as a bridge is from bank to bank.
  const isAshore = (/** @type {number} */ way) => plot.around[way]?.terrain !== "river";
  const entry = exits[0] ?? WAYS.find((way) => isAshore(way) && isAshore(opposite(way))) ?? 0;
  const ahead = [isInRow(entry) ? 6 - entry : opposite(entry), ...[3, 2, 4].map((turn) => (entry + turn) % 6)];
  const onward = ahead.find((way) => plot.around[way]?.isOff || leadsTo(plot.around[way] ?? plot));
  const isThrough = exits.length === 0 || plot.terrain === "bridge" || plot.terrain === "ford";
  return onward === undefined && !isThrough ? [entry] : [entry, onward ?? ahead[0]];
}

/** Pairs a hex's exits, the most nearly opposite first. One may be left over. @param {number[]} exits @returns {number[][]} */
function paired(exits) {
  for (const turn of [3, 2, 1]) {
    const one = exits.find((way) => exits.includes((way + turn) % 6));
    if (one === undefined) continue;
    const pair = [one, (one + turn) % 6];
    return [pair, ...paired(exits.filter((way) => !pair.includes(way)))];
  }
  return exits.map((way) => [way]);
}

/** The point that is a share of the way along a stretch. @param {Point[]} points @param {number} share @returns {Point} */
export const pointOn = (points, share) =>
  points.length === 1
    ? points[0]
    : pointOn(
        points.slice(1).map((to, nth) => along(points[nth], to, share)),
        share,
      );

/** @param {Plot[]} plots @param {Habit} habit @returns {Stretch[]} */
export function stretchesOf(plots, habit) {
  /** @type {Set<Plot | undefined>} */
  const course = new Set(plots);
  /** @type {Map<Plot | undefined, number[][]>} */
  const pairs = new Map(plots.map((plot) => [plot, paired(exitsOf(plot, course, habit))]));
  const gate = (/** @type {Plot} */ plot, /** @type {number} */ way) => {
    const side = sideOf(plot, way);
    return frame(side, angleOf(way % 3))(0, habit.wobble * noise(side, habit.seed));
  };
  /** Where the stretch that leaves by a side comes from. @param {Plot} plot @param {number} way @returns {Point} */
  const source = (plot, way) => {
    const [main, ...branches] = pairs.get(plot) ?? [];
    const other = [main, ...branches].find((pair) => pair.includes(way))?.find((exit) => exit !== way);
    if (other !== undefined) return gate(plot, other);
    return main.length === 1 ? plot : midway(gate(plot, main[0]), gate(plot, main[1]));
  };
  /** Gives points along the course's heading as it leaves by a side. @param {Plot} plot @param {number} way */
  const leaving = (plot, way) => {
    const [next, here] = [plot.around[way], gate(plot, way)];
    const toward = next && course.has(next) ? source(next, opposite(way)) : here;
    const [straight, square] = [bearing(source(plot, way), toward), angleOf(way)];
    return frame(here, straight + habit.meander * (1 + noise(here) / 2) * Math.sin(square - straight));
  };
  /** The curve between two exits, or from one to the hex's main course. @param {Plot} plot @param {number[]} pair @returns {Point[]} */
  const curve = (plot, [way, other]) => {
    const [start, [main]] = [leaving(plot, way), pairs.get(plot) ?? []];
    const pull = -distance(start(0), source(plot, way)) / 3;
    if (other !== undefined) return [start(0), start(pull), leaving(plot, other)(pull), gate(plot, other)];
    const end = main.length === 1 ? plot : pointOn(curve(plot, main), 0.5);
    return [start(0), start(pull), end, end];
  };
  return plots.flatMap((plot) => {
    const exits = pairs.get(plot) ?? [];
    const loose = exits.flat().filter((way) => !course.has(plot.around[way]));
    const overruns = loose.map((way) =>
      [0, 1].map((share) => leaving(plot, way)(share * (plot.around[way]?.isOff ? OVERRUN.off : OVERRUN.yard))),
    );
    return [...exits.map((pair) => curve(plot, pair)), ...overruns].map((points) => ({ plot, points }));
  });
}

/** @param {Stretch} stretch */
export const drawn = ({ points }) =>
  points.length === 2 ? line(points) : `M${at(points[0])}C${points.slice(1).map(at).join(" ")}`;
