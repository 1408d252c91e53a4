// A map as an SVG document of its own, for mails and `check --map`. The server runs this, and no browser does.

import { print as battle } from "../bloody-ground/print.js";
import { print as hexes } from "../hundred-yards/print.js";
import { drawArrows } from "./arrows.js";
import { svg } from "./markup.js";

/** The height of the title's band, as a share of the map's width. */
const BAND = 0.045;
const GAMES = { "hundred-yards": hexes, "bloody-ground": battle };

/** @param {{scenario: Scenario, board: any, role: Side | null, arrows?: Wire["Arrow"][]}} subject @param {string} style */
export function printMap({ scenario, board, role, arrows = [] }, style) {
  const { width, height, parts, spotOf } = GAMES[/** @type {keyof GAMES} */ (scenario.ruleset)](scenario, board, role);
  const [band, [attacker, defender]] = [Math.round(width * BAND), scenario.sides];
  const words = (/** @type {string} */ text, /** @type {number} */ size, /** @type {object} */ place) =>
    svg(
      "text",
      { y: -0.3 * band, "font-size": size * band, "font-family": "sans-serif", fill: "#f4efe1", ...place },
      text,
    );
  return svg(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 ${-band} ${width} ${height + band}`,
      width,
      height: height + band,
    },
    svg("title", {}, scenario.title),
    svg("style", {}, style),
    svg("g", { class: "map" }, /** @type {any} */ ([parts, drawArrows(arrows, spotOf)]).flat(Infinity)),
    svg("rect", { y: -band, width, height: band, fill: "#2b3320" }),
    words(scenario.title, 0.55, { x: 0.4 * band, "font-weight": "bold" }),
    words(`${attacker} attack, ${defender} defend`, 0.36, { x: width - 0.4 * band, "text-anchor": "end" }),
  ).text;
}
