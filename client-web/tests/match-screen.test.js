// The match screen: its layout on a phone, what an update leaves alone, the end, and those without a seat.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { centreOf } from "../app/hundred-yards/geometry.js";
import { handsOf } from "./hands.js";
import { startLine } from "./line.js";
import { SIDEWAYS, UPRIGHT, begunPatrol, order, seatedBy, viewOf } from "./patrol.js";
import {
  api,
  assertAccessible,
  fromMenu,
  holder,
  named,
  newMatch,
  onScreen,
  press,
  region,
  register,
  said,
  server,
  takeSeat,
  unit,
  visitor,
} from "./visitor.js";

/** Whether a press in the middle of an element would reach it. */
const isInReach = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(
      document.elementsFromPoint(x + width / 2, y + height / 2).find((it) => !it.matches(".shield")),
    );
  });

const say = ({ id, token }, text) => api(`matches/${id}/chat`, { token, body: { key: randomUUID(), text } });

for (const [held, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`a phone held ${held} opens on its troops, under a sheet that keeps the hand-over in reach`, async () => {
    const [, germans] = await newMatch("The Farm", "Americans");
    const page = await seatedBy(server, germans, device);
    const [hands, map] = [handsOf(page, "touch"), page.getByRole("application")];
    const counter = page.locator('.play [data-piece="MG"]');
    const [{ width, height }, box] = [device.viewport, await map.boundingBox()];
    assert.deepEqual([box.width, box.y + box.height], [width, height]);
    assert.ok(await isInReach(page.locator('.play [data-piece="RF"]')));
    const { scale } = await page.locator(".play").evaluate((map) => ({ scale: map.getScreenCTM().a }));
    const side = await counter
      .locator("rect.face")
      .first()
      .evaluate((face) => face.width.baseVal.value);
    assert.ok(side * scale >= 40, `a counter is ${side * scale} px`);
    assert.ok(await isInReach(region(page, "The goal")));
    await assertAccessible(page);

    // A finger that slips by ten pixels still taps, and the map stays where it was.
    const [x, y] = await onScreen(page, "H5");
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await Promise.all([touch("touchStart", { x, y }), touch("touchMove", { x: x - 8, y: y + 6 }), touch("touchEnd")]);
    await page.locator(".here").getByText("H5: orchard").waitFor();
    assert.deepEqual(await onScreen(page, "H5"), [x, y]);

    const areas = [];
    for (const grip of ["Raise the sheet", "Lower the sheet", "Lower the sheet"]) {
      await hands.press(named(page, grip));
      await page.locator(".panel-body").evaluate((body) => body.scrollTo(0, body.scrollHeight));
      for (const name of ["Undo", "Finish set-up", "Goal"].slice(0, areas.length ? 3 : 2))
        assert.ok(await isInReach(named(page, name)), `${name}, after ${grip}`);
      areas.push(await page.locator(".panel").evaluate((sheet) => sheet.offsetWidth * sheet.offsetHeight));
    }
    assert.ok(areas[0] > areas[1] && areas[1] > areas[2], String(areas));

    await hands.press(named(page, "Menu"));
    assert.equal(await page.getByRole("link", { name: "Manual" }).getAttribute("href"), "manual/");
    await assertAccessible(page);
    await hands.press(page.getByRole("link", { name: "My games" }));
    await page.getByRole("heading", { name: "My games" }).waitFor();
    assert.deepEqual(page.errors, []);
  });
}

