// Making scenarios, and publishing them.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { centreOf, midway } from "../app/hundred-yards/geometry.js";
import { begin, choose, draw, fieldOf, pixelOf, saved, tab, tool, unfold, verdict } from "./author.js";
import {
  PHONE,
  api,
  assertAccessible,
  closeVisitors,
  enter,
  handOver,
  inDialog,
  named,
  openTab,
  press,
  region,
  said,
  server,
  visitor,
} from "./visitor.js";

afterEach(closeVisitors);

const account = async (name, device) => enter(await visitor(server.url, device), "Register", name);
const read = async (page) => api("edit", { body: { source: await saved(page) } });
const side = (one, other) => midway(centreOf(one), centreOf(other));

async function resize(page, ...size) {
  await tab(page, "Map");
  await press(page, "Resize");
  for (const [nth, length] of size.entries()) await page.locator(`[name=size-${nth}]`).fill(String(length));
  await inDialog(page, "Resize");
}

/** Types into the fields of one table, or chooses in them. */
async function give(page, path, values) {
  for (const [key, value] of Object.entries(values)) {
    const field = fieldOf(page, ...path, key);
    if (!(await field.isVisible()))
      await page.locator(`details[data-key='${JSON.stringify(path.map(String))} more'] > summary`).click();
    await ((await field.evaluate((it) => it.tagName)) === "SELECT" ? field.selectOption(value) : field.fill(value));
  }
}

async function publish(page) {
  await verdict(page, "No faults");
  await press(page, "Publish");
  await inDialog(page, "Publish");
  await region(page, "The record of play").waitFor();
}

/** Two other accounts find a scenario, and hand over in turn until it has a result. */
async function findAndPlay(words, title, names) {
  const [host, guest] = await Promise.all(names.map((name) => account(name)));
  await host.goto(`${server.url}/#library`);
  await host.getByLabel("Title, author or words").fill(words);
  await host.getByRole("link", { name: title }).click();
  await host.getByRole("radio", { name: "The lobby" }).check();
  await press(host, "Play");
  await host.getByRole("application").waitFor();
  await guest.goto(`${server.url}/#`);
  await press(guest.getByRole("listitem").filter({ hasText: title }), "Accept");
  const id = new URL(host.url()).hash.slice(1).split("/")[0];
  await said(host, /taken their seat/);
  for (let view; !(view = await api(`matches/${id}/view`)).result;)
    await handOver(view.waiting_for.includes("attacker") ? host : guest);
  await host.goto(`${server.url}/#library`);
  await host.getByRole("link", { name: title }).click();
  await region(host, "The record of play").getByText("1 match:").waitFor();
  assert.deepEqual([host.errors, guest.errors], [[], []]);
}

