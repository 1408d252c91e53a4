// Hills, and what people have built: roads, bridges, villages, walls, hedges and stakes.

import { around, between, layer, line, loop, oval, polygon, stamped, times } from "./pen.js";
import { houses } from "./stone.js";

/** @typedef {import("./plot.js").Plot} Plot */

/** Hachures down the slope, and a paler top. @param {Plot} plot */
export const hill = (plot) => [
  ...layer("hill-top", [loop(plot.rim(30, 22, 30).map((site) => (site.side.isOpen ? site.edge : site)))]),
  ...layer(
    "slope",
    plot.rim(6, 8, 15).flatMap((site) => (site.side.isOpen ? [] : line([site.edge, site]))),
  ),
];

/** Spots along the middle of a strip, from end to end. @param {Plot} plot @param {number} spacing */
const along = (plot, spacing) =>
  plot.rim(2 * spacing, plot.thickness, plot.thickness).filter(({ side }) => side.length > 3 * plot.thickness);

/** @param {Plot} plot */
export const road = (plot) => layer("rut", stamped(plot.scatter(14, 4), "h1.6"));

/** Planks between parapets. @param {Plot} plot */
export function bridge({ corners }) {
  const [a, b, c, d = c] = corners;
  const planks = times(9, (nth) => [between(a, d, (nth + 0.5) / 9), between(b, c, (nth + 0.5) / 9)]);
  return [...layer("rut", planks.map(line)), ...layer("parapet", [polygon(corners)])];
}

/** @param {Plot} plot */
export const village = (plot) => houses(plot, plot.scatter(40, 11, 0.3));

/** @param {Plot} plot */
export const wall = (plot) =>
  layer(
    "coping",
    along(plot, 5).map((site) => oval(site, plot.any(2.2, 3.2))),
  );

/** @param {Plot} plot */
export const hedge = (plot) =>
  layer(
    "bush",
    along(plot, 5).map((site) => oval(site, plot.any(4, 6))),
  );

/** Crossed poles. @param {Plot} plot */
export const stakes = (plot) =>
  layer(
    "pole",
    along(plot, 6).flatMap((site) =>
      [0.1, 0.4].map((turn) => line([around(site, 6, turn), around(site, 6, turn + 0.5)])),
    ),
  );
