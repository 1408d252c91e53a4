// Small tournaments, from the desk to the archive.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import jsQR from "jsqr";
import { atTable, look, newTournament, record, refusedAt, rowOf, sees } from "./hall.js";
import { handsOf } from "./hands.js";
import { startLine } from "./line.js";
import { HALL } from "./server.js";
import { DESK, PHONE, fromMenu, handOver, inDialog, named, press, said, server, visitor } from "./visitor.js";

const inTheHall = (link) => link.replace("127.0.0.1", HALL);

/** Reads a page's QR code as a camera would. */
async function scan(page) {
  const side = 300;
  const pixels = await page.locator(".qr").evaluate((code, side) => {
    const [canvas, { x, width }] = [new OffscreenCanvas(side, side).getContext("2d"), code.viewBox.baseVal];
    canvas.fillStyle = getComputedStyle(code).backgroundColor;
    canvas.fillRect(0, 0, side, side);
    canvas.scale(side / width, side / width);
    canvas.translate(-x, -x);
    canvas.fillStyle = getComputedStyle(code.firstChild).fill;
    canvas.fill(new Path2D(code.firstChild.getAttribute("d")));
    return [...canvas.getImageData(0, 0, side, side).data];
  }, side);
  return inTheHall(jsQR(Uint8ClampedArray.from(pixels), side, side).data);
}

async function enter(link, name, device) {
  const page = await visitor(link, device);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Enter");
  await sees(page, "You are checked in");
  return page;
}

async function create(settle) {
  const desk = await visitor(inTheHall(`${server.url}/#tournaments`));
  await desk.getByRole("link", { name: "Run a tournament" }).click();
  await desk.getByLabel("Its name").fill("Spring <Open>");
  await settle(desk);
  await press(desk, "Create the tournament");
  return [desk, inTheHall(await desk.getByLabel("The players' link").inputValue())];
}

async function resign(page) {
  await fromMenu(page, "Resign");
  await inDialog(page, "Resign");
  await said(page, "resigned");
}