test("a hex mission is built from nothing and published, and two others find it and play it out", async () => {
  const page = await begin(await account("Hexer"), "Hundred Yards");
  const title = "<b>Mill</b> & <script>";
  await tool(page, "Terrain", "River");
  await draw(page, "G1", "G9");
  await tool(page, "Terrain", "Light woods");
  await draw(page, "I7");
  await tool(page, "Terrain", "Road");
  await draw(page, "E7", "F7", "G7", "H7", "I7", "J7");
  await tool(page, "Level");
  await draw(page, "J5");
  await tool(page, "Walls");
  await draw(page, side("J5", "I5"));
  await tool(page, "Units", "Leader");
  await draw(page, "E5");
  await verdict(page, "A fault");
  await page.locator(".at-fault[d^=M]").waitFor();
  await press(page, /E5 is outside this platoon's zone/);
  await give(page, ["attacker", "platoons", 0, "units", 1], { at: "b4", cohesion: "6" });
  await verdict(page, "No faults");
  await assertAccessible(page);
  await tab(page, "Mission");
  await unfold(page, "Victory");
  await give(page, [], { title });
  await give(page, ["victory"], { win: "6" });

  const { map, forces } = (await read(page)).scenario.sheet;
  assert.deepEqual(
    map.rows[6].slice(4, 10).map(({ terrain }) => terrain),
    ["road", "road", "bridge", "road", "light-woods", "road"],
  );
  assert.deepEqual([map.roads.length, map.walls, map.rows[4][9].level], [2, [["I5", "J5"]], 1]);
  assert.equal(forces.attacker.platoons[0].units[1].cohesion, 6);
  await publish(page);
  await page.getByRole("heading", { name: title }).waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Print" }).click();
  await page.getByText("First platoon: in A1-B9; SQ1 at A5, LT1 at B4.").waitFor();
  const counters = (maps) => maps.map((map) => map.querySelectorAll("[data-piece]").length);
  assert.deepEqual(await page.locator(".map-page").evaluateAll(counters), [3, 0]);
  assert.deepEqual(page.errors, []);
  await findAndPlay("mill hexer", title, ["Hal", "Ida"]);
});

test("so is a battle", async () => {
  const page = await begin(await account("Warlord"), "Bloody Ground");
  await tool(page, "Terrain");
  await draw(page, [3, 10], [8, 9], [11, 13], [7, 17], [3, 15], [3, 10.5]);
  await choose(page, "Draw", "A wall");
  for (const corner of [
    [22, 15],
    [28, 16],
    [28, 16],
  ])
    await draw(page, corner);
  await tool(page, "Zones and goals");
  await draw(page, [16, 13]);
  await tool(page, "Units", "Knights");
  await draw(page, [8, 12]);
  await verdict(page, "A fault");
  await tool(page, "Move");
  await draw(page, [8, 12], [8, 3]);
  await press(page, "Turn it right");
  await tab(page, "Mission");
  await give(page, [], { title: "The Long Wall", turns: "2" });
  const { terrain, objectives, armies } = (await read(page)).scenario.sheet;
  assert.deepEqual(
    [terrain.map(({ going, outline }) => `${going} ${outline.length}`), objectives[0].at],
    [["woods 5", "wall 4"], { x: 1600, y: 1300 }],
  );
  assert.deepEqual(armies.attacker.units[1].start, { at: { x: 800, y: 300 }, facing: 15 });

  await tab(page, "Try it");
  await press(page, "Have bots play it");
  await page.getByText("400 games:").waitFor();
  assert.ok((await page.locator(".heat[d^=M]").count()) > 1);
  await press(page, "Play the computer");
  await page.locator(".hand-over").waitFor();
  await page.goBack();
  await publish(page);
  assert.deepEqual(page.errors, []);
  await findAndPlay("wall", "The Long Wall", ["Wat", "Xan"]);
});

test("The Wire, made again from nothing, is the one that ships", async () => {
  const [page, shipped] = [await begin(await visitor(server.url), "Hundred Yards"), await api("scenarios/the-wire")];
  await resize(page, 9, 9);
  await page.getByRole("dialog").getByText("An objective").waitFor();
  await inDialog(page, "Cancel");
  await resize(page, 11, 9);
  const paint = async (terrain, strokes) => {
    await tool(page, "Terrain", terrain);
    for (const stroke of strokes.split(", ")) await draw(page, ...stroke.split(" "));
  };
  await paint("Light woods", "A2 A1 B1, I1 H1 H2, K2, E2 E3, G3, B4 C4, B6, D7 D8 C8, A9, K7 K8 J8 K9");
  await paint("Brush", "D2 D3, G7 G8 H8");
  await paint("Marsh", "E8 E9 D9");
  await paint("Path", "A5 B5 C5 D5 E5 F5 G5 H5");
  await paint("Wooden building", "I5");
  await tool(page, "Level");
  await draw(page, "I3", "I4", "H4", "I5", "J4", "J5", "I6");
  await draw(page, "H6");
  await tool(page, "Zones and goals");
  await draw(page, "C1", "C9");
  await choose(page, "Mark", "Germans: the zone of Outpost");
  await draw(page, "G1", "G9");
  await choose(page, "Mark", "Objectives");
  for (const hex of ["I5", "J5"]) await draw(page, hex);
  await tool(page, "Move");
  for (const hex of ["A5", "J5"]) await draw(page, hex).then(() => press(page, "Remove it"));

  const menus = ["Americans: First platoon", "Americans: a new platoon", "Germans: Outpost"];
  const types = { leader: "Leader", squad: "US squad", "machine-gun": "German MG" };
  const platoons = ["attacker", "defender"].flatMap((role) =>
    shipped.sheet.forces[role].platoons.map((it, nth) => [it, [role, "platoons", nth]]),
  );
  const own = {
    SQ1: { assault: "3" },
    SQ3: { cohesion: "5" },
    LT2: { cohesion: "6" },
    SQ5: { cohesion: "5" },
    GR2: { cohesion: "5" },
    MG: { hidden: "yes" },
  };
  for (const [place, [platoon, path]] of platoons.entries()) {
    await tool(page, "Units");
    await choose(page, "Platoon", menus[place]);
    for (const [nth, { id, name, kind, at }] of platoon.units.entries()) {
      await tool(page, "Units", id.startsWith("GR") ? "German squad" : types[kind]);
      await draw(page, at);
      await press(page, "Its values");
      await give(page, [...path, "units", nth], { id, name, ...own[id] });
    }
    await give(page, path, { name: platoon.name, ...(place === 1 && { zone: "A1-C9" }) });
  }
  await give(page, ["attacker"], { nation: "", name: "Americans", initiative: "3", "loss-limit": "4", edge: "west" });
  await give(page, ["defender"], { nation: "", name: "Germans", edge: "east" });
  await page.locator(`details[data-key='["defender","works"]'] > summary`).click();
  for (const [nth, [type, count, zone]] of [
    ["wire", "5", "E1-H9"],
    ["mines", "6", "E1-H9"],
    ["foxholes", "2", "G1-K9"],
  ].entries()) {
    await press(page, "Add work");
    await give(page, ["defender", "works", nth], { type, count, zone });
  }
  await tab(page, "Mission");
  for (const part of ["Victory", "Light"]) await unfold(page, part);
  await give(page, ["victory"], { win: "44", draw: "52" });
  await give(page, ["light"], { night: "0, 30", twilight: "30, 40", flares: "yes" });
  const { faults, scenario } = await read(page);
  assert.deepEqual([faults, scenario.sheet], [[], shipped.sheet]);
  assert.deepEqual(page.errors, []);
});

test("every scenario that ships goes through the editor byte for byte", async () => {
  const page = await visitor(server.url);
  for (const { id } of await api("scenarios")) {
    await page.goto(`${server.url}/#scenario/${id}`);
    await press(page, "Fork");
    await verdict(page, "No faults");
    const { source, title } = await api(`scenarios/${id}?spoilers=true`);
    await tab(page, "Forces");
    await tab(page, "Mission");
    await fieldOf(page, "title").fill("Another");
    await verdict(page, "No faults");
    await fieldOf(page, "title").fill(title);
    assert.equal(await saved(page), source, id);
  }
  assert.deepEqual(page.errors, []);
});

test("the file and the map follow each other, and undo goes back through both", async () => {
  const page = await begin(await visitor(server.url), "Hundred Yards");
  const [first, text] = [await saved(page), page.getByRole("textbox", { name: "The file" })];
  const typed = `# Mine\n${first.replace("win = 40", "WIN = 30 # soon")}`;
  await text.fill(`${typed}[`);
  await press(page, /not TOML/);
  await tool(page, "Terrain");
  await draw(page, "C3");
  await page.getByText("The file is not TOML. Mend it, or undo.").waitFor();
  await tab(page, "File");
  await text.fill(typed);
  await verdict(page, "No faults");
  await tab(page, "Map");
  await page.getByRole("application").focus();
  for (const key of ["ArrowUp", "ArrowUp", "Space", "ArrowUp", "Space"]) await page.keyboard.press(key);
  const painted = await saved(page);
  assert.deepEqual([painted.match(/ W /g).length, painted.replaceAll(" W ", " . ")], [2, typed]);
  await page.reload();
  assert.equal(await saved(page), painted);
  await tool(page, "Terrain");
  for (const hex of ["C3", "C5", "C7"]) await draw(page, hex);
  for (let undone = 0; undone < 4; undone++) await page.keyboard.press("Control+z");
  assert.equal(await saved(page), painted);
  await press(page, "Redo");
  assert.equal((await saved(page)).match(/ W /g).length, 3);

  await tool(page, "Sight");
  await draw(page, "C1", "C5");
  await page.locator(".sight-line.blocked").waitFor({ state: "attached" });
  assert.deepEqual(page.errors, []);
});

test("a finger paints on a phone, a picture is traced, and boards are joined", async () => {
  const page = await begin(await visitor(server.url, PHONE), "Hundred Yards");
  await tool(page, "Terrain", "Marsh");
  const session = await page.context().newCDPSession(page);
  const touch = async (type, ...hexes) => {
    const points = await Promise.all(hexes.map((hex) => pixelOf(page, hex)));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  };
  for (const step of [["touchStart", "C2"], ["touchMove", "C4"], ["touchEnd"]]) await touch(...step);
  // A second finger makes it a pinch, which paints nothing.
  for (const step of [["touchStart", "E2"], ["touchMove", "E4"], ["touchStart", "E4", "G6"], ["touchEnd"]])
    await touch(...step);
  await assertAccessible(page);

  const sent = [];
  page.on("request", (request) => request.postData()?.includes("PNG") && sent.push(request.url()));
  await page.getByLabel("A picture to trace").setInputFiles("app/icon-192.png");
  await page.getByLabel("Strength").fill("30");
  await verdict(page, "No faults");
  const later = await openTab(page.context(), page.url());
  await later.locator(".board image[opacity='0.3']").waitFor();
  await later.close();

  await press(page, "Save as a board");
  await page.getByLabel("Its name").fill("Fen");
  await inDialog(page, "Save");
  await press(page, "Join a board");
  await page.getByLabel("Turned half way round").check();
  await inDialog(page, "Join");
  const { rows } = (await read(page)).scenario.sheet.map;
  const marshes = rows.flatMap((cells, row) =>
    cells.flatMap(({ terrain }, column) => (terrain === "marsh" ? `${column},${row}` : [])),
  );
  assert.deepEqual(marshes, ["2,1", "2,2", "2,3", "25,5", "25,6", "25,7"]);
  assert.deepEqual([sent, page.errors], [[], []]);
});

test("a draft follows an account, and two windows keep a version each", async () => {
  const retitle = async (page, title) => {
    await tab(page, "Mission");
    await fieldOf(page, "title").fill(title);
    await verdict(page, "No faults");
  };
  const titles = async (page) => {
    await page.goto(`${server.url}/#make`);
    await region(page, "Your drafts and boards").getByRole("listitem").first().waitFor();
    return (await region(page, "Your drafts and boards").locator("li a").allTextContents()).sort();
  };
  const guest = await begin(await visitor(server.url), "Bloody Ground");
  const tabs = [guest, await openTab(guest.context(), guest.url())];
  await verdict(tabs[1], "No faults");
  for (const [nth, page] of tabs.entries()) await retitle(page, `Tab ${nth}`);
  await tabs[1].getByText("you are now working on a copy").waitFor();
  assert.deepEqual(await titles(guest), ["Tab 0", "Tab 1"]);

  const home = await begin(await account("Rover"), "Hundred Yards");
  const away = await enter(await visitor(server.url), "Log in", "Rover");
  await away.goto(home.url());
  await retitle(home, "At home");
  await home.getByText("Saved to your account").waitFor();
  await away.context().setOffline(true);
  await tab(away, "Mission");
  await fieldOf(away, "title").fill("Away");
  await away.getByText("Your work is kept here").waitFor();
  await away.context().setOffline(false);
  await away.getByText("you are now working on a copy").waitFor();
  await away.getByText("Saved to your account").waitFor();
  assert.deepEqual(await titles(home), ["At home", "Away"]);
  assert.deepEqual(await away.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("draft"))), []);
});

