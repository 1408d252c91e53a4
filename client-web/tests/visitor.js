// What a visitor does in the tests. Importing this starts a server and a browser for that file's tests.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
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

export const PASSWORD = "pass word";

export const DESK = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };

/** A browser of its own, which notes every error. */
export async function visitor(address, device = DESK) {
  return openTab(await browser.newContext(device), address);
}

/** Closes every visitor's browser, so that a test's pages do not slow the next. */
export const closeVisitors = () => Promise.all(browser.contexts().map((context) => context.close()));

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
  // The lines that come with the call must not be taken for the answer.
  await page.locator(".hand-over").waitFor();
  const lines = await page.locator(".log li").count();
  await page.locator(".hand-over").click();
  const anyway = named(page, /all the same/);
  await anyway.or(page.locator(".log li").nth(lines)).first().waitFor();
  if (await anyway.isVisible()) await anyway.click();
  await page.locator(".log li").nth(lines).waitFor();
}

/** The page fits its window, and axe finds no serious fault in either theme. */
export async function assertAccessible(page) {
  const faults = async (axe) =>
    (await axe.analyze()).violations
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  // The legacy mode opens no second page, and a theme changes nothing but colours.
  const axe = () => new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  await page.emulateMedia({ colorScheme: "dark" });
  assert.deepEqual(await faults(axe().withRules(["color-contrast", "link-in-text-block"])), [], "in the dark theme");
  await page.emulateMedia({ colorScheme: "light" });
  assert.deepEqual(await faults(axe()), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it fits the window");
}

/** A request to the HTTP API, which must succeed. */
export async function api(route, { body, token, method = body ? "POST" : "GET" } = {}) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${server.url}/api/v1/${route}`, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  assert.ok(response.ok, `${route}: ${text}`);
  return text ? JSON.parse(text) : null;
}

/** Takes a seat by the API, at `matches` or `join`, and gives it as a browser would store it. */
export async function takeSeat(route, request, by) {
  const nonce = randomUUID();
  const body = { ...request, nonce, device: "a browser" };
  const { id, role, side, token, commitment, invite = null } = await api(route, { body, token: by });
  const { title } = await api(`matches/${id}/scenario`);
  return { id, role, side, token, title, commitment, invite, nonce, takenAt: Date.now(), notes: {} };
}

/** A browser of its own that holds these seats, at a fragment such as `games`. */
export function holder(seats, fragment, device = DESK) {
  const localStorage = seats.map((it) => ({ name: `defilade.seat.${it.id}.${it.role}`, value: JSON.stringify(it) }));
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  return visitor(`${server.url}/#${fragment}`, { ...device, storageState });
}

/** A browser of its own at a seat's table, or behind the curtain if it is given both. Its `seat` is the first. */
export async function seated(seats, device) {
  const [seat, other] = [seats].flat();
  const page = await holder([seats].flat(), `${seat.id}/${other ? "hot-seat" : seat.role}`, device);
  return Object.assign(page, { seat });
}

/** Both seats of a new match, the host's first. `terms` are more of the request, such as `clock`. */
export async function newMatch(title, side, terms = {}) {
  const { id: scenario } = (await api("scenarios")).find((it) => it.title === title);
  const host = await takeSeat("matches", { scenario, side, ...terms });
  return [host, await takeSeat("join", { invite: host.invite })];
}

/** The host's and the guest's pages, at the table of a new match. */
export async function start(title, side, guestDevice, terms) {
  const [host, guest] = await newMatch(title, side, terms);
  const pages = await Promise.all([seated(host), seated(guest, guestDevice)]);
  await Promise.all([pages[0].getByRole("application").waitFor(), pages[1].locator(".hand-over").waitFor()]);
  return pages;
}

/** Opens a scenario's page on the page's own server, and makes these choices. `opponent` is such as "One screen". */
export async function chooseTerms(page, scenario, { opponent, side, level, clock } = {}) {
  await page.goto(new URL(`/#scenario/${scenario}`, page.url()).href);
  for (const name of [opponent, side]) if (name) await page.getByRole("radio", { name }).check();
  if (level) await page.getByLabel("Level").selectOption(level);
  if (clock !== undefined) await page.getByRole("combobox", { name: "Clock" }).selectOption(clock);
}

/** Starts a match from a scenario's page. */
export async function play(page, scenario, terms) {
  await chooseTerms(page, scenario, terms);
  await press(page, "Play");
}

/** Gives one order by the API, in notation. */
export async function order({ id, token }, order) {
  const { prompt } = await api(`matches/${id}/view`, { token });
  return api(`matches/${id}/orders`, { token, body: { key: randomUUID(), prompt: prompt?.id, order } });
}

/** The seats that a browser holds. */
export const storedSeats = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, seat]) => (key.startsWith("defilade.seat.") ? JSON.parse(seat) : [])),
  );

/** Makes an account by the API, and gives its session. */
export const register = (name) => api("accounts", { body: { name, password: PASSWORD } });

/** Sends the login page's form for "Register" or "Log in". */
export async function submitLogin(page, door, name, password = PASSWORD) {
  await region(page, door).getByLabel("Name").fill(name);
  await region(page, door).getByLabel("assword").fill(password);
  await press(page, door);
}

/** Registers, or logs in. */
export async function enter(page, door, name, password) {
  await page.goto(`${server.url}/#account`);
  await submitLogin(page, door, name, password);
  await (door === "Register" ? region(page, "Your data") : named(page, "Learn to play")).waitFor();
  await page.getByRole("link", { name, exact: true }).waitFor();
  return page;
}

export async function fromMenu(page, item) {
  await press(page, "Menu");
  await press(page, item);
}
