// After a match's end: its branches, its reports, and its place in the archive.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { afterEach, test } from "node:test";
import { begunPatrol, order } from "./patrol.js";
import { newSkirmish, toFirstOrders } from "./skirmish.js";
import {
  PHONE,
  api,
  assertAccessible,
  closeVisitors,
  inDialog,
  named,
  onScreen,
  press,
  region,
  seated,
  storedSeats,
  unit,
  visitor,
} from "./visitor.js";

const MARKUP = '<img src="x" onerror="document.title = 1"> & <b>so on</b>';

afterEach(closeVisitors);

async function finishedPatrol() {
  const [americans, germans] = await begunPatrol();
  await order(americans, "move sq1 b1; done");
  await order(germans, "resign");
  return [americans, germans];
}

async function goOver(page, step) {
  await named(page, "Skip").or(named(page, "Go over the match")).waitFor();
  await page.keyboard.press("Escape");
  await press(page, "Go over the match");
  await page.getByRole("slider").fill(String(step));
  await page.getByRole("heading", { name: `Replay: ${step} of` }).waitFor();
}

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return readFile(await file.path());
}

test("a finished match is listed by consent, and is played on from one of its steps", async () => {
  const [americans, germans] = await finishedPatrol();
  const page = await seated(germans);
  await press(page, "Agree to list it");
  await page.getByText("You have agreed to list").waitFor();
  await api(`matches/${americans.id}/listing`, { token: americans.token, body: { listed: true } });
  await page.getByText("This match is listed in the archive").waitFor();
  await press(page, "Take my consent back");
  await page.getByText("Another player would like to list").waitFor();

  await goOver(page, 3);
  await press(page, "Play on from here");
  await page.getByLabel("Opponent").selectOption("computer");
  await page.getByLabel("Your side").selectOption("attacker");
  await inDialog(page, "Play");
  await page.getByRole("heading", { name: "Patrol · Americans" }).waitFor();
  await unit(page, "SQ1").getByText("B1").waitFor();
  const [branch] = (await storedSeats(page)).filter(({ id }) => id !== germans.id);
  const { pace, computer } = await api(`matches/${branch.id}/view`, branch);
  assert.deepEqual([pace.branch, computer], [{ parent: germans.id, step: 3 }, "regular"]);
  assert.deepEqual(page.errors, []);
});

test("a report outlasts a reload, a stranger reads it as text, and its file opens offline", async () => {
  const [americans] = await finishedPatrol();
  const page = await seated(americans);
  await goOver(page, 3);
  await page.getByText("Your report", { exact: true }).click();
  await press(page, "Draw an arrow");
  for (const hex of ["B1", "D3"]) await page.mouse.click(...(await onScreen(page, hex)));
  await page.locator(".play .drawn-arrow").waitFor();
  // The note is typed while the server cannot be told of it.
  await page.route("**/report", (route) => (route.request().method() === "POST" ? route.abort() : route.continue()));
  await page.getByLabel("Note on step 3").fill(MARKUP.slice(0, -4));
  await page.keyboard.type(MARKUP.slice(-4));
  await press(page, "Back");
  assert.equal(await page.getByLabel("Note on step 2").inputValue(), "");
  await page.getByText("The note on step 3 is not saved").waitFor();
  await page.reload();
  await page.unrouteAll();
  await goOver(page, 3);
  await page.getByText("Your report", { exact: true }).click();
  assert.equal(await page.getByLabel("Note on step 3").inputValue(), MARKUP);
  await page.getByLabel("Title of the report").selectText();
  await page.keyboard.type("A short walk");
  await press(page, "Publish");
  const link = await page.getByLabel("The report's link").inputValue();

  const stranger = await visitor(link, PHONE);
  await stranger.getByRole("heading", { name: "A short walk" }).waitFor();
  await stranger.getByText(MARKUP).waitFor();
  for (const name of ["What the Americans knew", "What was there"])
    await stranger.getByRole("img", { name }).locator(".drawn-arrow").waitFor();
  await stranger.getByRole("img", { name: /^Luck by turn/ }).waitFor();
  await named(stranger, "Enlarge").first().click();
  await assertAccessible(stranger);
  await stranger.getByRole("link", { name: "Open this step in the replay" }).click();
  await region(stranger, "Replay").getByRole("heading", { name: "Replay: 3 of" }).waitFor();
  assert.equal(await stranger.locator(".replay [aria-pressed=true]").textContent(), "As the Americans");
  assert.deepEqual(stranger.errors, []);

  const saved = await download(page, "Save as one page");
  const offline = await visitor("about:blank", { offline: true });
  await offline.setContent(saved.toString());
  await offline.getByText(MARKUP).waitFor();
  const drawn = await offline.locator("img").evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth > 0));
  assert.deepEqual([drawn, offline.errors], [[true, true], []]);

  await press(page, "Unpublish");
  await named(page, "Publish").waitFor();
  await stranger.goto(link);
  await stranger.getByText("There is no such report").waitFor();
});

test("a battle's step is compared, marked, and played on at one screen", async () => {
  const seats = await newSkirmish();
  await toFirstOrders(seats);
  await order(seats[1], "resign");
  const page = await seated(seats[0]);
  await goOver(page, 2);
  await press(page, "What he knew");
  for (const name of ["What the Normans knew", "What was there"]) await page.getByRole("img", { name }).waitFor();
  await inDialog(page, "Close");

  await page.getByText("Your report", { exact: true }).click();
  await press(page, "Draw an arrow");
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  const drawn = await page.locator(".writer li").textContent();
  assert.ok((await download(page, "Save for a forum")).includes("report.txt"));
  const [{ from, to }] = (await api(`matches/${seats[0].id}/report`, seats[0])).notes[0].arrows;
  assert.equal(drawn, `Arrow from ${from} to ${to}Remove`);

  await press(page, "Play on from here");
  await page.getByLabel("Opponent").selectOption("screen");
  await inDialog(page, "Play");
  await named(page, /^Show the .* their map$/).waitFor();
  assert.deepEqual(page.errors, []);
});
