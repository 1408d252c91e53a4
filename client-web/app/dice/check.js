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

/**
 * Verifies a record's dice. Returns every roll, or throws an error that says what is wrong.
 * @param {Wire["Record"]} record
 * @param {{role: Side, commitment: string, nonce: string | null} | null} seat The commitment and nonce saved when the seat was taken.
 */
export function checkDice({ disclosure, commitment, role, feed }, seat) {
  if (!disclosure) throw new Error("The dice can be checked once the match is over.");
  const { nonces, steps } = disclosure;
  const seed = (disclosure.seed.match(/../g) ?? []).map((pair) => parseInt(pair, 16));
  const digest = sha256(seed).map((byte) => byte.toString(16).padStart(2, "0"));
  if (digest.join("") !== (seat?.commitment ?? commitment))
    throw new Error("The seed is not the one that was promised.");
  if (seat?.nonce && nonces[seat.role] !== seat.nonce) throw new Error("Your share in the dice was left out.");

  const rolls = steps.flatMap((step) => step.rolls ?? []);
  const wrong = rolls.find((roll) => roll.die !== dieOf(seed, [nonces.attacker, nonces.defender], roll));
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
