// Two players at one screen. A curtain comes down before either's map is shown.

import { button } from "../controls.js";
import { html, slot } from "../dom.js";
import { showTable } from "./table.js";

/** @typedef {import("../seats.js").Seat} Seat */
/** @typedef {import("../screen.js").Screen} Screen */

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
 * @param {Screen} screen
 * @param {Seat[]} seats
 */
async function curtain(screen, seats) {
  const [{ id, title }] = seats;
  const words = slot("div", { tabindex: -1 }, html("h1", {}, title));
  const cover = slot("div", { class: "curtain" }, words);
  screen.show(title, cover);
  /** @type {View} */
  const { waiting_for: awaited, status, result } = await screen.call(`matches/${id}/view`);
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

/** @param {Screen} screen @param {Seat[]} seats */
export async function hotSeat(screen, seats) {
  const [{ id }] = seats;
  localStorage.setItem(keyOf(id), "yes");
  for (;;) {
    const [seat, turn] = [await curtain(screen, seats), screen.part()];
    await new Promise((resolve, reject) =>
      showTable(turn, { id, seat, passTheScreen: () => resolve(null) }).catch(reject),
    );
    turn.end();
  }
}
