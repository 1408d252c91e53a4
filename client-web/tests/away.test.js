// What a player leaves to be done while he is away, what he finds on coming back, and how he is called back.

import assert from "node:assert/strict";
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { afterEach, test } from "node:test";
import { UPRIGHT, viewOf } from "./patrol.js";
import { startServer } from "./server.js";
import { shoot, sitAt, toFirstOrders, newSkirmish } from "./skirmish.js";
import {
  DESK,
  api,
  assertAccessible,
  closeVisitors,
  fromMenu,
  handOver,
  holder,
  inDialog,
  named,
  onScreen,
  order,
  play,
  press,
  region,
  seated,
  send,
  server,
  takeSeat,
  unit,
  visitor,
} from "./visitor.js";

afterEach(closeVisitors);

/** The woods hide columns A and B from the tank in H6, but for the last row. */
const source = `
id = "three-troops"
ruleset = "hundred-yards"
title = "Three Troops"
briefing = "A test."
[map]
hexes = """
. . F . . . . .
. . F . . . . .
. . F . . . . .
. . F . . . . .
. . F . . . . .
. . . . . . . .
"""
[victory]
objectives = ["H1"]
win = 60
[attacker]
name = "Blues"
platoons = [
  { name = "First", units = [{ id = "S1", name = "Tank 1", type = "Pz IV", at = "A5", moving = true }] },
  { name = "Second", units = [{ id = "S2", name = "Tank 2", type = "Pz IV", at = "A3", moving = true }] },
  { name = "Third", units = [{ id = "S3", name = "Tank 3", type = "Pz IV", at = "A1", moving = true }] },
]
[defender]
name = "Reds"
platoons = [{ name = "Only", units = [{ id = "P1", name = "Panzer", type = "Pz IV", at = "H6" }] }]
`;

/** A match by mail, at the Blues' first activation. Both players have been told how to keep their seats. */
async function threeTroops() {
  const blues = await takeSeat("matches", { source, clock: "7d+1d" });
  const reds = await takeSeat("join", { invite: blues.invite });
  for (const seat of [blues, reds]) await order(seat, "done");
  return [blues, reds].map((seat) => ({ ...seat, knowsWayBack: true }));
}

const hexesOf = async (seat) => (await viewOf(seat)).board.units.map(({ hex }) => hex);
const standingOf = async (seat) => (await viewOf(seat)).standing.orders.map(({ order }) => order);

for (const [name, device] of Object.entries({ desk: DESK, phone: UPRIGHT })) {
  test(`on a ${name}, a turn is planned in one visit, outlasts a reload, and is told as one story`, async () => {
    const [blues, reds] = await threeTroops();
    const page = await seated(blues, device);
    await send(page, "S1", "Move", "A4");
    await press(page, "Plan ahead");
    await region(page, "Planning").getByText("Planning ahead").waitFor();
    await send(page, "S2", "Move", "B3");
    await shoot(page, `planning-${name}`);
    await press(page, "Next platoon");
    await page.locator(".draft").waitFor({ state: "detached" });
    await send(page, "S3", "Move", "B1");
    await assertAccessible(page);
    await press(page, "Finish");
    await page.reload();
    const plan = region(page, "Your plan");
    await plan.getByText("Tank 3 moves to B1").waitFor();
    assert.deepEqual(await hexesOf(blues), ["A4", "A3", "A1"]);

    await press(page, "Change the plan for Third");
    await page.locator(".draft").getByText("Tank 3 moves to B1").waitFor();
    await press(page, "Undo");
    await page.locator(".draft").getByText("Tank 3 moves").waitFor({ state: "detached" });
    await send(page, "S3", "Move", "A2");
    await press(page, "Finish");
    for (const [choice, words] of [
      [/see something new/, "even if the enemy reacts out of sight"],
      [/Carry on if he passes/, "carries on at once"],
    ]) {
      await plan.getByRole("radio", { name: choice }).click();
      await plan.getByText(words).waitFor();
    }
    await shoot(page, `plan-${name}`);
    await assertAccessible(page);
    await handOver(page);
    await page.locator(".away").getByText("Your plan carries on at once").waitFor();
    await page.goto(server.url);

    for (let passes = 0; passes < 2; passes++) await order(reds, "pass");
    await page.goBack();
    const story = region(page, "Done in your name");
    await story.getByText("Tank 3 moves to A2").waitFor();
    assert.match(await story.textContent(), /since the enemy passed: Second.*Tank 2 moves to B3.*Third/);
    assert.deepEqual(await hexesOf(blues), ["A4", "B3", "A2"]);
    await shoot(page, `story-${name}`);
    assert.deepEqual(page.errors, []);
  });

  test(`on a ${name}, a fire order is given on the map, shows its ground, and takes its shot`, async () => {
    const [blues, reds] = await threeTroops();
    const page = await seated(reds, device);
    await press(page, "Cover");
    const form = region(page, "Fire orders");
    await form.getByLabel("Where").selectOption("An area");
    await press(page, "Give the fire order");
    await page.getByRole("alert").getByText("Tap the map first").waitFor();
    await page.mouse.click(...(await onScreen(page, "F5")));
    await form.getByText("Chosen: F5").waitFor();
    await form.getByLabel("Within").fill("4");
    await named(page, "Give the fire order").dblclick();
    await form.getByText("fire at the best target within 4 of F5").waitFor();
    await page.locator(".board .covered.cover[d^=M]").first().waitFor({ state: "attached" });
    await shoot(page, `fire-orders-${name}`);
    await assertAccessible(page);
    await press(page, "Close the fire orders");

    await order(blues, "move s1 a6 b6 c6; done");
    await region(page, "Done in your name").getByText("The only target for Panzer").waitFor();
    assert.deepEqual((await viewOf(blues)).waiting_for, ["attacker"]);
    assert.deepEqual(page.errors, []);
  });
}

