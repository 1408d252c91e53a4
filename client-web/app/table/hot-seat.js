// Two players at one screen. A curtain comes down before either's map is shown.

import { call } from "../api.js";
import { button } from "../controls.js";
import { fill, html } from "../dom.js";
import { table } from "./table.js";

/** @typedef {import("../seats.js").Seat} Seat */

/** @param {string} id */
const keyOf = (id) => `defilade.one-screen.${id}`;

/** Whether a match has been played hot-seat here. If so, each of its URLs must show the curtain first. @param {string} id */
export const isOnOneScreen = (id) => localStorage.getItem(keyOf(id)) !== null;

let wasPressedLow = false;
addEventListener("pointerdown", ({ clientY }) => (wasPressedLow = clientY > innerHeight / 2), { capture: true });

/**
 * Hides the page at once, and resolves to the next seat when its player presses the button.
 * A repeated tap or key must not lift the curtain, so the button does not have the focus,
 * and is in the other half of the screen from the last press.
 * @param {HTMLElement} page
 * @param {Seat[]} seats
 */
async function curtain(page, seats) {
  const [{ id, title }] = seats;
  const words = html("div", { tabindex: -1 }, html("h1", {}, title));
  const cover = html("div", { class: "curtain" }, words);
  fill(page, cover);
  document.title = `${title} · Defilade`;
  /** @type {View} */
  const { waiting_for: awaited, status, result } = await call(`matches/${id}/view`);
  const seat = seats.find(({ role }) => role === awaited[0]) ?? seats[0];
  if (result) return seat;
  words.append(html("p", {}, status), html("p", {}, `Pass the screen to the ${seat.side}.`));
  await new Promise((resolve) => {
    const place = wasPressedLow ? "high" : "low";
    cover.append(button(`Show the ${seat.side} their map`, resolve, { class: `primary ${place}` }));
    words.focus();
  });
  return seat;
}

/** @param {HTMLElement} page @param {Seat[]} seats @param {AbortSignal} signal */
export async function hotSeat(page, seats, signal) {
  const [{ id }] = seats;
  localStorage.setItem(keyOf(id), "yes");
  while (!signal.aborted) {
    const [seat, turn] = [await curtain(page, seats), new AbortController()];
    await new Promise((resolve, reject) => {
      table(page, id, seat, AbortSignal.any([signal, turn.signal]), () => resolve(null)).catch(reject);
    });
    turn.abort();
  }
}
