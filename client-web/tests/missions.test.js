// Buying a force, briefings, bunkers, knee mortars, landings and leaving the map, as a player reaches them.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { handsOf } from "./hands.js";
import { BREAK_OUT, DROP, FORCES, MARKET, PILLBOX } from "./missions.js";
import { order, viewOf } from "./patrol.js";
import { DESK, PHONE, assertAccessible, closeVisitors, fromMenu, handOver, holder, inDialog } from "./visitor.js";
import { named, onScreen, press, region, seated, takeSeat, unit } from "./visitor.js";

afterEach(closeVisitors);

/** The attacker's seat and the defender's. */
async function matchOf(source) {
  const attacker = await takeSeat("matches", { source, side: "attacker" });
  return [attacker, await takeSeat("join", { invite: attacker.invite })];
}

const boardOf = async (seat) => (await viewOf(seat)).board;
const drafted = (page, text) => page.locator(".draft").getByText(text).last().waitFor();

/** Both sides hand over with no orders, until the first seat's board is as wanted. */
async function playUntil([own, other], isWanted) {
  for (let view; !isWanted((view = await viewOf(own)).board);) {
    assert.ok(!view.result, "the match has ended");
    await order(view.prompt ? own : other, "done");
  }
}
const isActivation = ({ call }) => call === "activation";

/** The first tap previews an order, and the second gives it. */
async function tapTwice(page, hex) {
  const hands = handsOf(page, "touch");
  await page.getByText("Choose a marked hex").waitFor();
  await hands.tapAt(...(await onScreen(page, hex)));
  await page.locator(".option.aimed").waitFor();
  await hands.tapAt(...(await onScreen(page, hex)));
}

for (const kind of ["mouse", "touch", "keyboard"]) {
  test(`a force is bought by ${kind}, within its points, and the basket survives a reload`, async () => {
    const [americans] = await matchOf(MARKET);
    const page = await seated(americans, kind === "touch" ? PHONE : DESK);
    const [hands, shop] = [handsOf(page, kind), region(page, "The price list")];
    const trade = async (name, left) => {
      await hands.press(named(page, name));
      await shop.getByText(`${left} of 10 points left`).waitFor();
    };
    await shop.getByText(/2 × Squad: small arms/).waitFor();
    await trade("Buy Rifle platoon", 3);
    await trade("Buy Bazooka", 1);

    await hands.press(named(page, "Buy Bazooka"));
    await shop.getByRole("alert").getByText("That would be 11 points, and you have 10").waitFor();
    await assertAccessible(page);
    await trade("Put back Rifle platoon", 8);

    await page.reload();
    await shop.getByText("8 of 10 points left").waitFor();
    assert.equal(await shop.getByLabel("Bought of Bazooka").textContent(), "1");
    await hands.press(page.locator(".hand-over"));
    await page.getByRole("dialog").getByText("You have points left (8)").waitFor();
    await hands.press(named(page, /all the same/));
    await named(page, "Finish set-up").waitFor();
    assert.equal(await shop.count(), 0);
    assert.deepEqual((await boardOf(americans)).units.map(({ id }) => id.slice(0, 2)).sort(), ["BZ", "LT", "SQ"]);
    assert.deepEqual(page.errors, []);
  });
}

test("picking a second force puts the first back", async () => {
  const [americans] = await matchOf(FORCES);
  const page = await seated(americans, PHONE);
  for (const name of ["Pick Infantry", "Pick Armour"]) {
    await press(page, name);
    await named(page, name).getByText("Picked").waitFor();
  }
  await assertAccessible(page);
  await handOver(page);
  await unit(page, "TK").waitFor();
  assert.equal(await unit(page, "SQ2").count(), 0);
  assert.deepEqual(page.errors, []);
});

