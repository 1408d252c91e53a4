// Groups the server's options by verb, each with the hexes that it can be aimed at.

/** @typedef {{order: Order, text: string, hex: string | null}} Option */

/** Verb labels, in display order. A unit's first available verb is preselected. @type {Record<string, string>} */
const VERBS = {
  place: "Place",
  face: "Face",
  land: "Land",
  retreat: "Retreat",
  advance: "Advance",
  move: "Move",
  fire: "Fire",
  split: "Split fire",
  "halt-and-fire": "Halt & Fire",
  "shoot-and-scoot": "Shoot & Scoot",
  assault: "Assault",
  overrun: "Overrun",
  mortar: "Call fire",
  extend: "Extend",
  flare: "Flare",
  recover: "Recover",
  clear: "Clear",
  deploy: "Deploy",
  withdraw: "Withdraw",
  leave: "Leave the map",
};

/** @param {Order} order */
export function labelOf(order) {
  // Only a mortar off the map has an observer.
  if (order.type === "mortar" && !order.by) return order.smoke ? "Knee-mortar smoke" : "Knee mortar";
  if (order.type === "mortar" && order.smoke) return "Call smoke";
  if (order.type === "move" && order.reverse) return order.stop ? "Reverse and stop" : "Reverse";
  const verb = VERBS[order.type] ?? order.type[0].toUpperCase() + order.type.slice(1);
  return "stop" in order && order.stop ? `${verb} and stop` : verb;
}

/** An option's text without the terms of a shot's sum, which its preview gives. @param {string} text */
export const withoutSum = (text) => text.replace(/: -?\d+ (?:[^()]|\([^()]*\))*(?=\))/g, "");

/** The hex that an order is aimed at. @param {Order} order @param {Board} board */
export function aimOf(order, board) {
  if ("target" in order) {
    const known = [...board.contacts, ...board.last_seen.map((mark) => mark.contact)];
    return known.find((contact) => contact.id === order.target)?.hex ?? null;
  }
  return ("path" in order ? order.path?.at(-1) : "hex" in order ? order.hex : null) ?? null;
}

/**
 * @param {Choice[]} choices
 * @param {Board} board
 * @returns {Map<string, Option[]>}
 */
export function verbsOf(choices, board) {
  const rank = (/** @type {Order} */ { type }) => (type in VERBS ? Object.keys(VERBS).indexOf(type) : Infinity);
  const options = choices.map(({ order, text }) => ({ order: /** @type {Order} */ (order), text }));
  const verbs = new Map();
  for (const option of options.sort((one, other) => Math.sign(rank(one.order) - rank(other.order)) || 0)) {
    const label = labelOf(option.order);
    if (!verbs.has(label)) verbs.set(label, []);
    verbs.get(label).push({ ...option, hex: aimOf(option.order, board) });
  }
  return verbs;
}
