// What a careless hand and a bad line can do to a battle's orders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sectionsOf } from "../app/bloody-ground/manual.js";
import { readNumber } from "../app/bloody-ground/numbers.js";
import { startLine } from "./line.js";
import { GHOST, KNOB, pointerOf, tray } from "./pointer.js";
import { SIZE, drafts, newSkirmish, reads, say, shoot, sitAt, toFirstOrders, viewOf } from "./skirmish.js";
import { assertAccessible, named, press, said, server, unit } from "./visitor.js";

const UPRIGHT = { viewport: { width: 390, height: 720 }, hasTouch: true };
const SIDEWAYS = { viewport: { width: 667, height: 330 }, hasTouch: true };

/** The Normans' page at their first orders, and a pointer on it. */
async function normansAt(place, device) {
  const [seat] = await toFirstOrders(await newSkirmish());
  const page = await sitAt(place, seat, device);
  return [page, await pointerOf(page, device ? "touch" : "mouse", SIZE), seat];
}

const draftOf = async (seat) => (await viewOf(seat)).board.draft.map(({ notation }) => notation);
const ghostsOn = (page) => page.locator(".phantom").count();
const tells = (page, words) => page.locator(".here").getByText(words).waitFor();
const ruleIn = (page, words) => page.locator(".orders").getByRole("link", { name: words }).getAttribute("href");

/** Lays a move for the spearmen that ends in a pivot into the mill. */
async function layRefused(page, pointer) {
  await pointer.drag([12, 4], [12, 8]);
  await reads(page, 'Spearmen manoeuvre: go 4"');
  await pointer.drag(KNOB, [16, 8]);
}

test("numbers are read as people write them", () => {
  for (const text of ["3.5", "3,5", "3 1/2", "3-1/2", "3½", "3 ½", ' 3 1/2" ', "3.5 in", "+3.5″"])
    assert.equal(readNumber(text, "inches"), 3.5, text);
  for (const text of ["-45", "−45°", "- 45 deg"]) assert.equal(readNumber(text, "degrees"), -45, text);
  assert.deepEqual([readNumber("¾", "inches"), readNumber(",5", "inches")], [0.75, 0.5]);
  for (const text of ["", "far", "3 1", "3 1/", "31/2", "1/0", "1e2", "0x10", "3.5.1", "3cm", "45°", "Infinity"])
    assert.equal(readNumber(text, "inches"), NaN, text);
});

test("each kind of order links to a heading that the manual has", async () => {
  const manual = await (await fetch(`${server.url}/manual/bloody-ground`)).text();
  const verbs = "place manoeuvre march wedge shift shoot charge rally stand evade counter-charge undo done";
  const sections = verbs.split(" ").flatMap((type) => sectionsOf({ type }));
  for (const section of sections) assert.ok(manual.includes(`id="${section}"`), section);
});

test("a laid move outlasts an enemy out of reach, a reload and a hand-over, and Undo takes it first", async () => {
  const [page, mouse, seat] = await normansAt(server);
  await mouse.drag([18, 4], [18, 6]);
  await mouse.drag([12, 4], [12, 7]);
  await drafts(page, 'Archers manoeuvre: go 2"');
  await mouse.tap(tray("fyrd"));
  await reads(page, /Spearmen cannot reach Fyrd.* Their manoeuvre stays as it was/);
  assert.equal(await ruleIn(page, "Rule: charges"), "manual/bloody-ground#charges");
  await press(page, "Charge");
  assert.equal(await ghostsOn(page), 1);

  await page.reload();
  await reads(page, 'Spearmen manoeuvre: go 3"');
  await press(page, "Undo");
  await page.locator(".phantom").waitFor({ state: "detached" });
  await page.reload();
  await drafts(page, 'Archers manoeuvre: go 2"');
  assert.equal(await ghostsOn(page), 0);

  await layRefused(page, mouse);
  await reads(page, "the mill is in the way");
  await mouse.tap(tray("knights"));
  await named(page, "Spearmen (refused)").waitFor();
  await press(page, "Hand over");
  await page.getByRole("alert").getByText("Nothing was handed over. Change the order for Spearmen").waitFor();
  await reads(page, "the mill is in the way");
  await shoot(page, "not-handed-over");
  await assertAccessible(page);
  assert.deepEqual(await draftOf(seat), ["manoeuvre archers forward 2"]);
  await page.getByLabel("Last pivot °").fill("0");
  await press(page, "Hand over");
  await said(page, 'Spearmen manoeuvre: go 4"');
  assert.deepEqual(page.errors, []);
});

