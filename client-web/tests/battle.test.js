// Massed battles, by mouse and by touch. Set SCREENSHOTS to a folder to look at them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pointerOf, tray } from "./pointer.js";
import {
  PHONE,
  assertAccessible,
  fromMenu,
  handOver,
  named,
  press,
  said,
  server,
  start,
  unit,
  visitor,
} from "./visitor.js";

const [KNOB, GHOST] = ["knob", "ghost"].map((grip) => `[data-grip="${grip}"]`);

const shoot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
const reads = (page, words) =>
  page
    .locator(".verdict")
    .getByText(words)
    .waitFor()
    .catch(async () => assert.equal(await page.locator(".verdict").textContent(), words));
const drafts = (page, words) => page.locator(".draft").getByText(words).waitFor();
const isAsked = (page) => page.locator(".hand-over").isVisible();

/** Goes to the present, where a recap is playing. */
const skip = (page) => page.locator(".prompt").click();

/** The Ford, once both have deployed and the Normans are to give their first orders. */
async function toFirstOrders(normans, english) {
  await handOver(normans);
  await handOver(english);
  await Promise.all([normans, english].map((page) => said(page, "Turn 1 of 6")));
  await english.getByText(/can take an order|are giving their orders/).waitFor();
  if (await isAsked(english)) await handOver(english);
  await normans.getByText("4 units can take an order").waitFor();
  await skip(normans);
}

test("a ghost is dragged, turned, snapped and judged", async () => {
  const [page, english] = await start("The Ford", "Normans");
  const mouse = await pointerOf(page);
  await mouse.drag(tray("archers"), [13.7, 4.6]);
  await drafts(page, "Archers deploy at (14, 4.75) facing 0°");
  await mouse.drag(tray("bretons"), [8, 6.5]);
  await drafts(page, "Breton horse deploy at (8, 5) facing 0°");
  await mouse.drag(tray("knights"), [19, 4]);
  await reads(page, "Spearmen are in the way");
  await shoot(page, "deploying");
  await assertAccessible(page);
  await toFirstOrders(page, english);

  await mouse.drag([26, 3.5], [30, 7.8]);
  await reads(page, 'Knights manoeuvre: pivot 45° right, go 5.9", to');
  await mouse.drag(KNOB, [30.1, 14]);
  await reads(page, "pivot 45° left, to (30.17, 7.67) facing 0°");
  await shoot(page, "planning");
  await assertAccessible(page);
  await press(page, "Wedge");
  await mouse.drag(GHOST, [30.2, 22]);
  await reads(page, 'a move that touches the east brook goes at most 7"');
  await mouse.tap(GHOST);
  await drafts(page, "Knights manoeuvre twice in wedge");

  await mouse.tap(tray("bretons"));
  await press(page, "March");
  await mouse.tap([8, 23]);
  await reads(page, 'go 9.5", to (8, 14.5) facing 0°. No further: the mill is in the way.');
  await mouse.drag(KNOB, [14, 14.5]);
  await reads(page, /can pivot \d+° at \(8, 14.5\), and not 90°: the mill is in the way/);
  await page.locator(".phantom.refused").waitFor();
  assert.ok(await named(page, "Give the order").isDisabled());
  await shoot(page, "refused");

  await mouse.tap(tray("archers"));
  await press(page, "Shift");
  await mouse.tap([10.7, 4.75]);
  await reads(page, "Archers cannot shift left: Breton horse are in the way after 1.5");
  await unit(page, "spears").click();
  await page.getByLabel("Forward ″").fill("far");
  await reads(page, "Give inches or degrees as a number");
  await page.getByLabel("Forward ″").fill('2,5"');
  await page.keyboard.press("Enter");
  await drafts(page, 'Spearmen manoeuvre: go 2.5"');

  await mouse.tap(tray("archers"));
  await press(page, "Manoeuvre");
  await mouse.drag([14, 4.75], [14, 7.75]);
  await reads(page, 'Archers manoeuvre: go 3"');
  await mouse.tap(tray("fyrd"));
  await reads(page, "Then they shoot at Fyrd");
  await mouse.tap(tray("bretons"));
  await drafts(page, "Then they shoot at Fyrd");

  await press(page, "Ruler");
  await mouse.drag([14, 7.75], [14, 22]);
  await page.locator(".here").getByText("12.5″").waitFor();
  await mouse.drag([2, 8], [5, 12]);
  await page.locator(".here").getByText("5″ on 37°").waitFor();
  await press(page, "Sight");
  await mouse.tap([8, 14]);
  await page.locator(".unseen[d]").waitFor();
  await shoot(page, "sight");
  await page.getByText("Standing orders (0)").click();
  await page.getByLabel("A new standing order").selectOption("when charged evade");
  await press(page, "Give");
  await page.getByText("When charged, any that can evade.", { exact: true }).waitFor();
  assert.deepEqual([...page.errors, ...english.errors], []);
});

