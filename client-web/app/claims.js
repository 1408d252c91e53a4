// Requests that hand out a seat or a pass. Each is remembered until it is answered, so that a second tap or a reload
// repeats it and makes nothing new.

import { Refusal, call, isUnanswered, uuid } from "./api.js";
import { sha256 } from "./dice/sha256.js";

/** @typedef {{key: string, nonce: string, since: number}} Claim */

const PREFIX = "defilade.claim.";
/** The server honours a key for ten minutes. */
const KEPT_MS = 9 * 60_000;

/** A hash, since a request may hold a link or a token. @param {string} route @param {object} request @param {string} [token] */
function nameOf(route, request, token) {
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

/** Whether this browser has sent the request, and is still owed its answer. @param {string} route @param {object} request @param {string} [token] */
export const isOwed = (route, request, token) => stored(nameOf(route, request, token)) !== null;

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
  const name = nameOf(route, request, token);
  const { key, nonce, since } = stored(name) ?? { key: uuid(), nonce: uuid(), since: Date.now() };
  // This also finds out, before a link is spent, whether there is anywhere to keep what it gives.
  localStorage.setItem(name, JSON.stringify({ key, nonce, since }));
  try {
    /** @type {Answer} */
    const answer = await call(route, { body: { ...request, ...more(nonce), key }, token });
    localStorage.removeItem(name);
    return { answer, nonce };
  } catch (failure) {
    // These two may have met a second try, after the first was carried out.
    const isInDoubt = failure instanceof Refusal && ["too-often", "internal"].includes(failure.code);
    if (!isUnanswered(failure) && !isInDoubt) localStorage.removeItem(name);
    throw failure;
  }
}
