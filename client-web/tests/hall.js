// Tournaments for the tests, prepared through the HTTP API.

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { afterEach } from "node:test";
import { DESK, api, assertAccessible, closeVisitors, inDialog, server, visitor } from "./visitor.js";

// A page that is left open goes on polling.
afterEach(closeVisitors);

export const WALL = { viewport: { width: 1920, height: 1080 } };

export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const rowOf = (page, table, text) => page.locator(`.${table} tbody tr`).filter({ hasText: text });
export const atTable = (page, player, name) =>
  rowOf(page, "pairings", player).getByRole("button", { name, exact: true });

/** Waits for a refusal that stands directly after its field. */
export const refusedAt = (field, text) =>
  field.locator("xpath=ancestor::label/following-sibling::*[1][@role='alert']").filter({ hasText: text }).waitFor();

export async function look(page, name) {
  await assertAccessible(page);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `tournament-${name}.png`), fullPage: true });
}

export async function record(desk, button, result) {
  await button.click();
  await desk.getByRole("dialog").getByLabel("Result").selectOption({ label: result });
  await inDialog(desk, "Record it");
  await desk.getByRole("dialog").waitFor({ state: "detached" });
}

/** A tournament with these players, who have passes, and then those who have no device. Players count from 1. */
export async function newTournament(terms, withDevice = [], without = []) {
  const { id, token } = await api("tournaments", { body: { name: "Spring Open", ...terms } });
  const [route, passes] = [`tournaments/${id}`, { desk: token }];
  const give = (order) => api(`${route}/orders`, { token, body: { key: randomUUID(), order } });
  for (const name of withDevice) passes[name] = (await api(`${route}/enter`, { body: { name } })).token;
  for (const name of without) await give({ type: "add", name });
  const view = () => api(route, { token });

  /** A browser of its own with the pass of "desk" or of a player. It has yet to open any page. */
  async function holding(who, device = DESK, origin = server.url) {
    const pass = { name: `defilade.pass.${id}.${who === "desk" ? "desk" : "player"}`, value: passes[who] };
    const storageState = { cookies: [], origins: [{ origin, localStorage: passes[who] ? [pass] : [] }] };
    const page = await visitor("about:blank", { ...device, storageState });
    const screen = ["desk", "projector"].includes(who) ? who : "tournament";
    return Object.assign(page, { home: `${origin}/#${screen}/${id}` });
  }

  /** The same, or "projector", on its own page. Its timers can be wound on with `clock`. */
  async function open(who, device, origin) {
    const page = await holding(who, device, origin);
    await page.clock.install();
    await page.goto(page.home);
    return page;
  }

  /** Starts the next round, and lets the attacker win at every table. */
  async function playRound() {
    const { tournament } = await give({ type: "start" });
    for (const { table, players } of tournament.round.tables)
      await give({ type: "result", table, winner: players.attacker, margin: 30 });
  }
  return { id, give, view, holding, open, playRound };
}
