// The whole table as one picture, for mails and `check --map`. The server runs this, so nothing that it imports may use the DOM.

import { SIDES } from "../sides.js";
import { ground } from "./ground.js";
import { Projection } from "./projection.js";
import { markers, trails, tray } from "./trays.js";
import { unitsOf } from "./units.js";

/** @param {Scenario} scenario */
const sheetOf = ({ sheet }) => /** @type {BattleSheet} */ (sheet);

/** Both armies in their starting places. @param {BattleSheet} sheet @returns {BattleBoard} */
function startingBoard({ armies }) {
  const units = SIDES.flatMap((side) =>
    armies[side].units.map(({ id, start, strength }) => ({ id, side, pose: start, strength, shaken: false })),
  );
  const nothing = { contacts: [], last_seen: [], in_ambush: [], ordered: [], in_melee: [], volleys: [], charges: [] };
  return { ...nothing, turn: 0, units, draft: [], lost: { attacker: 0, defender: 0 } };
}

/** Where each side may deploy, to lay over the ground. @param {Scenario} scenario */
export function zones(scenario) {
  const sheet = sheetOf(scenario);
  const projection = new Projection(sheet);
  return SIDES.flatMap((side) =>
    sheet.armies[side].zones.map((zone) => projection.shape(`zone ${side}`, Projection.corners(zone))),
  );
}

/**
 * A side's known position or, with no board, the zones and the armies' starting places.
 * @param {Scenario} scenario @param {BattleBoard | null} board @param {Side | null} [role]
 */
export function print(scenario, board, role) {
  const sheet = sheetOf(scenario);
  const [projection, shown] = [new Projection(sheet), board ?? startingBoard(sheet)];
  const units = unitsOf(shown, sheet, role);
  const parts = [
    ground(sheet),
    ...(board ? trails(projection, board, [], units) : zones(scenario)),
    ...units.map((unit) => tray(projection, unit, shown, false)),
    ...markers(projection, shown, units, {}),
  ];
  return { width: projection.width, height: projection.height, parts };
}
