// Polls a tournament for changes, and counts its clocks down between them.

import { ApiError, call } from "../api.js";
import { errorText } from "../actions.js";
import { html } from "../dom.js";
import { formatDuration, repeat, sleep } from "../time.js";
import { routeOf } from "./passes.js";

const POLL_MS = 1500;
/** The server's clock stands still while it is down or asleep, so a full view is fetched now and then. */
const POLLS_PER_FULL_VIEW = 20;

/**
 * Calls `show` now and after each change. It rejects only if the first request fails, or the pass is revoked.
 * @param {string} id
 * @param {string | undefined} token
 * @param {AbortSignal} signal
 * @param {(view: Tournament) => unknown} show
 * @param {(connectionError: string | null) => void} [onError]
 */
export async function pollTournament(id, token, signal, show, onError) {
  let seq = 0;
  for (let polls = 0; !signal.aborted; polls++) {
    try {
      /** @type {Tournament | null} */
      const view = await call(routeOf(id, `?since=${polls % POLLS_PER_FULL_VIEW ? seq : 0}`), { token });
      if (signal.aborted) return;
      if (view) await show(view);
      seq = view?.seq ?? seq;
      onError?.(null);
    } catch (failure) {
      if (polls === 0 || (failure instanceof ApiError && failure.code === "wrong-token")) throw failure;
      seq = 0;
      onError?.(`${errorText(failure)} Trying again.`);
    }
    await sleep(POLL_MS);
  }
}

export class Countdown {
  /** @type {[HTMLElement, number][]} */
  #running = [];

  /** @param {AbortSignal} signal */
  constructor(signal) {
    repeat(500, signal, () =>
      this.#running.forEach(([element, end]) => (element.textContent = formatDuration(end - Date.now()))),
    );
  }

  clear() {
    this.#running = [];
  }

  /** @param {number} left In milliseconds. @param {boolean} isRunning */
  of(left, isRunning) {
    const element = html("span", { class: "countdown" }, formatDuration(left));
    if (isRunning) this.#running.push([element, Date.now() + left]);
    return element;
  }
}
