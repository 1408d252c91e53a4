// Starts a match from an uploaded scenario file.

import { session } from "../account/session.js";
import { call } from "../api.js";
import { errorText } from "../actions.js";
import { button } from "../controls.js";
import { fill, html } from "../dom.js";
import { SIDES } from "../sides.js";
import { addressOf, saveSeat, takeSeat } from "../seats.js";

/** The size of the largest file that the server accepts, when encoded as UTF-16. */
const MOST_BYTES = 2 * 2 ** 20 + 2;

/** @param {import("./match-settings.js").MatchSettings} settings */
export function ownScenario(settings) {
  const picker = html("input", { type: "file", accept: ".toml", "aria-label": "A scenario file" });
  const alert = html("p", { role: "alert", class: "faults" });
  const start = async (/** @type {Side} */ side) => {
    const file = picker.files?.[0];
    if (!file) throw new Error("Choose a file first.");
    if (file.size > MOST_BYTES) throw new Error("A scenario file is at most 1024 KiB.");
    /** @type {Wire["Checked"]} */
    const { source } = await call("check", { body: file });
    const seat = await takeSeat("matches", { source, side, ...settings.terms }, file.name, session()?.token);
    /** @type {Scenario} */
    const { title } = await call(`matches/${seat.id}/scenario`);
    saveSeat({ ...seat, title });
    location.href = addressOf(seat);
  };
  const starts = SIDES.map((side) =>
    button(`Be the ${side}`, () => start(side).catch((failure) => fill(alert, errorText(failure)))),
  );
  return html(
    "details",
    {},
    html("summary", {}, "A scenario of your own"),
    html("p", { class: "row" }, picker, starts),
    alert,
  );
}
