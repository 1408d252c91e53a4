// This browser's tournament passes, which are an organiser's or a player's token, and a tournament's addresses.

import { session } from "../account/session.js";
import { claim } from "../claims.js";

/** @typedef {"desk" | "player"} Role */

const PREFIX = "defilade.pass.";

/** The localStorage key of a pass. Its value is the bare token. @param {string} id @param {Role} role */
const keyOf = (id, role) => `${PREFIX}${id}.${role}`;

/** @param {"tournament" | "desk" | "projector"} page @param {string} id */
export const pageOf = (page, id) => `./#${page}/${id}`;

/** @param {string} id @param {string} [route] */
export const routeOf = (id, route = "") => `tournaments/${encodeURIComponent(id)}${route}`;

/** @param {string} id @param {Role} role */
export const passFor = (id, role) => localStorage.getItem(keyOf(id, role));

/** @param {string} id @param {Role} role */
export const forgetPass = (id, role) => localStorage.removeItem(keyOf(id, role));

/** The stored pass, or else the account's token, since an account needs no pass. @param {string} id @param {Role} role */
export const tokenFor = (id, role) => passFor(id, role) ?? session()?.token;

/** The ids of the tournaments to which this browser holds a pass. */
export function heldTournaments() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return [...new Set(keys.map((key) => key.slice(PREFIX.length).split(".")[0]))];
}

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
