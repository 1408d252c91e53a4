// A small battle for the tests, and what they read on its page. Set SCREENSHOTS to a folder to look at them.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { DESK, api, takeSeat, visitor } from "./visitor.js";

export const SIZE = [24, 24];
/**
 * The knights can charge the ceorls from beyond a javelin's throw, and both are too strong for any volley to drive them
 * out of that melee. The spearmen can reach no one, and face a mill.
 */
const SKIRMISH = `
id = "skirmish"
ruleset = "bloody-ground"
title = "A Skirmish"
briefing = "Two turns, at close quarters."
period = "conquest"
table = [${SIZE}]
turns = 2
terrain = [
  { name = "the mill", going = "solid", outline = [[10, 9], [14, 9], [14, 11], [10, 11]] },
  { name = "the copse", going = "woods", outline = [[9, 19], [15, 19], [15, 24], [9, 24]] },
]

[attacker]
name = "Normans"
zones = [{ from = [0, 0], to = [24, 6] }]
units = [
  { id = "knights", troops = "Knights", at = [6, 4], strength = 20, keywords = ["general"] },
  { id = "spears", troops = "Spearmen", at = [12, 4] },
  { id = "archers", troops = "Archers", at = [18, 4] },
]

[defender]
name = "English"
zones = [{ from = [0, 15], to = [24, 24] }]
units = [
  { id = "ceorls", troops = "Ceorls", at = [6, 18], strength = 24 },
  { id = "fyrd", troops = "Fyrd", at = [18, 17.5] },
  { id = "slingers", troops = "Slingers", at = [19, 22] },
]`;

/** The Normans' seat and the English one, in a new skirmish. */
export async function newSkirmish() {
  const normans = await takeSeat("matches", { source: SKIRMISH, side: "attacker" });
  return [normans, await takeSeat("join", { invite: normans.invite })];
}

export const viewOf = ({ id, token }) => api(`matches/${id}/view`, { token });

/** Gives orders by the API, if the seat has the call. */
export async function say(seat, order) {
  const { prompt } = await viewOf(seat);
  const body = { key: randomUUID(), prompt: prompt?.id, order };
  if (prompt) await api(`matches/${seat.id}/orders`, { token: seat.token, body });
}

/** Both deploy as they stand, and the English pass if they are first. So the Normans have their first orders to give. */
export async function toFirstOrders([normans, english]) {
  for (const seat of [normans, english, english]) await say(seat, "done");
  return [normans, english];
}

/** A browser at a seat's table, by way of the server or of a line to it. It has seen every event so far. */
export async function sitAt({ url }, seat, device = DESK) {
  const localStorage = [
    { name: `defilade.seat.${seat.id}.${seat.role}`, value: JSON.stringify(seat) },
    { name: `defilade.seen.${seat.id}.${seat.role}`, value: String((await viewOf(seat)).seq) },
  ];
  const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
  const page = await visitor(`${url}/#${seat.id}/${seat.role}`, { ...device, storageState });
  await page.locator(".troops").first().waitFor();
  return page;
}

export const shoot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
export const drafts = (page, words) => page.locator(".draft").getByText(words).waitFor();
export const reads = (page, words) =>
  page
    .locator(".verdict[aria-busy=false]")
    .filter({ hasText: words })
    .waitFor({ state: "attached" })
    .catch(async () => assert.equal(await page.locator(".verdict").textContent(), words));
