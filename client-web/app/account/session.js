// The account that this browser is logged in to. Its token opens each of its seats, so they are kept like any other.

import { Refusal, call } from "../api.js";
import { forget, keep, seats } from "../seats.js";

const KEY = "defilade.account";

/** @returns {Wire["Session"] | null} */
export function session() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {import("../seats.js").Seat} seat */
export const isAccounts = ({ token }) => token.startsWith("acct_");

export const isWrongToken = (/** @type {unknown} */ failure) =>
  failure instanceof Refusal && failure.code === "wrong-token";

/** @param {import("../seats.js").Seat} seat */
export const isRevoked = (seat) => call(`matches/${seat.id}/devices`, seat).then(() => false, isWrongToken);

/** @param {"login" | "accounts"} route @param {Record<string, string>} login */
export async function logIn(route, { name, password }) {
  const granted = await call(route, { body: { name, password, device: "a browser" } });
  localStorage.setItem(KEY, JSON.stringify(granted));
}

/** The account's seats go with it, but not those that were taken as a guest. */
export function forgetSession() {
  localStorage.removeItem(KEY);
  seats().filter(isAccounts).forEach(forget);
}

/**
 * A request with the account's token, if there is one.
 * @template Answer
 * @param {string} route
 * @param {{body?: object, method?: string}} [request]
 * @returns {Promise<Answer>}
 */
export function callAsMember(route, request) {
  return call(route, { ...request, token: session()?.token }).catch((failure) => {
    if (isWrongToken(failure)) localStorage.removeItem(KEY);
    throw failure;
  });
}

/** Fetches the account's seats, and keeps those that were taken elsewhere. */
export async function catchUp() {
  const token = session()?.token;
  if (!token) return [];
  /** @type {Wire["MyMatch"][]} */
  const all = await callAsMember("me/matches");
  const held = seats();
  for (const { id, role, side, title, commitment } of all) {
    const seat = held.find((seat) => seat.id === id && seat.role === role);
    if (!seat) keep({ id, role, side, title, commitment, token, nonce: null, invite: null, takenAt: 0, notes: {} });
    else if (seat.token !== token && (isAccounts(seat) || (await isRevoked(seat)))) keep({ ...seat, token });
  }
  // What is left with an old token was another account's.
  for (const seat of seats()) if (isAccounts(seat) && seat.token !== token && session()?.token === token) forget(seat);
  return all;
}
