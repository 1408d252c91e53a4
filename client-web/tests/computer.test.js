// Playing the computer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fromMenu, handOver, named, play, press, said, server, visitor } from "./visitor.js";

test("one click starts a match against the computer, which answers", async () => {
  const page = await visitor(server.url);
  await press(page, "Play the computer");
  await said(page, "The computer has taken the seat");
  await handOver(page);
  await said(page, "Turn 1");
  await page.locator(".hand-over").waitFor();
  assert.equal(await page.getByRole("region", { name: "The lesson" }).isVisible(), false);
  await press(page, "Menu");
  await named(page, "Resign").waitFor();
  assert.equal(await named(page, "Offer a draw").count(), 0);
  assert.deepEqual(page.errors, []);
});

test("any scenario and side can be played against a level of one's choosing", async () => {
  const page = await visitor(server.url);
  const created = page.waitForRequest((request) => request.method() === "POST");
  await play(page, "the-ford", { opponent: "The computer", level: "veteran", side: "English" });
  assert.equal((await created).postDataJSON().bot, "veteran");
  await handOver(page);
  await said(page, "Turn 1");
  await fromMenu(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await said(page, "resigned");
  await press(page, /Play again/);
  await page.getByRole("heading", { name: "The Ford · Normans" }).waitFor();
  await said(page, "The computer has taken the seat of the English");
  assert.deepEqual(page.errors, []);
});
