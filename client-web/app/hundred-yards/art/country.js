// Draws open country: fields and hedges, which are only for the eye, and hills, gullies and beaches.

import { midway } from "../geometry.js";
import { regionsOf, scatter } from "./land.js";
import { along, distance, dot, frame, layer, near, noise, pick, rounded, shaken } from "./pen.js";

/** @typedef {import("../geometry.js").Point} Point */

const FIELD = { width: 88, depth: 62, tilt: -0.2 };
const CROPS = ["meadow", "corn", "fallow", "pasture"];
/** Higher ground has the last tint too. */
const TINTS = 4;

/** A patchwork that is askew to the hexes, so that no hedge is taken for a wall. @param {import("../geometry.js").Extent} extent */
function patchwork({ width, height }) {
  const place = frame({ x: 0, y: 0 }, FIELD.tilt);
  const corner = (/** @type {number} */ across, /** @type {number} */ down) =>
    shaken(place(across * FIELD.width, down * FIELD.depth + 14 * Math.sin(across * 0.9)), 15);
  const [cos, sin] = [Math.cos(FIELD.tilt), -Math.sin(FIELD.tilt)];
  const patches = [];
  for (let down = -1; down * FIELD.depth < height * cos + width * sin; down++) {
    // The row's span, from where it crosses the map's west and east edges.
    const west = Math.floor((-down * FIELD.depth * sin) / cos / FIELD.width) - 1;
    for (let across = west; across < west + width / cos / FIELD.width + 2; across++) {
      const middle = place((across + 0.5) * FIELD.width, (down + 0.5) * FIELD.depth);
      if (middle.y < -FIELD.depth / 2 || middle.y > height + FIELD.depth / 2) continue;
      const corners = [
        corner(across, down),
        corner(across + 1, down),
        corner(across + 1, down + 1),
        corner(across, down + 1),
      ];
      patches.push({ middle, corners, crop: pick(CROPS, middle) });
    }
  }
  return patches;
}

/** @param {{middle: Point, corners: Point[]}} patch */
function furrows({ middle, corners }) {
  const [a, b, c, d] = noise(middle, 1) > 0 ? corners : [...corners.slice(1), corners[0]];
  const count = Math.round(distance(a, d) / 7);
  return Array.from({ length: count - 1 }, (_, nth) => {
    const [from, to] = [along(a, d, (nth + 1) / count), along(b, c, (nth + 1) / count)];
    return `M${near(along(from, to, 0.06))} ${near(along(from, to, 0.94))}`;
  });
}

/** @param {Point} from @param {Point} to */
const bushes = (from, to) =>
  [0.1, 0.16, 0.45, 0.52, 0.58, 0.85].map((share) => along(from, to, share)).filter((bush) => noise(bush) > 0);

/** @param {import("../geometry.js").Extent} extent */
export function fields(extent) {
  const patches = patchwork(extent);
  const hedges = patches.flatMap(({ middle, corners }) =>
    [0, 1].filter((side) => noise(middle, 2 + side) > 0.15).map((side) => corners.slice(side, side + 2)),
  );
  const sown = (/** @type {string} */ crop) =>
    patches.filter((patch) => patch.crop === crop).map(({ corners }) => `M${corners.map(near).join(" ")}z`);
  return [
    ...CROPS.slice(1).map((crop) => layer(crop, sown(crop))),
    layer("furrows", patches.filter(({ crop }) => crop === "corn" || crop === "fallow").flatMap(furrows)),
    layer(
      "hedges",
      hedges.map((ends) => `M${ends.map(near).join(" ")}`),
    ),
    layer("bushes", hedges.flatMap(([from, to]) => bushes(from, to)).map(dot)),
  ];
}

/** Moves each corner toward its neighbours. @param {Point[]} corners */
const eased = (corners) =>
  corners.map((corner, nth) =>
    along(corner, midway(corners.at(nth - 1) ?? corner, corners[(nth + 1) % corners.length]), 0.55),
  );

/** The contour of each level that has ground at it, from the lowest up. @param {import("./land.js").Plot[]} plots */
export function contoursOf(plots) {
  const levels = [...new Set(plots.map(({ level }) => level))].filter(Boolean).sort((one, other) => one - other);
  return levels.map((level) => {
    const above = plots.filter((plot) => plot.level >= level);
    const [outlines, ...crests] = [1.02, 0.85, 0.67, 0.48].map((reach) =>
      regionsOf(above, reach, 2).map(eased).map(rounded),
    );
    return { level, outlines, crests };
  });
}

/** Each level as a swell of ground, lit from the north-west. @param {ReturnType<typeof contoursOf>} contours */
export const hills = (contours) =>
  contours.flatMap(({ level, outlines, crests }) => [
    layer("hill-shade", outlines, 9, 10),
    layer("hill-shade", outlines, 6, 7),
    layer("hill-shade", outlines, 3, 3.5),
    layer("hill-light", outlines, -5),
    layer("hachures", outlines),
    layer(`level-${Math.min(level, TINTS)}`, outlines),
    ...crests.map((crest, nth) => layer("crest", crest, -2 - 1.5 * nth)),
  ]);

/** Sand, and gullies with their banks. @param {import("./land.js").Plot[]} beach @param {import("./land.js").Plot[]} gully */
export function bareGround(beach, gully) {
  const [rim, floor] = [0.9, 0.5].map((reach) => regionsOf(gully, reach, 3).map(eased).map(rounded));
  return [
    layer("beach", regionsOf(beach, 1.02, 2).map(rounded)),
    layer("shingle", scatter(beach, { spacing: 12, clearance: 3, wobble: 5 }).map(dot)),
    layer("gully", rim),
    layer("gully-bank", rim),
    layer("gully-floor", floor),
  ];
}
