// One step of a finished match as still maps: what a side knew, beside what was there.

import { print as printBattle } from "../bloody-ground/print.js";
import { button } from "../controls.js";
import { html, svg } from "../dom.js";
import { print as printHexes } from "../hundred-yards/print.js";
import { drawArrows } from "../map/arrows.js";
import { nameOf } from "../sides.js";

/** @typedef {{step: number, role?: Side | null, arrows?: Wire["Arrow"][]}} Subject */

/** @param {Scenario} scenario @param {Side | null} role */
export const captionOf = (scenario, role) => (role ? `What the ${nameOf(scenario, role)} knew` : "What was there");

/** @param {Scenario} scenario @param {any} board @param {Side | null} role @param {Wire["Arrow"][]} arrows */
function figure(scenario, board, role, arrows) {
  const print = scenario.sheet.ruleset === "hundred-yards" ? printHexes : printBattle;
  const [{ width, height, parts, spotOf }, caption] = [print(scenario, board, role), captionOf(scenario, role)];
  const looks = { class: "map", viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": caption };
  const map = svg("svg", looks, parts, drawArrows(arrows, spotOf));
  const enlarge = (/** @type {Event} */ _, /** @type {HTMLElement} */ pressed) =>
    pressed.setAttribute("aria-pressed", String(pressed.closest("figure")?.classList.toggle("enlarged")));
  return html(
    "figure",
    {},
    html("figcaption", {}, caption, button("Enlarge", enlarge, { class: "quiet", "aria-pressed": "false" })),
    html("div", { tabindex: 0 }, map),
  );
}

/**
 * With no side, it gives the truth alone.
 * @param {import("../screen.js").Screen} screen @param {string} match @param {Scenario} scenario @param {Subject} subject
 */
export async function mapsOf(screen, match, scenario, { step, role, arrows = [] }) {
  const draw = async (/** @type {Side | null} */ role) => {
    /** @type {Wire["Moment"]} */
    const { board } = await screen.call(`matches/${match}/replay?step=${step}${role ? `&role=${role}` : ""}`);
    return figure(scenario, board, role, arrows);
  };
  return html("div", { class: "side-by-side" }, await Promise.all((role ? [role, null] : [null]).map(draw)));
}
