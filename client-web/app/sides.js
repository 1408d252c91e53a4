// The two sides of any match.

/** @type {Side[]} */
export const SIDES = ["attacker", "defender"];

/** @param {Side} side @returns {Side} */
export const enemyOf = (side) => (side === "attacker" ? "defender" : "attacker");

/** @param {Scenario} scenario @param {Side} side */
export const nameOf = ({ sides }, side) => sides[SIDES.indexOf(side)];
