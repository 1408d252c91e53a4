// Requests that hand out a seat or a pass. Each one's idempotency key is stored until the response arrives,
// so a second tap or a reload repeats the request and creates nothing new.

import { ApiError, call, isUnanswered, uuid } from "./api.js";
import { sha256 } from "./dice/sha256.js";

/** @typedef {{key: string, nonce: string, since: number}} Claim */

const PREFIX = "defilade.claim.";
/** The server honours a key for ten minutes. */
const KEPT_MS = 9 * 60_000;

/** A request's storage key. It is a hash, since the request may hold a link or a token. @param {string} route @param {object} request @param {string} [token] */
function storageKey(route, request, token) {
  const bytes = new TextEncoder().encode(JSON.stringify([route, request, token]));
  return PREFIX + btoa(String.fromCharCode(...sha256([...bytes])));
}

/** @param {string} name @returns {Claim | null} */
function stored(name) {
  const claim = JSON.parse(localStorage.getItem(name) ?? "null");
  if (Date.now() < claim?.since + KEPT_MS) return claim;
  localStorage.removeItem(name);
  return null;
}

/** Whether this browser has sent the request, and has had no response. @param {string} route @param {object} request @param {string} [token] */
export const isPending = (route, request, token) => stored(storageKey(route, request, token)) !== null;

/**
 * @template Answer
 * @param {string} route
 * @param {object} request
 * @param {string | undefined} token
 * @param {(nonce: string) => object} [more] The rest of the body.
 * @returns {Promise<{answer: Answer, nonce: string}>}
 */
export async function claim(route, request, token, more = () => ({})) {
  for (const name of Object.keys(localStorage)) if (name.startsWith(PREFIX)) stored(name);
  const name = storageKey(route, request, token);
  const { key, nonce, since } = stored(name) ?? { key: uuid(), nonce: uuid(), since: Date.now() };
  // If storage is unusable this throws, before a single-use link is spent.
  localStorage.setItem(name, JSON.stringify({ key, nonce, since }));
  try {
    /** @type {Answer} */
    const answer = await call(route, { body: { ...request, ...more(nonce), key }, token });
    localStorage.removeItem(name);
    return { answer, nonce };
  } catch (failure) {
    // A retry can get these errors after the first attempt succeeded, so the key is kept.
    const isInDoubt = failure instanceof ApiError && ["too-often", "internal"].includes(failure.code);
    if (!isUnanswered(failure) && !isInDoubt) localStorage.removeItem(name);
    throw failure;
  }
}
