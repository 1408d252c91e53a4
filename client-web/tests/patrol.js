// A scenario of a few minutes on a small map, and ways to play it from outside the page.

import { randomUUID } from "node:crypto";
import { DESK, api, takeSeat, visitor } from "./visitor.js";

export const UPRIGHT = { viewport: { width: 390, height: 720 }, hasTouch: true };
export const SIDEWAYS = { viewport: { width: 667, height: 330 }, hasTouch: true };

const sourceOf = (minutes) => `
id = "patrol"
ruleset = "hundred-yards"
title = "Patrol"
briefing = "Two squads, and a post in plain sight."

[map]
hexes = """
   A B C D E
 1 . . W . .
 2 . . . . .
 3 . . . . .
 4 . . . . B
"""

[victory]
objectives = ["E4"]
win = ${minutes}
draw = ${minutes + 1}

[attacker]
name = "Americans"
edge = "west"

[[attacker.platoons]]
name = "Patrol"
zone = ["A1-A4"]
units = [
  { id = "LT", name = "Lieutenant", type = "Leader", at = "A2" },
  { id = "SQ1", name = "Squad 1", type = "US squad", at = "A1" },
  { id = "SQ2", name = "Squad 2", type = "US squad" },
]

[defender]
name = "Germans"
axis = true
edge = "east"

[[defender.platoons]]
name = "Post"
zone = ["D1-E4"]
units = [
  { id = "SGT", name = "Sergeant", type = "Leader", at = "E4" },
  { id = "MG", name = "MG 42", type = "German MG", at = "E4" },
  { id = "RF", name = "Riflemen", type = "Section", at = "D3" },
]
`;

export const viewOf = ({ id, token }) => api(`matches/${id}/view`, { token });

/** Gives orders in notation by the API, and resolves to the new view. */
export async function order(seat, order) {
  const body = { key: randomUUID(), prompt: (await viewOf(seat)).prompt?.id, order };
  return api(`matches/${seat.id}/orders`, { token: seat.token, body });
}

/** The Americans' and the Germans' seats. The Germans have set up. With the usual `minutes`, one turn can end the match. */
export async function newPatrol(minutes = 2) {
  const americans = await takeSeat("matches", { source: sourceOf(minutes), side: "Americans" });
  const germans = await takeSeat("join", { invite: americans.invite });
  await order(germans, "done");
  return [americans, germans];
}

/** The same, at the Americans' first activation, with Squad 2 in A3. */
export async function begunPatrol() {
  const seats = await newPatrol();
  await order(seats[0], "place sq2 a3; done");
  return seats;
}

/** A browser at a seat's table, which reaches it at `url`: the server's, or a line's. */
export async function seatedBy({ url }, seat, device = DESK) {
  const localStorage = [{ name: `defilade.seat.${seat.id}.${seat.role}`, value: JSON.stringify(seat) }];
  const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
  const page = await visitor(`${url}/#${seat.id}/${seat.role}`, { ...device, storageState });
  await page.locator(".player").first().waitFor();
  return page;
}
