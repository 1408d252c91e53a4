// Massed battles, by mouse, by touch and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { handsOf } from "./hands.js";
import { startLine } from "./line.js";
import { GHOST, KNOB, pointerOf, tray } from "./pointer.js";
import { SIZE, drafts, newSkirmish, reads, shoot, sitAt, toFirstOrders, viewOf } from "./skirmish.js";
import {
  PHONE,
  api,
  assertAccessible,
  fromMenu,
  named,
  newMatch,
  press,
  said,
  server,
  takeSeat,
  unit,
} from "./visitor.js";

const FORD = [36, 26];

/** Goes to the present, where a recap is playing. */
const skip = (page) => page.locator(".prompt").click();

test("a ghost is dragged, turned, snapped and judged", async () => {
  const seats = await newMatch("The Ford", "Normans");
  const page = await sitAt(server, seats[0]);
  const mouse = await pointerOf(page, "mouse", FORD);
  await mouse.drag(tray("archers"), [13.7, 4.6]);
  await drafts(page, "Archers deploy at (14, 4.75) facing 0°");
  await mouse.drag(tray("bretons"), [8, 6.5]);
  await drafts(page, "Breton horse deploy at (8, 5) facing 0°");
  await mouse.drag(tray("knights"), [19, 4]);
  await reads(page, "Spearmen are in the way");
  await shoot(page, "deploying");
  await assertAccessible(page);
  await press(page, "Undo");
  await toFirstOrders(seats);
  await page.getByText("4 units can take an order").waitFor();
  await skip(page);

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
  await page.getByRole("alert").getByText("Give inches as a number").waitFor();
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
  await mouse.tap([8, 21]);
  await page.locator(".here").getByText("Blocked by the mill.").waitFor();
  await shoot(page, "sight");
  await page.getByText("Standing orders (0)").click();
  await page.getByLabel("A new standing order").selectOption("when charged evade");
  await press(page, "Give");
  await page.getByText("When charged, any that can evade.", { exact: true }).waitFor();
  assert.deepEqual(page.errors, []);
});

