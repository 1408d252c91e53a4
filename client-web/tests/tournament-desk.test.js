// The organiser's dialogs and forms, and the ways into a tournament.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { atTable, look, newTournament, refusedAt, rowOf, sees } from "./hall.js";
import { PHONE, api, inDialog, named, press, server, visitor } from "./visitor.js";

const FOUR = ["Ann", "Bob", "Cy", "Di"];
const inField = (page, label) => page.getByRole("dialog").getByLabel(label);
const chosenIn = (select) => select.evaluate(({ selectedOptions }) => selectedOptions[0].text);
const closed = (page) => page.getByRole("dialog").waitFor({ state: "detached" });

test("every dialog opens on what stands, and keeps its input when it is refused", async () => {
  const hall = await newTournament({ rounds: 3, door: "roster", scenarios: ["the-ford"] }, [], [...FOUR, "Eve"]);
  const desk = await hall.open("desk");
  await press(desk, "Number of rounds");
  assert.equal(await inField(desk, "Rounds in all").inputValue(), "3");
  await look(desk, "desk-rounds");
  await inDialog(desk, "Change it");
  await press(desk, "Change who can enter");
  assert.equal(await chosenIn(inField(desk, "Who can enter")), "Only names on the roster");
  await inDialog(desk, "Change it");
  await named(desk, "Pair round 1").dblclick();
  await press(desk, "Another scenario");
  assert.equal(await chosenIn(inField(desk, "Scenario")), "The Ford");
  await inDialog(desk, "Change it");
  await press(desk, "Start round 1");
  await sees(desk, "Round 1 of 3, The Ford");

  const { players, round } = await hall.view();
  const { defender } = round.tables[0].players;
  const name = players[defender - 1].name;
  await atTable(desk, name, "Time").click();
  await inField(desk, "Minutes").fill("2.5");
  await inDialog(desk, "Add it");
  await refusedAt(inField(desk, "Minutes"), "Give a whole number from 1");
  await inField(desk, "Minutes").fill("2");
  await named(desk, "Add it").dblclick();
  await closed(desk);
  const logged = (await hall.view()).log.map(({ text }) => text).filter((text) => /paired|more/.test(text));
  assert.deepEqual(logged, ["Round 1 has been paired.", "Table 1 has 2 minutes more."]);
  await atTable(desk, name, "Result").click();
  await inDialog(desk, "Record it");
  await refusedAt(inField(desk, "Result"), "Choose how the game ended");
  await inDialog(desk, "Cancel");

  await hall.give({ type: "result", table: 1, winner: defender, margin: 30 });
  await atTable(desk, name, "Correct").click();
  const [outcome, margin] = [inField(desk, "Result"), inField(desk, "margin")];
  assert.deepEqual([await chosenIn(outcome), await margin.inputValue()], [`${name} wins`, "30"]);
  await margin.fill("12.5");
  await inDialog(desk, "Record it");
  await refusedAt(margin, "Give a whole number from 1 to 100, or leave it empty");
  assert.deepEqual([await chosenIn(outcome), await margin.inputValue()], [`${name} wins`, "12.5"]);
  await look(desk, "desk-margin");
  await margin.fill("12");
  await inDialog(desk, "Record it");
  await rowOf(desk, "pairings", `${name} wins by 12`).waitFor();

  await desk.getByLabel("More for Ann").click();
  await press(desk, "Rename");
  assert.equal(await inField(desk, "Name").inputValue(), "Ann");
  await inField(desk, "Name").fill("bob");
  await inDialog(desk, "Rename");
  await refusedAt(inField(desk, "Name"), "Bob has entered already");
  assert.equal(await inField(desk, "Name").inputValue(), "bob");
  await desk.goto(`${server.url}/#tournaments`);
  await closed(desk);

  await desk.goBack();
  const cells = await rowOf(desk, "standings", players[round.byes[0] - 1].name)
    .locator("td")
    .nth(3)
    .textContent();
  assert.deepEqual([await desk.locator(".standings th").nth(3).textContent(), cells], ["Byes", "1"]);
});

test("the desk warns before it ends early, and before it corrects a knock-out whose next round has begun", async () => {
  const hall = await newTournament({ format: "knock-out" }, [], FOUR);
  await hall.playRound();
  const desk = await hall.open("desk");
  const dialog = desk.getByRole("dialog");
  await press(desk, "End the tournament");
  await sees(dialog, "Round 2 has not been played");
  await look(desk, "desk-early");
  await inDialog(desk, "Cancel");

  await atTable(desk, "Ann", "Correct").click();
  assert.equal(await dialog.getByText("next round has begun").count(), 0);
  await hall.give({ type: "start" });
  await sees(desk, "Round 2: First Contact");
  await inField(desk, "margin").fill("31");
  await inDialog(desk, "Record it");
  await sees(dialog, "The next round has begun");
  await inDialog(desk, "Record it");
  await closed(desk);

  await press(desk, "Round 1");
  await rowOf(desk, "pairings", "wins by 31").getByRole("button", { name: "Correct" }).click();
  await sees(dialog, "does not change who went through");
  await inField(desk, "margin").fill("32");
  await inDialog(desk, "Record it");
  await rowOf(desk, "pairings", "wins by 32").waitFor();
});

test("a field that is hidden does not block Create, and one on show is refused in its place", async () => {
  const page = await visitor(`${server.url}/#organise`, PHONE);
  await page.getByLabel("Its name").fill("Cup");
  await page.getByLabel("Rounds").fill("0");
  await press(page, "Create the tournament");
  await refusedAt(page.getByLabel("Rounds"), "Give a whole number from 1 to 64");
  await page.getByLabel("Format").selectOption("knock-out");
  await page.getByLabel("Each side's clock").fill("soon");
  await press(page, "Create the tournament");
  await refusedAt(page.getByLabel("Each side's clock"), "A clock is a bank and an increment");
  await page.getByLabel("Each side's clock").fill("10m");
  await press(page, "Create the tournament");
  await sees(page, "A knock-out.");
});

