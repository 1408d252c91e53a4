// Stores this browser's tournament passes (organiser and player tokens), and opens a player's match.

import { isRevoked, session } from "../account/session.js";
import { call, uuid } from "../api.js";
import { claim } from "../claims.js";
import { addressOf, seats, takeSeat } from "../seats.js";

/** @typedef {"desk" | "player"} Role */

/** The localStorage key of a pass. Its value is the bare token. @param {string} id @param {Role} role */
const keyOf = (id, role) => `defilade.pass.${id}.${role}`;

/** @param {"tournament" | "desk" | "projector"} page @param {string} id */
export const pageOf = (page, id) => `./#${page}/${id}`;

/** @param {string} id @param {string} [route] */
export const routeOf = (id, route = "") => `tournaments/${encodeURIComponent(id)}${route}`;

/** @param {string} id @param {Role} role */
export const holds = (id, role) => localStorage.getItem(keyOf(id, role)) !== null;

/** @param {string} id @param {Role} role */
export const forgetPass = (id, role) => localStorage.removeItem(keyOf(id, role));

/** The stored pass, or else the account's token, since an account needs no pass. @param {string} id @param {Role} role */
export const tokenFor = (id, role) => localStorage.getItem(keyOf(id, role)) ?? session()?.token;

/** Creates or enters a tournament, keeps the pass, and gives the page that it opens. @param {string} route @param {object} body */
export async function takePass(route, body) {
  /** @type {{answer: Wire["Pass"]}} */
  const { answer } = await claim(route, body, session()?.token);
  const { id, player, token } = answer;
  // Never store the account's token as a pass: it would survive a logout.
  if (token === session()?.token) forgetPass(id, "player");
  else localStorage.setItem(keyOf(id, player ? "player" : "desk"), token);
  return pageOf(player ? "tournament" : "desk", id);
}

/** @param {string} id @param {Role} role @param {TournamentOrder} order @returns {Promise<Wire["TournamentReceipt"]>} */
export const give = (id, role, order) =>
  call(routeOf(id, "/orders"), { body: { key: uuid(), order }, token: tokenFor(id, role) });

/** @param {string} match */
async function seatIn(match) {
  const seat = seats().find(({ id }) => id === match);
  return seat && !(await isRevoked(seat)) ? seat : null;
}

/** @param {Tournament} tournament @param {string} match */
export async function goToMatch({ id, name }, match) {
  location.assign(
    addressOf(
      (await seatIn(match)) ?? (await takeSeat(routeOf(id, "/seat"), { id: match }, name, tokenFor(id, "player"))),
    ),
  );
}

/** Opens the player's current match, unless he has its seat already and so came back for the standings. @param {Tournament} tournament */
export async function goToNewMatch(tournament) {
  const match = tournament.you?.playing;
  if (match && !(await seatIn(match))) await goToMatch(tournament, match);
}
