// The site around the table: its addresses, My games, starting a match, invitations and challenges.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, test } from "node:test";
import { handsOf } from "./hands.js";
import { startLine } from "./line.js";
import {
  PHONE,
  api,
  assertAccessible,
  chooseTerms,
  closeVisitors,
  enter,
  holder,
  inDialog,
  named,
  newMatch,
  order,
  press,
  region,
  register,
  server,
  storedSeats,
  submitLogin,
  takeSeat,
  visitor,
} from "./visitor.js";

const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const radio = (page, name) => page.getByRole("radio", { name });
const clock = (page) => page.getByRole("combobox", { name: "Clock" });
const row = (page, title) => page.getByRole("listitem").filter({ hasText: title });
const atTable = (page, role) => page.waitForURL(new RegExp(`/#[-0-9a-f]{36}/${role}$`));
const statusOf = async (route) => (await fetch(`${server.url}/api/v1/${route}`)).status;

/** Notes the body of each request for a new match. */
function watchCreations(page) {
  const bodies = [];
  page.on(
    "request",
    (request) =>
      request.url().endsWith("/matches") && request.method() === "POST" && bodies.push(request.postDataJSON()),
  );
  return bodies;
}

/** The words of the refusal that stands directly after a field or a button's row. */
const refusalBeside = (control) =>
  control
    .locator(
      "xpath=(ancestor::label | ancestor::*[contains(@class, 'row')])[last()]/following-sibling::*[1][@role='alert']",
    )
    .textContent();

afterEach(closeVisitors);

test("each screen has an address, which Back, a reload and another browser all reach", async () => {
  const page = await visitor(server.url, PHONE);
  const current = () => page.locator(".site [aria-current=page]").textContent();
  await link(page, /The Ford/).waitFor();
  await assertAccessible(page);
  await link(page, "My games").click();
  await page.getByText("You have no games yet").waitFor();
  await link(page, "Scenarios").click();
  await link(page, /The Farm.*Short\s· 7 units/).waitFor();
  await assertAccessible(page);
  await link(page, /The Ford/).click();
  await page.getByRole("img", { name: "The map of The Ford" }).waitFor();
  for (const fact of [/8 units\s· 6\sturns/, /An army that has lost 50% of its points breaks/, /Huscarls 15 strong/])
    assert.match(await page.getByRole("main").textContent(), fact);
  assert.deepEqual([await page.title(), await current()], ["The Ford · Defilade", "Scenarios"]);
  await assertAccessible(page);

  await radio(page, "English").check();
  await page.reload();
  assert.ok(await radio(page, "English").isChecked());
  await heading(await visitor(page.url()), "The Ford");
  await page.goBack();
  await heading(page, "Scenarios");
  await page.goBack();
  await heading(page, "My games");
  assert.equal(await current(), "My games");
  assert.deepEqual(page.errors, []);
});

test("My games gives the opponent, side, date, turn, deadline and result, and Play gives what waits", async () => {
  const [due] = await newMatch("The Farm", "Germans", { clock: "3d+12h" });
  const [waiting] = await newMatch("First Contact", "Germans");
  const [[won, beaten], [lost]] = [await newMatch("The Ford", "Normans"), await newMatch("Hoar Ridge", "English")];
  const shared = await newMatch("Chapel Hill", "Germans");
  const computer = await takeSeat("matches", { scenario: "mill-road", bot: "random" });
  await Promise.all([order(waiting, "done"), order(beaten, "resign"), order(lost, "resign")]);
  const place = { locale: "en-GB", timezoneId: "Asia/Kathmandu" };
  const page = await holder([due, waiting, won, lost, computer, ...shared], "games", { ...PHONE, ...place });

  const { date, deadline } = await api(`matches/${due.id}/summary`, due);
  const local = (seconds, style) =>
    new Date(seconds * 1000).toLocaleString("en-GB", { timeZone: place.timezoneId, ...style });
  const [day, time] = [local(date, { dateStyle: "medium" }), local(deadline, { hour: "numeric", minute: "2-digit" })];
  const first = await region(page, "Waiting for you").getByRole("listitem").first().textContent();
  assert.match(
    first,
    new RegExp(`^The Farm, as the Germans.*${day}.*Your move 2d 23h left, until .*${time.replace(/^0/, "")}`),
  );
  assert.match(await region(page, "Waiting for an opponent").textContent(), /First Contact.*Their move/);
  assert.match(await row(page, "The Mill Road").textContent(), /Against the computer \(random\)/);
  assert.equal(await row(page, "The Ford").locator(".badge").textContent(), "Won");
  assert.equal(await row(page, "Hoar Ridge").locator(".badge").textContent(), "Lost");
  assert.match(await link(page, "Chapel Hill, on one screen").getAttribute("href"), /hot-seat$/);
  await assertAccessible(page);

  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await link(page, "Play").click();
  await link(page, "All my games").waitFor();
  assert.deepEqual([await row(page, "The Farm").count(), await row(page, "First Contact").count()], [1, 0]);
  assert.deepEqual(
    [due, won].map(({ id }) => asked.some((url) => url.includes(id))),
    [true, false],
  );
  assert.deepEqual(page.errors, []);
});

