// Names the ground at a point, and along a line.

import { distance, inches, isInside, lengthInside, nameOf } from "./geometry.js";

/** The terrain, any objective and any unit at a point, and then its place. @param {BattleSheet} sheet @param {Point} point @param {string} [unit] */
export function placeInWords({ terrain, objectives, table }, point, unit) {
  if (point.x < 0 || point.y < 0 || point.x > table.x || point.y > table.y) return "Off the table";
  const goings = terrain
    .filter(({ outline }) => isInside(outline, point))
    .map(({ name, going }) => `${name} (${going})`);
  const near = objectives.filter(({ at, within }) => distance(at, point) <= within).map(({ name }) => `near ${name}`);
  return [unit ?? [], goings.length > 0 ? goings : "open ground", near, `(${nameOf(point)})`].flat().join(" · ");
}

/** How much of each feature a line crosses. @param {Wire["Feature"][]} terrain @param {Point} from @param {Point} to */
export function crossedInWords(terrain, from, to) {
  const crossed = terrain.flatMap(({ name, going, outline }) => {
    const length = lengthInside(outline, from, to);
    return length > 0 ? `${inches(length)} of ${name} (${going})` : [];
  });
  return crossed.join(" and ");
}
