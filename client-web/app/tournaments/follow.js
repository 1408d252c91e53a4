// Polls a tournament for changes, and counts its clocks down between them.

import { Refusal, call } from "../api.js";
import { html, why } from "../dom.js";
import { repeat, sleep, span } from "../span.js";
import { routeOf } from "./passes.js";

const ASK_EVERY_MS = 1500;
/** The server's clock stands still while it is down or asleep, so a full view is fetched now and then. */
const ASKS_BETWEEN_READINGS = 20;

/**
 * Calls `show` now and after each change. It rejects only if the first request fails, or the pass is revoked.
 * @param {string} id
 * @param {string | undefined} token
 * @param {AbortSignal} leaving
 * @param {(view: Tournament) => unknown} show
 * @param {(trouble: string | null) => void} [tell]
 */
export async function follow(id, token, leaving, show, tell) {
  let seq = 0;
  for (let asks = 0; !leaving.aborted; asks++) {
    try {
      /** @type {Tournament | null} */
      const view = await call(routeOf(id, `?since=${asks % ASKS_BETWEEN_READINGS ? seq : 0}`), { token });
      if (leaving.aborted) return;
      if (view) await show(view);
      seq = view?.seq ?? seq;
      tell?.(null);
    } catch (failure) {
      if (asks === 0 || (failure instanceof Refusal && failure.code === "wrong-token")) throw failure;
      seq = 0;
      tell?.(`${why(failure)} Trying again.`);
    }
    await sleep(ASK_EVERY_MS);
  }
}

export class Countdown {
  /** @type {[HTMLElement, number][]} */
  #running = [];

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    repeat(500, leaving, () => this.#running.forEach(([face, end]) => (face.textContent = span(end - Date.now()))));
  }

  clear() {
    this.#running = [];
  }

  /** @param {number} left In milliseconds. @param {boolean} isRunning */
  of(left, isRunning) {
    const face = html("span", { class: "countdown" }, span(left));
    if (isRunning) this.#running.push([face, Date.now() + left]);
    return face;
  }
}
