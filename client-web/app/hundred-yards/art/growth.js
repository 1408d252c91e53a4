// Draws what grows: woods, orchards, marsh, jungle, palms, brush and hedges.

import { centreOf, hexside, midway } from "../geometry.js";
import { regionsOf, scatter } from "./land.js";
import { bearing, dot, frame, layer, lobes, near, noise, pick, rounded, shaken, star } from "./pen.js";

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

const FROND = star(11, 7, 0.22);
const FERNS = [star(8, 6, 0.4), star(10, 7, 0.35), crown(8, 2), crown(10, 5)];

/** @param {Plot[]} plots */
export function jungle(plots) {
  const whole = regionsOf(plots, 0.95, 4).map(canopy);
  return [
    layer("shadow", whole, 3, 3.5),
    layer("jungle", whole),
    ...trees("fern", scatter(plots, { spacing: 14, clearance: 6, wobble: 4 }), FERNS),
  ];
}

/** @param {Plot[]} plots */
export function palms(plots) {
  const crowns = scatter(plots, { spacing: 23, clearance: 9, wobble: 2 }).map((trunk) => `M${near(trunk)}${FROND}`);
  return [
    layer("grove", regionsOf(plots, 1, 1.5).map(rounded)),
    layer("tree-shade", crowns, 3, 3.5),
    layer("palms", crowns),
  ];
}

/** @param {Plot[]} plots */
export function brush(plots) {
  const bushes = scatter(plots, { spacing: 11, clearance: 5, wobble: 4 }).filter((spot) => noise(spot) > -0.5);
  return [layer("brush", regionsOf(plots, 0.98, 3).map(rounded)), layer("scrub", bushes.map(dot))];
}

/** A hedgerow is a bank of bushes, and a tree line a row of separate crowns. @param {Wire["Map"]} map */
export function hedges({ hedgerows = [], tree_lines: treeLines = [] }) {
  const banks = hedgerows.map(([one, other]) => hexside(one, other));
  const trunks = treeLines.flatMap((ends) => {
    const [from, to] = ends.map(centreOf);
    const place = frame(midway(from, to), bearing(from, to));
    return [-13.5, 0, 13.5].map((right) => place(0, right));
  });
  return [
    layer("wall-shade", banks, 2.5, 3),
    ...["hedge-bank", "hedgerow", "hedge-light"].map((look) => layer(look, banks)),
    ...trees("poplar", trunks, BROADLEAVES.slice(0, 3)),
  ];
}