test("a side reads only its own briefing, as text, and everyone reads both at the end", async () => {
  const [americans, germans] = await matchOf(MARKET);
  const [page, watcher] = [await seated(americans), await holder([], `${americans.id}/watch`)];
  await region(page, "The goal").getByText("Your briefing").click();
  await region(page, "The goal").getByText("Take the <b>mill</b> by noon.").waitFor();
  const read = async (page) => {
    await fromMenu(page, "Briefing");
    const text = await page.getByRole("dialog").textContent();
    await inDialog(page, "Close");
    return ["by noon", "No help is coming"].map((words) => text.includes(words));
  };
  assert.deepEqual(await read(page), [true, false]);
  assert.deepEqual(await read(watcher), [false, false]);

  const fetched = [page, watcher].map((it) =>
    it.waitForEvent("requestfinished", (sent) => /scenario$/.test(sent.url())),
  );
  await order(germans, "resign");
  await Promise.all(fetched);
  for (const reader of [page, watcher]) assert.deepEqual(await read(reader), [true, true]);
});

test("a bunker is turned by tapping, and turned again", async () => {
  const [, japanese] = await matchOf(PILLBOX);
  const page = await seated(japanese, PHONE);
  await unit(page, "BK").getByText("faces west").waitFor();
  for (const [hex, point] of [
    ["F2", "north"],
    ["E4", "south-west"],
  ]) {
    const before = await page.locator(".play .facing.point").getAttribute("d");
    await unit(page, "BK").click();
    await press(page, "Face");
    await tapTwice(page, hex);
    await unit(page, "BK")
      .getByText(new RegExp(`faces ${point}$`))
      .waitFor();
    assert.notEqual(await page.locator(".play .facing.point").getAttribute("d"), before);
  }
  await handOver(page);
  assert.deepEqual((await boardOf(japanese)).units.find(({ id }) => id === "BK").facing, { east: -1, south: 1 });
  await fromMenu(page, "Key to the map");
  for (const name of ["Bunker", "Flamethrower", "A bunker's facing", "The area to clear"])
    await page.getByRole("dialog").getByText(name, { exact: true }).waitFor();
  assert.deepEqual(page.errors, []);
});

test("a knee mortar fires shells or smoke", async () => {
  const [americans, japanese] = await matchOf(PILLBOX);
  await playUntil([japanese, americans], isActivation);
  const page = await seated(japanese, PHONE);
  for (const [verb, words] of [
    ["Knee mortar", "fires its knee mortar at D4"],
    ["Knee-mortar smoke", "lays smoke on D4"],
  ]) {
    await unit(page, "KM").click();
    await press(page, verb);
    await tapTwice(page, "D4");
    await drafted(page, words);
    await page.locator(".burst.planned").waitFor();
    await press(page, "Undo");
    await page.locator(".burst.planned").waitFor({ state: "detached" });
  }
  assert.deepEqual(page.errors, []);
});

test("an airborne platoon is in hand when it is due, and lands where he taps", async () => {
  const seats = await matchOf(DROP);
  await playUntil(seats, isActivation);
  const page = await seated(seats[0], PHONE);
  await named(page, "Land Paratroops").waitFor();
  await tapTwice(page, "C3");
  await drafted(page, "Paratroops jumps over C3");
  await page.locator(".play .canopy").waitFor();
  await assertAccessible(page);
  await handOver(page);
  const { units } = await boardOf(seats[0]);
  assert.ok(units.length > 0 && units.every(({ hex }) => hex));
  assert.equal(await named(page, "Land Paratroops").count(), 0);
  assert.deepEqual(page.errors, []);
});

test("units leave by an exit, from it or from afar, and the score counts their steps", async () => {
  const seats = await matchOf(BREAK_OUT);
  await playUntil(seats, isActivation);
  const page = await seated(seats[0], PHONE);
  await page.locator(".score").getByText("0 of 6 steps through").waitFor();
  await unit(page, "SQ1").click();
  await press(page, "Leave the map");
  await press(page, /^Squad 1 will leave the map at clean-up, by the exit/);
  await unit(page, "SQ1").getByText("leaving the map").waitFor();
  await unit(page, "SQ2").click();
  await press(page, "Leave the map");
  await tapTwice(page, "H2");
  await drafted(page, /Squad 2 .*H2.* by the exit/);
  await handOver(page);
  const { turn } = await boardOf(seats[0]);
  await playUntil(seats, (board) => board.turn > turn);
  await page.locator(".score").getByText("4 of 6 steps through").waitFor();
  assert.equal(await unit(page, "SQ1").count(), 0);
  assert.deepEqual(page.errors, []);
});
