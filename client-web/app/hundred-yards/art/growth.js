// Draws what grows: woods, orchards and marsh.

import { midway } from "../geometry.js";
import { regionsOf, scatter } from "./land.js";
import { dot, frame, layer, lobes, near, noise, pick, rounded, shaken, star } from "./pen.js";

/** @typedef {import("./land.js").Plot} Plot */
/** @typedef {import("../geometry.js").Point} Point */

const ORIGIN = { x: 0, y: 0 };

/** Path data for a tree's crown, from its trunk. @param {number} radius @param {number} seed */
function crown(radius, seed) {
  const points = [0, 1, 2, 3, 4, 5].map((nth) =>
    shaken(frame(ORIGIN, seed + (nth * Math.PI) / 3)(radius), radius / 7, seed),
  );
  return `m${near(points[0])}${lobes(points)}`;
}

const BROADLEAVES = [6, 7, 7, 8, 8, 9, 10].map(crown);
const FIRS = [star(9, 7, 0.62), star(10.5, 8, 0.62), star(12, 9, 0.64)];
const TUFT = "m-5 0h10m-5 0v-7m-2 7-3-5m7 5 3-5";

/** The leafy edge of a wood. @param {Point[]} corners */
function canopy(corners) {
  const edge = corners.flatMap((corner, nth) => {
    const between = shaken(midway(corner, corners[(nth + 1) % corners.length]), 2);
    return noise(corner) > -0.4 ? [corner, between] : [corner];
  });
  return `M${near(edge[0])}${lobes(edge)}`;
}

/** @param {string} kind @param {Point[]} trunks @param {string[]} shapes */
function trees(kind, trunks, shapes) {
  const crowns = trunks.map((trunk) => `M${near(trunk)}${pick(shapes, trunk)}`);
  const toned = (/** @type {boolean} */ isPale) => crowns.filter((_, nth) => noise(trunks[nth], 1) > 0.2 === isPale);
  return [
    layer("tree-shade", crowns, 2, 2.5),
    layer(kind, toned(false)),
    layer(`${kind} pale`, toned(true)),
    layer("sunlit", trunks.map(dot), -2),
  ];
}

/** Light woods are round trees on a pale floor. Heavy woods are firs on a dark one. @param {Plot[]} light @param {Plot[]} heavy */
export function woods(light, heavy) {
  const whole = regionsOf([...light, ...heavy], 0.93, 4).map(canopy);
  return [
    layer("shadow", whole, 3, 3.5),
    layer("light-woods", whole),
    ...trees("broadleaf", scatter(light, { spacing: 19, clearance: 7, wobble: 4.5 }), BROADLEAVES),
    layer("heavy-woods", regionsOf(heavy, 0.93, 4).map(canopy)),
    ...trees("fir", scatter(heavy, { spacing: 16, clearance: 6, wobble: 3 }), FIRS),
  ];
}

/** @param {Plot[]} plots */
export function orchards(plots) {
  const rows = scatter(plots, { spacing: 15, clearance: 6, wobble: 0.4 }).map(dot);
  return [
    layer("orchard", regionsOf(plots, 1, 0.5).map(rounded)),
    layer("fruit-shade", rows, 1.5, 2),
    layer("fruit-trees", rows),
    layer("fruit-light", rows, -1.2),
  ];
}

/** @param {Plot[]} plots */
export function marshes(plots) {
  const spots = scatter(plots, { spacing: 16, clearance: 9, wobble: 2.5 });
  const isPool = (/** @type {Point} */ spot) => noise(spot) > 0.1;
  return [
    layer("marsh", regionsOf(plots, 0.96, 4.5).map(rounded)),
    layer(
      "pools",
      spots.filter(isPool).map((spot) => `M${near(spot)}m-7-2h11m-7 3h10`),
    ),
    layer(
      "reeds",
      spots.filter((spot) => !isPool(spot)).map((spot) => `M${near(spot)}m0 3${TUFT}`),
    ),
  ];
}
