// The whole picture of a scenario or a position, for paper and for mails. The server runs this too, with no DOM.

import { svg } from "../dom.js";
import { SIDES } from "../sides.js";
import { edgesOf, plotsOf } from "./art/land.js";
import { layer, polygon } from "./art/pen.js";
import { emplacements } from "./art/works.js";
import { counters } from "./counters.js";
import { centreOf, extentOf, nameOf } from "./geometry.js";
import { ground } from "./ground.js";
import { arcs, remains, shot } from "./overlays.js";
import { piecesOf, startingPieces } from "./pieces.js";
import { fixedWorks, listOfForces, looksAxis } from "./sheet.js";

/** @param {Scenario} scenario */
const sheetOf = (scenario) => /** @type {Sheet} */ (scenario.sheet);

/** Where each side may set up or enter, in the colour of its counters. @param {Scenario} scenario */
export function zones(scenario) {
  const sheet = sheetOf(scenario);
  const plots = plotsOf(sheet.map).filter(({ isOff }) => !isOff);
  const zone = (/** @type {Side} */ side) => {
    const hexes = new Set(sheet.forces[side].platoons.flatMap((platoon) => platoon.zone));
    const outlines = edgesOf(
      plots.filter((plot) => hexes.has(nameOf(plot))),
      3,
    ).map(polygon);
    const look = looksAxis(sheet, side) ? "axis" : "allied";
    return svg("g", { class: `set-up ${look}` }, layer("within", outlines), layer("border", outlines));
  };
  return svg("g", {}, SIDES.map(zone));
}

/**
 * What one side knows of a position or, with no board, how the scenario starts.
 * @param {Scenario} scenario @param {Board | null} board @param {Side | null} role
 */
export function print(scenario, board, role) {
  const sheet = sheetOf(scenario);
  const extent = extentOf(sheet.map);
  const pieces = board ? piecesOf(board, sheet, listOfForces(sheet), role) : startingPieces(sheet);
  const parts = [
    ground(sheet),
    !board && emplacements(fixedWorks(sheet)),
    !board && arcs(pieces.map(({ hex, counter }) => ({ hex, facing: counter?.facing }))),
    !board?.turn && zones(scenario),
    board && [...board.markers.flatMap(shot), ...remains(board, extent)],
    counters(pieces, null, null, extent),
  ];
  return { ...extent, parts: parts.flat().filter((part) => !!part), spotOf: centreOf };
}
