// A scenario at a glance: its map with the forces on it, its length, and its card.

import { print as printBattle } from "../bloody-ground/print.js";
import { html, svg } from "../dom.js";
import { print as printHexes } from "../hundred-yards/print.js";
import { SIDES } from "../sides.js";
import { dotted } from "./words.js";

/** The most units in a scenario of each length. Any more make a long one. */
const [SHORT, MEDIUM] = [10, 25];

/** @param {Scenario} scenario @param {{isCropped?: boolean}} [options] Cropped, it fills its box, as decoration. */
export function picture(scenario, { isCropped = false } = {}) {
  const print = scenario.sheet.ruleset === "hundred-yards" ? printHexes : printBattle;
  const { width, height, parts } = print(scenario, null, null);
  const use = isCropped
    ? { preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" }
    : { role: "img", "aria-label": `The map of ${scenario.title}` };
  return svg("svg", { class: "map", viewBox: `0 0 ${width} ${height}`, ...use }, parts);
}

/** Such as `Short · 8 units · 6 turns`. @param {Scenario} scenario */
export function lengthOf({ sheet }) {
  const line = (/** @type {{length: number}} */ { length }, /** @type {string} */ limit) =>
    dotted(length <= SHORT ? "Short" : length <= MEDIUM ? "Medium" : "Long", `${length} units`, limit);
  if (sheet.ruleset === "bloody-ground")
    return line(
      SIDES.flatMap((side) => sheet.armies[side].units),
      `${sheet.turns}\u00a0turns`,
    );
  if (sheet.ruleset !== "hundred-yards") return "";
  const units = SIDES.flatMap((side) => sheet.forces[side].platoons).flatMap((platoon) => platoon.units);
  return line(
    units.filter(({ dummy }) => !dummy),
    `${sheet.victory.win}\u00a0game\u00a0minutes`,
  );
}

/** A link to a scenario's page. A summary has no map yet. @param {Scenario | Wire["ScenarioSummary"]} scenario */
export function card(scenario) {
  const { id, title, sides } = scenario;
  const whole = "sheet" in scenario && scenario;
  return html(
    "a",
    { class: "scenario-card", href: `./#scenario/${encodeURIComponent(id)}` },
    html("div", { class: "art" }, whole && picture(whole, { isCropped: true })),
    html("h3", {}, title),
    html("div", {}, sides.join(" against ")),
    html("div", { class: "faint" }, whole && lengthOf(whole)),
  );
}
