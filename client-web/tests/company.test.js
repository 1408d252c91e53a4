// Umpires and teams, in real browsers.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import {
  PHONE,
  assertAccessible,
  chooseTerms,
  closeVisitors,
  fromMenu,
  handOver,
  inDialog,
  named,
  onScreen,
  press,
  region,
  said,
  send,
  server,
  start,
  unit,
  visitor,
} from "./visitor.js";

afterEach(closeVisitors);

const logOf = (page) => page.getByRole("log").innerText();

async function say(page, to, text) {
  await page.getByLabel("Who hears it").selectOption(to);
  await page.getByLabel("Chat").fill(text);
  await press(page, "Say");
  await said(page, text);
}

/** Gives the window that a link opens. */
const follow = async (page, name) =>
  (await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name }).click()]))[0];

/** Opens the invitation that a page shows in a browser of its own, and sits down. */
async function accept(host, whose, label, device) {
  const page = await visitor(await host.getByLabel(`The invitation for ${whose}`).inputValue(), device);
  await page.getByText(/has an umpire/).waitFor();
  await press(page, label);
  await page.getByText(/^Your team/).waitFor();
  return page;
}

/** Invites a teammate to command the side's last platoon. */
async function recruit(captain, name, side, device) {
  await press(captain, "Invite a teammate");
  await captain.getByLabel("His name").fill(name);
  await captain.getByRole("dialog").getByRole("checkbox").last().check();
  await inDialog(captain, "Make his link");
  return accept(captain, name, `Join the ${side}`, device);
}

test("two play two under an umpire through a restart, and then branch the match and publish a report", async () => {
  const umpire = await visitor(server.url);
  await chooseTerms(umpire, "mill-road", { opponent: "I umpire", clock: "45m+20s" });
  await umpire.getByRole("checkbox", { name: "Teams" }).check();
  await press(umpire, "Play");
  const gus = await accept(umpire, "the Americans", "Take the seat of the Americans");
  await umpire.getByLabel("The invitation for the Americans").waitFor({ state: "detached" });
  const ann = await accept(umpire, "the Germans", "Take the seat of the Germans");
  const [bob, hal] = [await recruit(ann, "Bob", "Germans", PHONE), await recruit(gus, "Hal", "Americans")];
  const everyone = [umpire, ann, bob, gus, hal];

  // A side hands over once both of its players are ready, or when its captain says so.
  await send(gus, "BAZ", "Place", "F8");
  await hal.locator(".draft").getByText("F8").waitFor();
  await press(gus, "Hand over for everyone");
  await inDialog(gus, "Hand over");
  await press(ann, "Ready");
  await ann.getByText("You are ready. Waiting for Bob.").waitFor();
  await handOver(bob);

  await say(bob, "side", "Go left");
  await press(ann, "Arrow");
  for (const hex of ["K8", "J6"]) await ann.mouse.click(...(await onScreen(ann, hex)));
  await bob.locator(".board .drawn-arrow").first().waitFor({ state: "attached" });
  await say(umpire, "defender", "You hear engines");
  await server.kill();
  await Promise.all(everyone.map((page) => page.getByText("The connection has dropped").waitFor()));
  await server.start();
  await Promise.all(everyone.map((page) => page.getByText("The connection has dropped").waitFor({ state: "hidden" })));

  const projector = await follow(umpire, "As the Germans");
  await send(ann, "HT3", "Move", "J9");
  await projector.locator(".draft").getByText("J9").waitFor();
  assert.deepEqual([await unit(umpire, "GUN").count(), await unit(projector, "GUN").count()], [1, 0]);
  await projector.close();

  await umpire.getByText("Make a ruling").click();
  await umpire.getByRole("combobox", { name: "Unit" }).selectOption("GUN");
  await press(umpire, "Pick on the map");
  await umpire.mouse.click(...(await onScreen(umpire, "E4")));
  await umpire.getByLabel("Your reason").fill("The ground is soft");
  await press(umpire, "Rule");
  await said(hal, "is moved to E4");
  await press(umpire, "Pause play");
  await ann.locator(".hand-over").waitFor({ state: "detached" });
  await press(umpire, "Resume play");
  await ann.locator(".hand-over").waitFor();
  await Promise.all([assertAccessible(umpire), assertAccessible(bob)]);
  await handOver(ann);

  await press(umpire, "Declare a result");
  await umpire.getByLabel("The winner").selectOption("attacker");
  await umpire.getByRole("dialog").getByLabel("Your reason").fill("The hall closes");
  await inDialog(umpire, "End the match");
  await region(bob, "The result").getByRole("heading", { name: "Victory" }).waitFor();
  await region(hal, "The result").getByRole("heading", { name: "Defeat" }).waitFor();
  const hears = (words) => Promise.all(everyone.map(async (page) => (await logOf(page)).includes(words)));
  assert.deepEqual(await hears("Go left"), [true, true, true, false, false]);
  assert.deepEqual(await hears("You hear engines"), [true, false, false, true, true]);

  await press(hal, "Go over the match");
  await press(hal, "Next");
  await hal.getByText("Your report").click();
  await hal.getByLabel("Note on step 2").fill("The gun was never where I put it");
  await press(hal, "Publish");
  const stranger = await visitor(await hal.getByLabel("The report's link").inputValue());
  await stranger.getByText("The gun was never where I put it").waitFor();

  await press(hal, "Play on from here");
  await inDialog(hal, "Play");
  const friend = await visitor(await hal.getByLabel("The invitation").inputValue());
  const parent = await follow(friend, "Watch the match that it comes from");
  await parent.getByRole("heading", { name: /^Replay: 2 of/ }).waitFor();
  assert.doesNotMatch(await logOf(parent), /Go left|engines/);
  for (const page of everyone)
    assert.deepEqual(
      page.errors.filter((it) => !/WebSocket|ERR_CONNECTION/.test(it)),
      [],
    );
});

test("an umpire seats a substitute in a battle, whose player is told that he has lost his seat", async () => {
  const umpire = await visitor(server.url);
  await chooseTerms(umpire, "the-ford", { opponent: "I umpire" });
  await umpire.getByRole("checkbox", { name: "Teams" }).check();
  await press(umpire, "Play");
  const ann = await accept(umpire, "the Normans", "Take the seat of the Normans");
  const bob = await recruit(ann, "Bob", "Normans");
  await unit(ann, "archers").getByText("under Bob").waitFor();
  await unit(bob, "knights").getByText("under the captain").waitFor();
  await press(umpire, "Change a player");
  await inDialog(umpire, "Change");
  await ann.getByRole("heading", { name: "This browser has lost its seat" }).waitFor();
  const sue = await accept(umpire, "the Normans", "Take the seat of the Normans");
  await unit(sue, "archers").getByText("under Bob").waitFor();
});

test("a side mutes its enemy, and reports a line", async () => {
  const [ann, gus] = await start("The Farm", "Americans");
  const shout = async (text) => (await gus.getByLabel("Chat").fill(text), await press(gus, "Say"), said(gus, text));
  await shout("You play like a turnip");
  await press(ann, "Report this line");
  await inDialog(ann, "Report it");
  await ann.getByRole("dialog", { name: "Reported" }).waitFor();
  await inDialog(ann, "Close");
  assert.equal(await named(gus, "Report this line").count(), 0);
  await fromMenu(ann, "Mute the enemy's chat");
  await said(ann, /muted/);
  await shout("And a swede");
  await fromMenu(ann, "Unmute the enemy's chat");
  await shout("Sorry");
  await said(ann, "Sorry");
  assert.doesNotMatch(await logOf(ann), /swede/);
});
