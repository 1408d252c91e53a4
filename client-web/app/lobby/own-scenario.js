// Starts a match from an uploaded scenario file.

import { session } from "../account/session.js";
import { call } from "../api.js";
import { button, fill, html, why } from "../dom.js";
import { SIDES } from "../sides.js";
import { addressOf, keep, sitDown } from "../seats.js";

/** The size of the largest file that the server accepts, when encoded as UTF-16. */
const MOST_BYTES = 2 * 2 ** 20 + 2;

/** @param {import("./pace.js").Pace} pace */
export function ownScenario(pace) {
  const picker = html("input", { type: "file", accept: ".toml", "aria-label": "A scenario file" });
  const alert = html("p", { role: "alert", class: "faults" });
  const start = async (/** @type {Side} */ side) => {
    const file = picker.files?.[0];
    if (!file) throw new Error("Choose a file first.");
    if (file.size > MOST_BYTES) throw new Error("A scenario file is at most 1024 KiB.");
    /** @type {Wire["Checked"]} */
    const { source } = await call("check", { body: file });
    const seat = await sitDown("matches", { source, side, ...pace.terms }, file.name, session()?.token);
    /** @type {Scenario} */
    const { title } = await call(`matches/${seat.id}/scenario`);
    keep({ ...seat, title });
    location.href = addressOf(seat);
  };
  const starts = SIDES.map((side) =>
    button(`Be the ${side}`, () => start(side).catch((failure) => fill(alert, why(failure)))),
  );
  return html(
    "details",
    {},
    html("summary", {}, "A scenario of your own"),
    html("p", { class: "row" }, picker, starts),
    alert,
  );
}
