// Draws pieces of terrain. The going sets the outline and the rules. The name chooses only the look.

import { svg } from "../../dom.js";
import { layer, polygon } from "./pen.js";
import { buildings, crag, ditch, scree, scrub } from "./stone.js";
import { depths, marsh, shallows } from "./water.js";
import { bridge, hedge, hill, road, stakes, village, wall } from "./works.js";
import { orchard, pines, trees, underwood } from "./woods.js";

/** @typedef {import("./plot.js").Plot} Plot */
/** @typedef {{name: string, going: string, words?: string, draw: (plot: Plot) => SVGElement[]}} Look */
/** @typedef {{look: Look, plot: Plot}} Piece */

const WATER = "brook stream river creek beck burn ford pond pool lake mere sea canal moat water";
const BUILT =
  "mill chapel church abbey temple house cottage hut barn farm hall inn tower keep castle fort village town building";

/** The last of each going is its usual look. `docs/battle-scenarios.md` lists the words. @type {Look[]} */
const LOOKS = [
  { name: "shallows", going: "rough", words: WATER, draw: shallows },
  { name: "marsh", going: "rough", words: "marsh bog fen swamp mire", draw: marsh },
  { name: "ditch", going: "rough", words: "ditch trench gully ravine", draw: ditch },
  { name: "scree", going: "rough", words: "scree rock stone boulder rubble ruin", draw: scree },
  { name: "scrub", going: "rough", draw: scrub },
  { name: "pines", going: "woods", words: "pine fir spruce cedar", draw: pines },
  { name: "orchard", going: "woods", words: "orchard grove", draw: orchard },
  { name: "trees", going: "woods", draw: trees },
  { name: "depths", going: "solid", words: WATER, draw: depths },
  { name: "buildings", going: "solid", words: BUILT, draw: buildings },
  { name: "crag", going: "solid", draw: crag },
  { name: "hill", going: "hill", draw: hill },
  { name: "river", going: "river", draw: depths },
  { name: "ford", going: "ford", draw: shallows },
  { name: "fen", going: "marsh", draw: marsh },
  { name: "village", going: "village", draw: village },
  { name: "hedge", going: "wall", words: "hedge hedgerow", draw: hedge },
  { name: "wall", going: "wall", draw: wall },
  { name: "stakes", going: "stakes", draw: stakes },
  { name: "bridge", going: "road", words: "bridge", draw: bridge },
  { name: "road", going: "road", draw: road },
];

/** What each going means, in a word. Later ones are drawn over earlier ones. @type {Record<string, string>} */
export const GOINGS = {
  hill: "hill",
  rough: "rough",
  marsh: "broken",
  river: "impassable",
  ford: "broken",
  village: "broken",
  road: "road",
  woods: "woods",
  stakes: "stakes",
  wall: "shelter",
  solid: "impassable",
};

/** About as many marks as a whole table may have, at their usual spacing in SVG units. */
const [MOST_MARKS, SPACING] = [1200, 17];

/** The last word that tells a look decides, so that "the mill pond" is water. @param {{name: string, going: string}} feature */
export function lookOf({ name, going }) {
  const looks = LOOKS.filter((look) => look.going === (going in GOINGS ? going : "solid"));
  const toldBy = (/** @type {string} */ word) =>
    looks.filter(({ words }) => words?.split(" ").some((each) => [each, `${each}s`, `${each}es`].includes(word)));
  return name.toLowerCase().split(/\W+/).flatMap(toldBy).at(-1) ?? looks[looks.length - 1];
}

/** @param {Piece[]} pieces */
export function terrain(pieces) {
  const area = pieces.reduce((sum, { plot }) => sum + plot.width * plot.height, 0);
  const perimeter = pieces.reduce((sum, { plot }) => sum + plot.perimeter, 0);
  const coarseness = Math.max(1, Math.sqrt(area / MOST_MARKS) / SPACING, perimeter / MOST_MARKS / SPACING);
  for (const { plot } of pieces) plot.coarseness = coarseness;
  return Object.keys(GOINGS).flatMap((going) => {
    const alike = pieces.filter(({ look }) => look.going === going);
    const draw = (/** @type {Piece} */ { look, plot }) =>
      svg("g", { class: `look-${look.name}` }, layer("bed", [polygon(plot.corners)]), look.draw(plot));
    // The outlines lie beneath, so that pieces that touch have one outline, as they are one to the rules.
    const outlines = alike.map(({ plot }) => polygon(plot.corners));
    const fringe = going === "woods" ? alike.flatMap(({ plot }) => underwood(plot)) : [];
    return [...fringe, ...layer(`bounds-${going}`, outlines), ...alike.map(draw)];
  });
}
