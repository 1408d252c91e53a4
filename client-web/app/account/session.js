// The account that this browser is logged in to. Its seats are stored like guest seats, with the account's token.

import { ApiError, call, uuid } from "../api.js";
import { keyOf, removeSeat, saveSeat, seatName, seats } from "../seats.js";

/** @typedef {import("../seats.js").Seat} Seat */

const KEY = "defilade.account";
/** The seats that the account was last known to hold, so that logging out needs no server to tell which they are. */
const HELD_KEY = "defilade.account.seats";

const changes = new EventTarget();

/** @returns {Wire["Session"] | null} */
export function session() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Wire["Session"] | null} granted */
function setSession(granted) {
  if (granted) localStorage.setItem(KEY, JSON.stringify(granted));
  else localStorage.removeItem(KEY);
  changes.dispatchEvent(new Event("change"));
}

/** Calls back when this browser logs in or out, in any tab. @param {() => void} listener */
export function onSessionChange(listener) {
  changes.addEventListener("change", listener);
  addEventListener("storage", ({ key }) => key === KEY && listener());
}

/** @param {{token: string}} holder */
export const hasAccountToken = ({ token }) => token.startsWith("acct_");

/** @param {import("../seats.js").Place} seat */
const nameOf = (seat) => `${seat.id}.${seatName(seat)}`;

/** Whether the account holds a seat, even if this browser opens it with a token from a link. @param {Seat} seat */
export const isHeldByAccount = (seat) =>
  hasAccountToken(seat) || (localStorage.getItem(HELD_KEY) ?? "").split(" ").includes(nameOf(seat));

export const isWrongToken = (/** @type {unknown} */ failure) =>
  failure instanceof ApiError && failure.code === "wrong-token";

/** @param {Seat} seat */
export const isRevoked = (seat) => call(`matches/${seat.id}/devices`, seat).then(() => false, isWrongToken);

/** @param {"login" | "accounts"} route @param {Record<string, string>} login */
export async function logIn(route, { name, password }) {
  const granted = await call(route, { body: { key: uuid(), name, password, device: "a browser" } });
  await logOut();
  setSession(granted);
}

/** Revokes a seat's own token on the server. Failure is ignored, since the token is no longer stored. @param {Seat} seat */
const revokeSeatToken = ({ id, token }) =>
  call(`matches/${id}/devices/current`, { token, method: "DELETE" }).catch(() => null);

/**
 * Closes every seat that the account holds, and then tells the server. A guest's other seats stay.
 * @param {(seat: Seat) => void} [close]
 */
export function forgetSession(close = removeSeat) {
  const held = seats().filter(isHeldByAccount);
  held.forEach(close);
  // Remove the session last, since other tabs react to that.
  localStorage.removeItem(HELD_KEY);
  setSession(null);
  return Promise.all(held.filter((seat) => !hasAccountToken(seat)).map(revokeSeatToken));
}

/** Logs out locally, and then on the server. Resolves to whether the server was told. */
export async function logOut() {
  const token = session()?.token;
  if (!token) return true;
  const closing = forgetSession();
  /** @type {Wire["MyMatch"][]} */
  const latest = await call("me/matches", { token }).catch(() => []);
  const missed = seats().filter((seat) => latest.map(nameOf).includes(nameOf(seat)));
  missed.forEach(removeSeat);
  await Promise.all([closing, ...missed.map(revokeSeatToken)]);
  return call("me/tokens/current", { token, method: "DELETE" }).then(() => true, isWrongToken);
}

/** Calls back when another tab ends the session, or closes the seat that this one shows. @param {() => void} listener */
export function onLogOutElsewhere(listener) {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    const [id, role] = location.hash.slice(1).split("/");
    const isShownSeat = key === keyOf({ id, role }) && newValue === null;
    if (key === null || (key === KEY && oldValue !== null) || isShownSeat) listener();
  });
}

/**
 * Makes a request with the account's token, if there is one. A token that has been revoked ends the session.
 * @template Answer
 * @param {(token: string | undefined) => Promise<Answer>} request
 */
export async function asAccount(request) {
  const token = session()?.token;
  try {
    return await request(token);
  } catch (failure) {
    if (!isWrongToken(failure) || !token || token !== session()?.token) throw failure;
    // Keep the seats, with the revoked token that opens none of them, so their notes survive until the next login.
    forgetSession((seat) => saveSeat({ ...seat, token }));
    throw new ApiError({
      code: "wrong-token",
      message: "This browser has been logged out of your account. Log in again.",
    });
  }
}

/** @type {typeof call} */
export const callWithAccount = (route, request) => asAccount((token) => call(route, { ...request, token }));

/**
 * Fetches what is public to most and private to some, so that a session that has ended closes no public page.
 * @type {typeof call}
 */
export const readWithAccountIfNeeded = (route) =>
  call(route).catch((failure) =>
    session() && failure instanceof ApiError && failure.code === "not-found"
      ? callWithAccount(route)
      : Promise.reject(failure),
  );

/** Fetches the account's seats, and keeps those that were taken elsewhere. */
export async function syncSeats() {
  const token = session()?.token;
  if (!token) return [];
  /** @type {Wire["MyMatch"][]} */
  const all = await callWithAccount("me/matches");
  const isCurrent = () => session()?.token === token;
  if (isCurrent()) localStorage.setItem(HELD_KEY, all.map(nameOf).join(" "));
  const held = seats();
  for (const { id, role, seat: name, side, title, commitment } of all) {
    const listed = { id, role, seat: name, side, title, commitment };
    const seat = held.find((seat) => keyOf(seat) === keyOf(listed));
    const isStale = seat && seat.token !== token && (hasAccountToken(seat) || (await isRevoked(seat)));
    // An answer that comes after a logout must bring no seat back.
    if (!isCurrent()) return [];
    if (!seat) saveSeat({ ...listed, token, nonce: null, invite: null, takenAt: 0, notes: {} });
    else if (isStale) saveSeat({ ...seat, token });
  }
  // Any seat that still has an old account token belonged to another account.
  for (const seat of seats()) if (hasAccountToken(seat) && seat.token !== token && isCurrent()) removeSeat(seat);
  return all;
}

/** The seats of a match that this browser or its account holds. @param {string | null} id */
export async function seatsIn(id) {
  await syncSeats().catch(() => null);
  return seats().filter((seat) => seat.id.replaceAll("-", "") === id?.replaceAll("-", ""));
}
