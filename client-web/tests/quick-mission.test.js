// Quick missions, and bidding for the sides.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { PHONE, api, assertAccessible, closeVisitors, named, press, server, storedSeats, visitor } from "./visitor.js";

afterEach(closeVisitors);

const SMALL = "quick/7/size=small";

const mapOf = (page) => page.locator(".chart > .map").innerHTML();
const menu = (page, name) => page.getByRole("combobox", { name });

/** Does something that draws a map, and waits for one that differs. */
async function redraw(page, work) {
  const before = await mapOf(page);
  await work();
  await page.waitForFunction((old) => (document.querySelector(".chart > .map")?.innerHTML ?? old) !== old, before);
  return mapOf(page);
}

async function bid(page, points, label) {
  await page.getByLabel("Your bid").fill(String(points));
  await press(page, label);
}

/** The view of the page's only seat, once its table shows the shop. */
async function atTheShop(page) {
  await page.locator(".shop").waitFor();
  const seats = await storedSeats(page);
  assert.equal(seats.length, 1);
  assert.ok(page.url().endsWith(`#${seats[0].id}/${seats[0].role}`));
  const view = await api(`matches/${seats[0].id}/view`, seats[0]);
  assert.equal(view.board.call, "purchase");
  return view;
}

test("a quick mission has another map on demand, and a reload and Back keep each", async () => {
  const page = await visitor(server.url, PHONE);
  await press(page, "Quick mission");
  await named(page, "Another map").waitFor();
  assert.match(page.url(), /#quick\/\d+$/);
  await redraw(page, () => page.goto(`${server.url}/#${SMALL}`));
  const first = await redraw(page, () => menu(page, "Size").selectOption("medium"));
  const second = await redraw(page, () => press(page, "Another map"));
  assert.match(page.url(), /#quick\/\d+\/size=medium$/);
  await page.reload();
  assert.equal(await mapOf(page), second);
  assert.equal(await redraw(page, () => page.goBack()), first);
  assert.equal(await menu(page, "Size").inputValue(), "medium");
  assert.equal(await menu(page, "Year").inputValue(), "");
  await assertAccessible(page);
  assert.deepEqual(page.errors, []);
});

test("what is for sale is on the price list, and is not counted as fielded", async () => {
  const page = await visitor(`${server.url}/#${SMALL}`);
  const { sheet } = await api("generate", { body: { seed: 7, settings: { size: "small" } } });
  const forces = Object.values(sheet.forces);
  const items = forces.flatMap(({ price_list: list }) => list.items);
  const sold = items.flatMap(({ lots }) => lots.flat());
  const fielded = forces.flatMap(({ platoons }) => platoons.flatMap(({ units }) => units));
  await page.getByText("to spend, in secret").first().waitFor();
  assert.equal(await page.locator(".price-list li").count(), items.length);
  assert.equal(
    await page.locator(".force ul:not(.price-list) li").count(),
    fielded.filter(({ id }) => !sold.includes(id)).length,
  );
});

test("settings that do not go together are refused in words, and can be mended", async () => {
  const page = await visitor(`${server.url}/#quick/nonsense/size=vast&colour=red`);
  const nation = await menu(page, "Attacker").locator("option").nth(1).getAttribute("value");
  await menu(page, "Attacker").selectOption(nation);
  await menu(page, "Defender").selectOption(nation);
  await page.getByRole("alert").waitFor();
  assert.equal(await named(page, "Play").count(), 0);
  await page.reload();
  await page.getByRole("alert").waitFor();
  await menu(page, "Defender").selectOption("");
  await named(page, "Play").waitFor();
});

test("two browsers bid, the higher bid attacks, and both reach the shop of one match", async () => {
  const host = await visitor(`${server.url}/#${SMALL}`);
  await host.getByRole("radio", { name: "Bid" }).check();
  await bid(host, 501, "Play");
  await host.getByText("Give a whole number from -500 to 500").waitFor();
  await bid(host, 3, "Play");
  await host.getByRole("application").waitFor();
  const [{ id, invite }] = await storedSeats(host);

  const guest = await visitor(invite, PHONE);
  await guest.getByText("You bid for the sides.").waitFor();
  await assertAccessible(guest);
  await bid(guest, 5, "Bid and play");
  const [his, hers] = [await atTheShop(host), await atTheShop(guest)];
  assert.deepEqual([his.role, hers.role, his.id], ["defender", "attacker", hers.id]);
  assert.notEqual(his.id, id);
  assert.deepEqual([...host.errors, ...guest.errors], []);
});

test("a bid against the computer is settled at once", async () => {
  const page = await visitor(`${server.url}/#${SMALL}`);
  await page.getByRole("radio", { name: "The computer" }).check();
  await page.getByRole("radio", { name: "Bid" }).check();
  await bid(page, 500, "Play");
  assert.equal((await atTheShop(page)).role, "attacker");
  assert.deepEqual(page.errors, []);
});
