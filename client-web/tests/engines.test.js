// The main paths in Firefox and in WebKit, which play each other. Set SCREENSHOTS to a folder to look at them.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { Key } from "selenium-webdriver";
import { Projection } from "../app/bloody-ground/projection.js";
import { centreOf } from "../app/hundred-yards/geometry.js";
import { Driven } from "./driven.js";
import { Firefox, WebKit } from "./engines.js";
import { startServer } from "./server.js";
import { startWatcher } from "./watcher.js";

const FORD = new Projection({ table: { x: 3600, y: 2600 } });
const inches = (x, y) => FORD.spot({ x: x * 100, y: y * 100 });

const engines = [new Firefox(), new WebKit()];
let server, watcher, firefox, webkit;

/** Does the same in each browser, side by side. */
async function inBoth(work) {
  for (const { reason } of await Promise.allSettled([firefox, webkit].map(work))) if (reason) throw reason;
}

before(async () => {
  server = await startServer();
  watcher = await startWatcher(server);
  [firefox, webkit] = engines.map((engine) => new Driven(engine, watcher.url));
  await inBoth(({ engine }) => engine.start());
});
afterEach(() => inBoth(async (page) => assert.equal(await page.errors(), "", page.name)));
after(() => Promise.all([...engines, watcher, server].map((it) => it?.stop())));

/** The host starts a match as its attacker, and the guest joins by the invitation. */
async function meet(scenario, host, guest) {
  await host.open(`/#scenario/${scenario}`);
  await host.press("Play");
  await guest.open(await (await host.sees("[aria-label='The invitation']")).getProperty("value"));
  await guest.press("Take the seat of the .*");
  await inBoth((page) => page.sees("[role=application]"));
}

async function handOver(page) {
  await page.sees(".hand-over");
  const line = `.log li:nth-of-type(${1 + (await page.run(() => document.querySelectorAll(".log li").length))})`;
  await page.click(".hand-over");
  await page.sees(`${line}, dialog`);
  if (await page.run(() => document.querySelector("dialog"))) await page.press(".* all the same");
  await page.sees(line);
}

async function fromMenu(page, item) {
  await page.press("Menu");
  await page.click(".menu button", `^${item}$`);
}

async function resign(loser, winner) {
  await fromMenu(loser, "Resign");
  await loser.click("dialog button", "^Resign$");
  await Promise.all([loser.sees(".ending h2", "Defeat"), winner.sees(".ending h2", "Victory")]);
}

test("an error in a page is noticed", () =>
  inBoth(async (page) => {
    await page.open("/?faulty");
    await page.until("both errors", () => /thrown\n.*rejected/.test(sessionStorage.errors));
    await page.run(() => sessionStorage.clear());
  }));

test("the header leads to a scenario's page, and Back returns", () =>
  inBoth(async (page) => {
    await page.sees("a", "The Ford");
    await page.shoot("home");
    await page.click(".site a", "My games");
    await page.sees("main", "You have no games yet");
    await page.click(".site a", "Scenarios");
    await page.sees("h1", "Scenarios");
    await page.click("main a", "The Farm");
    await page.sees("h1", "The Farm");
    await page.sees("main [role=img]");
    await page.shoot("scenario");
    await page.back();
    await page.sees("h1", "Scenarios");
  }));

test("the manual is searched", () =>
  inBoth(async (page) => {
    await page.click(".site a", "Manual");
    await page.click("[role=search] input");
    await page.type(`enfilade${Key.ENTER}`);
    await page.click(".results a", "^Enfilade$");
    await page.sees(":target", "Enfilade");
    await page.shoot("manual");
  }));

test("a match on the hex map is played by pointer, through a reload, to its end", async () => {
  const [americans, germans] = [firefox, webkit];
  const send = async (page, id, verb, hex, words) => {
    await page.click(`.roster [data-key="${id}"]`);
    await page.click(".verbs button", `^${verb}$`);
    await page.sees(".verbs [aria-pressed=true]", verb);
    await page.clickMap(centreOf(hex));
    await page.sees(".draft li", words);
  };
  await meet("the-farm", americans, germans);
  await send(germans, "RF", "Place", "H5", "H5");
  await handOver(germans);
  await handOver(americans);
  await send(americans, "SQ3", "Move", "C4", "Squad 3 moves by B4 to C4");
  await americans.reload();
  await americans.sees(".draft li", "Squad 3 moves by B4 to C4");
  await handOver(americans);
  await germans.sees(".log li", "Squad 3 moves");
  await send(germans, "MG", "Fire", "C4", "Squad 3");
  await germans.reload();
  await germans.sees(".draft li", "Squad 3");
  await inBoth(async (page) => {
    await page.press("Menu");
    await page.shoot("menu");
    await page.click(".menu button", "Key to the map");
    await page.sees("dialog h2", "Key to the map");
    await page.shoot("dialog");
    assert.equal(await page.run(() => document.querySelector("dialog").scrollTop), 0, "it opens at its title");
    await page.type(Key.ESCAPE);
    await page.lacks("dialog");
  });
  await handOver(germans);
  await resign(americans, germans);
  await inBoth((page) => page.shoot("ending"));
});

test("a battle is fought by dragging, and resigned", async () => {
  const [normans, english] = [webkit, firefox];
  await meet("the-ford", normans, english);
  await handOver(normans);
  await handOver(english);
  await inBoth((page) => page.sees(".log li", "Turn 1 of 6"));
  // The dice say who moves first.
  await english.sees(".prompt, .turn-bar", "can take an order|are giving their orders");
  const isFirst = await english.run(() => Boolean(document.querySelector(".hand-over")));
  const moves = [
    [normans, inches(26, 3.5), inches(26, 6.5), "Knights"],
    [english, inches(14, 22), inches(14, 19.5), "Fyrd"],
  ];
  for (const [page, from, to, words] of isFirst ? moves.toReversed() : moves) {
    await page.click(".prompt", "can take an order");
    await page.dragOnMap(from, to);
    await page.sees(".verdict", "go \\d");
    await page.shoot("battle");
    await page.press("Give the order");
    await page.sees(".draft li", words);
    await handOver(page);
  }
  await resign(normans, english);
});

test("the record is saved", () =>
  inBoth(async (page) => {
    await page.press("Download the record");
    const { driver, home } = page.engine;
    const saved = async () => {
      const name = readdirSync(home, { recursive: true }).find((name) => /the-ford-\w+\.json$/.test(name));
      return JSON.parse(readFileSync(join(home, name)));
    };
    const record = await driver.wait(() => saved().catch(() => null), 30_000, `${page.name} saved no record`);
    assert.equal(record.scenario, "the-ford");
  }));

test("a tournament is entered", async () => {
  const body = JSON.stringify({ name: "Spring Open" });
  const { id } = await (await fetch(`${server.url}/api/v1/tournaments`, { method: "POST", body })).json();
  await inBoth(async (page) => {
    await page.open(`/#tournament/${id}`);
    await page.click("input[name=name]");
    await page.type(page.name + Key.ENTER);
    await page.sees("main", "You are checked in");
  });
  await inBoth((page) =>
    page.sees("main", page === firefox ? "WebKit" : "Firefox").then(() => page.shoot("tournament")),
  );
});
