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

for (const scenario of ["mill-road", "the-ford"]) {
  test(`the coach's suggestion joins the draft, and he then goes over the match: ${scenario}`, async () => {
    const page = await visitor(server.url);
    const coach = page.getByRole("region", { name: "The coach" });
    await play(page, scenario, { opponent: "The computer", level: "gentle" });
    await press(page, "Ask the coach");
    await coach.getByText("The coach:").waitFor();
    const suggested = await coach.locator("li").allTextContents();
    await press(page, "Add to my orders");
    await named(page, "Ask the coach").waitFor();
    const drafted = await page.getByRole("region", { name: "Your draft" }).locator("li").allTextContents();
    assert.ok(suggested.length > 2);
    assert.equal(drafted.at(-1), suggested.at(-1));
    await handOver(page);
    await said(page, "Turn 1");

    const misstep = { step: 2, turn: 1, cost: 12, played: [], better: { why: "Go on.", orders: [] } };
    await page.route("**/review", (route) =>
      route.fetch().then((response) => route.fulfill({ response, json: [misstep] })),
    );
    await fromMenu(page, "Resign");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await press(page, "What cost me most?");
    await coach.getByText("Turn 1 cost about 12 in 100").waitFor({ timeout: 60_000 });
    await press(page, "See the table then");
    await page.getByRole("heading", { name: /Replay: 2 of/ }).waitFor();
    await page.getByRole("region", { name: "Replay" }).getByText("Better: Go on.").waitFor();
    assert.match(await page.locator(".replay [aria-pressed=true]").textContent(), /^As the/);
    assert.deepEqual(page.errors, []);
  });
}