test("a page and a print leave spoilers out until they are asked for, and a fork gives credit", async () => {
  const page = await account("Forker");
  for (const [id, spoiler] of [
    ["milestone-62", page.getByText("The Gurkhas can")],
    ["the-wire", page.locator("[role=img] [data-piece=MG]")],
  ])
    for (const [screen, reveal] of [
      ["print", page.getByLabel("With spoilers")],
      ["scenario", named(page, "Show spoilers")],
    ]) {
      await page.goto(`${server.url}/#${screen}/${id}`);
      await reveal.waitFor();
      assert.equal(await spoiler.count(), 0);
      await reveal.click();
      await spoiler.waitFor();
    }
  await press(page, "Fork");
  await publish(page);
  await page.getByText("By Forker, forked from The Wire.").waitFor();
  await press(page, "Revise");
  await resize(page, 12, 9);
  await publish(page);
  await page.getByRole("combobox", { name: "Revision" }).selectOption("1");
  await page.waitForURL(/@1$/);
  await page.getByRole("link", { name: "Hold a tournament" }).click();
  assert.match(await page.getByRole("combobox", { name: "Scenario" }).inputValue(), /^the-wire-\w+@1$/);
});

test("the last edit reaches the account however soon its author leaves, and is downloaded with no server", async () => {
  const page = await begin(await account("Hasty"), "Hundred Yards");
  const [address, away] = [page.url(), await enter(await visitor(server.url), "Log in", "Hasty")];
  const isThere = async (title) => {
    await away.goto(`${server.url}/#`);
    await away.goto(address);
    await away.getByRole("heading", { name: title }).waitFor();
  };
  await tab(page, "Mission");
  await fieldOf(page, "title").fill("Quick");
  const sent = page.waitForResponse((answer) => answer.request().postData()?.includes('title = \\"Quick\\"'));
  await page.evaluate(() => (location.hash = "#scenarios"));
  await sent;
  await isThere("Quick");

  await page.goto(address);
  await tab(page, "Mission");
  await page.context().setOffline(true);
  await fieldOf(page, "title").fill("Adrift");
  assert.equal((await read(page)).scenario.title, "Adrift");
  await page.goto("about:blank");
  await page.context().setOffline(false);
  await page.goto(`${server.url}/#make`);
  await page.getByRole("link", { name: "Adrift" }).waitFor();
  await isThere("Adrift");
});

