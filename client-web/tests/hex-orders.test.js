// Giving orders on the hex map: by every kind of hand, and on a line that is slow, drops or is dead.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { placeOf } from "../app/hundred-yards/geometry.js";
import { MODIFIERS, ORDERS } from "../app/hundred-yards/manual.js";
import { Whereabouts } from "../app/hundred-yards/whereabouts.js";
import { handsOf } from "./hands.js";
import { startLine } from "./line.js";
import { UPRIGHT, begunPatrol, newPatrol, order, seatedBy, viewOf } from "./patrol.js";
import { DESK, api, named, onScreen, press, region, said, server, unit } from "./visitor.js";

const drafted = (page, text) => page.locator(".draft").getByText(text).waitFor();
const draftOf = async (seat) => (await viewOf(seat)).board.draft.map(({ text }) => text);

/** Chooses a hex as each kind of hand does. A keyboard steers the cursor to it from the top left corner. */
function chooserOf(page, kind, hands) {
  if (kind !== "keyboard") return async (hex) => hands.tapAt(...(await onScreen(page, hex)));
  return async (hex) => {
    const { column, row } = placeOf(hex);
    const map = page.getByRole("application");
    while (!(await map.evaluate((map) => map === document.activeElement))) await page.keyboard.press("Shift+Tab");
    const keys = Object.entries({ ArrowLeft: 4, ArrowUp: 3, ArrowRight: column, ArrowDown: row, Enter: 1 });
    for (const key of keys.flatMap(([key, times]) => Array(times).fill(key))) await page.keyboard.press(key);
  };
}

for (const kind of ["mouse", "touch", "keyboard"]) {
  test(`a whole match is played by ${kind}, on a line that is slow and drops`, async (t) => {
    const [americans, germans] = await newPatrol();
    const line = await startLine(server);
    t.after(line.stop);
    const page = await seatedBy(line, americans, kind === "touch" ? UPRIGHT : DESK);
    const hands = handsOf(page, kind);
    const choose = chooserOf(page, kind, hands);
    const give = async (hex, times, words) => {
      await region(page, "The selected unit").getByText("Choose a marked hex").waitFor();
      for (let nth = 0; nth < times; nth++) await choose(hex);
      line.drop();
      await drafted(page, words);
    };
    const handOver = async () => {
      const [lines, anyway] = [page.locator(".log li"), named(page, /all the same/)];
      const next = lines.nth(await lines.count());
      await hands.press(page.locator(".hand-over"));
      await anyway.or(next).first().waitFor();
      if (await anyway.isVisible()) await hands.press(anyway);
      await next.waitFor();
    };
    line.delay = 60;

    await give("A3", kind === "touch" ? 2 : 1, "Squad 2 sets up in A3");
    await handOver();
    await page.getByText("Your activation").waitFor();
    await choose("A1");
    await give("A2", kind === "keyboard" ? 1 : 2, "Squad 1 moves to A2");
    await choose("A3");
    await give("D3", kind === "touch" ? 2 : 1, "Squad 2 fires");
    for (let view; !(view = await viewOf(americans)).result;) {
      if (!view.prompt) await order(germans, "done");
      else await page.locator(".prompt").getByText(view.prompt.text.slice(0, 12)).waitFor().then(handOver);
    }
    await said(page, "The Germans win");
    await page.getByRole("application").press("Escape");
    await region(page, "The result").getByRole("heading", { name: "Defeat" }).waitFor();
    assert.equal(await page.locator(".log .moved").count(), 1);
    assert.equal(await page.locator(".log .fired").count(), 1);
    assert.deepEqual(
      page.errors.filter((error) => !error.startsWith("WebSocket connection")),
      [],
    );
  });
}

test("a friend in reach can still be selected, a double click gives one order, and rules are linked", async () => {
  const [americans] = await newPatrol();
  const page = await seatedBy(server, americans);
  const hands = handsOf(page, "mouse");
  await page.mouse.dblclick(...(await onScreen(page, "A3")));
  await drafted(page, "Squad 2 sets up in A3");
  assert.equal((await draftOf(americans)).length, 1);
  assert.equal(await region(page, "The selected unit").isVisible(), false, "the second click selected nothing");

  await unit(page, "SQ1").click();
  await page.getByText("Choose a marked hex").waitFor();
  await dragOutOfZone(page);
  const refusal = page.getByRole("alert").filter({ hasText: "outside the set-up zone" });
  assert.equal(await refusal.getByRole("link").getAttribute("href"), "manual/hundred-yards#the-turn");

  await page.locator(".hand-over").dblclick();
  await page.getByText("Your activation").waitFor();
  await hands.tapAt(...(await onScreen(page, "A1")));
  await hands.tapAt(...(await onScreen(page, "A3")));
  await press(page, "Select Squad 2");
  await page.getByRole("heading", { name: "Squad 2 in A3" }).waitFor();
  assert.deepEqual(await draftOf(americans), []);

  await press(page, "Fire");
  assert.equal(await page.getByRole("link", { name: "Rule: Fire" }).getAttribute("href"), "manual/hundred-yards#fire");
  await page.mouse.move(...(await onScreen(page, "D3")));
  await page.locator(".forecast a").first().waitFor();
  const body = { order: "fire sq2 at d3" };
  const { text, modifiers } = await api(`matches/${americans.id}/preview`, { token: americans.token, body });
  const links = await page.locator(".forecast a").evaluateAll((all) => all.map((a) => [a.textContent, a.hash]));
  assert.equal(await page.locator(".forecast").textContent(), text);
  assert.equal(links.length, modifiers.length);
  assert.deepEqual(links.at(-1), ["-1 concealed target", "#spotting"]);
});

