// Checks a finished match's dice here, without trusting the server. docs/secrecy.md gives the recipe.

import { hmac, sha256 } from "./sha256.js";

/** @param {number[]} seed @param {string[]} nonces @param {Wire["Roll"]} roll */
function dieOf(seed, nonces, { turn, purpose, subject, count, faces }) {
  for (let block = 0; ; block++) {
    const message = new TextEncoder().encode([...nonces, turn, purpose, subject, count, block].join("\n"));
    const byte = hmac(seed, [...message]).find((byte) => byte < 256 - (256 % (faces || 1)));
    if (byte !== undefined) return (byte % faces) + 1;
  }
}

/** Every die that some reports show, in order. @param {unknown} part @returns {number[]} */
function diceIn(part) {
  if (typeof part !== "object" || !part) return [];
  return Object.entries(part).flatMap(([key, value]) =>
    key === "die" || key === "dice" ? (value ?? []) : diceIn(value),
  );
}

/** @param {string} hex */
const bytesOf = (hex) => (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16));

/**
 * Verifies a record's dice. Returns every roll, or throws an error that says what is wrong. A roll `isInherited` if a
 * branch has it from its parent, and `isEarly` if it was made before this seat's share was in the dice.
 * @param {Wire["Record"]} record
 * @param {{role: Side, commitment: string, nonce: string | null} | null} seat The commitment and nonce saved when the seat was taken.
 * @param {boolean} [isBranch] Whether the match's terms said so.
 */
export function checkDice({ disclosure, commitment, role, feed }, seat, isBranch = false) {
  if (!disclosure) throw new Error("The dice can be checked once the match is over.");
  const { steps, earlier = [] } = disclosure;
  const digest = sha256(bytesOf(disclosure.seed)).map((byte) => byte.toString(16).padStart(2, "0"));
  const hasOtherSeeds = earlier.some(({ seed }) => seed !== disclosure.seed);
  if (digest.join("") !== (seat?.commitment ?? commitment) || (seat && hasOtherSeeds && !isBranch))
    throw new Error("The seed is not the one that was promised.");

  const diceOf = (/** @type {number} */ step) => earlier.find(({ until }) => step < until) ?? disclosure;
  const isInherited = (/** @type {number} */ step) => diceOf(step).seed !== disclosure.seed;
  const lacksShare = (/** @type {number} */ step) =>
    Boolean(seat?.nonce && !isInherited(step) && diceOf(step).nonces[seat.role] !== seat.nonce);
  const firstOwn = steps.findIndex(({ side }, step) => side === seat?.role && !isInherited(step));
  const wasSeatedBy = (/** @type {number} */ step) => firstOwn >= 0 && step >= firstOwn;
  if (lacksShare(Infinity) || steps.some(({ rolls }, step) => rolls?.length && wasSeatedBy(step) && lacksShare(step)))
    throw new Error("Your share in the dice was left out.");

  const rolls = steps.flatMap(({ rolls = [] }, step) =>
    rolls.map((roll) => ({ ...roll, step, isInherited: isInherited(step), isEarly: lacksShare(step) })),
  );
  const wrong = rolls.find((roll) => {
    const { seed, nonces } = diceOf(roll.step);
    return roll.die !== dieOf(bytesOf(seed), [nonces.attacker, nonces.defender], roll);
  });
  if (wrong)
    throw new Error(`The ${wrong.purpose} die of ${wrong.subject} on turn ${wrong.turn} is not what the seed gives.`);
  const shownIn = (/** @type {Wire["Step"]} */ { reports }) => diceIn(reports[role ?? "spectators"]);
  const wereRolled = (/** @type {Wire["Step"]} */ step) => {
    let next = 0;
    return shownIn(step).every(
      (shown) => (next = 1 + (step.rolls ?? []).findIndex(({ die }, at) => at >= next && die === shown)),
    );
  };
  if (!steps.every(wereRolled) || String(diceIn(feed)) !== String(steps.flatMap(shownIn)))
    throw new Error("A die was shown that was never rolled.");
  return rolls;
}
