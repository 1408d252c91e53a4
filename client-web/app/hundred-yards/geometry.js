// Where hexes are on the page. What can be seen or reached from one is for the server to say.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{column: number, row: number}} Place */
/** @typedef {{width: number, height: number}} Extent */

export const RADIUS = 40;
export const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
const MARGIN = 8;

/** @param {Place} place */
export function nameOf({ column, row }) {
  const letter = (/** @type {number} */ at) => String.fromCharCode(65 + at);
  return `${column >= 26 ? letter(Math.floor(column / 26) - 1) : ""}${letter(column % 26)}${row + 1}`;
}

/** @param {string} hex @returns {Place} */
export function placeOf(hex) {
  const letters = [...hex.replace(/\d/g, "")].map((letter) => letter.charCodeAt(0) - 64);
  return { column: letters.reduce((sum, letter) => sum * 26 + letter) - 1, row: Number(hex.replace(/\D/g, "")) - 1 };
}

/** @param {string | Place} hex @returns {Point} */
export function centreOf(hex) {
  const { column, row } = typeof hex === "string" ? placeOf(hex) : hex;
  return { x: MARGIN + RADIUS * (1 + 1.5 * column), y: MARGIN + APOTHEM * (1 + 2 * row + (column & 1)) };
}

/** @param {Wire["Map"]} map */
export function extentOf({ rows }) {
  const { x } = centreOf({ column: rows[0].length - 1, row: 0 });
  return { width: x + RADIUS + MARGIN, height: centreOf({ column: 1, row: rows.length - 1 }).y + APOTHEM + MARGIN };
}

/** The steps in columns and rows to each neighbour, from a higher column and from a lower one. */
const STEPS = [0, 1].map((lower) => [
  [0, -1],
  [1, lower - 1],
  [1, lower],
  [0, 1],
  [-1, lower],
  [-1, lower - 1],
]);

/** A hex's six neighbours, clockwise from north. Some may be off the map. @param {Place} place */
export const neighboursOf = ({ column, row }) =>
  STEPS[column & 1].map((step) => ({ column: column + step[0], row: row + step[1] }));

/** @param {Wire["Map"]} map @param {Point} point */
export function hexAt({ rows }, point) {
  const near = {
    column: Math.round((point.x - MARGIN - RADIUS) / (1.5 * RADIUS)),
    row: Math.floor(point.y / (2 * APOTHEM)),
  };
  const away = (/** @type {Place} */ place) => Math.hypot(centreOf(place).x - point.x, centreOf(place).y - point.y);
  const [nearest] = [near, ...neighboursOf(near)].sort((one, other) => away(one) - away(other));
  return rows[nearest.row]?.[nearest.column] ? nameOf(nearest) : null;
}

/** @param {Point} point */
export const at = ({ x, y }) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** @param {Point} one @param {Point} other @returns {Point} */
export const midway = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** SVG path data for a hex's outline. @param {string | Place} hex */
export function outline(hex, inset = 0) {
  const { x, y } = centreOf(hex);
  const side = RADIUS - inset;
  const slope = (/** @type {number} */ east, /** @type {number} */ south) =>
    at({ x: (east * side) / 2, y: (south * side * APOTHEM) / RADIUS });
  return `M${at({ x: x - side, y })}l${slope(1, -1)}h${side}l${slope(1, 1)} ${slope(-1, 1)}h${-side}z`;
}

/** SVG path data for the side between two hexes. @param {string | Place} one @param {string | Place} other */
export function hexside(one, other) {
  const [near, far] = [centreOf(one), centreOf(other)];
  const { x, y } = midway(near, far);
  const [east, south] = [near.y - far.y, far.x - near.x].map((along) => (along * RADIUS) / (4 * APOTHEM));
  return `M${at({ x: x + east, y: y + south })}L${at({ x: x - east, y: y - south })}`;
}

/** A path through the centres of hexes. @param {string[]} hexes */
export const through = (hexes) => `M${hexes.map((hex) => at(centreOf(hex))).join("L")}`;

/** Every hex's ground, with its place. @param {Wire["Map"]} map */
export const cellsOf = ({ rows }) =>
  rows.flatMap((cells, row) => cells.map((cell, column) => ({ ...cell, column, row })));