test("a plan that is still being drafted when its turn comes waits in the draft", async () => {
  const [blues, reds] = await threeTroops();
  await order(blues, "move s1 a4; done");
  const page = await seated(blues);
  await press(page, "Plan ahead");
  await region(page, "Planning").getByText("Planning ahead").waitFor();
  await send(page, "S2", "Move", "B3");
  await order(reds, "pass");
  await region(page, "Done in your name").getByText("you had not finished it").waitFor();
  await page.locator(".draft").getByText("Tank 2 moves to B3").waitFor();
  assert.deepEqual((await viewOf(blues)).waiting_for, ["attacker"]);
});

test("a player who is woken is told why, and is led on to his next game", async () => {
  const [[blues, reds], [waiting]] = [await threeTroops(), await threeTroops()];
  const page = await holder([reds, waiting], `${reds.id}/${reds.role}`);
  await press(page, "Cover");
  await page.getByLabel("At a target").selectOption("Wake me");
  await press(page, "Give the fire order");
  await region(page, "Fire orders").getByText("wake you for a target in sight").waitFor();
  await order(blues, "move s1 a6 b6 c6; done");
  await page.getByText("You asked to be woken for this").waitFor();
  await handOver(page);
  await page.getByRole("link", { name: "Next game" }).click();
  await page.getByText("Activate a platoon").waitFor();
  assert.ok(page.url().includes(waiting.id));
});

test("in a battle, a fire order covers an arc, and its shots are drafted by one press", async () => {
  const [normans] = await toFirstOrders(await newSkirmish());
  const page = await sitAt(server, normans);
  await press(page, "Cover");
  const form = region(page, "Fire orders");
  await form.getByLabel("Who").selectOption("archers");
  await form.getByLabel("Where").selectOption("An arc");
  for (const id of ["ceorls", "fyrd"]) {
    const { x, y, width, height } = await page
      .locator(".board .troops.defender")
      .filter({ hasText: new RegExp(id, "i") })
      .boundingBox();
    await page.mouse.click(id === "fyrd" ? x + 1.5 * width : x + width / 2, y + height / 2);
  }
  await press(page, "Give the fire order");
  await form.getByText("fire at the best target in the arc").waitFor();
  assert.match((await standingOf(normans)).at(-1), /^cover archers from .+ to /);
  await shoot(page, "fire-orders-battle");
  await press(page, "Close the fire orders");
  await press(page, "Fire as ordered");
  await page
    .locator(".draft")
    .getByText(/Archers shoot/)
    .waitFor();
  assert.deepEqual(page.errors, []);
});

