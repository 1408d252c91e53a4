// The whole picture of a scenario or a position, for paper and for mails. The server runs this too, with no DOM.

import { svg } from "../dom.js";
import { SIDES } from "../sides.js";
import { counters } from "./counters.js";
import { extentOf, hexside, nameOf, neighboursOf, outline, placeOf } from "./geometry.js";
import { ground } from "./ground.js";
import { labels, remains } from "./overlays.js";
import { piecesOf, startingPieces } from "./pieces.js";
import { listOfForces } from "./sheet.js";

/** @param {Scenario} scenario */
const sheetOf = (scenario) => /** @type {Sheet} */ (scenario.sheet);

/** Where each side may set up or enter. @param {Scenario} scenario */
export function zones(scenario) {
  const { forces } = sheetOf(scenario);
  const zone = (/** @type {Side} */ side) => {
    const hexes = [...new Set(forces[side].platoons.flatMap((platoon) => platoon.zone))];
    const border = hexes.flatMap((hex) =>
      neighboursOf(placeOf(hex)).flatMap((next) => (hexes.includes(nameOf(next)) ? [] : hexside(hex, next))),
    );
    return svg(
      "g",
      { class: `set-up ${forces[side].axis ? "axis" : "allied"}` },
      svg("path", { class: "within", d: hexes.map((hex) => outline(hex)).join("") }),
      svg("path", { class: "border", d: border.join("") }),
    );
  };
  return svg("g", {}, SIDES.map(zone));
}

/**
 * What one side knows of a position or, with no board, how the scenario starts.
 * @param {Scenario} scenario @param {Board | null} board @param {Side | null} role
 */
export function print(scenario, board, role) {
  const sheet = sheetOf(scenario);
  const pieces = board ? piecesOf(board, sheet, listOfForces(sheet), role) : startingPieces(sheet);
  const parts = [
    ground(sheet),
    !board?.turn && zones(scenario),
    board && remains(board),
    counters(pieces, null, null),
    board && labels(board, [], {}),
  ];
  return { ...extentOf(sheet.map), parts: parts.flat().filter((part) => !!part) };
}
