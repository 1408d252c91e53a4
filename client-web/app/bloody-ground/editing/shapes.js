// Makes outlines of few corners from what a hand draws.

/** @typedef {import("./table.js").Pair} Pair */

/** How far a corner may be from what was drawn, in inches. */
const TOLERANCE = 0.45;

/** @param {Pair} one @param {Pair} other */
export const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** The corners of a line, by Ramer, Douglas and Peucker's method. @param {Pair[]} line @returns {Pair[]} */
export function simplified(line) {
  if (line.length < 3) return line;
  const [[x, y], last] = [line[0], line[line.length - 1]];
  const length = apart(line[0], last);
  const off = line.map((it) =>
    length < TOLERANCE ? apart(it, last) : Math.abs((last[0] - x) * (it[1] - y) - (last[1] - y) * (it[0] - x)) / length,
  );
  const farthest = off.reduce((most, away, nth) => (away > off[most] ? nth : most), 0);
  if (off[farthest] <= TOLERANCE) return [line[0], last];
  return [...simplified(line.slice(0, farthest + 1)).slice(0, -1), ...simplified(line.slice(farthest))];
}

/** A loop, or a rectangle by its diagonal. A hand runs on past where it began, and that is left out. @param {Pair[]} corners */
export function loop(corners) {
  const [first, last] = [corners[0], corners[corners.length - 1]];
  if (corners.length === 2) return [first, [last[0], first[1]], last, [first[0], last[1]]];
  const closed = corners.findIndex((corner, nth) => nth > 2 && apart(corner, first) < 3 * TOLERANCE);
  return closed > 0 ? corners.slice(0, closed) : corners;
}

/** A band along a line. @param {Pair[]} line @param {number} width */
export function band(line, width) {
  const direction = (/** @type {Pair} */ from, /** @type {Pair} */ to) =>
    to.map((length, axis) => (length - from[axis]) / (apart(from, to) || 1));
  const bank = (/** @type {number} */ side) =>
    line.map((corner, nth) => {
      const [before, after] = [direction(line[nth - 1] ?? corner, corner), direction(corner, line[nth + 1] ?? corner)];
      const [east, north] = direction([0, 0], [before[0] + after[0], before[1] + after[1]]);
      return [corner[0] - (side * north * width) / 2, corner[1] + (side * east * width) / 2];
    });
  return [...bank(1), ...bank(-1).reverse()];
}
