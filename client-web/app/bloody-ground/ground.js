// The empty table: its scale, its terrain and its objectives.

import { svg } from "../dom.js";
import { INCH, isInside } from "./geometry.js";
import { Projection, SCALE } from "./projection.js";

/** Noise from 0 to 1, fixed for each point. @param {number} x @param {number} y */
const scatter = (x, y) => Math.abs((Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1);

/** Points about an inch apart, all well inside an outline. @param {Point[]} outline @param {number} apart */
function scatterInside(outline, apart) {
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  const points = [];
  for (let x = Math.min(...xs); x < Math.max(...xs); x += apart)
    for (let y = Math.min(...ys); y < Math.max(...ys); y += apart)
      points.push({ x: x + apart * 0.7 * scatter(x, y), y: y + apart * 0.7 * scatter(y, x) });
  const isWellInside = (/** @type {Point} */ { x, y }) =>
    [-35, 35].every((by) => isInside(outline, { x: x + by, y }) && isInside(outline, { x, y: y + by }));
  return points.filter(isWellInside);
}

/** @param {Projection} projection @param {Wire["Feature"]} feature @param {number} apart */
function terrain(projection, { going, outline }, apart) {
  const tree = (/** @type {Point} */ at) => `M${projection.pair(at)}m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0`;
  const tuft = (/** @type {Point} */ at) => `M${projection.pair(at)}m-4-3l2 5m2-7v7m4-5l-2 5`;
  const growth = going === "solid" ? [] : scatterInside(outline, apart).map(going === "woods" ? tree : tuft);
  return [projection.shape(`going ${going}`, outline), svg("path", { class: `growth ${going}`, d: growth.join("") })];
}

/** @param {Point[]} outline */
const middleOf = (outline) =>
  outline.reduce((sum, { x, y }) => ({ x: sum.x + x / outline.length, y: sum.y + y / outline.length }), { x: 0, y: 0 });

/** @param {BattleSheet} sheet */
export function ground(sheet) {
  const [projection, { table }] = [new Projection(sheet), sheet];
  const [across, up] = [Projection.ticks(table.x), Projection.ticks(table.y)];
  const grid = [
    ...across.map((x) =>
      projection.through([
        { x, y: 0 },
        { x, y: table.y },
      ]),
    ),
    ...up.map((y) =>
      projection.through([
        { x: 0, y },
        { x: table.x, y },
      ]),
    ),
  ];
  // Sparser where there is much of it, so that no table has thousands of trees.
  const apart = INCH * Math.max(1, table.x / 6000, sheet.terrain.length / 20);
  const objective = (/** @type {Wire["Objective"]} */ { name, at, within, points }) => [
    projection.circle("hold", at, within),
    projection.words("star", at, "★"),
    projection.words("names", { x: at.x, y: at.y - 0.9 * INCH }, `${name}, ${points}`),
  ];
  return svg(
    "g",
    { class: "field" },
    svg("rect", { class: "margin", width: projection.width, height: projection.height }),
    projection.shape("level-0", Projection.corners({ from: { x: 0, y: 0 }, to: table })),
    sheet.terrain.flatMap((feature) => terrain(projection, feature, apart)),
    svg("path", { class: "grid", d: grid.join("") }),
    across.map((x) => projection.words("names", { x, y: -9 * SCALE }, String(x / INCH))),
    up.map((y) => projection.words("names", { x: -9 * SCALE, y }, String(y / INCH))),
    sheet.terrain.map(({ name, outline }) => projection.words("names", middleOf(outline), name)),
    sheet.objectives.flatMap(objective),
  );
}