test("an organiser runs a Swiss, and each player's page takes him to his matches", async () => {
  const [desk] = await create(async (page) => {
    await page.getByLabel("Rounds").fill("2");
    await page.getByLabel(/^Scenario/).selectOption("the-farm");
    await press(page, "Add a scenario for the next round");
    await page.getByLabel("Round 2").selectOption("the-ford");
    await sees(page, "whoever has used more time loses");
    await look(page, "organise");
  });
  assert.deepEqual(
    await desk.evaluate(() => [
      isSecureContext,
      typeof crypto.subtle,
      typeof crypto.randomUUID,
      typeof navigator.clipboard,
    ]),
    [false, "undefined", "undefined", "undefined"],
  );
  await sees(desk, "needs two players");
  await desk.getByText("Import a roster").click();
  await desk.getByLabel("Paste names").fill("Ann\nann");
  await press(desk, "Add the roster");
  await refusedAt(desk.getByLabel("Paste names"), "Row 2: ann is in row 1 too");
  await desk.getByLabel("Paste names").fill("");
  const buffer = Buffer.from(
    "\ufeffEntries\t\r\n\r\nNo.\tNAME\r\n1\tZoë\r\n2\t<b>Bob\r\n3\tCy\r\n4\t=Di\r\n",
    "utf16le",
  );
  await desk.getByLabel("Choose a CSV file").setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer });
  await press(desk, "Add the roster");
  assert.equal(await desk.getByRole("dialog").getByRole("listitem").first().textContent(), "Zoë");
  await press(desk, "Add them");
  await sees(desk, "0 of 4 checked in");

  const wall = await visitor(desk.url().replace("desk", "projector"), { viewport: { width: 1280, height: 720 } });
  const link = await scan(wall);
  const [zoe, bob] = [await enter(link, "zoë", PHONE), await enter(link, "<b>Bob")];
  await press(desk, "Check everyone in");
  await desk.getByLabel("A late entry").fill("Eve");
  await press(desk, "Add");
  await sees(wall, "5 players checked in");
  await look(wall, "wall-gathering");
  await look(zoe, "phone-waiting");

  await press(desk, "Pair round 1");
  await press(desk, "<b>Bob");
  await press(desk, "Cy");
  await named(rowOf(desk, "paired", "Zoë"), "<b>Bob").waitFor();
  // Neither Cy nor =Di has a device.
  const onCardboard = (player) => rowOf(desk, "paired", player).getByLabel("On cardboard");
  assert.deepEqual([await onCardboard("=Di").isChecked(), await onCardboard("Zoë").isChecked()], [true, false]);
  await onCardboard("=Di").click();
  await sees(desk, "will play on the server");
  await onCardboard("=Di").click();
  await sees(desk, "will play on cardboard");
  await look(desk, "desk-draft");
  await press(desk, "Start round 1");
  for (const player of [zoe, bob]) await handOver(player);
  await said(zoe, "Turn 1");
  await look(zoe, "phone-match");

  await press(desk, "Pause all");
  await said(bob, "The organiser has paused play");
  await atTable(desk, "Zoë", "Time").click();
  await inDialog(desk, "Add it");
  await said(bob, "added 5 minutes");
  await press(desk, "Resume play");
  await desk.getByLabel("More for Zoë").click();
  await press(desk, "Give the seat back");
  await inDialog(desk, "Revoke, and make a link");
  const spare = await visitor(await scan(desk), PHONE);
  await spare.clock.install();
  await look(desk, "desk-reseat");
  await inDialog(desk, "Close");
  await sees(zoe, "revoked");
  await said(bob, "to give it back to Zoë");
  await press(spare, "Use it on this device");
  await said(spare, "Turn 1");

  await record(desk, atTable(desk, "=Di", "Result"), "Cy wins");
  await sees(wall, /^Cy wins$/);
  await look(wall, "wall-round");
  await look(desk, "desk-round");
  await resign(bob);
  await look(bob, "match-over");
  await record(desk, atTable(desk, "=Di", "Correct"), "A draw");
  await press(desk, "Pair round 2");
  // Her next opponent has no device.
  await onCardboard("Zoë").click();
  await sees(desk, "will play on the server");
  await press(desk, "Start round 2");
  await spare.clock.fastForward(8000);
  await spare.getByRole("heading", { name: /The Ford/ }).waitFor();
  await spare.getByRole("link", { name: /Round 2, table/ }).click();
  await named(spare, "Go to your match").waitFor();
  await look(spare, "phone-standings");
  await press(spare, "Withdraw");
  await inDialog(spare, "Withdraw");
  await sees(desk, "1 table still in play");
  await record(desk, named(desk, "Result"), "Both forfeit");
  await sees(desk, "Every round has been played");
  await press(desk, "End the tournament");
  await inDialog(desk, "End it");

  const downloads = { "Standings as CSV": '"\'=Di"', "All records": "records/round-01-table-001" };
  for (const [name, due] of Object.entries(downloads)) {
    const [download] = await Promise.all([desk.waitForEvent("download"), desk.getByRole("link", { name }).click()]);
    assert.ok(readFileSync(await download.path(), "utf8").includes(due), name);
  }
  await desk.emulateMedia({ media: "print" });
  assert.deepEqual([await desk.getByRole("button").count(), await desk.getByRole("row").count()], [0, 6]);
  await look(desk, "print");
  assert.deepEqual(
    [...wall.errors, ...bob.errors, ...spare.errors, ...desk.errors.filter((error) => !error.includes("400"))],
    [],
  );
});

