// Just enough geometry to draw and to aim with. The server alone judges. Lengths are hundredths of an inch, and y is north.

export const INCH = 100;
const RADIANS = Math.PI / 180;

/** @param {number} degrees */
export const compass = (degrees) => ((Math.round(degrees) % 360) + 360) % 360;

/** The shorter pivot from one facing to another. @param {number} from @param {number} to */
export const turn = (from, to) => 180 - compass(180 + from - to);

/** @param {Point} from @param {Point} to */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** Whether two poses differ by no more than rounding. @param {Pose} one @param {Pose} other */
export const isSamePose = (one, other) => one.facing === other.facing && distance(one.at, other.at) < 1;

/** @param {Point} from @param {Point} to */
export const bearing = (from, to) => compass(Math.atan2(to.x - from.x, to.y - from.y) / RADIANS);

/** @param {Point} from @param {number} heading @param {number} length @returns {Point} */
export const step = ({ x, y }, heading, length) => ({
  x: x + length * Math.sin(heading * RADIANS),
  y: y + length * Math.cos(heading * RADIANS),
});

/** @param {Point} one @param {Point} other @returns {Point} */
export const midway = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** The point that lies so far to a unit's right, and so far ahead of it. @param {Pose} pose @param {number} right @param {number} ahead */
export const beside = ({ at, facing }, right, ahead) => step(step(at, facing + 90, right), facing, ahead);

/** A point as a unit sees it: `x` to its right, and `y` ahead. @param {Pose} pose @param {Point} point */
export const seenFrom = ({ at, facing }, point) =>
  beside({ at: { x: 0, y: 0 }, facing: -facing }, point.x - at.x, point.y - at.y);

/** A tray's corners, clockwise from the front right. @param {Troops} troops @param {Pose} pose */
export const cornersOf = ({ width, depth }, pose) =>
  [
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ].map(([right, ahead]) => beside(pose, (right * width) / 2, (ahead * depth) / 2));

/** The point of a tray that is nearest to another. @param {Troops} troops @param {Pose} pose @param {Point} point */
export function nearestOn({ width, depth }, pose, point) {
  const { x, y } = seenFrom(pose, point);
  return beside(pose, clamp(x, -width / 2, width / 2), clamp(y, -depth / 2, depth / 2));
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @template T @param {T[]} items @param {(item: T) => number} measure @returns {T | undefined} */
export const leastBy = (items, measure) => items.toSorted((one, other) => measure(one) - measure(other))[0];

/** @typedef {{troops: Troops, pose: Pose}} Body */

/** How far a point is outside a tray. @param {Body} body @param {Point} point */
export const gapTo = ({ troops, pose }, point) => Math.round(distance(nearestOn(troops, pose, point), point));

/** The shortest line between two trays. @param {Body} one @param {Body} other @returns {[Point, Point]} */
export function gapBetween(one, other) {
  const from = (/** @type {Body} */ a, /** @type {Body} */ b) =>
    cornersOf(a.troops, a.pose).map((corner) => [corner, nearestOn(b.troops, b.pose, corner)]);
  const [a, b] = leastBy([...from(one, other), ...from(other, one)], ([a, b]) => distance(a, b)) ?? [];
  return [a, b];
}

/** @param {Point[]} outline @param {Point} point */
export function isInside(outline, { x, y }) {
  const passesEast = (/** @type {Point} */ from, /** @type {number} */ at) => {
    const to = outline[(at + 1) % outline.length];
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
  };
  return outline.filter(passesEast).length % 2 === 1;
}

/** How much of a line lies inside an outline, to a twentieth of an inch. @param {Point[]} outline @param {Point} from @param {Point} to */
export function lengthInside(outline, from, to) {
  const [length, apart] = [distance(from, to), INCH / 20];
  const along = Array.from({ length: Math.round(length / apart) }, (_, nth) => ((nth + 0.5) * apart) / length);
  const at = (/** @type {number} */ part) => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
  });
  return apart * along.filter((part) => isInside(outline, at(part))).length;
}

/** @param {number} length */
export const inches = (length) => `${Number((length / INCH).toFixed(2))}″`;

/** A point as text, to the nearest half inch. @param {Point} point */
export const nameOf = ({ x, y }) => [x, y].map((part) => Math.round((2 * part) / INCH) / 2).join(", ");

/** @param {string} place @returns {Point} */
export function pointOf(place) {
  const [x, y] = place.replace(/[()]/g, "").split(",").map(Number);
  return { x: x * INCH, y: y * INCH };
}