test("a slip, a click on the knob, a double click and a value that cannot be read give no order", async () => {
  const [page, mouse, seat] = await normansAt(server);
  const middle = await mouse.pixel([6, 4]);
  await mouse.slide(middle, { x: middle.x + 5, y: middle.y + 5 });
  await page.getByRole("heading", { name: "Knights" }).waitFor();
  await mouse.tap(KNOB);
  await tells(page, "Drag ↻");
  const knob = await mouse.pixel(KNOB);
  await mouse.slide(knob, { x: knob.x + 7, y: knob.y });
  assert.ok(await named(page, "Undo").isDisabled(), "nothing is laid");

  const ahead = await mouse.pixel([6, 10]);
  await page.mouse.dblclick(ahead.x, ahead.y, { delay: 40 });
  await reads(page, 'Knights manoeuvre: go 6"');
  const forward = page.getByLabel("Forward ″");
  await forward.fill("3 or so");
  await forward.press("Enter");
  await unit(page, "archers").click();
  await press(page, "Hand over");
  await page.locator(".measures").getByRole("alert").getByText("Forward: Give inches as a number").waitFor();
  await page.reload();
  assert.equal(await forward.inputValue(), "3 or so");
  await shoot(page, "unreadable");
  await assertAccessible(page);
  assert.deepEqual(await draftOf(seat), []);
  assert.equal((await viewOf(seat)).board.call, "orders");

  await forward.fill("3 1/2");
  await named(page, "Give the order").dblclick();
  await drafts(page, 'Knights manoeuvre: go 3.5"');
  assert.deepEqual(await draftOf(seat), ["manoeuvre knights forward 3.5"]);
  assert.equal(await page.locator(".refusal").count(), 0);
  assert.deepEqual(page.errors, []);
});

test("on a dead line orders wait their turn, and a refusal among them stops the hand-over", async (context) => {
  const line = await startLine(server);
  context.after(line.stop);
  const [page, mouse, seat] = await normansAt(line);
  line.cut();
  await mouse.drag([6, 4], [6, 9]);
  await mouse.drag([12, 4], [12, 8]);
  await mouse.drag(KNOB, [16, 8]);
  await mouse.drag([18, 4], [18, 6]);
  await press(page, "Hand over");
  assert.equal(await page.locator(".phantom.sent").count(), 3);
  await shoot(page, "dead-line");
  line.mend();
  await reads(page, "the mill is in the way");
  assert.deepEqual(await draftOf(seat), ["manoeuvre knights forward 5", "manoeuvre archers forward 2"]);

  line.cut();
  await page.getByLabel("Last pivot °").fill("0");
  await page.keyboard.press("Enter");
  await press(page, "Hand over");
  line.mend();
  await said(page, 'Spearmen manoeuvre: go 4"');
  await said(page, 'Knights manoeuvre: go 5"');
});

test("Shoot answers a charger that starts out of range, and its modifier links to the rule", async () => {
  const [normans, english] = await toFirstOrders(await newSkirmish());
  await say(normans, "charge knights at ceorls; done");
  const page = await sitAt(server, english, SIDEWAYS);
  await named(page, "Shoot").tap();
  await reads(page, "Ceorls shoot at Knights");
  assert.equal(await ruleIn(page, "being charged -1"), "manual/bloody-ground#shooting");
  await shoot(page, "charged");
  await named(page, "Meet the charge").tap();
  await said(page, "Ceorls shoot at Knights");
});

for (const [held, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS }))
  test(`a phone held ${held} opens on large trays, tells the terrain, and shows a preview whole`, async () => {
    const [page, finger] = await normansAt(server, device);
    const isUncovered = (locator) =>
      locator.evaluate((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const corners = [left + 3, right - 3].flatMap((x) => [top + 3, bottom - 3].map((y) => [x, y]));
        const shown = (x, y) => document.elementsFromPoint(x, y).find((it) => !it.matches(".shield"));
        return corners.every(([x, y]) => element.closest(".verdict, .world").contains(shown(x, y)));
      });
    const spears = page.locator(`${tray("spears")} .base`).first();
    assert.ok((await spears.boundingBox()).height >= 40 && (await isUncovered(spears)));
    await shoot(page, `${held}-opening`);
    await finger.tap([12, 10]);
    await tells(page, "the mill (solid)");
    await finger.tap([15, 7]);
    await tells(page, "open ground");

    await finger.tap([12, 4]);
    await page.getByRole("heading", { name: "Spearmen" }).waitFor();
    await finger.slide(await finger.pixel([12, 4]), await finger.pixel([12, 7]), (touch) => touch({ x: 60, y: 150 }));
    assert.equal(await ghostsOn(page), 0, "neither a slip nor a pinch lays a move");

    await finger.press(named(page, "Zoom out"));
    await finger.press(named(page, "Zoom out"));
    await finger.drag([18, 4], [19, 6]);
    await finger.drag(KNOB, [18, 12]);
    await finger.tap(tray("fyrd"));
    await reads(page, /Then they shoot at Fyrd.* losses/);
    await shoot(page, `${held}-preview`);
    assert.ok(await isUncovered(page.locator(".verdict")));
    await assertAccessible(page);
    await finger.tap(GHOST);
    await drafts(page, "Then they shoot at Fyrd");
    assert.deepEqual(page.errors, []);
  });
