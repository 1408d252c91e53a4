// Draws what a mission is fought for: objectives and their groups, an area to clear, and exits.

import { at, centreOf, nameOf, outline } from "../geometry.js";
import { edgesOf } from "./land.js";
import { frame, layer, line, polygon, star } from "./pen.js";

/** @typedef {import("./land.js").Plot} Plot */
/** @typedef {Pick<Wire["Victory"], "kind" | "objectives" | "groups" | "area" | "prizes">} Goals */

/** Signs for a hex's eastern corner, from its centre. */
const STAR = `m29.5-3${star(8.5)}`;
const EYE = "m21-2q8-9 16 0q-8 9-16 0z";
const PUPIL = "m29-2h.1";

/** @param {string[]} hexes @param {string} sign */
const signs = (hexes, sign) => hexes.map((hex) => `M${at(centreOf(hex))}${sign}`);

/** Two chevrons that point off the map. @param {Plot} plot */
function wayOut(plot) {
  const beyond = plot.around.filter((next) => next?.isOff);
  const pull = (/** @type {"x" | "y"} */ axis) =>
    beyond.reduce((sum, next) => sum + (next ?? plot)[axis] - plot[axis], 0);
  const place = frame(plot, Math.atan2(pull("y"), pull("x")));
  return [0, 11].map((ahead) => line([place(ahead - 7, -10), place(ahead + 2), place(ahead - 7, 10)]));
}

/** @param {Goals} victory @param {Plot[]} plots Those on the map. */
export function goals({ kind, objectives, groups = [], area = [], prizes }, plots) {
  const plotsIn = (/** @type {string[]} */ hexes) =>
    hexes.length > 0 ? plots.filter((it) => hexes.includes(nameOf(it))) : [];
  const around = (/** @type {string[]} */ hexes) => edgesOf(plotsIn(hexes), 3).map(polygon);
  const exits = kind === "break-through" ? objectives : [];
  const lone = objectives.filter((hex) => !exits.includes(hex) && !groups.some(({ hexes }) => hexes.includes(hex)));
  const [watched, held] = kind === "clear" ? [lone, []] : [[], lone];
  const rings = [
    ...lone.map((hex) => outline(hex, 3)),
    ...groups.flatMap(({ hexes }) => around(hexes)),
    ...around(exits),
    ...plotsIn(exits).flatMap(wayOut),
  ];
  // A star stands for each hex that has to be held, so a group of which any will do has one.
  const starred = [...held, ...groups.flatMap(({ hexes, all }) => (all ? hexes : hexes[0]))];
  const prized = prizes.map(({ hex }) => hex);
  const border = around(area);
  return [
    layer("area-rim", border),
    layer("area", border),
    layer("objective-rim", rings),
    layer("objective", rings),
    layer("star prize", signs(prized, STAR)),
    layer("star", signs(starred, STAR)),
    layer("star eye", signs(watched, EYE)),
    layer("pupil", signs(watched, PUPIL)),
  ];
}
