// Looks things up in a scenario's public sheet.

import { SIDES } from "../sides.js";

/**
 * Every counter by its id, with its platoon.
 * @param {Sheet} sheet
 */
export function listOfForces(sheet) {
  const platoons = SIDES.flatMap((side) => sheet.forces[side].platoons);
  const listed = platoons.flatMap((platoon) =>
    [...platoon.units, ...platoon.sections].map((counter) => ({ counter, platoon })),
  );
  return new Map(listed.map((listing) => [listing.counter.id, listing]));
}

/** @param {Sheet} sheet */
export const stockOf = ({ forces }) => SIDES.flatMap((side) => forces[side].works ?? []);

/** Whether a side has a unit, mortar or work only if it buys it. @param {Sheet} sheet @param {string} id */
export const isForSale = ({ forces }, id) =>
  SIDES.some((side) => forces[side].price_list?.items.some(({ lots }) => lots.some((lot) => lot.includes(id))));

/** The works that the scenario itself places. @param {Sheet} sheet */
export const fixedWorks = (sheet) =>
  stockOf(sheet).flatMap(({ id, kind, at }) => (at && !isForSale(sheet, id) ? { kind, hex: at } : []));

/** @param {string} words */
export const capitalised = (words) => words[0].toUpperCase() + words.slice(1);

/** What a mortar has beyond the usual. @param {Partial<Pick<Wire["Mortar"], "dice" | "missions" | "smoke" | "delayed">>} mortar */
export const limitsOf = ({ dice, missions, smoke, delayed }) =>
  [
    dice && `${dice} accuracy dice`,
    missions != null && `missions: ${missions}`,
    smoke != null && `smoke: ${smoke}`,
    delayed && "lands next turn",
  ].filter((it) => typeof it === "string");

/** Whether a side has the Axis's dark counters. If both sides are Axis or neither is, the defender has. @param {Sheet} sheet @param {Side} side */
export const looksAxis = ({ forces }, side) =>
  forces.attacker.axis === forces.defender.axis ? side === "defender" : forces[side].axis;

/** @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : String(value).replace("-", "−"));

/** @param {Counter} counter */
export function valuesOf({ dummy, small_arms: arms, anti_tank: gun, assault, cohesion, armour, knee_mortar: lobs }) {
  const values = [
    arms && `small arms ${arms.value}/${arms.range}`,
    gun && `anti-tank ${gun.value}/${gun.range}`,
    assault && `assault ${assault}`,
    cohesion && `cohesion ${cohesion}`,
    armour && `armour ${armour.av}/${armour.aev}`,
    lobs && "knee mortar",
  ];
  return dummy ? "a dummy" : values.filter(Boolean).join(", ");
}
