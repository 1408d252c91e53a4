// Draws what is printed over the terrain: walls, foxholes, the grid and the hexes' names.

import { svg } from "../../dom.js";
import { at, hexside, nameOf, outline } from "../geometry.js";
import { layer } from "./pen.js";
import { pits } from "./works.js";

/** @typedef {import("./land.js").Plot} Plot */

/** The greatest step in level that is drawn as a slope. */
const SLOPE = 2;
/** A hex's three northern sides, from its centre. Its neighbours draw the rest. */
const NORTH = "m-40 0 20-34.6h40l20 34.6";

const isWooded = (/** @type {Plot} */ { terrain }) => terrain.endsWith("woods") || terrain === "jungle";

/** @param {Wire["Map"]} map */
export function works({ walls, foxholes }) {
  const stones = walls.map(([one, other]) => hexside(one, other));
  return [...pits(foxholes), layer("wall-shade", stones, 1.5, 2), layer("wall", stones), layer("wall-stones", stones)];
}

/** The sides where the ground falls sheer. @param {Plot[]} plots */
export function cliffs(plots) {
  const sides = plots.flatMap((plot) =>
    plot.around.flatMap((next) => (next && !next.isOff && plot.level - next.level > SLOPE ? hexside(plot, next) : [])),
  );
  return [layer("cliff", sides), layer("crags", sides)];
}

/** @param {Plot[]} plots */
export const grid = (plots) => [
  layer(
    "grid",
    plots.map((plot) => `M${at(plot)}${NORTH}`),
  ),
  layer(
    "grid pale",
    plots.filter((plot) => isWooded(plot) && !plot.isOff).map((plot) => outline(plot)),
  ),
];

/** Each hex's name and, on a hill, a peak and its level. @param {Plot[]} plots */
export function names(plots) {
  const group = (/** @type {string} */ look, /** @type {Plot[]} */ some) => {
    const text = (/** @type {Plot} */ plot, /** @type {number} */ east, /** @type {string | number} */ words) =>
      svg("text", { x: plot.x + east, y: Math.round(plot.y - 25) }, words);
    const high = some.filter(({ level }) => level > 0);
    return svg(
      "g",
      { class: look },
      some.map((plot) => text(plot, plot.level > 0 ? -8 : 0, nameOf(plot))),
      layer(
        "peaks",
        high.map((plot) => `M${plot.x + 3} ${Math.round(plot.y - 25)}h8l-4-7z`),
      ),
      svg(
        "g",
        { class: "levels" },
        high.map((plot) => text(plot, 14.5, plot.level)),
      ),
    );
  };
  // Text with a halo is slow to draw, so only a name that may lie on something has one.
  const lookOf = (/** @type {Plot} */ plot) => {
    if (isWooded(plot)) return "pale";
    return plot.terrain === "open" && ["open", "road"].includes(plot.around[0]?.terrain ?? "") ? "bare" : "haloed";
  };
  return ["bare", "haloed", "pale"].map((look) =>
    group(
      `names ${look}`,
      plots.filter((plot) => lookOf(plot) === look),
    ),
  );
}
