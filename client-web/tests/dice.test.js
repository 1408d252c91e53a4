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
