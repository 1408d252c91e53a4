// What both sides know before the first order.

import { html, svg } from "../dom.js";
import { extentOf } from "../map/geometry.js";
import { ground } from "../map/ground.js";
import { SIDES, sheetOf, valuesOf } from "../sheet.js";

/** @param {Scenario} scenario */
export function thumbnail(scenario) {
  const sheet = sheetOf(scenario);
  const { width, height } = extentOf(sheet.map);
  const label = `The map of ${scenario.title}`;
  return svg(
    "svg",
    { class: "map", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ground(sheet),
  );
}

/** @param {Sheet["forces"]["attacker"]} force */
function listOfForce({ name, platoons, mortars }) {
  const unit = (/** @type {Counter} */ counter) =>
    html("li", {}, html("b", {}, counter.name), `: ${valuesOf(counter)}${counter.hidden ? ", hidden" : ""}`);
  const platoon = (/** @type {Wire["Platoon"]} */ { name, support, arrives, units }) => [
    html("p", {}, name, support && " (support)", arrives != null && `, from minute ${arrives}`),
    html("ul", {}, units.map(unit)),
  ];
  const shells = mortars.length > 0 && html("p", {}, `Mortars: ${mortars.map((mortar) => mortar.name).join(", ")}`);
  return html("details", {}, html("summary", {}, `The ${name}`), platoons.flatMap(platoon), shells);
}

/** @param {Scenario} scenario */
export function briefing(scenario) {
  const { victory, forces, overrides } = sheetOf(scenario);
  const change = (/** @type {Wire["Override"]} */ { table, key, value, usual }) =>
    html("li", {}, `${table}.${key} is ${value}, not ${usual}`);
  return [
    ...scenario.briefing.split("\n\n").map((paragraph) => html("p", {}, paragraph)),
    html("p", { class: "victory" }, victory.text),
    overrides.length > 0 && html("p", {}, html("b", {}, "This scenario changes the tables:")),
    overrides.length > 0 && html("ul", {}, overrides.map(change)),
    ...SIDES.map((side) => listOfForce(forces[side])),
  ];
}

/** @param {Scenario} scenario */
export function rulesInForce({ optional_rules: rules }) {
  const inForce = rules.filter((rule) => rule.on && !rule.includes?.length);
  return inForce.map(({ name, text }) => html("p", {}, html("b", {}, name), `: ${text}`));
}
