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

/**
 * @template Answer
 * @param {string} route
 * @param {{body?: object | Blob, token?: string, method?: string}} [request]
 * @returns {Promise<Answer>}
 */
export async function call(route, { body, token, method = body ? "POST" : "GET" } = {}) {
  const response = await fetch(new URL(`api/v1/${route}`, HOME), {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => Promise.reject(new Error("The server cannot be reached.")));
  if (response.status === 204) return /** @type {Answer} */ (null);
  const answer = await response.json().catch(() => Promise.reject(new Error("The server gave no answer.")));
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** `crypto.randomUUID` is withheld over plain HTTP. */
export function uuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}
