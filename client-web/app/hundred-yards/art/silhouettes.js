// A silhouette for each kind of unit, facing east, within 34 by 19 about the origin. Holes are wound against their shapes.

/** @param {number} x @param {number} y @param {number} radius @param {0 | 1} [sweep] 0 makes a hole. */
const disc = (x, y, radius, sweep = 1) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 ${sweep} ${2 * radius} 0a${radius} ${radius} 0 1 ${sweep} ${-2 * radius} 0z`;

/** @param {number} x @param {number} y @param {number} radius */
const wheel = (x, y, radius) => disc(x, y, radius) + disc(x, y, radius * 0.375, 0);

/** @param {number[]} axles @param {number} y */
const bogies = (axles, y) => axles.map((x) => disc(x, y, 1.5, 0)).join("");

/** A helmet and a face, from the middle of the brim. @param {number} x @param {number} y */
const head = (x, y) => `M${x - 2.75} ${y}a2.6 2.7 0 0 1 5.2 0l.8.5h-1.4v1.8h-3.4v-1.6z`;

/** A man who strides, from his neck. @param {number} x */
const body = (x) =>
  `M${x - 2} -4.6h3.6l.7 5.6 2.4 3.2.2 3.7 1.4.4v.9h-3.6l-.5-4.2-2-2.2-1.3 3-2.3 3.4h-2.4l2.3-4.2.7-4.3z`;

/** @param {number} x */
const rifleman = (x) => `${head(x + 0.25, -6.75)}${body(x)}M${x - 3.5} .4l10.5-6.4.6.9-10 7.5z`;

const TRACKS = `M-13 2.8h23a3.1 3.1 0 0 1 0 6.2h-23a3.1 3.1 0 0 1 0-6.2z${bogies([-12, -6.75, -1.5, 3.75, 9], 5.9)}`;

/** @type {Record<string, string>} */
export const SILHOUETTES = {
  squad: [-12, -1, 10].map(rifleman).join(""),
  section: [-6.5, 4.5].map(rifleman).join(""),
  leader: `${head(-2.75, -6.75)}${body(-3)}M-2.5-4.5l5.5-1 4.5-3 1 1.3-4.7 3.6-6 1.6zM-4.5-4.5l1 2-3 1.5 2 2-1 1.2-3.5-3.5z`,
  "machine-gun":
    `${head(-6, -2.5)}M-17 9v-2.5l5-1.5 4-5h3l1 3 3-2.5 1 1.5-4 5-2.5-1-1 3z` +
    "M-2-3.5h8v.7h7v.5h4v1.4h-4v.5h-7v1h-8zM3 .3h2l6 8.7h-2l-5-6.5-3.5 6.5h-2z",
  team:
    `${head(-1, -6.75)}M-13-5.7l3 1h20v-.6h3v3.6h-3v-.6h-20l-3 1z` +
    "M-4-3h4.5l2 2 1.5-2h2l-3 4.5-2.5-1.2v2.2l5 .5v5h1.5v1.2h-4v-3.5l-3.5.3-1.5 3.2h-7v-2h4.5z",
  gun:
    `M-7-1.2l21-5.3v-.5l2.7-.6.7 2.7-2.7.7-.3-.4-20.4 6.4zM-3-7.5h1.8l4.7 8.5h-2.5z` +
    `M-17 7.5l12.5-5 .7 2-11.2 3.5v1.2h-2z${wheel(0, 4.7, 4.5)}`,
  tank: `M-8-2l1-4.5 2-.5v-1.5h4v1.5h3l2 1.3h13v1.7h-12.5v2zM-16-1.3h22l6 3.5h-28z${TRACKS}`,
  halftrack:
    "M-16-4h17l3 2.5 11 1.5v3.5h-31zM-5-4v-3h-2v-1.5h10v1h-6.5v3.5z" +
    `M-12.5 4h11a2.5 2.5 0 0 1 0 5h-11a2.5 2.5 0 0 1 0-5z${bogies([-12, -7, -2], 6.5)}${wheel(10, 6, 3.25)}`,
  truck:
    "M-16-6q0-2 2-2h14q2 0 2 2v7h1v-6h5l2 3.5 5.5.7v4.3h-31.5zM4.5-3.7v2.5h4l-1.4-2.5z" +
    [-11, -4, 10.5].map((x) => wheel(x, 6, 3.25)).join(""),
  bunker: "M-17 9l3-10q1.5-6 8-6h10q6 0 7.5 5.5l.3 1h5.2v1.8h-4.7l2.7 7.7zM-7-2.5v4.5h15v-4.5z",
  flamethrower:
    `${head(-7.75, -6.75)}${body(-8)}M-15-3.5a2.2 2.2 0 0 1 4.4 0v6h-4.4zM-7-2h9v1.6h-9z` +
    "M3-1.2q4-4.8 9-5.3l-1.5 2.5 6.5-.5-3.5 3 3 2.5-5.5.2 1 2.3q-5.5-.7-9-4.7z",
  // What is seen of an enemy who is not identified.
  foot: rifleman(-1),
  vehicle: `M-14 2.2v-4l4-3.5h15l8 7.5z${TRACKS}`,
};
