// The dialog that shows the result of the dice check.

import { errorText } from "../actions.js";
import { textTable } from "../controls.js";
import { html } from "../dom.js";
import { showDialog } from "../interim.js";
import { checkDice } from "./check.js";

const COLUMNS = /** @type {const} */ (["turn", "purpose", "subject", "die"]);

/** @param {Wire["Record"]} record @param {import("../seats.js").Seat | null} seat */
export function reportOnDice(record, seat) {
  try {
    const rolls = checkDice(record, seat);
    const rows = rolls.map((roll) => COLUMNS.map((column) => roll[column]));
    const verdict = `This browser has rolled all ${rolls.length} again, from the seed that was promised at the start, and each came out as it did in play.`;
    const list = html("details", {}, html("summary", {}, "Every roll"), textTable(COLUMNS, rows));
    return showDialog("The dice were fair", [html("p", {}, verdict), list], "Close");
  } catch (failure) {
    return showDialog("Do not trust these dice", [html("p", { class: "warning" }, errorText(failure))], "Close");
  }
}