test("an ambush starts in a drawn place, which Undo is not offered for", async () => {
  const source = (await api("scenarios/the-ford")).source.replace("at = [30, 24.75]", "at = [30, 19]");
  const english = await sitAt(server, await takeSeat("matches", { source, side: "defender" }));
  const mouse = await pointerOf(english, "mouse", FORD);
  const refused = named(english, "Undo").and(english.locator(":disabled"));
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

/** Gives the order in hand, if there is one that the server allows. */
async function give({ page, hands, line }) {
  const [button, drafted] = [named(page, "Give the order"), await page.locator(".draft li").count()];
  await page.locator(".verdict[aria-busy=false]").waitFor();
  if (await button.isDisabled()) return false;
  await hands.press(button);
  if (drafted === 0) line.drop();
  await page.locator(".draft li").nth(drafted).waitFor();
  return true;
}

/** The unit attacks the nearest enemy, or else is dragged toward him. */
async function orderByPointer(player, id, { contacts }) {
  const { hands } = player;
  const from = await hands.placeOf(id);
  const away = ([x, y]) => Math.hypot(x - from[0], y - from[1]);
  const enemies = contacts.map(({ tray: { pose } }) => [pose.at.x / 100, pose.at.y / 100]);
  const [nearest] = enemies.toSorted((one, other) => away(one) - away(other));
  await hands.tap(from);
  await hands.tap(nearest);
  if (await give(player)) return;
  await hands.drag(from, [from[0], from[1] + 2 * Math.sign(nearest[1] - from[1])]);
  if (!(await give(player))) await hands.press(named(player.page, "Undo"));
}

/** The unit attacks if it can, or else goes ahead by a distance that is typed. */
async function orderByKeyboard(player, id) {
  const { page, hands, seat } = player;
  const offered = await api(`matches/${seat.id}/options?unit=${id}`, { token: seat.token });
  const attack = ["Shoot", "Charge"].find((verb) => offered.some(({ order }) => order.type === verb.toLowerCase()));
  await hands.press(unit(page, id));
  if (attack) {
    await hands.press(named(page, attack));
    await hands.press(named(page, /^At /).first());
  } else {
    await hands.press(page.getByLabel("Forward ″"));
    await page.keyboard.type("1 1/2");
  }
  assert.ok(await give(player));
}

async function handOver({ page, hands, seat }) {
  const [{ prompt }, lines] = [await viewOf(seat), await page.locator(".log li").count()];
  await hands.press(page.locator(".hand-over"));
  if (prompt.warnings.length > 0) await hands.press(named(page, /all the same/));
  await page.locator(".log li").nth(lines).waitFor({ state: "attached" });
}

/** Answers the player's call with each of his `units` that is free, and hands over. */
async function answer(player, { board }) {
  const { page, hands, seat, units, order } = player;
  await page.locator(".score").getByText(`Turn ${board.turn} of`).waitFor();
  const prompt = page
    .locator(".prompt")
    .getByText(board.call === "reactions" ? "charged by" : /an order|left to order/);
  await prompt.waitFor({ state: "attached" });
  // A tap on the prompt skips any recap, as a key does.
  if (hands.tap) await hands.press(prompt);
  const isFree = ({ id }) => units.includes(id) && ![...board.in_melee, ...board.ordered].includes(id);
  if (board.call === "orders") for (const { id } of board.units.filter(isFree)) await order(player, id, board);
  while (await page.locator(".prompt").getByText("charged by").count()) {
    const offered = await api(`matches/${seat.id}/options`, { token: seat.token });
    const canShoot = offered[0].order.type === "shoot";
    await hands.press(named(page, canShoot ? "Shoot" : "Stand"));
    assert.ok(await give(player));
  }
  await handOver(player);
}

/** Seats a player on a slow line of his own, which drops under the first order of each call. */
async function playerOf(context, seat, kind) {
  const line = await startLine(server);
  context.after(line.stop);
  const page = await sitAt(line, seat, kind === "touch" ? PHONE : undefined);
  const units = seat.role === "attacker" ? ["knights", "archers"] : ["ceorls", "fyrd"];
  const player = { page, seat, line, units };
  line.delay = 40;
  if (kind === "keyboard") {
    const hands = handsOf(page, kind);
    return { ...player, hands, order: orderByKeyboard };
  }
  const hands = await pointerOf(page, kind, SIZE);
  return { ...player, hands, order: orderByPointer };
}

async function playOut(players) {
  for (;;) {
    const views = await Promise.all(players.map(({ seat }) => viewOf(seat)));
    if (views[0].result) break;
    const asked = views.findIndex(({ prompt }) => prompt);
    await answer(players[asked], views[asked]);
  }
  for (const words of [/charge home into/, /The melee of/, /loose at/]) await said(players[0].page, words);
  for (const { page } of players) {
    await page.locator(".log .ended").waitFor({ state: "attached" });
    await page.getByRole("application").press("Escape");
    await page.locator(".table.over").waitFor();
  }
}

test("a battle is fought to its end with a mouse and a finger that slips, on a bad line", async (context) => {
  const seats = await newSkirmish();
  const players = await Promise.all([playerOf(context, seats[0], "mouse"), playerOf(context, seats[1], "touch")]);
  const [[normans, english], finger] = [players.map(({ page }) => page), players[1].hands];
  await finger.drag([19, 22], [12, 21.5]);
  await drafts(english, "Slingers lie in ambush at (12, 21.5)");
  await assertAccessible(english);
  await shoot(english, "phone-deploying");
  await finger.press(named(english, "Zoom out"));
  await finger.press(named(english, "Zoom out"));
  for (const player of players) await handOver(player);
  await said(normans, "Turn 1 of 2");
  assert.equal(await normans.locator(tray("slingers")).count(), 0);

  await playOut(players);
  await shoot(normans, "over");
  await press(normans, "Check the dice");
  await normans.getByText(/The dice were fair/).waitFor();
  await press(normans, "Close");
  await press(normans, "Go over the match");
  await press(normans, "Next");
  await normans.locator(tray("slingers")).waitFor();
  await assertAccessible(normans);
  await fromMenu(english, "Key to the map");
  await assertAccessible(english);
  assert.deepEqual([...normans.errors, ...english.errors], []);
});

test("a battle is fought to its end with the keyboard alone, on a bad line", async (context) => {
  const seats = await newSkirmish();
  const players = await Promise.all(seats.map((seat) => playerOf(context, seat, "keyboard")));
  const [{ page, hands }] = players;
  await hands.press(unit(page, "archers"));
  await page.keyboard.type("18½\n");
  await drafts(page, "Archers deploy at (18.5, 4)");
  for (const player of players) await handOver(player);
  await playOut(players);
  assert.deepEqual(
    players.flatMap(({ page }) => page.errors),
    [],
  );
});