test("a match that has not begun or is the computer's is removed, and a seat whose match has gone is forgotten", async () => {
  const unbegun = await takeSeat("matches", { scenario: "the-farm" });
  const computer = await takeSeat("matches", { scenario: "the-ford", bot: "random" });
  const gone = await takeSeat("matches", { scenario: "mill-road" });
  const [begun] = await newMatch("First Contact", "Germans");
  await api(`matches/${gone.id}`, { token: gone.token, method: "DELETE" });
  const page = await holder([unbegun, computer, gone, begun], "games");

  await press(page, "Remove The Farm");
  await assertAccessible(page);
  await inDialog(page, "Keep it");
  assert.equal(await statusOf(`matches/${unbegun.id}/view`), 200);
  assert.equal(await row(page, "First Contact").getByRole("button").count(), 0);
  await row(page, "The Mill Road").getByText("no longer on the server").waitFor();
  for (const [verb, { id, title }] of [
    ["Remove", unbegun],
    ["Remove", computer],
    ["Forget", gone],
  ]) {
    await press(page, `${verb} ${title}`);
    await inDialog(page, verb);
    await row(page, title).waitFor({ state: "detached" });
    assert.equal(await statusOf(`matches/${id}/view`), 404);
  }
  assert.deepEqual(await storedSeats(page), [begun]);
});

test("a list that cannot be fetched says so, keeps what it had, and can be tried again", async () => {
  const page = await holder([await takeSeat("matches", { scenario: "the-farm" })], "games");
  await link(page, /The Farm, as/).waitFor();
  const cut = () => page.route("**/api/v1/**", (route) => route.abort());
  const retry = async (what, found) => {
    const alert = page.getByRole("alert").filter({ hasText: `${what} could not be fetched` });
    await alert.waitFor();
    await page.unrouteAll();
    await press(alert, "Try again");
    await alert.waitFor({ state: "detached" });
    await found.waitFor();
  };
  await cut();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.getByRole("alert").waitFor();
  assert.ok(await link(page, /The Farm, as/).isVisible());
  assert.equal(await named(page, /Forget/).count(), 0);

  await link(page, "Play").click();
  await page.getByRole("alert").nth(2).waitFor();
  await assertAccessible(page);
  await retry("Your matches", link(page, /The Farm, as/));
  await retry("The lobby", page.getByText("No challenge is open"));
  await retry("The scenarios", link(page, /The Ford/));
  await cut();
  await link(page, "Scenarios").click();
  await retry("The scenarios", link(page, /Hoar Ridge/));
  await cut();
  await page.goto(`${server.url}/#ratings`);
  await retry("The ratings", page.getByText("No one has finished a rated match"));
});

