// Rough ground, rocks and buildings, lit from the north-west.

import { around, between, layer, line, oval, polygon, stamped, times } from "./pen.js";

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {import("./plot.js").Site} Site */
/** @typedef {import("./pen.js").Spot} Spot */

const TUFT = "m-2 2l-2-4m4 4v-6m2 6l2-4";

/** Sloping faces, in three shades by the way that each looks. @param {string} kind @param {Spot[][]} faces Each begins with its lower edge, clockwise. */
function shaded(kind, faces) {
  const shadeOf = (/** @type {Spot[]} */ [from, to]) => {
    const light = (to.x - from.x - (to.y - from.y) * 0.6) / Math.hypot(to.x - from.x, to.y - from.y);
    return light > 0.7 ? "lit" : light > -0.7 ? "half" : "dark";
  };
  return ["dark", "half", "lit"].flatMap((shade) =>
    layer(`${kind}-${shade}`, faces.filter((face) => shadeOf(face) === shade).map(polygon)),
  );
}

/** @param {Plot} plot @param {Site[]} sites @param {number} least @param {number} most */
function boulders(plot, sites, least, most) {
  const faces = sites.flatMap((site) => {
    const [radius, turn] = [Math.min(site.room, plot.any(least, most)), plot.random()];
    const foot = times(6, (nth) => around(site, radius * plot.any(0.75, 1), turn + (nth + plot.any(-0.3, 0.3)) / 6));
    const peak = around(site, radius / 4, plot.random());
    return foot.map((corner, nth) => [corner, foot[(nth + 1) % 6], peak]);
  });
  return shaded("rock", faces);
}

/** @param {Plot} plot */
export const scrub = (plot) => [
  ...layer(
    "hummock",
    plot.scatter(26, 6).map((site) => oval(site, Math.min(site.room - 1, plot.any(6, 12)), plot.any(3, 5))),
  ),
  ...layer("tussock", stamped(plot.scatter(18, 5), TUFT)),
  ...boulders(plot, plot.scatter(38, 4), 2.5, 4.5),
];

/** @param {Plot} plot */
export const scree = (plot) => [
  ...layer("tussock", stamped(plot.scatter(9, 2), "h.6")),
  ...boulders(plot, plot.scatter(17, 3), 2.5, 6.5),
];

/** Hachures down both banks. @param {Plot} plot */
export function ditch(plot) {
  const hachures = plot.rim(5, 6, 11).map((site) => line([site.edge, site]));
  return [...layer("hummock", [polygon(plot.rim(20, 9, 11))]), ...layer("tussock", hachures)];
}

/** Broken cliffs that rise from the outline to a bare top. @param {Plot} plot */
export function crag(plot) {
  const brow = plot.rim(13, 7, 19);
  const faces = brow.flatMap((site, nth) => {
    const next = brow[(nth + 1) % brow.length];
    const foot = next.side === site.side ? between(site.edge, next.edge, plot.any(0.2, 0.8)) : site.side.to;
    return [
      [site.edge, foot, site],
      [site, next, foot],
      [foot, next.edge, next],
    ];
  });
  return [
    ...layer("summit", [polygon(brow)]),
    ...shaded("rock", faces),
    ...boulders(plot, plot.scatter(24, 22), 5, 12),
    ...boulders(plot, plot.scatter(36, 28), 17, 24 * plot.coarseness),
  ];
}

/** The faces of a hipped roof. @param {Spot[]} corners Four, clockwise, beginning along an eave. */
function roof([a, b, c, d]) {
  const [left, right] = [between(d, a, 0.5), between(b, c, 0.5)];
  const hip = Math.min(0.4, Math.hypot(d.x - a.x, d.y - a.y) / Math.hypot(b.x - a.x, b.y - a.y) / 2.6);
  const [one, other] = [between(left, right, hip), between(right, left, hip)];
  return [
    [a, b, other, one],
    [b, c, other, other],
    [c, d, one, other],
    [d, a, one, one],
  ];
}

/** One roof over a plot of four corners, and a yard of small houses on any other. @param {Plot} plot */
export function buildings(plot) {
  const { corners, sides } = plot;
  const isConvex = corners.every((corner, nth) => plot.roomAt(between(corner, corners.at(nth - 2) ?? corner, 0.5)) > 0);
  const first = sides[0].length < sides[1].length ? 1 : 0;
  if (corners.length !== 4 || !isConvex) return houses(plot, plot.scatter(34, 6, 0.1));
  return roofed(roof(times(4, (nth) => corners[(first + nth) % 4])));
}

/** @param {Plot} plot @param {Site[]} sites */
export function houses(plot, sites) {
  const house = (/** @type {Site} */ site) => {
    const [radius, turn] = [Math.min(site.room - 1, plot.any(14, 18)), plot.random() < 0.5 ? 0 : 0.25];
    return roof([-0.16, 0.16, 0.34, 0.66].map((corner) => around(site, radius, turn + corner)));
  };
  return roofed(sites.flatMap(house));
}

/** @param {Spot[][]} faces */
function roofed(faces) {
  const courses = faces.flatMap(([from, to, above, back]) =>
    times(5, (nth) => line([between(from, back, (nth + 1) / 6), between(to, above, (nth + 1) / 6)])),
  );
  return [...shaded("roof", faces), ...layer("roof-course", courses)];
}
