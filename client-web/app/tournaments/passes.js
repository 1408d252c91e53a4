// The tournaments that this browser organises or plays in, and the way from one to a seat.

import { isRevoked, session } from "../account/session.js";
import { call, uuid } from "../api.js";
import { claim } from "../claims.js";
import { addressOf, seats, sitDown } from "../seats.js";

/** @typedef {"desk" | "player"} Part */

/** What is stored under it is the token alone. @param {string} id @param {Part} part */
const keyOf = (id, part) => `defilade.pass.${id}.${part}`;

/** @param {"tournament" | "desk" | "projector"} page @param {string} id */
export const pageOf = (page, id) => `./#${page}/${id}`;

/** @param {string} id @param {string} [route] */
export const routeOf = (id, route = "") => `tournaments/${encodeURIComponent(id)}${route}`;

/** @param {string} id @param {Part} part */
export const holds = (id, part) => localStorage.getItem(keyOf(id, part)) !== null;

/** @param {string} id @param {Part} part */
export const forgetPass = (id, part) => localStorage.removeItem(keyOf(id, part));

/** An account may have a part with no pass kept here. @param {string} id @param {Part} part */
export const tokenFor = (id, part) => localStorage.getItem(keyOf(id, part)) ?? session()?.token;

/** Creates or enters a tournament, keeps the pass, and gives the page that it opens. @param {string} route @param {object} body */
export async function takePass(route, body) {
  /** @type {{answer: Wire["Pass"]}} */
  const { answer } = await claim(route, body, session()?.token);
  const { id, player, token } = answer;
  // An account's own token must go when it logs out.
  if (token === session()?.token) forgetPass(id, "player");
  else localStorage.setItem(keyOf(id, player ? "player" : "desk"), token);
  return pageOf(player ? "tournament" : "desk", id);
}

/** @param {string} id @param {Part} part @param {TournamentOrder} order @returns {Promise<Wire["TournamentReceipt"]>} */
export const give = (id, part, order) =>
  call(routeOf(id, "/orders"), { body: { key: uuid(), order }, token: tokenFor(id, part) });

/** @param {string} match */
async function seatIn(match) {
  const seat = seats().find(({ id }) => id === match);
  return seat && !(await isRevoked(seat)) ? seat : null;
}

/** @param {Tournament} tournament @param {string} match */
export async function goToMatch({ id, name }, match) {
  location.assign(
    addressOf(
      (await seatIn(match)) ?? (await sitDown(routeOf(id, "/seat"), { id: match }, name, tokenFor(id, "player"))),
    ),
  );
}

/** A player who has sat down already has come back to look at the standings, and is left to. @param {Tournament} tournament */
export async function goToNewMatch(tournament) {
  const match = tournament.you?.playing;
  if (match && !(await seatIn(match))) await goToMatch(tournament, match);
}
