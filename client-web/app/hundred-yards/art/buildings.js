// Draws buildings from above: planked sheds in a farmyard, slate roofs in a stone court, and tiled blocks on paving.

import { outline } from "../geometry.js";
import { regionsOf } from "./land.js";
import { dot, frame, layer, line, near, noise, pick, polygon, rounded, shaken, star } from "./pen.js";

/** @typedef {import("./land.js").Plot} Plot */
/** @typedef {ReturnType<typeof frame>} Frame */
/** A house lies along its ridge, and `length` and `width` are from its middle. @typedef {{place: Frame, angle: number, length: number, width: number}} House */

/** Each house is east, south, width and depth. All stay clear of the hex's name. */
// prettier-ignore
const PLANS = {
  wooden: [
    [[-9, -8, 34, 17], [19, 6, 14, 24], [-12, 16, 18, 11]],
    [[-17, 2, 17, 32], [12, -9, 26, 15], [12, 15, 17, 12]],
    [[0, -8, 42, 18], [-15, 15, 20, 13], [14, 16, 12, 15]],
  ],
  stone: [
    [[0, -8, 50, 21], [-15, 14, 20, 23], [15, 17, 17, 12]],
    [[-15, 3, 22, 42], [12, -3, 32, 20], [13, 19, 15, 11]],
  ],
  urban: [
    [[-13, -11, 26, 18], [13, -11, 26, 16], [-22, 8, 17, 20], [22, 7, 17, 20], [0, 23, 34, 14]],
    [[-17, -10, 18, 21], [9, -11, 34, 17], [-20, 9, 23, 16], [19, 10, 18, 25], [-5, 24, 28, 14]],
    [[-19, -4, 17, 32], [0, -7, 18, 26], [19, -3, 17, 30], [-11, 23, 19, 14], [10, 23, 21, 15]],
    [[0, -11, 52, 17], [-17, 13, 18, 30], [14, 7, 30, 14], [9, 24, 24, 14]],
  ],
};
/** How far a plan may be turned, in radians. */
const SKEWS = { wooden: 0.35, stone: 0.2, urban: 0.05 };
// prettier-ignore
const YARD = [[-31, -22], [0, -27], [31, -22], [34, 3], [28, 30], [0, 31], [-28, 30], [-34, 3]];
/** The bearing of the sun, in radians. */
const SUN = -2.2;

/** @param {Plot} plot @param {keyof typeof PLANS} kind @returns {House[]} */
function housesOf(plot, kind) {
  const [turn, mirror] = [SKEWS[kind] * noise(plot, 1), noise(plot, 2) < 0 ? -1 : 1];
  return pick(PLANS[kind], plot).map(([east, south, wide, deep]) => {
    const angle = turn + (deep > wide ? Math.PI / 2 : 0);
    const place = frame(frame(plot, turn)(mirror * east, south), angle);
    return { place, angle, length: Math.max(wide, deep) / 2, width: Math.min(wide, deep) / 2 };
  });
}

/** @param {Plot} plot */
function yardOf(plot) {
  const place = frame(plot, SKEWS.wooden * noise(plot, 1));
  return rounded(YARD.map(([east, south]) => shaken(place(east, south), 3)));
}

/** @param {House} house */
const footprint = ({ place, length, width }) =>
  polygon([place(-length, -width), place(length, -width), place(length, width), place(-length, width)]);

/** The slopes of a roof that face away from the sun. @param {House} house @param {number} hip How far the ridge stops short, in half widths. */
function shadedSlopes({ place, angle, length, width }, hip) {
  const ridge = length - hip * width;
  const [end, side] = [Math.cos(SUN - angle) > 0 ? -1 : 1, Math.sin(SUN - angle) > 0 ? -1 : 1];
  const slope = [place(-ridge), place(ridge), place(length, side * width), place(-length, side * width)];
  const gable = [place(end * ridge), place(end * length, -width), place(end * length, width)];
  return hip > 0 ? polygon(slope) + polygon(gable) : polygon(slope);
}

/** @param {House} house */
function planks({ place, length, width }) {
  const count = Math.round(length / 2);
  const across = (/** @type {number} */ ahead) => line([place(ahead, -width), place(ahead, width)]);
  return Array.from({ length: count - 1 }, (_, nth) => across(length * ((2 * (nth + 1)) / count - 1))).join("");
}

/** @param {House} house */
const chimney = (house) =>
  footprint({ ...house, place: frame(house.place(house.length / 4, -2), house.angle), length: 1.8, width: 1.8 });

/** @param {Plot[]} farms @param {Plot[]} manors @param {Plot[]} blocks */
export function buildings(farms, manors, blocks) {
  const wooden = farms.flatMap((plot) => housesOf(plot, "wooden"));
  const stone = manors.flatMap((plot) => housesOf(plot, "stone"));
  const urban = blocks.flatMap((plot) => housesOf(plot, "urban"));
  const all = [...wooden, ...stone, ...urban].map(footprint);
  const isFaded = (/** @type {House} */ { place }) => noise(place(0)) > 0.2;
  const roofs = (/** @type {string} */ look, /** @type {House[]} */ houses, /** @type {number} */ hip) => [
    layer(look, houses.map(footprint)),
    layer(
      "roof-shade",
      houses.map((house) => shadedSlopes(house, hip)),
    ),
  ];
  return [
    layer("yard", farms.map(yardOf)),
    layer("court", regionsOf(manors, 1, 0.5).map(rounded)),
    layer(
      "paving",
      blocks.map((plot) => outline(plot, 1)),
    ),
    layer("shadow", all, 3, 3.5),
    layer("masonry", stone.map(footprint)),
    ...roofs("wooden", wooden, 0),
    layer("planks", wooden.map(planks)),
    ...roofs("stone", stone, 0.9),
    ...roofs(
      "urban",
      urban.filter((house) => !isFaded(house)),
      0.6,
    ),
    ...roofs("urban faded", urban.filter(isFaded), 0),
    layer("chimneys", [...stone, ...urban].filter(({ length }) => length > 10).map(chimney)),
  ];
}

/** Round, thatched roofs. @param {Plot[]} plots */
export function huts(plots) {
  const roofs = plots.flatMap((plot) => [0, 1, 2].map((nth) => frame(plot, 2.1 * nth + 0.6 + noise(plot) / 3)(16)));
  return [
    layer("yard", plots.map(yardOf)),
    layer("thatch-shade", roofs.map(dot), 2.5, 3),
    layer("thatch", roofs.map(dot)),
    layer(
      "straw",
      roofs.map((roof) => `M${near(roof)}${star(9, 9, 0.15)}`),
    ),
  ];
}