test("on a ladder, players challenge each other and bid for sides", async () => {
  const [desk, link] = await create(async (page) => {
    await page.getByLabel("Format").selectOption("ladder");
    await page.getByLabel(/^Sides/).selectOption("bid");
  });
  const [ann, bob] = [await enter(link, "Ann"), await enter(link, "Bob", PHONE)];
  await press(desk, "Open the ladder");
  await press(bob, "Challenge Ann");
  await bob.getByLabel("Victory points").fill("3");
  await look(bob, "phone-bid");
  await press(bob, "Bid");
  await press(ann, "Bid");
  await bob.getByRole("heading", { name: "First Contact · Americans" }).waitFor();
  await ann.locator(".hand-over").waitFor();
  await resign(ann);
  await desk.locator(".standings tbody tr").first().getByText("Bob").waitFor();
  await look(desk, "desk-ladder");
  await ann.goto(inTheHall(`${server.url}/#tournaments`));
  await sees(ann, "The ladder is open");
  await look(ann, "list");
  assert.deepEqual([...desk.errors, ...ann.errors, ...bob.errors], []);
});

/** Ann attacks Bob, at the only table. */
async function oneTable() {
  const hall = await newTournament({}, ["Ann", "Bob"]);
  await hall.give({ type: "start" });
  const [desk, ann, bob] = await Promise.all([hall.open("desk"), hall.open("Ann"), hall.open("Bob", PHONE)]);
  for (const player of [ann, bob]) await player.locator(".hand-over").waitFor();
  return [desk, ann, bob];
}

test("a result from a stale dialog is refused, and a margin is sent only as it was typed", async () => {
  const [desk, ann] = await oneTable();
  const [dialog, state] = [desk.getByRole("dialog"), desk.locator(".pairings td:nth-child(4)")];
  const correct = async (standing, margin, result) => {
    await press(desk, "Correct");
    assert.equal(await dialog.getByLabel("margin").inputValue(), standing);
    await dialog.getByLabel("margin").fill(margin);
    await dialog.getByLabel("Result").selectOption({ label: result });
    await inDialog(desk, "Record it");
  };
  await press(desk, "Result");
  await dialog.getByLabel("Result").selectOption({ label: "Bob wins by resignation, or on time" });
  await look(desk, "desk-result");
  await resign(ann);
  await state.getByText("Bob wins by 100").waitFor();
  await inDialog(desk, "Record it");
  await desk.getByRole("alert").getByText("Bob wins by 100").waitFor();
  assert.equal(await state.textContent(), "Bob wins by 100");
  await look(desk, "desk-stale");

  await inDialog(desk, "Cancel");

  await correct("100", "0", "Ann wins");
  await refusedAt(dialog.getByLabel("margin"), "Give a whole number from 1 to 100, or leave it empty");
  await inDialog(desk, "Cancel");
  await correct("100", "", "Ann wins");
  await state.getByText(/^Ann wins$/).waitFor();
  await correct("", "12", "Ann wins");
  await state.getByText("Ann wins by 12").waitFor();
  await correct("12", "12", "Bob wins by forfeit");
  await state.getByText("Bob wins by forfeit").waitFor();
});

test("a table in play moves to cardboard and back, and its players follow", async () => {
  const [desk, ann, bob] = await oneTable();
  const first = ann.url();
  await press(desk, "To cardboard");
  await inDialog(desk, "Cancel");
  await press(desk, "To cardboard");
  await look(desk, "desk-to-cardboard");
  await inDialog(desk, "Call the match off");
  for (const player of [ann, bob]) await sees(player, "on cardboard. Tell the organiser the result");
  await look(bob, "phone-cardboard");
  await bob.getByRole("link", { name: "Back to the tournament" }).click();
  await bob.getByRole("heading", { name: "Standings" }).waitFor();
  assert.equal(await named(bob, "Go to your match").count(), 0);

  await press(desk, "To the server");
  await inDialog(desk, "Start the match");
  await ann.clock.fastForward(8000);
  await ann.waitForURL((address) => address.href !== first);
  for (const player of [ann, bob]) await player.locator(".hand-over").waitFor();
  assert.notEqual(ann.url(), first);

  await press(desk, "To cardboard");
  await resign(bob);
  await sees(desk, "Ann wins by 100");
  await inDialog(desk, "Call the match off");
  await sees(desk, "has changed since you were asked");
  assert.deepEqual([...desk.errors, ...ann.errors, ...bob.errors], []);
});

