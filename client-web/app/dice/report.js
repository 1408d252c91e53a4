// The dialog that shows the result of the dice check.

import { errorText } from "../actions.js";
import { textTable } from "../controls.js";
import { html } from "../dom.js";
import { checkDice } from "./check.js";

const COLUMNS = /** @type {const} */ (["turn", "purpose", "subject", "die"]);

/** What the check shows, and of which rolls it shows less. @param {ReturnType<typeof checkDice>} rolls */
function verdictOn(rolls) {
  const inherited = rolls.filter(({ isInherited }) => isInherited).length;
  const early = rolls.filter(({ isEarly }) => isEarly).length;
  return [
    `This browser has rolled ${inherited > 0 ? "this match's own" : "all"} ${rolls.length - inherited} again, from the seed that was promised at the start, and each came out as it did in play.`,
    early > 0 && `Of those, ${early} came before you took your seat, and so without your share.`,
    inherited > 0 &&
      `Another ${inherited} come from the match that this one continues. They agree with its seed, of which you were promised nothing here.`,
  ].flatMap((line) => (line ? html("p", {}, line) : []));
}

/**
 * @param {import("../screen.js").Screen} screen @param {Wire["Record"]} record
 * @param {import("../seats.js").Seat | null} seat @param {boolean} isBranch
 */
export function reportOnDice(screen, record, seat, isBranch) {
  try {
    const rolls = checkDice(record, seat, isBranch);
    const rows = rolls.map((roll) => COLUMNS.map((column) => roll[column]));
    const list = html("details", {}, html("summary", {}, "Every roll"), textTable(COLUMNS, rows));
    return screen.ask({ title: "The dice were fair", body: [verdictOn(rolls), list], yes: "Close" });
  } catch (failure) {
    const body = [html("p", { class: "warning" }, errorText(failure))];
    return screen.ask({ title: "Do not trust these dice", body, yes: "Close" });
  }
}
