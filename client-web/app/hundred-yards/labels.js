// The hex game's words for its buttons, its standing orders and its map.

import { placeOf } from "./geometry.js";

/** What `done` does with an empty draft, and with orders in it. @type {Record<string, string[]>} */
export const HAND_OVERS = {
  purchase: ["Go on to set-up", "Go on to set-up"],
  "set-up": ["Finish set-up", "Finish set-up"],
  activation: ["Call for reaction", "Call for reaction"],
  reaction: ["Pass", "Call for reaction"],
  feint: ["Go in", "Carry on"],
  retreat: ["Take the best ways", "Retreat"],
  advance: ["Stay", "Advance"],
};

/** @type {Record<string, string>} */
export const KINDS = {
  squad: "Squad",
  section: "Section",
  leader: "Leader",
  "machine-gun": "Machine gun",
  team: "Anti-tank team",
  gun: "Gun",
  tank: "Tank",
  halftrack: "Halftrack",
  truck: "Truck",
  bunker: "Bunker",
  flamethrower: "Flamethrower",
};

/** What the hexes of a mission are, if they are not to be held. @type {Record<string, string>} */
const OBJECTIVES = { clear: "no enemy may be left in sight of it", "break-through": "an exit" };

/** The terrain whose name is not its id with spaces. @type {Record<string, string>} */
const TERRAIN = { open: "open ground", "rural-building": "wooden building" };

/** A hex's ground, in words. @param {Sheet} sheet @param {string} hex @param {Board} [board] */
export function groundIn({ map, victory }, hex, board) {
  const borders = (/** @type {string[][]} */ sides = []) => sides.some((side) => side.includes(hex));
  const { column, row } = placeOf(hex);
  const isGrouped = victory.groups?.some(({ hexes }) => hexes.includes(hex));
  const { terrain, level } = map.rows[row][column];
  return [
    TERRAIN[terrain] ?? terrain.replace("-", " "),
    level > 0 && `level ${level}`,
    map.foxholes.includes(hex) && "foxholes",
    board?.works?.find((work) => work.hex === hex)?.kind,
    terrain !== "road" && borders(map.roads) && "a road",
    borders(map.walls) && "beside a wall",
    borders(map.hedgerows) && "beside a hedgerow",
    borders(map.tree_lines) && "beside a tree line",
    board?.lit?.includes(hex) && "lit by a flare",
    victory.area?.includes(hex) && "in the area to clear",
    victory.objectives.includes(hex) &&
      (OBJECTIVES[victory.kind ?? ""] ?? (isGrouped ? "part of an objective" : "an objective")),
  ];
}

export const STANDING_ORDERS = {
  "pass unless I have a shot": "Pass unless I have a shot",
  "pass unless I have a shot of N": "Pass unless I have a shot of at least…",
  "pass unless I see something": "Pass unless I see something",
  "pass if he passes": "Pass if he passes",
  "pass this turn": "Pass for the rest of this turn",
  hold: "Skip activations that could only move",
  "ambush UNIT in HEX": "The chosen unit fires at a move into…",
  retreat: "Retreat by the best ways",
  "retreat toward HEX": "Retreat toward…",
  "never feint": "Never feint",
  "feint if fired on": "Feint if fired on",
  "feint if fired on at N": "Feint under a marker of at least…",
  "never advance": "Never advance after an assault",
};

/** What the legend has no picture for. */
export const KEY = {
  "Pan and zoom": "Drag, and use the wheel, a pinch, or + and −.",
  Keyboard: "Tab to the map. The arrows move its cursor, Enter chooses, and Escape lets go of the unit.",
};