test("a double click, or a second Enter on a slow line, makes one match", async (t) => {
  const line = await startLine(server);
  t.after(() => line.stop());
  const page = await visitor(line.url);
  const created = watchCreations(page);
  await named(page, "Play the computer").dblclick({ delay: 60 });
  await atTable(page, "attacker");
  await chooseTerms(page, "the-ford");
  const keyboard = handsOf(page, "keyboard");
  await keyboard.press(radio(page, "English"));
  line.delay = 150;
  await keyboard.press(named(page, "Play"));
  await page.keyboard.press("Enter");
  await atTable(page, "defender");
  assert.deepEqual(
    created.map(({ scenario }) => scenario),
    ["mill-road", "the-ford"],
  );
  assert.equal((await storedSeats(page)).length, 2);
});

test("the terms outlast logging in, and a refusal stands beside its field and keeps what was typed", async () => {
  await Promise.all([register("una"), register("vic")]);
  const page = await visitor(server.url, PHONE);
  const created = watchCreations(page);
  await chooseTerms(page, "saar-bridges", { opponent: "The lobby", side: "Germans", clock: "other" });
  await press(page, "Play");
  assert.match(await refusalBeside(named(page, "Play")), /needs an account/);
  await link(page, "Log in or register").click();
  await submitLogin(page, "Log in", "una", "not hers");
  assert.match(await refusalBeside(named(page, "Log in")), /password/);
  assert.equal(await region(page, "Log in").getByLabel("Name").inputValue(), "una");
  await submitLogin(page, "Log in", "una");

  const [name, bank] = [page.getByLabel("Name of the player"), page.getByLabel("Bank + increment")];
  await name.fill("nobody");
  await bank.fill("soon");
  await press(page, "Play");
  assert.match(await refusalBeside(name), /No other account has that name/);
  assert.equal(await name.inputValue(), "nobody");
  await name.fill("vic");
  await press(page, "Play");
  assert.match(await refusalBeside(bank), /clock/i);
  await bank.fill("2d+1h");
  await page.getByLabel("Days of vacation").fill("2.5");
  await press(page, "Play");
  assert.match(await refusalBeside(page.getByLabel("Days of vacation")), /whole number from 0 to 90/);
  await page.getByLabel("Days of vacation").fill("3");
  await page.getByText("Optional rules", { exact: true }).click();
  await page.getByLabel(/^heroes/).check();
  await assertAccessible(page);
  await press(page, "Play");
  await atTable(page, "defender");
  const { clock, vacation_days: days, challenge, optional_rules: rules } = created.at(-1);
  assert.deepEqual(
    [clock, days, challenge, rules],
    ["2d+1h", 3, { opponent: "vic", rated: true }, ["limited-reaction", "heroes"]],
  );
});

test("an author sees each fault with its line, mends his file and plays it, on terms of its own", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "defilade-author-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [path, { source }] = [join(folder, "own.toml"), await api("scenarios/the-farm")];
  const page = await visitor(server.url);
  const created = watchCreations(page);
  const chooseBy = async (control) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.click()]);
    return () => chooser.setFiles(path);
  };
  await chooseTerms(page, "the-farm", { opponent: "The computer", clock: "3d+12h" });
  await link(page, "Scenarios").click();
  await link(page, "A scenario of your own").click();
  await heading(page, "A scenario of your own");
  assert.deepEqual([await radio(page, "A friend").isChecked(), await clock(page).inputValue()], [true, ""]);

  const faulty = source.replace('objectives = ["G4"]', 'objectives = ["Z9"]').replace('"German MG"', '"Ray gun"');
  writeFileSync(path, faulty);
  await (
    await chooseBy(page.getByLabel("Choose a scenario file"))
  )();
  for (const word of ["Z9", "Ray gun"]) {
    const number = faulty.split("\n").findIndex((line) => line.includes(word)) + 1;
    await row(page.getByRole("alert"), `line ${number} `).getByRole("paragraph").filter({ hasText: word }).waitFor();
  }
  await assertAccessible(page);

  writeFileSync(path, source.replace("The Farm", "The Mended Farm"));
  const chooseAgain = await chooseBy(named(page, "Play"));
  assert.match(await refusalBeside(named(page, "Play")), /own.toml has changed since you chose it/);
  await chooseAgain();
  await page.getByText("own.toml has no faults").waitFor();
  await clock(page).selectOption("20m+10s");
  await press(page, "Play");
  await atTable(page, "attacker");
  assert.deepEqual(
    created.map(({ bot, clock }) => [bot, clock]),
    [[undefined, "20m+10s"]],
  );
  assert.equal((await storedSeats(page))[0].title, "The Mended Farm");
});

