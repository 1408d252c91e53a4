// Woods, as masses of crowns that are lit from the north-west.

import { around, layer, moved, oval, pair, rounded, star, times } from "./pen.js";

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {(centre: import("./pen.js").Spot, radius: number, turn: number) => string} Crown */

/** @type {Crown} */
function leafy(centre, radius, turn) {
  const [first, ...rest] = times(7, (nth) => pair(around(centre, radius * 0.82, turn + nth / 6)));
  const lobe = rounded(radius * 0.46);
  return `M${first}${rest.map((to) => `A${lobe} ${lobe} 0 0 1 ${to}`).join("")}`;
}

/** @type {Crown} */
const needled = (centre, radius, turn) => star(centre, radius * 1.1, 8, 0.62, turn);

/** @param {Plot} plot @param {import("./plot.js").Site[]} sites @param {number} size @param {Crown} crown */
function canopy(plot, sites, size, crown) {
  const all = sites.map((site) => ({
    ...site,
    radius: Math.min(size * plot.coarseness * plot.any(0.8, 1.2), site.room),
    turn: plot.random(),
    isTall: plot.random() < 0.45,
  }));
  const tier = (/** @type {string} */ height, /** @type {typeof all} */ trees) => [
    ...layer(
      "crown-shade",
      trees.map((tree) =>
        oval(moved(tree, tree.radius / 7, tree.radius / 5), Math.min(tree.radius, tree.room - tree.radius / 4)),
      ),
    ),
    ...layer(
      `crown-${height}`,
      trees.map((tree) => crown(tree, tree.radius, tree.turn)),
    ),
    ...layer(
      "crown-light",
      trees.map((tree) => crown(moved(tree, -tree.radius / 6, -tree.radius / 5), tree.radius * 0.55, tree.turn)),
    ),
  ];
  const [tall, low] = [true, false].map((isTall) => all.filter((tree) => tree.isTall === isTall));
  return [...tier("low", low), ...tier("tall", tall)];
}

/** @param {Plot} plot */
const thickly = (plot) => [...plot.rim(15, 7, 10).filter(({ room }) => room > 2), ...plot.scatter(17, 14, 0.3)];

/** @param {Plot} plot */
export const trees = (plot) => canopy(plot, thickly(plot), 11.5, leafy);

/** @param {Plot} plot */
export const pines = (plot) => canopy(plot, thickly(plot), 10.5, needled);

/** @param {Plot} plot */
export const orchard = (plot) => canopy(plot, plot.scatter(19, 5, 0.03), 8, leafy);

/** Bushes that straggle a little beyond the outline, and lie beneath it. @param {Plot} plot */
export const underwood = (plot) =>
  layer(
    "underwood",
    plot.rim(11, 0, 0).flatMap(({ edge, side }) => (side.isOpen ? [] : leafy(edge, plot.any(2.5, 7.5), plot.random()))),
  );
