// Draws mines, wire, roadblocks and foxholes. Each keeps to the rim of its hex, where a counter leaves it in sight.

import { svg } from "../../dom.js";
import { centreOf, outline } from "../geometry.js";
import { dot, frame, layer, line } from "./pen.js";

/** The bearings of a hex's pits, and of its mines, in radians. */
const PITS = [0.5, 1.2, 1.94, 2.64];
const MINES = [-0.6, 0, 0.62, 1.25, 1.89, 2.52, 3.14, 3.74];

/** Gives points ahead and to the right, on each of some bearings from each hex. @param {string[]} hexes @param {number[]} bearings */
const around = (hexes, bearings) => hexes.flatMap((hex) => bearings.map((angle) => frame(centreOf(hex), angle)));

/** @param {string[]} hexes */
export function pits(hexes) {
  const slits = around(hexes, PITS).map((place) => line([place(28, -2.5), place(28, 2.5)]));
  return ["spoil-rim", "spoil", "foxholes"].map((look) => layer(look, slits));
}

/** @param {string[]} hexes */
function mines(hexes) {
  const spots = around(hexes, MINES).map((place) => dot(place(27)));
  const tapes = hexes.map((hex) => outline(hex, 3));
  return [layer("minefield", tapes), ...["mine-rim", "mine", "fuse"].map((look) => layer(look, spots))];
}

/** @param {string[]} hexes */
function wire(hexes) {
  const barbs = around(hexes, MINES).flatMap((place) =>
    [-4.5, 4.5].map((right) => line([place(23.5, right), place(32.5, -right)])),
  );
  const strands = hexes.map((hex) => line(around([hex], MINES).map((place) => place(28))));
  return ["wire-light", "wire"].map((look) => layer(look, [...strands, ...barbs]));
}

/** @param {string[]} hexes */
function roadblocks(hexes) {
  const bars = around(hexes, [0, Math.PI]).map((place) => line([place(27, -13), place(27, 13)]));
  return ["barrier-rim", "barrier", "barrier-stripes"].map((look) => layer(look, bars));
}

/** @param {Pick<Wire["Emplacement"], "kind" | "hex">[]} works */
export function emplacements(works) {
  const of = (/** @type {Wire["WorkKind"]} */ wanted) => works.flatMap(({ kind, hex }) => (kind === wanted ? hex : []));
  const parts = [pits(of("foxholes")), mines(of("mines")), wire(of("wire")), roadblocks(of("roadblock"))];
  return works.length > 0 && svg("g", { class: "ground" }, parts.flat());
}