test("on a dead line orders and the hand-over wait in sight, and none is carried into a later call", async (t) => {
  const [americans, germans] = await newPatrol(200);
  const line = await startLine(server);
  t.after(line.stop);
  const page = await seatedBy(line, americans);
  const hands = handsOf(page, "mouse");
  const place = async (id, hex) => {
    await unit(page, id).click();
    await hands.tapAt(...(await onScreen(page, hex)));
  };
  line.cut();
  await place("SQ2", "A3");
  await place("SQ1", "A4");
  await press(page, "Finish set-up");
  await page.getByText("Waiting for the server: place SQ2, then place SQ1, then the hand-over.").waitFor();
  line.mend();
  await page.getByText("Your activation").waitFor();
  const hexes = (await viewOf(americans)).board.units.map(({ hex }) => hex);
  assert.deepEqual(hexes, ["A2", "A4", "A3"]);

  // His other device plays on to his next call, while this one has a move and a hand-over unsent.
  await unit(page, "SQ1").click();
  await page.mouse.move(...(await onScreen(page, "B4")));
  await page.locator(".forecast").getByText("moves to B4").waitFor();
  line.cut();
  await hands.tapAt(...(await onScreen(page, "B4")));
  await page.locator(".hand-over").click();
  await order(americans, "done");
  while (!(await viewOf(americans)).prompt) await order(germans, "done");
  const { seq } = await viewOf(americans);
  line.mend();
  await page
    .getByRole("alert")
    .filter({ hasText: /Play had moved on.*Nothing was handed over/ })
    .waitFor();
  assert.equal((await viewOf(americans)).seq, seq);

  line.cut();
  await press(page, "Menu");
  await press(page, "Resign");
  await press(page.getByRole("dialog"), "Resign");
  await page.getByText("Waiting for the server: resign").waitFor();
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("alert").getByText("before the server had confirmed your last order").waitFor();
});

/** Sets Squad 1 up where it may not be. */
async function dragOutOfZone(page) {
  await page.mouse.move(...(await onScreen(page, "A1")));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, "D2")), { steps: 3 });
  await page.mouse.up();
}

test("a player's own draft is not played back to him when he comes back to it", async () => {
  const [americans] = await newPatrol();
  await order(americans, "place sq2 a3");
  const page = await seatedBy(server, americans);
  const asked = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => asked.push(JSON.parse(payload).type)));
  await page.evaluate((id) => localStorage.removeItem(`defilade.seen.${id}.attacker`), americans.id);
  await page.reload();
  await page.getByLabel("Chat").fill("Back again");
  await page.keyboard.press("Enter");
  await said(page, "Back again");
  assert.deepEqual([asked.includes("hello"), asked.includes("playback")], [true, false]);
});

test("a hand-over that waits behind a refused order is not sent", async (t) => {
  const [americans] = await newPatrol();
  await order(americans, "place sq2 a3");
  const line = await startLine(server);
  t.after(line.stop);
  const page = await seatedBy(line, americans);
  line.cut();
  await dragOutOfZone(page);
  await press(page, "Finish set-up");
  line.mend();
  await page
    .getByRole("alert")
    .filter({ hasText: /outside the set-up zone.*Nothing was handed over/ })
    .waitFor();
  await page.getByLabel("Chat").fill("Still here");
  await page.keyboard.press("Enter");
  await said(page, "Still here");
  assert.equal((await viewOf(americans)).board.call, "set-up");
});

test("nor is one that a refused order has overtaken on a dead line", async (t) => {
  const [americans] = await newPatrol();
  const line = await startLine(server);
  t.after(line.stop);
  const page = await seatedBy(line, americans);
  line.cut();
  await press(page, "Finish set-up");
  await page.getByText("Waiting for the server: the hand-over.").waitFor();
  await dragOutOfZone(page);
  await page.getByText("Waiting for the server: place SQ1, then the hand-over.").waitFor();
  line.mend();
  await page.getByRole("alert").filter({ hasText: "outside the set-up zone" }).waitFor();
  await page.getByLabel("Chat").fill("Still here");
  await page.keyboard.press("Enter");
  await said(page, "Still here");
  assert.equal((await viewOf(americans)).board.call, "set-up");
});

