// What a visitor does in the tests. Importing this starts a server and a browser for that file's tests.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import { centreOf } from "../app/hundred-yards/geometry.js";
import { startPostOffice } from "./post-office.js";
import { startBrowser, startServer } from "./server.js";

export let server, post;
let browser;
before(async () => {
  post = await startPostOffice();
  [server, browser] = [await startServer("--smtp", post.url), await startBrowser()];
});
after(() => Promise.all([browser?.close(), server?.stop(), post?.stop()]));

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

/** A browser of its own, which notes every error. */
export async function visitor(address, device = { viewport: { width: 1280, height: 800 } }) {
  return openTab(await browser.newContext(device), address);
}

export async function openTab(context, address) {
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  await page.goto(address);
  return page;
}

export const named = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const press = (page, name) => named(page, name).click();
export const inDialog = (page, name) => press(page.getByRole("dialog"), name);
export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const linkIn = ({ text }) => text.match(/^http\S+$/m)[0];
export const unit = (page, id) => page.locator(`.roster [data-key="${id}"]`);
export const said = (page, text) => page.getByRole("log").getByText(text).first().waitFor();

export function onScreen(page, hex) {
  return page.locator(".board .play").evaluate((map, { x, y }) => {
    const point = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
    return [point.x, point.y];
  }, centreOf(hex));
}

/** Sends a unit to a hex by the map, and waits until that is in the draft. */
export async function send(page, id, verb, hex) {
  const drafted = await page.locator(".draft li").count();
  await unit(page, id).click();
  await press(page, verb);
  await page.mouse.click(...(await onScreen(page, hex)));
  await page.locator(".draft li").nth(drafted).waitFor();
}

/** Hands over, through any warning, and waits until the server has taken it. */
export async function handOver(page) {
  const lines = await page.locator(".log li").count();
  await page.locator(".hand-over").click();
  const anyway = named(page, /all the same/);
  await anyway.or(page.locator(".log li").nth(lines)).first().waitFor();
  if (await anyway.isVisible()) await anyway.click();
  await page.locator(".log li").nth(lines).waitFor();
}

export async function assertAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it fits the window");
}

export async function start(title, side, guestDevice) {
  const host = await visitor(server.url);
  await press(host, new RegExp(title));
  await assertAccessible(host);
  await press(host, `Play the ${side}`);
  const guest = await visitor(await host.getByLabel("The invitation").inputValue(), guestDevice);
  await named(guest, /Take the seat/).waitFor();
  await assertAccessible(guest);
  await press(guest, /Take the seat/);
  await guest.locator(".hand-over").waitFor();
  return [host, guest];
}

/** Registers, or logs in. */
export async function enter(page, door, name, password = "pass word") {
  await page.goto(`${server.url}/#account`);
  await region(page, door).getByLabel("Name").fill(name);
  await region(page, door).getByLabel("assword").fill(password);
  await press(page, door);
  await page.getByRole(door === "Register" ? "heading" : "link", { name, exact: true }).waitFor();
  return page;
}

export async function fromMenu(page, item) {
  await press(page, "Menu");
  await press(page, item);
}
