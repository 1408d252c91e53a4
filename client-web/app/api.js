// HTTP requests to the server, with retries, and the UUIDs that they use as idempotency keys.

import { sleep } from "./time.js";

/** An error response from the server, with its code and message. */
export class ApiError extends Error {
  /** @param {Wire["Error"]} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** A request, or a screen's code, that did not get through. */
export class Unreachable extends Error {
  message = "The server cannot be reached.";
}

/** The server's base URL. Behind a proxy it may have a path. */
export const BASE_URL = new URL("..", import.meta.url);

/** The delay before each retry of a request whose response was lost. */
const RETRY_DELAYS_MS = [200, 1000, 2000, 4000, 8000, 15000];
/** The timeout for each attempt, unless it uploads a file. */
const TIMEOUT_MS = 20_000;
/** Error codes that say nothing about the request, so it is sent again. */
export const TRANSIENT_CODES = ["unavailable", "too-slow"];

/** Whether a failure leaves it unknown if the server carried the request out. @param {unknown} failure */
export const isUnanswered = (failure) => !(failure instanceof ApiError) || TRANSIENT_CODES.includes(failure.code);

/**
 * Sends an API request. If its body has an idempotency `key`, it is retried when no response arrives.
 * @template Answer
 * @param {string} route
 * @param {{body?: object | Blob, token?: string, method?: string, signal?: AbortSignal}} [request]
 * @returns {Promise<Answer>}
 */
export async function call(route, { body, token, signal, method = body ? "POST" : "GET" } = {}) {
  const isKeyed = Boolean(body && "key" in body);
  const send = async () => {
    const attempt = new AbortController();
    // A change goes on when its screen is left, since the player has asked for it.
    if (method === "GET") signal?.addEventListener("abort", () => attempt.abort(), { signal: attempt.signal });
    if (!(body instanceof Blob)) setTimeout(() => attempt.abort(), TIMEOUT_MS);
    const response = await fetch(new URL(`api/v1/${route}`, BASE_URL), {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: attempt.signal,
    }).catch(() => Promise.reject(new Unreachable()));
    if (response.status === 204) return null;
    const answer = await response.json().catch(() => Promise.reject(new Error("The server gave no answer.")));
    if (!response.ok) throw new ApiError(answer);
    return answer;
  };
  for (const pause of isKeyed ? RETRY_DELAYS_MS : []) {
    try {
      return await send();
    } catch (failure) {
      if (!isUnanswered(failure)) throw failure;
    }
    await sleep(pause);
  }
  return send();
}

/** A random UUID. `crypto.randomUUID` is unavailable over plain HTTP. */
export function uuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}

/**
 * A module that is being fetched. `import` rejects with a TypeError when the line fails, and with a SyntaxError when
 * the module is of a newer version than those that the page has already.
 * @template T @param {Promise<T>} module
 */
export const imported = (module) =>
  module.catch((failure) => {
    if (failure instanceof SyntaxError) throw new Error("The server has been upgraded since this page was opened.");
    throw failure instanceof TypeError ? new Unreachable() : failure;
  });

/** The id of the match or the tournament with which a link's code begins, or "". @param {string} code */
export function idIn(code) {
  const start = code.match(/[\w-]{24}/)?.[0] ?? "";
  const bytes = atob(start.replaceAll("-", "+").replaceAll("_", "/")).slice(0, 16);
  const hex = [...bytes].map((byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
