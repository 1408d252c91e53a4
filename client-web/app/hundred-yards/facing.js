// The way that a bunker faces: as an angle, in words, and the hexes that it can be turned toward.

import { nameOf, neighboursOf, placeOf } from "./geometry.js";

/** Clockwise from east, a twelfth of a turn apart. */
const POINTS = [
  ...["east", "south-east", "south-south-east", "south", "south-south-west", "south-west"],
  ...["west", "north-west", "north-north-west", "north", "north-north-east", "north-east"],
];

/** In radians, clockwise from east. @param {Wire["Front"]} front */
export const bearingOf = ({ east, south }) => Math.atan2(south, east * Math.sqrt(3));

/** @param {Wire["Front"]} facing */
export const compassPoint = (facing) => POINTS.at(Math.round((6 * bearingOf(facing)) / Math.PI));

/** The hex beyond each side and each corner of a hex, clockwise from north. @param {Wire["Map"]} map @param {string} hex */
export const hexesToFace = ({ rows }, hex) =>
  neighboursOf(placeOf(hex))
    .flatMap((next, way) => [next, neighboursOf(next)[(way + 1) % 6]])
    .filter(({ column, row }) => rows[row]?.[column])
    .map(nameOf);
