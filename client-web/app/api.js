// The HTTP routes, and the random numbers that requests carry.

/** A refusal, in the server's words. */
export class Refusal extends Error {
  /** @param {Wire["Error"]} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** Where the server is, which behind a proxy may be below the root. */
export const HOME = new URL("..", import.meta.url);

/** Before each further try of a request whose answer was lost. */
const PAUSES_MS = [200, 1000, 2000, 4000, 8000, 15000];
/** For each try of a request that can be sent again. */
const PATIENCE_MS = 20_000;

/** Whether a request may have been carried out all the same. @param {unknown} failure */
export const isUnanswered = (failure) =>
  !(failure instanceof Refusal) || ["unavailable", "too-slow"].includes(failure.code);

/**
 * A request whose body has a `key` is sent again until it is answered.
 * @template Answer
 * @param {string} route
 * @param {{body?: object | Blob, token?: string, method?: string}} [request]
 * @returns {Promise<Answer>}
 */
export async function call(route, { body, token, method = body ? "POST" : "GET" } = {}) {
  const isKeyed = Boolean(body && "key" in body);
  const send = async () => {
    const response = await fetch(new URL(`api/v1/${route}`, HOME), {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: isKeyed ? AbortSignal.timeout(PATIENCE_MS) : null,
    }).catch(() => Promise.reject(new Error("The server cannot be reached.")));
    if (response.status === 204) return null;
    const answer = await response.json().catch(() => Promise.reject(new Error("The server gave no answer.")));
    if (!response.ok) throw new Refusal(answer);
    return answer;
  };
  for (const pause of isKeyed ? PAUSES_MS : []) {
    try {
      return await send();
    } catch (failure) {
      if (!isUnanswered(failure)) throw failure;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return send();
}

/** `crypto.randomUUID` is withheld over plain HTTP. */
export function uuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}
