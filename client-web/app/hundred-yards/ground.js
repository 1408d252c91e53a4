// Draws the terrain. Each kind is one path, so that a map of any size is a few dozen of them, and its names.

import { svg } from "../dom.js";
import { buildings, huts } from "./art/buildings.js";
import { bareGround, contoursOf, fields, hills } from "./art/country.js";
import { goals } from "./art/goals.js";
import { brush, hedges, jungle, marshes, orchards, palms, woods } from "./art/growth.js";
import { plotsOf } from "./art/land.js";
import { cliffs, grid, names, works } from "./art/marks.js";
import { layer } from "./art/pen.js";
import { cuttings, tracks, ways } from "./art/ways.js";
import { extentOf, outline } from "./geometry.js";

/** @param {Pick<Sheet, "map"> & {victory: import("./art/goals.js").Goals}} sheet */
export function ground({ map, victory }) {
  const [plots, extent] = [plotsOf(map), extentOf(map)];
  const onMap = plots.filter(({ isOff }) => !isOff);
  const of = (/** @type {typeof plots} */ some, /** @type {Wire["Terrain"][]} */ ...terrains) =>
    some.filter(({ terrain }) => terrains.includes(terrain));
  const contours = contoursOf(plots);
  // An inner <svg> crops what runs off the map. A clip path would need an id, which two maps on a page could share.
  return svg(
    "svg",
    { class: "ground", ...extent },
    svg("rect", { class: "level-0", ...extent }),
    fields(extent),
    hills(contours),
    bareGround(of(plots, "beach"), of(plots, "gully")),
    brush(of(plots, "brush")),
    palms(of(plots, "palms")),
    marshes(of(plots, "marsh")),
    orchards(of(plots, "orchard")),
    tracks(of(onMap, "railway"), of(onMap, "path")),
    ways(of(onMap, "river", "ford", "bridge"), onMap),
    jungle(of(plots, "jungle")),
    woods(of(plots, "light-woods"), of(plots, "heavy-woods")),
    layer(
      "contour",
      contours.flatMap(({ outlines }) => outlines),
    ),
    cliffs(onMap),
    buildings(of(onMap, "rural-building"), of(onMap, "stone-building"), of(onMap, "urban-building")),
    huts(of(onMap, "hut")),
    cuttings(onMap),
    hedges(map),
    layer(
      "off-map",
      plots.filter(({ isOff }) => isOff).map((plot) => outline(plot)),
    ),
    grid(plots),
    goals(victory, onMap),
    works(map),
    names(onMap),
    svg("rect", { class: "neat-line", ...extent }),
  );
}
