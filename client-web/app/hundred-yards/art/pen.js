// Short path data for the map's shapes, and the noise that varies them.

import { svg } from "../../dom.js";
import { at, midway } from "../geometry.js";

/** @typedef {import("../geometry.js").Point} Point */

/** One path for many shapes, or nothing if there are none. @param {string} look @param {string[]} shapes */
export const layer = (look, shapes, east = 0, south = east) =>
  shapes.length > 0 &&
  svg("path", { class: look, d: shapes.join(""), transform: east !== 0 && `translate(${east} ${south})` });

/** A number from -1 to 1 that is always the same for a point and a seed. @param {Point} point */
export function noise({ x, y }, seed = 0) {
  let hash = Math.imul(Math.round(x), 0x2c9277b5) ^ Math.imul(Math.round(y) + 977 * seed, 0x5f356495);
  hash = Math.imul(hash ^ (hash >>> 15), 0x45d9f3b);
  hash = Math.imul(hash ^ (hash >>> 13), 0x45d9f3b);
  return hash / 2 ** 31;
}

/** One of some items, always the same for a point and a seed. @template T @param {T[]} items @param {Point} point */
export const pick = (items, point, seed = 0) => items[Math.floor(((noise(point, seed) + 1) / 2) * items.length)];

/** @param {Point} point @param {number} reach @returns {Point} */
export const shaken = (point, reach, seed = 0) => ({
  x: point.x + reach * noise(point, seed + 31),
  y: point.y + reach * noise(point, seed + 32),
});

/** The point that is a share of the way from one to another. @param {Point} from @param {Point} to @param {number} share */
export const along = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(other.x - one.x, other.y - one.y);

/** In radians, clockwise from east. @param {Point} from @param {Point} to */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** Gives points by how far they are ahead of an origin, and to its right. @param {Point} origin @param {number} angle */
export function frame({ x, y }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (/** @type {number} */ ahead, right = 0) => ({
    x: x + ahead * cos - right * sin,
    y: y + ahead * sin + right * cos,
  });
}

/** A point to the nearest unit, which is fine enough for anything that grows. @param {Point} point */
export const near = ({ x, y }) => `${Math.round(x)} ${Math.round(y)}`;

/** A disc as wide as the stroke that draws it. @param {Point} centre */
export const dot = (centre) => `M${near(centre)}h.1`;

/** @param {Point[]} points */
export const line = (points) => `M${points.map(at).join(" ")}`;

/** @param {Point[]} corners */
export const polygon = (corners) => `${line(corners)}z`;

/** A closed curve that cuts each corner. @param {Point[]} corners */
export function rounded(corners) {
  const after = corners.map((corner, nth) => midway(corner, corners[(nth + 1) % corners.length]));
  return `M${at(after[after.length - 1])}Q${corners.map((corner, nth) => `${at(corner)} ${at(after[nth])}`).join(" ")}z`;
}

/** The path data that follows a move to the first point, and bulges between each two like foliage. @param {Point[]} points Clockwise. */
export function lobes(points) {
  const lobe = (/** @type {Point} */ from, /** @type {number} */ nth) => {
    const to = points[(nth + 1) % points.length];
    const [x, y] = [Math.round(to.x) - Math.round(from.x), Math.round(to.y) - Math.round(from.y)];
    return `${near({ x: x / 2 + y * 0.55, y: y / 2 - x * 0.55 })} ${x} ${y}`;
  };
  return `q${points.map(lobe).join(" ").replaceAll(" -", "-")}z`;
}

/** Path data for a star, from its centre. @param {number} radius */
export function star(radius, points = 5, waist = 0.45) {
  const corners = Array.from({ length: 2 * points }, (_, nth) =>
    frame({ x: 0, y: 0 }, Math.PI * (nth / points - 0.5))(nth % 2 ? radius * waist : radius),
  );
  const steps = corners.slice(1).map(({ x, y }, nth) => at({ x: x - corners[nth].x, y: y - corners[nth].y }));
  return `m0 ${-radius} ${steps.join(" ")}z`;
}
