// Works and the night, as a player reaches them on the map.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, assertAccessible, handOver, newMatch, onScreen, order, press, said, seated, unit } from "./visitor.js";

const viewOf = ({ id, token }) => api(`matches/${id}/view`, { token });
const minesOf = async (seat) => (await viewOf(seat)).board.works?.filter(({ kind }) => kind === "mines") ?? [];

async function choose(page, hex, words) {
  await page.getByText("Choose a marked hex").waitFor();
  await page.mouse.click(...(await onScreen(page, hex)));
  await page.locator(".draft").getByText(words).last().waitFor();
}

test("the defender moves a minefield, which the attacker is not shown", async () => {
  const [germans, americans] = await newMatch("The Wire", "defender");
  const page = await seated(germans);
  const { works } = (await viewOf(germans)).board;
  const free = ["E1", "F1", "G1", "F9", "G9"].find((hex) => works.every((work) => work.hex !== hex));
  await unit(page, "MINE1").click();
  await choose(page, free, new RegExp(` ${free}\\.`));
  await handOver(page);
  await order(americans, "done");
  assert.ok((await minesOf(germans)).some(({ hex }) => hex === free));
  assert.deepEqual(await minesOf(americans), []);
  assert.deepEqual(page.errors, []);
});

test("a leader asks for a flare in the dark", async () => {
  const [americans, germans] = await newMatch("The Wire", "attacker");
  for (let view; (view = await viewOf(americans)).board.call !== "activation";) {
    await order(view.prompt ? americans : germans, "done");
  }
  const page = await seated(americans);
  await page.locator(".dark").waitFor();
  await unit(page, "LT1").click();
  await press(page, "Flare");
  await choose(page, "F4", /flare/);
  await assertAccessible(page);
  await handOver(page);
  await said(page, /flare/);
  assert.deepEqual(page.errors, []);
});