test("beside the round clock, a match says who has used more time", async () => {
  const [, ann, bob] = await oneTable();
  await sees(ann, "Time used is level");
  for (const nth of [1, 2, 3]) {
    await ann.getByRole("heading", { name: `Sherman ${nth}` }).waitFor();
    await press(ann, `Place it in A${nth}.`);
  }
  await ann.getByText("Every unit has a place").waitFor();
  await handOver(ann);
  for (const player of [ann, bob]) await player.clock.fastForward(6000);
  for (const player of [ann, bob]) await sees(player, /The Germans have used 0:\d\d more/);
  await look(bob, "phone-used");
});

test("a tournament is run to its end by mouse, touch and keyboard, on a line that is slow and drops", async (t) => {
  const line = await startLine(server, { delay: 25 });
  t.after(line.stop);
  const hall = await newTournament({ format: "round-robin", scenarios: ["the-farm"] });
  const kinds = { Mo: "mouse", Tam: "touch", Kay: "keyboard" };
  const desk = await hall.open("desk", { ...DESK, hasTouch: true }, line.url);
  const players = {};
  for (const [name, kind] of Object.entries(kinds)) {
    const page = await hall.open(name, kind === "touch" ? PHONE : DESK, line.url);
    players[name] = Object.assign(page, { hands: handsOf(page, kind) });
    await page.getByLabel("Your name").fill(name);
    await page.hands.press(named(page, "Enter"));
    line.drop();
    await sees(page, "You are checked in");
  }

  let hands;
  for (const [at, kind] of Object.values(kinds).entries()) {
    hands = handsOf(desk, kind);
    await hands.press(named(desk, `Pair round ${at + 1}`));
    line.drop();
    await hands.press(named(desk, `Start round ${at + 1}`));
    await sees(desk, "1 table still in play");
    // Each player attacks once, and gives that game up.
    const { round, players: entrants } = await hall.view();
    const [loser, winner, idle] = [
      round.tables[0].players.attacker,
      round.tables[0].players.defender,
      round.byes[0],
    ].map((number) => players[entrants[number - 1].name]);
    for (const page of [loser, winner]) await page.clock.fastForward(8000);
    for (const page of [loser, winner]) await page.waitForURL(new RegExp(round.tables[0].games[0].id));
    for (const page of [loser, winner]) await page.getByRole("link", { name: `Round ${at + 1}, table 1` }).waitFor();
    await sees(idle, "You have a bye in this round");
    await loser.hands.press(named(loser, "Menu"));
    await loser.hands.press(named(loser, "Resign"));
    await loser.hands.press(named(loser.getByRole("dialog"), "Resign"));
    line.drop();
    for (const page of [loser, winner]) await sees(page, "Back to the tournament");
    await sees(desk, /wins by 100$/);
  }

  await hands.press(named(desk, "Correct"));
  await desk.getByLabel("margin").fill("40");
  await hands.press(named(desk, "Record it"));
  line.drop();
  await sees(desk, /wins by 40$/);
  await hands.press(named(desk, "End the tournament"));
  await hands.press(named(desk, "End it"));
  for (const page of Object.values(players)) await sees(page, /You finished \w+ of 3, with 1 point/);
  const { standings, log } = await hall.view();
  await desk.locator(".winner").getByText(standings[0].name).waitFor();
  assert.deepEqual(
    standings.map(({ won, lost, byes }) => [won, lost, byes]),
    Array(3).fill([1, 1, 1]),
  );
  assert.equal(log.filter(({ text }) => text.includes("has been paired")).length, 3, "no order was applied twice");
});
