// Path data and seeded noise, for drawing many small marks as one element. Lengths are SVG units.

import { svg } from "../../dom.js";

/** @typedef {{x: number, y: number}} Spot */

/** Numbers from 0 to 1, the same for one seed in every engine. @param {string} seed */
export function noise(seed) {
  let state = 1;
  for (const letter of seed) state = Math.imul(state, 31) + letter.charCodeAt(0);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

/** @param {number} length */
export const rounded = (length) => Math.round(length * 10) / 10;

/** @param {Spot} spot */
export const pair = ({ x, y }) => `${rounded(x)} ${rounded(y)}`;

/** @param {Spot} spot @param {number} right @param {number} down */
export const moved = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

/** @param {Spot} from @param {Spot} to @param {number} part */
export const between = (from, to, part) => moved(from, (to.x - from.x) * part, (to.y - from.y) * part);

/** The spot at a distance from a centre, some part of a whole turn clockwise from north. @param {Spot} centre @param {number} radius @param {number} turn */
export const around = (centre, radius, turn) =>
  moved(centre, radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn));

/** @template T @param {number} count @param {(nth: number) => T} make */
export const times = (count, make) => Array.from({ length: count }, (_, nth) => make(nth));

/** @param {Spot[]} spots */
export const line = (spots) => `M${spots.map(pair).join("L")}`;

/** @param {Spot[]} corners */
export const polygon = (corners) => `${line(corners)}Z`;

/** A closed curve that rounds off each corner. @param {Spot[]} corners */
export function loop(corners) {
  const after = (/** @type {number} */ nth) => pair(between(corners[nth], corners[(nth + 1) % corners.length], 0.5));
  return `M${after(corners.length - 1)}${corners.map((corner, nth) => `Q${pair(corner)} ${after(nth)}`).join("")}Z`;
}

/** @param {Spot} centre @param {number} wide Half its width. @param {number} [high] Half its height. */
export function oval(centre, wide, high = wide) {
  const [x, y] = [rounded(wide), rounded(high)];
  return `M${pair(moved(centre, -x, 0))}a${x} ${y} 0 0 1 ${2 * x} 0a${x} ${y} 0 0 1 ${-2 * x} 0`;
}

/** @param {Spot} centre @param {number} radius @param {number} [points] @param {number} [waist] The inner radius, as a part of the outer. @param {number} [turn] */
export const star = (centre, radius, points = 5, waist = 0.45, turn = 0) =>
  polygon(times(2 * points, (nth) => around(centre, radius * (nth % 2 ? waist : 1), turn + nth / (2 * points))));

/** A mark, in relative path data, repeated at each spot. @param {Spot[]} spots @param {string} mark */
export const stamped = (spots, mark) => spots.map((spot) => `M${pair(spot)}${mark}`);

/** One element for all the marks of a kind, or none if there are none. @param {string} kind @param {string[]} marks */
export const layer = (kind, marks) => (marks.length > 0 ? [svg("path", { class: kind, d: marks.join("") })] : []);
