// Two players at one screen. A curtain comes down before either's map is shown.

import { call } from "../api.js";
import { button, fill, html } from "../dom.js";
import { table } from "./table.js";

/** @param {HTMLElement} page @param {import("../seats.js").Seat[]} seats @param {AbortSignal} leaving */
export async function hotSeat(page, seats, leaving) {
  const [{ id, title }] = seats;
  while (!leaving.aborted) {
    /** @type {View} */
    const { waiting_for: awaited, status } = await call(`matches/${id}/view`);
    const seat = seats.find(({ role }) => role === awaited[0]) ?? seats[0];
    if (awaited.length > 0) {
      await new Promise((resolve) => {
        const ready = button(`Show the ${seat.side} their map`, () => resolve(null), { class: "primary" });
        fill(
          page,
          html(
            "div",
            { class: "curtain" },
            html("h1", {}, title),
            html("p", {}, status),
            html("p", {}, "Pass the screen on."),
            ready,
          ),
        );
        ready.focus();
      });
    }
    const turn = new AbortController();
    await new Promise((resolve, reject) => {
      table(page, id, seat, AbortSignal.any([leaving, turn.signal]), () => resolve(null)).catch(reject);
    });
    turn.abort();
  }
}