test("an ambush starts in a drawn place, which Undo is not offered for", async () => {
  const { source } = await (await fetch(`${server.url}/api/v1/scenarios/the-ford`)).json();
  const body = JSON.stringify({ source: source.replace("at = [30, 24.75]", "at = [30, 19]") });
  const { invite } = await (await fetch(`${server.url}/api/v1/matches`, { method: "POST", body })).json();
  const english = await visitor(invite);
  await press(english, /Take the seat/);
  await english.locator(".hand-over").waitFor();
  const [mouse, refused] = [await pointerOf(english), named(english, "Undo").and(english.locator(":disabled"))];
  await drafts(english, "Ceorls lie in ambush");
  await refused.waitFor();
  await english.getByText("were drawn for you").waitFor();
  await shoot(english, "drawn");
  const drawn = await mouse.placeOf("ceorls");
  await unit(english, "ceorls").click();
  await mouse.drag(tray("ceorls"), [30, 24.75]);
  await drafts(english, "Ceorls deploy at (30, 24.75)");
  await press(english, "Undo");
  await refused.waitFor();
  assert.deepEqual(await mouse.placeOf("ceorls"), drawn);
});

/** Gives the order in hand if the server allows it. */
async function give(page, pointer) {
  const [button, drafted] = [named(page, "Give the order"), await page.locator(".draft li").count()];
  await page.locator(".bar:not([aria-busy=true])").waitFor();
  if (await button.isDisabled()) return false;
  await pointer.press(button);
  await page.locator(".draft li").nth(drafted).waitFor();
  return true;
}

/** Each unit attacks the nearest enemy, or else is dragged toward him. */
async function orderAll(page, pointer, side) {
  const idsOf = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.piece));
  for (const id of await idsOf(`.troops.${side}`)) {
    if (/in melee/.test(await unit(page, id).textContent())) continue;
    const from = await pointer.placeOf(id);
    const enemies = await Promise.all((await idsOf(`.troops:not(.${side}, .gone)`)).map(pointer.placeOf));
    const away = ([x, y]) => Math.hypot(x - from[0], y - from[1]);
    const [nearest = [17.5, 13.5]] = enemies.toSorted((one, other) => away(one) - away(other));
    await pointer.tap(from);
    await pointer.tap(nearest);
    if (await give(page, pointer)) continue;
    await pointer.drag(
      from,
      from.map((part, axis) => part + (nearest[axis] - part) * 0.6),
    );
    await give(page, pointer);
  }
}

test("a battle is fought to its end with a mouse and a finger, and nothing else", async () => {
  const [normans, english] = await start("The Ford", "Normans", PHONE);
  const seats = [
    { page: normans, side: "attacker", pointer: await pointerOf(normans) },
    { page: english, side: "defender", pointer: await pointerOf(english, true) },
  ];
  await seats[1].pointer.drag(tray("ceorls"), [30, 19]);
  await drafts(english, "Ceorls lie in ambush at (30, 19)");
  await assertAccessible(english);
  await shoot(english, "phone-deploying");
  await handOver(normans);
  await handOver(english);
  await said(normans, "Turn 1 of 6");
  assert.equal(await normans.locator(tray("ceorls")).count(), 0);

  for (let call = 0; ; call++) {
    const asked = seats.map(({ page }) => page.locator(".hand-over, .table.over").first().waitFor());
    const { page, side, pointer } = seats[await Promise.any(asked.map((waited, nth) => waited.then(() => nth)))];
    if (!(await isAsked(page))) break;
    await skip(page);
    if (!/charged by/.test(await page.locator(".prompt").textContent())) await orderAll(page, pointer, side);
    while (/charged by/.test(await page.locator(".prompt").textContent())) {
      await pointer.press(page.locator(".bar .verbs button").last());
      await shoot(page, `charged-${side}`);
      assert.ok(await give(page, pointer));
    }
    await shoot(page, `call-${call}-${side}`);
    await handOver(page);
  }

  for (const words of [/charge home into/, /The melee of/, /loose at/]) await said(normans, words);
  await skip(normans);
  await shoot(normans, "over");
  await press(normans, "Check the dice");
  await normans.getByText(/The dice were fair/).waitFor();
  await press(normans, "Close");
  await press(normans, "Go over the match");
  await press(normans, "Next");
  await normans.locator(tray("ceorls")).waitFor();
  await assertAccessible(normans);
  await fromMenu(english, "Key to the map");
  await assertAccessible(english);
  assert.deepEqual([...normans.errors, ...english.errors], []);
});
