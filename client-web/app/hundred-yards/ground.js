// Draws the terrain. Each kind is one path, so that even two boards are a few dozen elements.

import { svg } from "../dom.js";
import { at, cellsOf, centreOf, extentOf, hexside, midway, nameOf, neighboursOf, outline } from "./geometry.js";

/** @typedef {import("./geometry.js").Place & Wire["Cell"]} Cell */
/** @typedef {import("./geometry.js").Point} Point */

/** @param {string} look @param {string[]} pieces */
const path = (look, pieces) => svg("path", { class: look, d: pieces.join("") });

/** One path that draws every item. @template T @param {string} look @param {T[]} items @param {(item: T) => string} draw */
const layer = (look, items, draw) => path(look, items.map(draw));

/** Noise from -1 to 1, fixed for each hex, so that no two woods look alike. @param {Cell} cell @param {number} nth */
const jitter = ({ column, row }, nth) => Math.sin(column * 127.1 + row * 311.7 + nth * 74.7);

/** @param {Point} centre @param {number} radius */
const disc = ({ x, y }, radius) =>
  `M${at({ x: x - radius, y })}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** @param {Cell} cell @param {number} east @param {number} south */
const beside = (cell, east, south) => ({ x: centreOf(cell).x + east, y: centreOf(cell).y + south });

/** @param {Cell} cell @param {number} count @param {number} radius @param {number} light Shifts and shrinks each crown. */
function trees(cell, count, radius, light = 0) {
  const crown = (/** @type {unknown} */ _, /** @type {number} */ nth) => {
    const [angle, reach] = [(2 * Math.PI * nth) / (count - 1) + jitter(cell, 0), nth ? 21 + 3 * jitter(cell, nth) : 0];
    const centre = beside(cell, reach * Math.cos(angle) - light, reach * Math.sin(angle) - light);
    return disc(centre, Math.round(radius + 2 * jitter(cell, nth + 9) - 2.5 * light));
  };
  return Array.from({ length: count }, crown).join("");
}

/** @param {Cell} cell @param {number[][]} houses Each is east, south, width and depth. */
function roofs(cell, houses) {
  const roof = (/** @type {number[]} */ [east, south, width, depth]) => {
    const ridge = width > depth ? `m0 ${depth / 2}h${width}` : `m${width / 2} 0v${depth}`;
    return `M${at(beside(cell, east * Math.sign(jitter(cell, 1) || 1) - width / 2, south - depth / 2))}h${width}v${depth}h${-width}z${ridge}`;
  };
  return houses.map(roof).join("");
}

/**
 * SVG path data for a road or river: a curve through each hex, continued off the map at an edge.
 * @param {Cell[]} cells @param {Wire["Map"]} map
 */
function network(cells, map) {
  const names = new Set(cells.map(nameOf));
  const isOff = (/** @type {import("./geometry.js").Place} */ { column, row }) => !map.rows[row]?.[column];
  return cells.map((cell) => {
    const [centre, around] = [centreOf(cell), neighboursOf(cell)];
    const linked = [0, 1, 2, 3, 4, 5].filter((way) => !isOff(around[way]) && names.has(nameOf(around[way])));
    const onward =
      linked.length === 1
        ? [3, 2, 4].map((turn) => (linked[0] + turn) % 6).find((way) => isOff(around[way]))
        : undefined;
    const ends = [...linked, ...(onward === undefined ? [] : [onward])].map((way) =>
      at(midway(centre, centreOf(around[way]))),
    );
    return ends.length === 2
      ? `M${ends[0]}Q${at(centre)} ${ends[1]}`
      : ends.map((end) => `M${at(centre)}L${end}`).join("");
  });
}

/** @param {Sheet} sheet */
export function ground({ map, victory }) {
  const cells = cellsOf(map);
  const of = (/** @type {Wire["Terrain"][]} */ ...terrains) => cells.filter((cell) => terrains.includes(cell.terrain));
  const levels = [...new Set(cells.map((cell) => Math.min(cell.level, 3)))];
  const contours = cells.flatMap((cell) =>
    neighboursOf(cell)
      .filter(({ column, row }) => (map.rows[row]?.[column]?.level ?? 9) < cell.level)
      .map((lower) => hexside(cell, lower)),
  );
  const [rivers, roads] = [network(of("river", "ford", "bridge"), map), network(of("road", "bridge"), map)];
  const spans = of("road", "bridge").flatMap(({ terrain }, nth) => (terrain === "bridge" ? roads[nth] : []));
  const rows = [
    [-16, -14],
    [0, -14],
    [16, -14],
    [-24, 2],
    [-8, 2],
    [8, 2],
    [24, 2],
    [-16, 18],
    [0, 18],
    [16, 18],
  ];
  const tuft = (/** @type {Point} */ root) => `M${at(root)}m-8 0h16m-8 0v-7m-3 7l-3-5m9 5l3-5`;
  const farm = [
    [-8, -4, 30, 16],
    [16, 12, 13, 20],
  ];
  const star = (/** @type {string} */ hex) =>
    `M${at(centreOf(hex))}m30-9l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6-4.5-4.2 6-.7z`;
  const label = (/** @type {Cell} */ cell) =>
    svg("text", { x: centreOf(cell).x, y: centreOf(cell).y - 25 }, nameOf(cell), cell.level > 0 && ` ▲${cell.level}`);
  return svg(
    "g",
    { class: "ground" },
    svg("rect", { class: "margin", ...extentOf(map), rx: 4 }),
    levels.map((level) =>
      path(
        `level-${level}`,
        cells.filter((cell) => Math.min(cell.level, 3) === level).map((cell) => outline(cell)),
      ),
    ),
    layer("marsh", of("marsh"), (cell) => outline(cell, 5)),
    path(
      "reeds",
      of("marsh").flatMap((cell) =>
        [
          [-14, -4],
          [13, 2],
          [-4, 18],
        ].map(([east, south]) => tuft(beside(cell, east, south))),
      ),
    ),
    path("contour", contours),
    ["bank", "river"].map((look) => path(look, rivers)),
    path(
      "stones",
      of("ford").flatMap((cell) =>
        [
          [-9, -3],
          [0, 4],
          [9, -3],
          [0, -9],
        ].map(([east, south]) => disc(beside(cell, east, south), 3)),
      ),
    ),
    ["parapet", "bridge"].map((look) => path(look, spans)),
    ["verge", "road"].map((look) => path(look, roads)),
    path(
      "orchard",
      of("orchard").flatMap((cell) => rows.map(([east, south]) => disc(beside(cell, east, south), 5))),
    ),
    layer("light-woods", of("light-woods"), (cell) => trees(cell, 6, 12)),
    layer("heavy-woods", of("heavy-woods"), (cell) => trees(cell, 8, 15)),
    path("sunlit", [
      ...of("light-woods").map((cell) => trees(cell, 6, 12, 2)),
      ...of("heavy-woods").map((cell) => trees(cell, 8, 15, 3)),
    ]),
    layer("wooden", of("rural-building"), (cell) => roofs(cell, farm)),
    layer("stone", of("stone-building"), (cell) => roofs(cell, farm)),
    layer("urban", of("urban-building"), (cell) =>
      roofs(cell, [
        [0, -10, 48, 18],
        [-16, 13, 18, 26],
        [14, 15, 26, 18],
      ]),
    ),
    layer("foxholes", map.foxholes, (hex) => `M${at(centreOf(hex))}m-28 12l7 9l7-5l7 11l7-6l7 6l7-11l7 5l7-9`),
    layer("grid", cells, (cell) => outline(cell)),
    layer("wall", map.walls, ([one, other]) => hexside(one, other)),
    layer("objective", victory.objectives, (hex) => outline(hex, 3)),
    path("star", [...victory.objectives, ...victory.prizes.map((prize) => prize.hex)].map(star)),
    svg("g", { class: "names" }, cells.map(label)),
  );
}