test("a second Untitled is a scenario of its own, and a draft that is behind says so", async () => {
  const page = await begin(await account("Twice"), "Hundred Yards");
  const first = page.url();
  await publish(page);
  const entry = page.url();
  await press(page, "Revise");
  await resize(page, 15, 9);
  await publish(page);
  assert.equal(page.url(), entry);
  await publish(await begin(page, "Hundred Yards"));
  assert.notEqual(page.url(), entry);
  await page.goto(first);
  await press(page, "Publish");
  await page.getByText("made from revision 1, and revision 2 has been published since").waitFor();
});

test("the tools are those of the file's game, and draw only under Map", async () => {
  const page = await begin(await visitor(server.url, PHONE), "Hundred Yards");
  const [first, text] = [await saved(page), page.getByRole("textbox", { name: "The file" })];
  await tool(page, "Terrain");
  await tab(page, "Try it");
  await draw(page, "C3");
  assert.equal(await saved(page), first);
  await text.fill(first.replace('"Untitled"', "{ toString = 1 }").replace('"Germans"', "{ toString = 1 }"));
  await verdict(page, "2 faults");

  await text.fill((await api("scenarios/the-ford?spoilers=true")).source);
  await page.locator(".ford-film").waitFor();
  await tool(page, "Terrain");
  for (const corner of [
    [3, 7],
    [9, 7],
    [9, 11],
    [10, 10.5],
  ])
    await page.touchscreen.tap(...(await pixelOf(page, corner)));
  assert.deepEqual((await read(page)).document.terrain.at(-1).outline, [
    [3, 7],
    [9, 7],
    [9, 11],
  ]);

  await page.goto(`${server.url}/#make`);
  await page.locator("input[type=file]").setInputFiles("app/icon-192.png");
  await page.getByText("icon-192.png is not text").waitFor();
  assert.deepEqual(page.errors, []);
});
