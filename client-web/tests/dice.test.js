// The browser's own check of the dice.

import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { checkDice } from "../app/dice/check.js";
import { hmac, sha256 } from "../app/dice/sha256.js";

test("the hashes agree with Node's at every length across three blocks", () => {
  const key = Buffer.alloc(32, 7);
  for (let length = 0; length < 200; length++) {
    const message = Buffer.from(Array.from({ length }, (_, nth) => nth * 37 + length));
    assert.deepEqual(sha256([...message]), [...createHash("sha256").update(message).digest()]);
    assert.deepEqual(hmac([...key], [...message]), [...createHmac("sha256", key).update(message).digest()]);
  }
});

test("a record passes, and each way of cheating is caught", () => {
  const commitment = createHash("sha256").update(Buffer.alloc(32, 7)).digest("hex");
  const check = (cheat) => {
    const told = (die) => [{ fact: { rolls: [{ die }] } }];
    // The same dice as in the Rust test of the recipe.
    const steps = [10, 4, 3].map((die, nth) => ({
      rolls: [{ turn: nth + 1, purpose: "fire", subject: "S1", count: 0, faces: 10, die }],
      reports: { attacker: told(die) },
    }));
    const disclosure = { seed: "07".repeat(32), nonces: { attacker: "a", defender: "d" }, steps };
    const record = {
      commitment,
      role: "attacker",
      feed: [10, 4, 3].map((die) => ({ reports: told(die) })),
      disclosure,
    };
    cheat(disclosure, record, told);
    return checkDice(record, { role: "attacker", commitment, nonce: "a" });
  };
  assert.equal(check(() => {}).length, 3);
  assert.throws(() => check((it) => (it.seed = "08".repeat(32))), /not the one that was promised/);
  assert.throws(() => check((it) => (it.nonces.attacker = "b")), /Your share/);
  assert.throws(() => check((it) => (it.steps[1].rolls[0].die = 9)), /on turn 2 is not what the seed gives/);
  assert.throws(() => check((it) => (it.steps[1].rolls = [])), /never rolled/);
  assert.throws(() => check((_, record, told) => (record.feed[0].reports = told(1))), /never rolled/);
});

test("a branch's first steps are checked with the dice that they were rolled with", () => {
  const commitment = createHash("sha256").update(Buffer.alloc(32, 8)).digest("hex");
  const [seed, nonces] = ["08".repeat(32), { attacker: "x", defender: "y" }];
  const step = (turn, side, { seed, nonces }) => {
    const message = [nonces.attacker, nonces.defender, turn, "fire", "S1", 0, 0].join("\n");
    const bytes = createHmac("sha256", Buffer.from(seed, "hex")).update(message).digest();
    const die = (bytes.find((byte) => byte < 200) % 100) + 1;
    return { side, rolls: [{ turn, purpose: "fire", subject: "S1", count: 0, faces: 100, die }], reports: {} };
  };
  const check = (cheat, isBranch = true) => {
    const parent = { until: 1, seed: "07".repeat(32), nonces: { attacker: "a", defender: "d" } };
    const alone = { until: 2, seed, nonces: { attacker: "", defender: "y" } };
    const steps = [step(1, "attacker", parent), step(2, "defender", alone), step(3, "attacker", { seed, nonces })];
    const [disclosure, seat] = [
      { seed, nonces, steps, earlier: [parent, alone] },
      { role: "attacker", commitment, nonce: "x" },
    ];
    cheat(disclosure);
    return checkDice({ commitment, role: "attacker", feed: [], disclosure }, seat, isBranch);
  };
  const kinds = check(() => {}).map(({ isInherited, isEarly }) => [isInherited, isEarly]);
  assert.deepEqual(kinds, [
    [true, false],
    [false, true],
    [false, false],
  ]);
  assert.throws(() => check(() => {}, false), /not the one that was promised/);
  assert.throws(() => check((it) => (it.earlier[0].until = 2)), /on turn 2 is not what the seed gives/);
  assert.throws(() => check((it) => (it.earlier[1].until = 3)), /Your share/);
});
