// Draws rivers and roads, with their fords and bridges, and railways and paths.

import { drawn, pointOn, stretchesOf } from "./courses.js";
import { bearing, distance, dot, frame, layer, line, polygon, shaken } from "./pen.js";

/** @typedef {import("./land.js").Plot} Plot */
/** @typedef {import("./courses.js").Stretch} Stretch */

const RIVER = { meander: 0.7, wobble: 9, seed: 1, leadsTo: (/** @type {Plot} */ plot) => plot.terrain === "marsh" };
const TRACK = {
  meander: 0,
  wobble: 0,
  seed: 0,
  leadsTo: (/** @type {Plot} */ plot) => plot.terrain.endsWith("building"),
};
const isPaved = (/** @type {Plot} */ { terrain }) => terrain === "road" || terrain === "bridge";
const ROAD = {
  ...TRACK,
  joins: (/** @type {Plot} */ plot, /** @type {Plot} */ next) =>
    (isPaved(plot) && isPaved(next)) || plot.linked.includes(next),
};
const SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

/** Gives points ahead and to the right of a place on a stretch. @param {Stretch} stretch @param {number} share */
const frameOn = ({ points }, share) =>
  frame(pointOn(points, share), bearing(pointOn(points, share - 0.1), pointOn(points, share + 0.1)));

/** The first stretch in each hex of a terrain. @param {Stretch[]} stretches @param {Wire["Terrain"]} terrain */
const mainIn = (stretches, terrain) =>
  stretches.filter(({ plot }, nth) => plot.terrain === terrain && stretches[nth - 1]?.plot !== plot);

/** Where three hexes of water touch, the space between them is water too. @param {Plot[]} plots */
function lakes(plots) {
  const wet = new Set(plots);
  return plots.flatMap((plot) =>
    [1, 4].flatMap((way) => {
      const [one, other] = plot.around.slice(way, way + 2);
      return one && other && wet.has(one) && wet.has(other) ? polygon([plot, one, other]) : [];
    }),
  );
}

/** @param {Stretch[]} river */
function fords(river) {
  const crossings = mainIn(river, "ford").map((stretch) => frameOn(stretch, 0.5));
  const stones = crossings.flatMap((place) =>
    [-14, -7, 0, 7, 14].flatMap((right) => [-4.5, 4.5].map((ahead) => dot(shaken(place(ahead, right), 1.2)))),
  );
  return [
    layer(
      "ford-track",
      crossings.map((place) => line([place(0, -22), place(0, 22)])),
    ),
    layer(
      "shallows",
      mainIn(river, "ford").map(({ points }) => line([0.4, 0.5, 0.6].map((share) => pointOn(points, share)))),
    ),
    layer("stone-rims", stones),
    layer("stones", stones),
  ];
}

/** Each bridge lies along its road, where that is nearest to the river. @param {Stretch[]} road @param {Stretch[]} river */
function bridges(road, river) {
  const streams = new Map(mainIn(river, "bridge").map(({ plot, points }) => [plot, points]));
  const spans = mainIn(road, "bridge").map((stretch) => {
    const stream = SHARES.map((share) => pointOn(streams.get(stretch.plot) ?? [stretch.plot], share));
    const gaps = SHARES.map((share) => Math.min(...stream.map((one) => distance(one, pointOn(stretch.points, share)))));
    return frameOn(stretch, SHARES[gaps.indexOf(Math.min(...gaps))]);
  });
  const decks = spans.map((place) => polygon([place(-22, -9), place(22, -9), place(22, 9), place(-22, 9)]));
  const parapets = spans.flatMap((place) =>
    [-1, 1].map((side) =>
      line([place(-27, 13 * side), place(-21, 9 * side), place(21, 9 * side), place(27, 13 * side)]),
    ),
  );
  const shadows = spans.map((place) => polygon([place(-13, -9), place(13, -9), place(13, 9), place(-13, 9)]));
  return [
    layer("shadow", shadows, 5, 7),
    layer("bridge", decks),
    layer("parapet", parapets),
    layer("coping", parapets),
  ];
}

/** @param {Plot[]} plots */
const roadsIn = (plots) =>
  stretchesOf(
    plots.filter((plot) => isPaved(plot) || plot.linked.length > 0),
    ROAD,
  );

/** Roads through woods or between houses, which are drawn over those. @param {Plot[]} plots */
export function cuttings(plots) {
  if (plots.every(({ linked }) => linked.length === 0)) return [];
  const roads = roadsIn(plots).filter(({ plot }) => plot.linked.length > 0 && plot.terrain !== "bridge");
  return ["verge cutting", "road"].map((look) => layer(look, roads.map(drawn)));
}

/** @param {Plot[]} rails @param {Plot[]} paths */
export function tracks(rails, paths) {
  const railway = stretchesOf(rails, { ...TRACK, leadsTo: isPaved }).map(drawn);
  const path = stretchesOf(paths, { ...TRACK, wobble: 5, leadsTo: isPaved }).map(drawn);
  return [
    ...["ballast", "sleepers", "rails", "track-bed"].map((look) => layer(look, railway)),
    ...["trodden", "footpath"].map((look) => layer(look, path)),
  ];
}

/** @param {Plot[]} wet @param {Plot[]} plots The whole map. */
export function ways(wet, plots) {
  const [river, road] = [stretchesOf(wet, RIVER), roadsIn(plots)];
  const [stream, roads, pools] = [river.map(drawn), road.map(drawn), lakes(wet)];
  // A second course, a little off the first, makes the river widen and narrow.
  const water = [...stream, ...stretchesOf(wet, { ...RIVER, seed: 2 }).map(drawn), ...pools];
  return [
    ...["bank", "shore", "river"].map((look) => layer(look, water)),
    layer("current", stream),
    layer("lake", pools),
    ...fords(river),
    ...["verge", "road"].map((look) => layer(look, roads)),
    ...bridges(road, river),
  ];
}
