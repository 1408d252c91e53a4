// Water: brooks, lakes, marshes and fords.

import { distance, leastBy } from "../geometry.js";
import { between, layer, loop, moved, noise, oval, pair, stamped, times } from "./pen.js";

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {import("./pen.js").Spot} Spot */

const RIPPLE = "m-7 0q1.8-2 3.5 0t3.5 0 3.5 0 3.5 0";
const REEDS = "m-4 2h8m-6 0l-1.5-4m3.5 4v-6m2 6l1.5-4";

/** A wavering line within the banks. @param {Plot} plot @param {number} least @param {number} most */
const shore = (plot, least, most) =>
  loop(plot.rim(19, least, most).flatMap((site) => (site.side.isOpen ? [site.edge, site.edge] : site)));

/** Water that can be waded, between banks. @param {Plot} plot */
export const shallows = (plot) => [
  ...layer("shoal", [shore(plot, 1, 7)]),
  ...layer("channel", [shore(plot, 8, 14)]),
  ...layer("ripple", stamped(plot.scatter(24, 11), RIPPLE)),
  ...layer(
    "rushes",
    stamped(
      plot.rim(30, 4, 6).filter(({ side, room }) => !side.isOpen && room > 3 && plot.random() < 0.7),
      REEDS,
    ),
  ),
];

/** @param {Plot} plot */
export const depths = (plot) => [
  ...layer("channel", [shore(plot, 4, 8)]),
  ...layer("ripple", stamped(plot.scatter(28, 11), RIPPLE)),
];

/** @param {Plot} plot */
export function marsh(plot) {
  const pool = (/** @type {import("./plot.js").Site} */ site) => {
    const size = Math.min(site.room - 2, plot.any(9, 18));
    return [-1, 0, 1].map((nth) =>
      oval(moved(site, size * plot.any(-0.35, 0.35), nth * size * 0.3), size * plot.any(0.4, 0.7), size * 0.22),
    );
  };
  return [
    ...layer("puddle", plot.scatter(27, 8).flatMap(pool)),
    ...layer("rushes", stamped(plot.scatter(19, 6), REEDS)),
  ];
}

/**
 * Gravel and a film of water, between the ends of two streams that stop within a circle. It is open ground.
 * This opens those ends, so draw it before the streams.
 * @param {Spot} centre @param {number} radius @param {Plot[]} streams
 */
export function ford(centre, radius, streams) {
  const middleOf = (/** @type {{from: Spot, to: Spot}} */ { from, to }) => between(from, to, 0.5);
  const [one, other] = streams
    .flatMap(({ sides }) => leastBy(sides, (side) => distance(middleOf(side), centre)) ?? [])
    .filter((side) => distance(middleOf(side), centre) < 1.25 * radius);
  if (!other) return [];
  one.isOpen = other.isOpen = true;
  const random = noise(pair(centre));
  const at = (/** @type {number} */ along, /** @type {number} */ across) =>
    between(between(one.from, other.to, along), between(one.to, other.from, along), across);
  const bank = (/** @type {number} */ across, /** @type {number} */ swell) =>
    times(11, (nth) => at((nth - 1) / 8, across + Math.sin((Math.PI * (nth - 1)) / 8) * swell * (0.5 + random())));
  const gravel = times(70, () => oval(at(random(), 1.3 * random() - 0.15), 0.9 + 1.6 * random(), 0.7 + 0.8 * random()));
  return [
    ...layer("ford-bed", [loop([...bank(0, -0.45), ...bank(1, 0.45).toReversed()])]),
    ...layer("ford-film", [loop([...bank(0.1, -0.2), ...bank(0.9, 0.2).toReversed()])]),
    ...layer("ford-gravel", gravel),
  ];
}
