// The dialog that shows the result of the dice check.

import { errorText } from "../actions.js";
import { textTable } from "../controls.js";
import { html } from "../dom.js";
import { checkDice } from "./check.js";

const COLUMNS = /** @type {const} */ (["turn", "purpose", "subject", "die"]);

/** @param {import("../screen.js").Screen} screen @param {Wire["Record"]} record @param {import("../seats.js").Seat | null} seat */
export function reportOnDice(screen, record, seat) {
  try {
    const rolls = checkDice(record, seat);
    const rows = rolls.map((roll) => COLUMNS.map((column) => roll[column]));
    const verdict = `This browser has rolled all ${rolls.length} again, from the seed that was promised at the start, and each came out as it did in play.`;
    const list = html("details", {}, html("summary", {}, "Every roll"), textTable(COLUMNS, rows));
    return screen.ask({ title: "The dice were fair", body: [html("p", {}, verdict), list], yes: "Close" });
  } catch (failure) {
    const body = [html("p", { class: "warning" }, errorText(failure))];
    return screen.ask({ title: "Do not trust these dice", body, yes: "Close" });
  }
}