test("Undo calls off a hand-over that waits, and behind a refused order it takes back nothing else", async (t) => {
  const [americans] = await newPatrol();
  await order(americans, "place sq2 a3");
  const line = await startLine(server);
  t.after(line.stop);
  const page = await seatedBy(line, americans);
  const before = await draftOf(americans);
  line.cut();
  await dragOutOfZone(page);
  await press(page, "Finish set-up");
  await page.getByText("Waiting for the server: place SQ1, then the hand-over.").waitFor();
  await press(page, "Undo");
  await page.getByText("Waiting for the server: place SQ1.").waitFor();
  // The same press again so soon would be a double tap.
  await page.waitForTimeout(600);
  await press(page, "Undo");
  await page.getByText("Waiting for the server: place SQ1, then undo.").waitFor();
  line.mend();
  await page.getByText("Waiting for the server").waitFor({ state: "detached" });
  assert.deepEqual([await draftOf(americans), (await viewOf(americans)).board.call], [before, "set-up"]);
});

test("a hand-over that is called off on a dead line can be given again at once", async (t) => {
  const [americans] = await newPatrol();
  await order(americans, "place sq2 a3");
  const line = await startLine(server);
  t.after(line.stop);
  const page = await seatedBy(line, americans);
  const waiting = page.getByText("Waiting for the server: the hand-over.");
  line.cut();
  await press(page, "Finish set-up");
  await waiting.waitFor();
  await press(page, "Undo");
  await page.locator(".hand-over:not([aria-busy])").waitFor();
  await press(page, "Finish set-up");
  await waiting.waitFor();
  line.mend();
  await page.getByText("Your activation").waitFor();
});

test("a double click gives a standing order once, and cancels one at a time", async () => {
  const [americans] = await begunPatrol();
  const page = await seatedBy(server, americans);
  const standing = async () => (await viewOf(americans)).standing?.orders.length ?? 0;
  await page.getByText("Standing orders (0)").click();
  for (const [nth, form] of ["never feint", "retreat"].entries()) {
    await page.getByLabel("A new standing order").selectOption(form);
    await named(page, "Give").dblclick({ delay: 80 });
    await page.getByText(`Standing orders (${nth + 1})`).waitFor();
    assert.equal(await standing(), nth + 1);
  }
  await named(page, /^Cancel/)
    .first()
    .dblclick({ delay: 80 });
  await page.getByText("Standing orders (1)").waitFor();
  assert.equal(await standing(), 1);

  await page.getByLabel("A new standing order").selectOption("hold");
  await handsOf(page, "keyboard").press(named(page, "Give"));
  await page.locator("select:focus").waitFor();
  assert.equal(await standing(), 2);
});

test("the sight tool says and shows what blocks a line", async () => {
  const [americans] = await begunPatrol();
  const page = await seatedBy(server, americans, UPRIGHT);
  const hands = handsOf(page, "touch");
  await hands.press(named(page, "Sight"));
  for (const hex of ["A1", "E1"]) await hands.tapAt(...(await onScreen(page, hex)));
  await page
    .locator(".here")
    .getByText(/woods.*C1|C1.*woods/)
    .waitFor();
  assert.equal(await page.locator(".sight-line.blocked, .blocker").count(), 2);
  await hands.tapAt(...(await onScreen(page, "A4")));
  await page.locator(".sight-line:not(.blocked)").waitFor({ state: "attached" });
  assert.equal(await page.locator(".blocker").count(), 0);
});

test("every rule that the table links to is in the manual, and every kind of order has one", async () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const anchorsOf = (page) =>
    [...read(`../../docs/${page}.md`).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const code = ["table", "hundred-yards"].flatMap((folder) =>
    readdirSync(new URL(`../app/${folder}`, import.meta.url))
      .filter((file) => file.endsWith(".js"))
      .map((file) => read(`../app/${folder}/${file}`)),
  );
  const written = [...code.join().matchAll(/manualLink\("([^"]+)"/g)].map(([, rule]) => rule);
  const tabled = Object.keys({ ...ORDERS, ...MODIFIERS }).map((anchor) => `hundred-yards#${anchor}`);
  assert.ok(written.length > 0);
  written.push("bloody-ground#victory");
  for (const [page, anchor] of [...written, ...tabled].map((rule) => rule.split("#")))
    assert.ok(anchorsOf(page).includes(anchor), `${page}#${anchor}`);

  const { oneOf } = (await api("openapi.json")).components.schemas.Order;
  const kinds = oneOf.map(({ properties }) => properties.type.enum[0]);
  assert.deepEqual(Object.values(ORDERS).flat().sort(), kinds.sort());
});

test("a trail starts where the unit stood, even one that has just split off or got down", () => {
  const whereabouts = new Whereabouts();
  const facts = [
    { type: "placed", unit: "SQ", hex: "A1" },
    { type: "placed", unit: "HT", hex: "A1" },
    { type: "moved", who: "HT", path: ["B1", "C1"] },
    { type: "unloaded", who: "SQ", vehicle: "HT" },
    { type: "reformed", from: ["SQ"], into: ["SQa", "SQb"] },
    { type: "moved", who: "SQb", path: ["C2"] },
  ];
  const trails = facts.flatMap((fact) => whereabouts.note(fact).path?.join(" ") ?? []);
  assert.deepEqual(trails, ["A1 B1 C1", "C1 C2"]);
});