test("before his first wait a guest is given a spare key, which outlasts his browser's memory", async () => {
  const page = await visitor(server.url, UPRIGHT);
  await play(page, "the-farm", { side: "Germans", clock: "3d+12h" });
  await page.locator(".hand-over").click();
  await named(page, "Make a spare key").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".hand-over:not([aria-busy])").click();
  await inDialog(page, "Make a spare key");
  const key = await page.getByLabel("Your spare key").inputValue();
  await shoot(page, "spare-key");
  await assertAccessible(page);
  await inDialog(page, "Go on");
  await page.locator(".hand-over").waitFor({ state: "detached" });
  assert.equal(await page.getByText("Only this browser holds your seat").count(), 0);
  for (let times = 0; times < 2; times++) {
    const forgetful = await visitor(key);
    await press(forgetful, "Go on as the Germans");
    await unit(forgetful, "MG").waitFor();
  }
});

test("a player's hours are set in his browser's time zone", async () => {
  const [blues] = await threeTroops();
  const page = await seated(blues, { ...DESK, timezoneId: "Asia/Tokyo" });
  await fromMenu(page, "Turn notices");
  await page.getByText("Quiet hours and a daily digest").click();
  await page.getByLabel("Quiet from").fill("22:30");
  await press(page, "Set the hours");
  await page.getByRole("alert").getByText("Give both ends").waitFor();
  await page.getByLabel("Quiet until").fill("07:00");
  await page.getByLabel("One mail a day").fill("08:15");
  await press(page, "Set the hours");
  await page.getByText("The hours are set").waitFor();
  await shoot(page, "notices");
  await assertAccessible(page);
  const { schedule } = await api(`matches/${blues.id}/notices`, blues);
  assert.deepEqual(schedule, { time_zone: "Asia/Tokyo", quiet_hours: "22:30-07:00", digest: "08:15" });
});

/** Reads a push as RFC 8291 has a browser do, and with none of the server's code. */
function decrypt(body, browser, auth) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), browser.getPublicKey(), sender]);
  const secret = hkdfSync("sha256", browser.computeSecret(sender), auth, info, 32);
  const derive = (what, bytes) => Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${what}\0`, bytes));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

test("with no mail server, a push reaches its endpoint, and the service worker shows it", async (t) => {
  const service = createServer().listen(0, "127.0.0.1");
  await once(service, "listening");
  const endpoint = `http://127.0.0.1:${service.address().port}`;
  const host = await startServer("--allow-webhook", endpoint);
  t.after(() => (service.close(), host.stop()));
  const [browser, auth] = [createECDH("prime256v1"), randomBytes(16)];
  const keys = { p256dh: browser.generateKeys("base64url"), auth: auth.toString("base64url") };

  const page = await visitor(host.url, { ...DESK, permissions: ["notifications"] });
  // Chromium would subscribe at its maker's service, so this one step is played by the test.
  await page.evaluate(
    (json) => {
      let subscribed = null;
      PushManager.prototype.getSubscription = async () => subscribed;
      PushManager.prototype.subscribe = async () => (subscribed = { ...json, toJSON: () => json });
    },
    { endpoint, keys },
  );
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [it] }) => it && resolve(it)),
  );
  await devTools.send("ServiceWorker.enable");
  await play(page, "the-farm", { side: "Germans", clock: "3d+12h" });
  const friend = await visitor(await page.getByLabel("invitation").inputValue());
  await press(friend, /^Take/);
  await fromMenu(page, "Turn notices");
  await press(page, "Notify me on this device");
  await named(page, "Stop notices on this device").waitFor();
  const table = page.url();
  await page.goto(`${host.url}/manual/`);

  const pushed = once(service, "request");
  await fromMenu(friend, "Resign");
  await inDialog(friend, "Resign");
  const [request, response] = await pushed;
  const data = decrypt(await buffer(request), browser, auth);
  response.writeHead(201).end();
  const { registrationId } = await registered;
  // Chromium forgets a notice if it is asked for its list while it is still putting that one up.
  await devTools.send("BackgroundService.setRecording", { service: "notifications", shouldRecord: true });
  await devTools.send("BackgroundService.startObserving", { service: "notifications" });
  const shown = once(devTools, "BackgroundService.backgroundServiceEventReceived");
  await devTools.send("ServiceWorker.deliverPushMessage", { origin: host.url, registrationId, data });
  await shown;
  const notice = await page.evaluate(async () => {
    const [{ title, body, data, icon }] = await (await navigator.serviceWorker.ready).getNotifications();
    return { title, body, data, hasIcon: (await fetch(icon)).ok };
  });
  assert.deepEqual(notice, {
    title: "The Farm against the Americans",
    body: "The match is over.",
    data: table,
    hasIcon: true,
  });
});
