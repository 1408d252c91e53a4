// The whole table as one picture, for mails and `check --map`. The server runs this, so nothing that it imports may use the DOM.

import { SIDES } from "../sides.js";
import { givenOf } from "./army.js";
import { pointOf } from "./geometry.js";
import { deployment, ground } from "./ground.js";
import { markers, trails } from "./markers.js";
import { Projection } from "./projection.js";
import { coming, tray } from "./trays.js";
import { unitsOf } from "./units.js";

/** @param {Scenario} scenario */
const sheetOf = ({ sheet }) => /** @type {BattleSheet} */ (sheet);

/** Both armies in their starting places. @param {BattleSheet} sheet @returns {BattleBoard} */
function startingBoard({ armies }) {
  const units = SIDES.flatMap((side) =>
    givenOf(armies[side]).map(({ id, start, strength, leader }) => ({
      id,
      side,
      pose: start,
      strength,
      leader,
      shaken: false,
    })),
  );
  const nothing = { contacts: [], last_seen: [], in_ambush: [], ordered: [], in_melee: [], volleys: [], charges: [] };
  return { ...nothing, turn: 0, units, draft: [], lost: { attacker: 0, defender: 0 } };
}

/** The font of mails has only Latin, Greek and Cyrillic, so a unit with another name goes by its id. @param {import("./units.js").Unit} unit */
const printable = (unit) =>
  /[\u0530-\u1dff\u2030-\uffff]/.test(unit.name) ? { ...unit, troops: { ...unit.troops, name: unit.key } } : unit;

/** Where each side may deploy, to lay over the ground. @param {Scenario} scenario */
export function zones(scenario) {
  const sheet = sheetOf(scenario);
  const projection = new Projection(sheet);
  return SIDES.flatMap((side) => deployment(projection, side, sheet));
}

/**
 * A side's known position or, with no board, the zones and the armies' starting places.
 * @param {Scenario} scenario @param {BattleBoard | null} board @param {Side | null} [role]
 */
export function print(scenario, board, role) {
  const sheet = sheetOf(scenario);
  const [projection, shown] = [new Projection(sheet), board ?? startingBoard(sheet)];
  const units = unitsOf(shown, sheet, role).map(printable);
  const { lines, tags } = markers(projection, shown, units, {});
  const parts = [
    ground(sheet),
    ...(shown.turn === 0 ? zones(scenario) : []),
    ...trails(projection, shown, [], units),
    ...lines,
    ...coming(projection, shown, sheet),
    ...units.map((unit) => tray(projection, unit, shown, false)),
    ...tags,
  ];
  const spotOf = (/** @type {string} */ place) => projection.spot(pointOf(place));
  return { width: projection.width, height: projection.height, parts, spotOf };
}