test("pasted names and a file are both taken, and a name typed without its accent finds the roster's", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "defilade-roster-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [hall, path] = [await newTournament({}), join(folder, "roster.csv")];
  const desk = await hall.open("desk");
  const file = desk.getByLabel("Choose a CSV file");
  await desk.getByText("Import a roster").click();
  await desk.getByLabel("Paste names").fill("Chloé\nAnn");
  writeFileSync(path, "Name\nTotal\n");
  utimesSync(path, 1e9, 1e9);
  await file.setInputFiles(path);
  await press(desk, "Add the roster");
  await refusedAt(file, 'is "Total" a player?');
  writeFileSync(path, "Name,Club\nAnn,York\nSøren Ås,Oslo\nRenée,Lyon\n");
  await press(desk, "Add the roster");
  await refusedAt(file, "has changed since you chose it");
  await file.setInputFiles(path);
  await press(desk, "Add the roster");
  await inDialog(desk, "Add them");
  await sees(desk, "0 of 4 checked in");

  const phone = await hall.open("nobody", PHONE);
  const name = phone.getByLabel("Your name");
  await name.fill("sor");
  await press(phone, "Søren Ås");
  assert.equal(await name.inputValue(), "Søren Ås");
  await name.fill("Chloe");
  await named(phone, "Chloé").waitFor();
  await look(phone, "phone-offered");
  await press(phone, "Enter");
  await sees(phone, "Do you mean Chloé?");
  await inDialog(phone, "Continue");
  await sees(phone, "You are checked in");
  await desk.getByLabel("A late entry").fill("renee");
  await press(desk, "Add");
  await inDialog(desk, "Continue");
  await sees(desk, "2 of 4 checked in");
  assert.deepEqual(
    (await hall.view()).players.map(({ name, attendance }) => `${name} ${attendance}`),
    ["Chloé present", "Ann away", "Søren Ås away", "Renée present"],
  );
});

test("a link asks before it replaces a friend's pass, and then opens its own player's seat", async () => {
  const hall = await newTournament({}, ["Ann", "Bob"]);
  await hall.give({ type: "start" });
  const phone = await hall.open("Ann", PHONE);
  await phone.waitForURL(/attacker$/);
  const { link } = await hall.give({ type: "reseat", player: 2 });
  await phone.goto(link.link);
  await press(phone, "Use it on this device");
  await sees(phone, "This device has the pass of Ann");
  await look(phone, "phone-replace");
  await inDialog(phone, "Keep that pass");
  await sees(phone, "The link has not been used");
  assert.equal((await hall.view()).players[1].has_pass, false);
  await press(phone, "Use it on this device");
  await inDialog(phone, "Use the link all the same");
  await phone.waitForURL(/defender$/);
});

test("an update takes neither the focus, the scroll position nor half-typed text", async () => {
  const hall = await newTournament(
    {},
    [],
    Array.from("ABCDEFGHJKMN", (letter) => `Player ${letter}`),
  );
  await hall.give({ type: "start" });
  const [desk, phone] = await Promise.all([hall.open("desk"), hall.open("nobody", PHONE)]);
  await desk.getByLabel("More for Player C").click();
  const fields = [desk.getByLabel("A late entry"), phone.getByLabel("Your name")];
  for (const field of fields) await field.fill("Half");
  await phone.getByRole("region", { name: "Standings" }).evaluate((table) => (table.scrollLeft = 90));
  const stateOf = (input) => ({
    text: input.value,
    hasFocus: input === document.activeElement,
    scroll: [scrollY, input.closest(".tournament").querySelector(".ranking .grid").scrollLeft],
    open: document.querySelectorAll("details[open]").length,
  });
  await desk.evaluate(() => scrollBy(0, 40));
  const before = await Promise.all(fields.map((field) => field.evaluate(stateOf)));
  await hall.give({ type: "rename", player: 1, name: "Player Z" });
  for (const page of [desk, phone]) await rowOf(page, "pairings", "Player Z").waitFor();
  assert.deepEqual(await Promise.all(fields.map((field) => field.evaluate(stateOf))), before);
  assert.ok(before[0].scroll[0] > 0 && before[1].scroll[1] > 0 && before.every(({ hasFocus }) => hasFocus));
});

test("the Tournaments screen lists yours, those that are open and those that are over", async () => {
  const [own, , ended] = await Promise.all(["Mine", "Theirs", "Past"].map((name) => newTournament({ name })));
  await ended.give({ type: "finish" });
  const account = await api("accounts", { body: { name: "Ida", password: "pass word" } });
  await api("tournaments", { body: { name: "By account" }, token: account.token });
  const page = await own.open("desk", PHONE);
  await page.evaluate((account) => localStorage.setItem("defilade.account", JSON.stringify(account)), account);
  await page.getByRole("link", { name: "Tournaments" }).click();
  const under = (name) => page.locator("section").filter({ has: page.getByRole("heading", { name, exact: true }) });
  for (const [heading, name] of Object.entries({ Yours: "Mine", Open: "Theirs", Over: "Past" }))
    await under(heading).getByRole("link", { name }).waitFor();
  await look(page, "phone-list");
  await under("Yours").getByRole("listitem").filter({ hasText: "By account" }).getByText("Your desk").click();
  await named(page, "Share the desk").waitFor();
});
