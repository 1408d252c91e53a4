// Where the manual explains each kind of order, and each term of a shot's sum.

import { manualLink } from "../controls.js";

/** The kinds of order under each of the rules' anchors. */
export const ORDERS = {
  "the-turn": ["place"],
  "the-cycle": ["done", "pass", "undo", "activate"],
  command: ["coordinate", "commit"],
  maneuver: ["move"],
  foot: ["deploy", "recombine", "withdraw"],
  vehicles: ["start", "stop", "overwatch", "shoot-and-scoot", "halt-and-fire", "overrun", "load", "unload"],
  fire: ["fire", "split"],
  mortars: ["mortar", "extend"],
  assault: ["assault", "feint", "retreat", "advance"],
  recovery: ["recover"],
  victory: ["resign"],
  flares: ["flare"],
  works: ["clear"],
  bunkers: ["face"],
  "airborne-landings": ["land"],
  "leaving-the-map": ["leave"],
  "buying-a-force": ["buy", "sell"],
};

/** The reasons for a modifier under each anchor. The tables of `fire` have all the others. */
export const MODIFIERS = {
  units: /^(SAV|ATV)$/,
  "the-ground":
    /^(\w+ woods|\w+ building|marsh|foxholes|higher ground|wall|jungle|hut|hedgerow|tree line|sunken road)$/,
  vehicles: /^(Overrun|Shoot & Scoot|Halt & Fire)$/,
  sight: /^(orchard|smoke|mortar fire)$/,
  spotting: /^concealed target$/,
  "night-and-twilight": /^night$/,
  works: /^roadblock/,
  bunkers: /bunker$/,
  flamethrowers: /^flamethrower/,
  enfilade: /^enfilade$/,
  mortars: /^(mortar|tree burst)$/,
};

/** @param {{type: string, by?: unknown}} order */
export function ruleOf({ type, by }) {
  if (type === "mortar" && !by) return "hundred-yards#knee-mortars";
  return `hundred-yards#${Object.entries(ORDERS).find(([, types]) => types.includes(type))?.[0] ?? "the-cycle"}`;
}

/** @param {string} reason */
const ruleOfModifier = (reason) =>
  `hundred-yards#${Object.entries(MODIFIERS).find(([, reasons]) => reasons.test(reason))?.[0] ?? "fire"}`;

/** A preview's text, in which each term of its sum is a link to its rule. @param {string} text @param {Wire["Modifier"][]} modifiers */
export function withRuleLinks(text, modifiers) {
  let rest = text;
  const parts = modifiers.flatMap(({ value, reason }) => {
    const term = [`+${value} ${reason}`, `${value} ${reason}`].find((term) => rest.includes(term));
    if (!term) return [];
    const before = rest.slice(0, rest.indexOf(term));
    rest = rest.slice(before.length + term.length);
    return [before, manualLink(ruleOfModifier(reason), term)];
  });
  return [...parts, rest];
}
