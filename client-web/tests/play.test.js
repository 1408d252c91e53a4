// The client in a real browser, against a real server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  PHONE,
  assertAccessible,
  fromMenu,
  handOver,
  named,
  onScreen,
  play,
  press,
  said,
  send,
  server,
  start,
  unit,
  visitor,
} from "./visitor.js";

test("two browsers play a match to its end by clicking, through a reload and a restart", async () => {
  const players = await start("The Farm", "Americans", PHONE);
  const [americans, germans] = players;
  await send(germans, "RF", "Place", "H5");
  await handOver(germans);
  await handOver(americans);

  await send(americans, "SQ3", "Move", "C4");
  await americans.reload();
  await americans.getByText("Squad 3 moves by B4 to C4").waitFor();
  await server.kill();
  await Promise.all(players.map((page) => page.getByText("The connection has dropped").waitFor()));
  await server.start();
  await Promise.all(players.map((page) => page.getByText("The connection has dropped").waitFor({ state: "hidden" })));
  await handOver(americans);

  await said(germans, "Squad 3 moves");
  assert.match(await germans.title(), /Your move/);
  await send(germans, "MG", "Fire", "C4");
  await press(germans, "Call for reaction");
  await germans.getByRole("dialog").getByText("Riflemen has a shot at Squad 3").waitFor();
  await assertAccessible(germans);
  await press(germans, /all the same/);
  await americans.locator(".counter .tag.green").waitFor();
  await assertAccessible(americans);
  await handOver(americans);
  await americans
    .locator(".roll")
    .getByText(/^= \d+ v \d$/)
    .waitFor();

  // Both hold from here on, until the clock runs out.
  const isOver = (page) => page.locator(".log .ended").isVisible();
  while (!(await isOver(americans))) {
    for (const page of players) {
      if (await page.locator(".hand-over").isVisible()) await handOver(page);
    }
  }
  await said(germans, "The Germans win");
  await unit(germans, "LT").waitFor();

  assert.equal(await germans.locator(".log li:empty").count(), 0);

  await press(germans, "Go over the match");
  await germans.getByRole("slider").fill("2");
  await germans.getByRole("region", { name: "Replay" }).getByText("The Americans have set up").waitFor();
  await unit(germans, "LT").waitFor();
  await press(germans, "As the Germans");
  await unit(germans, "LT").waitFor({ state: "detached" });
  await assertAccessible(germans);
  await press(americans, "Check the dice");
  await americans.getByRole("dialog", { name: "The dice were fair" }).waitFor();
  await assertAccessible(americans);
  await press(americans, "Close");
  const [saved] = await Promise.all([americans.waitForEvent("download"), press(americans, "Download the record")]);
  assert.equal(JSON.parse(readFileSync(await saved.path())).result.winner, "Germans");
  // A browser itself logs each try at a server that is down.
  const errors = players
    .flatMap((page) => page.errors)
    .filter((error) => !/^WebSocket connection to .* failed/.test(error));
  assert.deepEqual(errors, []);
});

test("a move can be given by keyboard alone, and says which of its hexes are exposed", async () => {
  const [americans, germans] = await start("The Farm", "Americans");
  await handOver(germans);
  await handOver(americans);
  await unit(americans, "SQ3").focus();
  await americans.keyboard.press("Enter");
  await named(americans, "Move").waitFor();
  await americans.getByRole("application").focus();
  for (const key of ["ArrowUp", "ArrowRight"]) await americans.keyboard.press(key);
  await americans.getByText("Known enemies can see B4").waitFor();
  assert.equal(await americans.locator(".step.exposed").count(), 1);
  await americans.keyboard.press("Enter");
  await americans.locator(".draft").getByText("Squad 3 moves to B4").waitFor();
  await press(americans, "Undo");
  await americans.locator(".draft li").waitFor({ state: "detached" });
});

test("chat reaches the opponent as text and leaves his unit in hand, and any hex's sight can be checked", async () => {
  const [americans, germans] = await start("The Farm", "Americans");
  await unit(germans, "RF").click();
  await named(germans, "Place").waitFor();
  await americans.getByLabel("Chat").fill("x".repeat(501));
  await press(americans, "Say");
  await americans.getByRole("alert").getByText("Chat is one line").waitFor();
  await americans.getByLabel("Chat").fill("<b>Good luck</b>");
  await americans.keyboard.press("Enter");
  await said(germans, "<b>Good luck</b>");
  assert.equal(await americans.getByRole("alert").count(), 0);
  assert.ok(await named(germans, "Place").isVisible());

  await press(americans, "Sight");
  await americans.mouse.move(...(await onScreen(americans, "A1")));
  await americans.locator('.unseen[d^="M"]').waitFor();
  await press(americans, "Sight");
  await americans.locator('.unseen[d=""]').waitFor({ state: "attached" });
  assert.deepEqual([...americans.errors, ...germans.errors], []);
});

test("a spectator sees no unit, and one screen shows neither side until it is asked to", async () => {
  const host = await visitor(server.url);
  await play(host, "the-farm", { opponent: "One screen" });
  await named(host, "Show the Americans their map").waitFor();
  assert.equal(await host.locator(".counter").count(), 0);
  await press(host, "Show the Americans their map");
  await handOver(host);
  await press(host, "Pass the screen on");
  await press(host, "Show the Germans their map");
  await unit(host, "MG").waitFor();
  assert.equal(await unit(host, "LT").count(), 0);

  await fromMenu(host, "Spectators");
  const spectator = await visitor(await host.getByLabel("The spectators' link").inputValue());
  await said(spectator, "The Americans have set up");
  assert.equal(await spectator.locator(".counter, .hand-over").count(), 0);
  await host.keyboard.press("Escape");
  await fromMenu(host, "Resign");
  await press(host.getByRole("dialog"), "Resign");
  await press(host, "Play again, sides swapped");
  await named(host, "Show the Americans their map").waitFor();
  await host.goto(`${server.url}/#games`);
  await host.getByRole("link", { name: "The Farm, on one screen" }).nth(1).waitFor();
  assert.deepEqual([...host.errors, ...spectator.errors], []);
});

test("an author's text stays text, under a strict policy", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const { source } = await (await fetch(`${server.url}/api/v1/scenarios/the-farm`)).json();
  const rigged = source.replace("The Farm", markup).replace("A lesson", markup).replace("Riflemen", markup);
  const created = await fetch(`${server.url}/api/v1/matches`, {
    method: "POST",
    body: JSON.stringify({ source: rigged }),
  });
  const guest = await visitor((await created.json()).invite);
  await guest.getByRole("heading", { name: markup }).waitFor();
  await guest.getByText("not one of the server's").waitFor();
  await press(guest, /Take the seat/);
  await unit(guest, "RF").getByText(markup).waitFor();
  assert.deepEqual([await guest.locator('img:not([src$="icon.svg"])').count(), guest.errors], [0, []]);
  const policy = (await fetch(server.url)).headers.get("content-security-policy");
  assert.match(policy, /^default-src 'none'; script-src 'self';/);
  assert.equal((await fetch(`${server.url}/app/..%2Feslint.config.js`)).status, 404);
});