test("a drag moves the map and redraws none of it, and a dialog goes with its screen", async () => {
  const [americans] = await newMatch("The Farm", "Americans");
  const page = await holder([americans], "games");
  await page.goto(`${server.url}/#${americans.id}/attacker`);
  await unit(page, "SQ3").waitFor();
  for (let times = 0; times < 2; times++) await press(page, "Zoom in");
  await page.waitForFunction(() => document.querySelector(".world").style.transform.endsWith("scale(1)"));
  await page.mouse.move(400, 400);
  await page.locator(".world").evaluate((world) => {
    window.changed = new Set();
    const note = (changes) => changes.forEach(({ target }) => window.changed.add(target.className));
    new MutationObserver(note).observe(world, { subtree: true, attributes: true, childList: true });
  });
  const [x, y] = await onScreen(page, "D3");
  await page.mouse.down();
  await page.mouse.move(460, 440, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual((await onScreen(page, "D3")).map(Math.round), [x + 60, y + 40].map(Math.round));
  assert.deepEqual(await page.evaluate(() => [...window.changed]), ["world"]);

  await fromMenu(page, "Key to the map");
  await assertAccessible(page);
  await press(page, "Close");
  await press(page, "Goal");
  await page.getByRole("dialog").getByText("must hold G4").waitFor();
  await assertAccessible(page);
  await page.goBack();
  await page.getByRole("heading", { name: "My games" }).waitFor();
  assert.equal(await page.locator("dialog").count(), 0);
});

test("an update leaves the focus, half-typed text and every scroll position, and the log follows only from its end", async () => {
  const [americans, germans] = await begunPatrol();
  await say(germans, "A long line. ".repeat(38));
  const page = await seatedBy(server, americans, UPRIGHT);
  const [log, chat, body] = [page.getByRole("log"), page.getByLabel("Chat"), page.locator(".panel-body")];
  const gapBelow = () => log.evaluate((log) => Math.round(log.scrollHeight - log.scrollTop - log.clientHeight));
  await say(germans, "One more");
  await said(page, "One more");
  assert.equal(await gapBelow(), 0);

  await chat.fill("Half a thou");
  await log.evaluate((log) => (log.scrollTop = 20));
  const { y } = await chat.boundingBox();
  assert.ok((await body.evaluate((body) => body.scrollTop)) > 0);
  await order(americans, "move sq1 b1; done");
  await said(page, "Squad 1 moves");
  assert.equal(await log.evaluate((log) => log.scrollTop), 20);
  assert.ok(Math.abs((await chat.boundingBox()).y - y) < 2, "what he was looking at has not moved");
  await page.keyboard.type("ght");
  assert.equal(await chat.inputValue(), "Half a thought");
});

test("the result waits for the recap, and a replay keeps its step and whole trails through a reconnect", async (t) => {
  const [americans, germans] = await begunPatrol();
  const line = await startLine(server);
  t.after(line.stop);
  await order(americans, "move sq1 b1; done");
  await order(germans, "resign");
  const page = await seatedBy(line, germans);
  await page.locator(".recap").waitFor();
  assert.equal(await region(page, "The result").isVisible(), false);
  await press(page, "Skip");
  await region(page, "The result").getByRole("heading", { name: "Defeat" }).waitFor();
  await assertAccessible(page);

  await press(page, "Go over the match");
  await page.getByRole("slider").fill("3");
  await region(page, "Replay").getByText("Squad 1 moves to B1").waitFor();
  const trail = page.locator(".play .way.past").first();
  const start = await trail.evaluate((path) => ({ x: path.getPointAtLength(0).x, y: path.getPointAtLength(0).y }));
  assert.ok(Math.hypot(start.x - centreOf("A1").x, start.y - centreOf("A1").y) < 1, JSON.stringify(start));
  await press(page, "Back");
  await unit(page, "SQ1").getByText("A1").waitFor();
  line.cut();
  line.drop();
  await page.getByText("The connection has dropped").waitFor();
  line.mend();
  line.drop();
  await page.getByText("The connection has dropped").waitFor({ state: "hidden" });
  assert.match(await unit(page, "SQ1").textContent(), /A1/);
  await press(page, "Leave the replay");
  await unit(page, "SQ1").getByText("B1").waitFor();
});

test("a rated match names the opponent, shows the change in rating, and its rematch can be refused", async () => {
  const [ann, bob] = [await register("Ann"), await register("Bob")];
  const terms = { scenario: "the-farm", side: "Americans", challenge: { opponent: "Bob", rated: true }, clock: "30m" };
  const host = await takeSeat("matches", terms, ann.token);
  const guest = await takeSeat(`challenges/${host.id}/accept`, {}, bob.token);
  const [winner, loser] = await Promise.all([host, guest].map((seat) => seatedBy(server, seat)));
  await winner.getByRole("timer").getByText("Bob").waitFor();
  await loser.getByRole("timer").getByText("Ann").waitFor();
  await named(winner, "Tell me when it is my move").waitFor();
  for (const seat of [host, guest, host, guest]) await order(seat, "done");
  await order(guest, "resign");
  await winner.getByText(/Your rating: 1500 → 1\d{3} \(\+\d+\)/).waitFor();
  await loser.getByText(/Your rating: 1500 → 1\d{3} \(−\d+\)/).waitFor();

  await press(loser, "Play again, sides swapped");
  await loser.getByRole("heading", { name: "The Farm · Americans" }).waitFor();
  await press(winner, "Decline");
  await winner.getByText("You are offered a rematch").waitFor({ state: "detached" });
  await region(loser, "The result").waitFor();

  await press(winner, "Play again, sides swapped");
  await winner.getByRole("heading", { name: "The Farm · Germans" }).waitFor();
  await winner.goBack();
  await press(winner, "Take it back");
  await winner.getByText("You have offered a rematch").waitFor({ state: "detached" });
  assert.equal((await viewOf(guest)).offers, undefined);
});

test("a spectator is told why he sees so little, and a player without his seat how to get back in", async () => {
  const [americans] = await begunPatrol();
  const page = await visitor(`${server.url}/#${americans.id}/watch`, UPRIGHT);
  await page.getByText("You see only what both sides know").waitFor();
  await assertAccessible(page);
  await page.goto(`${server.url}/#${americans.id}/attacker`);
  await page.getByRole("heading", { name: "This browser does not hold that seat" }).waitFor();
  assert.equal(
    await page.getByRole("link", { name: "log in" }).getAttribute("href"),
    `./#account/${americans.id}/attacker`,
  );

  const { invite } = await api(`matches/${americans.id}/link`, { token: americans.token, method: "POST" });
  const revoked = await seatedBy(server, await takeSeat("join", { invite }), UPRIGHT);
  await api(`matches/${americans.id}/devices`, { token: americans.token, method: "DELETE" });
  for (const moment of ["in mid-match", "on arrival"]) {
    await revoked.getByRole("heading", { name: "This browser has lost its seat" }).waitFor();
    await revoked.getByText("choose “Other device” in its menu").waitFor();
    assert.equal(await revoked.locator(".counter").count(), 0, moment);
    await revoked.reload();
  }
  await named(revoked, "Mail me a new link").waitFor();
  await assertAccessible(revoked);
});
