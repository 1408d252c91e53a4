// The battles' art, measured in a real browser on tables that an author could write.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, assertAccessible, fromMenu, seated, server, takeSeat, visitor } from "./visitor.js";

const sourceOf = ({ table, terrain, attackers, defenders }) => `
id = "art"
ruleset = "bloody-ground"
title = "Art"
briefing = "Look."
period = "conquest"
table = [${table}, ${table}]
turns = 5
terrain = [${terrain}]
[attacker]
name = "Blues"
zones = [{ from = [0, 0], to = [${table}, ${table * 0.4}] }]
units = [${attackers}]
[defender]
name = "Reds"
zones = [{ from = [0, ${table * 0.6}], to = [${table}, ${table}] }]
units = [${defenders}]`;

const SMALL = sourceOf({
  table: 30,
  terrain: [
    `{ name = "the mill brook", going = "rough", outline = [[0, 13], [12, 13], [12, 17], [0, 17]] }`,
    `{ name = "the brook mill", going = "solid", outline = [[14, 13], [18, 13], [18, 17], [14, 17]] }`,
    `{ name = "Brookfield heath", going = "rough", outline = [[20, 13], [30, 13], [30, 17], [20, 17]] }`,
  ],
  attackers: [
    `{ id = "household2", troops = "Knights", name = "Household knights", tray = [1, 1], at = [2, 3] }`,
    `{ id = "chariots", troops = "Knights", name = "Scythed chariots", tray = [2.5, 2], at = [6, 3] }`,
    `{ id = "bows", troops = "Archers", name = "The bowmen of the Bishop of Bayeux", at = [12, 3] }`,
    `{ id = "wide", troops = "Ceorls", name = "WWWWW MMMMM", at = [18, 3] }`,
    `{ id = "spears", troops = "Spearmen", at = [24, 3] }`,
  ],
  defenders: [`{ id = "fyrd", troops = "Fyrd", at = [15, 22] }`],
});

/** The most corners, units and strength that `check` allows, on the largest table. */
const army = (id, y) =>
  Array.from({ length: 40 }, (_, nth) => {
    const at = [5 + 9 * (nth % 12), y + 9 * Math.floor(nth / 12)];
    return `{ id = "${id}${nth}", troops = "Knights", tray = [8, 8], strength = 99, at = [${at}] }`;
  });
const LARGEST = sourceOf({
  table: 120,
  terrain: Array.from(
    { length: 133 },
    (_, nth) => `{ going = "${nth % 2 ? "woods" : "rough"}", outline = [[0, 0], [120, ${nth % 50}], [9, 120]] }`,
  ),
  attackers: army("a", 5),
  defenders: army("d", 80),
});

/** Adds a printed position to the page, and gives its locator. */
async function printed(page, scenario, board) {
  await page.evaluate(
    async ([scenario, board]) => {
      const load = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
      const [{ svg }, { print }] = await Promise.all([load("dom.js"), load("bloody-ground/print.js")]);
      const { width, height, parts } = print(scenario, board, "attacker");
      document.body.append(svg("svg", { class: "map printed", width, height }, parts));
    },
    [scenario, board],
  );
  return page.locator(".printed").last();
}

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
const clashes = (boxes) => boxes.flatMap((box, nth) => boxes.slice(0, nth).filter((other) => overlap(box, other)));

test("names fit their trays, water is blue, ranks thin, and no badge or tag covers another", async () => {
  const seat = await takeSeat("matches", { source: SMALL, side: "attacker" });
  await takeSeat("join", { invite: seat.invite });
  const page = await seated(seat);
  await page.locator(".board .troops").first().waitFor();
  const captions = await page.locator(".board .troops.attacker").evaluateAll((trays) =>
    trays.map((tray) => {
      const [lines, { width }] = [[...tray.querySelectorAll(".tray-name text")], tray.querySelector(".base").getBBox()];
      const fits = (line) => line.getComputedTextLength() <= width && !line.hasAttribute("textLength");
      return [tray.dataset.piece, lines.every(fits) && lines.map((line) => line.textContent).join("/")];
    }),
  );
  assert.deepEqual(Object.fromEntries(captions), {
    household2: "ho2",
    chariots: "Scythed/chariots",
    bows: "bows",
    wide: "WWWWW/MMMMM",
    spears: "Spearmen",
  });

  const looks = page.locator(".board [class^=look-]");
  const names = await looks.evaluateAll((all) => all.map((each) => each.getAttribute("class")));
  assert.deepEqual(names, ["look-shallows", "look-scrub", "look-buildings"]);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const fill = await looks.locator(".channel").evaluate((water) => getComputedStyle(water).fill);
    const [red, green, blue] = fill.match(/\d+/g).map(Number);
    assert.ok(blue > green && green > red, `${fill} is blue`);
  }

  await fromMenu(page, "Key to the map");
  await page.getByRole("listitem").filter({ hasText: "The mill brook" }).locator(".channel").waitFor();
  await assertAccessible(page);

  const { id, token } = seat;
  const [scenario, { board }] = [await api(`matches/${id}/scenario`), await api(`matches/${id}/view`, { token })];
  const ids = board.units.map(({ id }) => id);
  const fyrd = { id: "fyrd", side: "defender", pose: scenario.sheet.armies.defender.units[0].start, strength: 18 };
  const picture = await printed(page, scenario, {
    ...board,
    units: board.units.map((tray) => ({ ...tray, shaken: true, strength: 5 })),
    contacts: [{ tray: fyrd }],
    ordered: ids,
    in_melee: ids,
    charges: ids.map((unit) => ({ unit, target: "fyrd" })),
    volleys: ids.map(() => ({ from: { x: 1200, y: 300 }, target: "fyrd", handful: { count: 5, needs: 4 } })),
  });
  const marks = await boxesOf(picture.locator(".state-disc, .standard text, .tag rect"));
  assert.equal(marks.length, 15 + 6 + 10);
  assert.deepEqual(clashes(marks), []);

  const menOn = async (map) => (await map.locator("[data-piece=spears] .heads").getAttribute("d")).match(/M/g).length;
  assert.equal(await menOn(page.locator(".board")), 3 * (await menOn(picture)), "one rank of three is left");
  assert.deepEqual(page.errors, []);
});

test("the largest battle is a picture of bounded size", async () => {
  const page = await visitor(`${server.url}/#account`);
  const { id } = await takeSeat("matches", { source: LARGEST });
  const picture = await printed(page, await api(`matches/${id}/scenario`), null);
  const [elements, markup] = await picture.evaluate((map) => [map.querySelectorAll("*").length, map.innerHTML]);
  assert.equal(await picture.locator(".troops").count(), 80);
  assert.ok(elements < 3000 && markup.length < 3_000_000, `${elements} elements in ${markup.length} bytes`);
  assert.doesNotMatch(markup, /NaN|Infinity|undefined/);
});
