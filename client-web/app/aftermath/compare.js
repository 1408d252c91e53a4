// The dialog that steps through a replay with one side's picture beside the truth.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { SIDES, nameOf } from "../sides.js";
import { mapsOf } from "./maps.js";

/**
 * Resolves, once it is closed, to the step that it had come to.
 * @param {import("../table/table.js").Table} table
 * @param {{step: number, steps: number, role: Side}} start
 */
export async function compare({ screen, id, scenario }, { step, steps, role }) {
  let wanted = { step, role };
  const body = slot("div");
  /** @param {{step?: number, role?: Side}} change */
  async function go(change) {
    const asked = (wanted = { ...wanted, ...change });
    const maps = await mapsOf(screen, id, scenario, asked);
    if (asked !== wanted) return;
    const stepper = (/** @type {string} */ label, /** @type {number} */ by) =>
      button(label, () => go({ step: Math.min(Math.max(wanted.step + by, 0), steps) }), { "data-repeats": true });
    const viewpoint = (/** @type {Side} */ role) =>
      button(`As the ${nameOf(scenario, role)}`, () => go({ role }), { "aria-pressed": String(role === asked.role) });
    const place = html("b", { role: "status" }, `Step ${asked.step} of ${steps}`);
    const controls = [stepper("Back", -1), place, stepper("Next", 1), ...SIDES.map(viewpoint)];
    fill(body, html("p", { class: "row verbs" }, controls), maps);
  }
  await go({});
  const closed = screen.ask({ title: "What he knew, and what was there", body: [body], yes: "Close" });
  body.closest("dialog")?.classList.add("side-by-side-dialog");
  await closed;
  return wanted.step;
}
