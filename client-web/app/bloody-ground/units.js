// The units of a board, each with all that the page says of it.

import { inches } from "./geometry.js";

/**
 * @typedef {object} Unit
 * @property {string} key
 * @property {string} name
 * @property {string} group
 * @property {Troops} troops
 * @property {Tray} tray
 * @property {Pose} pose
 * @property {boolean} isOwn
 * @property {boolean} isGone Whether this is only where it was last seen.
 * @property {boolean} isFree Whether the unit can take an order now.
 * @property {string[]} remarks
 */

/** @param {Troops} troops */
export function valuesOf({ formation, mounted, rate, fight, save, nerve, missile, keywords, points }) {
  const values = [
    `${formation} ${mounted ? "horse" : "foot"}`,
    `rate ${inches(rate)}`,
    `fight ${fight}+`,
    save <= 6 && `save ${save}+`,
    `nerve ${nerve}`,
    missile && `${missile.name} ${inches(missile.range)} ${missile.shoot}+`,
    ...keywords.filter((keyword) => keyword !== missile?.name).map((keyword) => keyword.replaceAll("-", " ")),
    `${points} points`,
  ];
  return values.filter(Boolean).join(", ");
}

/** A unit's line of the list, with the size and the price that it was bought at. @param {BattleSheet} sheet @param {Tray} tray */
export function troopsOf({ armies }, { id, side, bought }) {
  const troops = armies[side].units.find((troops) => troops.id === id);
  return troops && { ...troops, ...bought };
}

/** @param {BattleBoard} board @param {string} id */
function isFree({ call, ordered, in_melee: inMelee, charges, draft }, id) {
  if (call === "deployment") return true;
  if (inMelee.includes(id)) return false;
  if (call === "orders") return !ordered.includes(id);
  return call === "reactions" && charges.some(({ target }) => target === id) && draft.every(({ unit }) => unit !== id);
}

/** @param {BattleBoard} board @param {BattleSheet} sheet @param {Side | null | undefined} role @returns {Unit[]} */
export function unitsOf(board, sheet, role) {
  const unit = (/** @type {Tray} */ tray, isGone = false) => {
    const [{ id, side, pose, strength, shaken, leader }, troops] = [tray, troopsOf(sheet, tray)];
    if (!troops) return [];
    const remarks = [
      `${strength} of ${troops.strength}`,
      leader && `with a ${leader}`,
      board.out_of_reach?.includes(id) && "out of reach",
      isGone && "out of sight",
      shaken && "shaken",
      board.in_melee.includes(id) && "in melee",
      board.in_ambush.includes(id) && "in ambush",
      board.ordered.includes(id) && "has its order",
      board.charges.some(({ target }) => target === id) && "charged",
      board.volleys.some(({ target }) => target === id) && "under fire",
    ].flatMap((remark) => remark || []);
    const [isOwn, group] = [side === role, sheet.armies[side].name];
    const canAct = isOwn && isFree(board, id);
    return { key: id, name: troops.name, group, troops, tray, pose, isOwn, isGone, isFree: canAct, remarks };
  };
  return [
    ...board.last_seen.flatMap(({ tray }) => unit(tray, true)),
    ...board.units.flatMap((tray) => unit(tray)),
    ...board.contacts.flatMap(({ tray }) => unit(tray)),
  ];
}