test("a host is warned off his own invitation, and a guest who opens his again goes to his seat", async () => {
  const seat = await takeSeat("matches", { scenario: "the-farm" });
  const host = await holder([seat], "games");
  await host.goto(seat.invite);
  await heading(host, "This is your own invitation");
  assert.equal(await named(host, /Take the seat/).count(), 0);
  await assertAccessible(host);
  await press(host, "Use the link here…");
  await host.getByRole("dialog").getByText("uses the link up").waitFor();
  await inDialog(host, "Cancel");

  const guest = await visitor(seat.invite, PHONE);
  await named(guest, "Take the seat of the Germans").waitFor();
  await assertAccessible(guest);
  await named(guest, "Take the seat of the Germans").dblclick({ delay: 60 });
  await atTable(guest, "defender");
  await guest.goto(seat.invite);
  await atTable(guest, "defender");
  await host.reload();
  await atTable(host, "attacker");
});

test("logging in from an invitation comes back to it, and its seat then follows the account", async () => {
  const { token } = await register("wyn");
  const { invite, id } = await takeSeat("matches", { scenario: "the-ford" });
  const page = await visitor(invite);
  await link(page, "Log in").click();
  await submitLogin(page, "Log in", "wyn");
  await press(page, "Take the seat of the English");
  await atTable(page, "defender");
  assert.deepEqual(
    (await api("me/matches", { token })).map((match) => match.id),
    [id],
  );

  const elsewhere = await visitor(invite);
  await heading(elsewhere, "That link no longer works");
  await assertAccessible(elsewhere);
  await link(elsewhere, "log in").click();
  await submitLogin(elsewhere, "Log in", "wyn");
  await atTable(elsewhere, "defender");
});

test("a named challenge's link leads through logging in to that challenge, and says when it has gone", async () => {
  const [{ token }] = await Promise.all(["xan", "yul", "zed"].map(register));
  const challenge = async (opponent) => {
    const { id } = await takeSeat("matches", { scenario: "the-farm", challenge: { opponent } }, token);
    return `${server.url}/#challenge/${id}`;
  };
  const [accepted, declined, another] = [await challenge("yul"), await challenge("yul"), await challenge("zed")];
  const page = await visitor(declined, PHONE);
  await page.getByText("you will be taken to the challenge").waitFor();
  await submitLogin(page, "Log in", "yul");
  await page.getByText("xan challenges you to play the Germans").waitFor();
  await assertAccessible(page);
  await press(page, "Decline");
  await heading(page, "The challenge is called off");
  await page.reload();
  await heading(page, "That challenge has gone");
  await assertAccessible(page);
  await page.goto(another);
  await heading(page, "That challenge is for someone else");
  await page.goto(`${server.url}/#challenge/nonsense`);
  await heading(page, "That challenge has gone");

  await page.goto(accepted);
  await press(page, "Accept");
  await atTable(page, "defender");
  await page.goto(accepted);
  await atTable(page, "defender");
  await heading(await visitor(declined), "That challenge has gone");
});

test("an account's page puts back a change that failed, and a revoked session is told so and becomes a guest", async () => {
  const page = await enter(await visitor(server.url), "Register", "abe");
  const notices = page.getByLabel("Mail me when it is my move");
  await page.route("**/api/v1/me", (route) => route.abort(), { times: 1 });
  await notices.click();
  assert.match(await refusalBeside(notices), /cannot be reached/);
  assert.ok(await notices.isChecked());

  const { token } = await page.evaluate(() => JSON.parse(localStorage["defilade.account"]));
  await api("me/tokens/current", { token, method: "DELETE" });
  await chooseTerms(page, "the-ford");
  await press(page, "Play");
  assert.match(await refusalBeside(named(page, "Play")), /has been logged out/);
  assert.equal(await link(page, "Log in").getAttribute("href"), "./#account/scenario/the-ford");
});
