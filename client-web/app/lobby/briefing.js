// A scenario's public briefing, thumbnail and optional rules.

import { html, svg } from "../dom.js";
import { gameOf } from "../games.js";
import { SIDES, nameOf } from "../sides.js";

/** @param {Scenario} scenario */
export function thumbnail(scenario) {
  const { width, height, ground } = gameOf(scenario).picture();
  const label = `The map of ${scenario.title}`;
  return svg("svg", { class: "map", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, ground);
}

/** @param {Scenario} scenario */
export function briefing(scenario) {
  const game = gameOf(scenario);
  const { victory, overrides } = game;
  const change = (/** @type {Wire["Override"]} */ { table, key, value, usual }) =>
    html("li", {}, `${table}.${key} is ${value}, not ${usual}`);
  return [
    ...scenario.briefing.split("\n\n").map((paragraph) => html("p", {}, paragraph)),
    html("p", { class: "victory" }, victory),
    overrides.length > 0 && html("p", {}, html("b", {}, "This scenario changes the tables:")),
    overrides.length > 0 && html("ul", {}, overrides.map(change)),
    ...SIDES.map((side) => html("details", {}, html("summary", {}, `The ${nameOf(scenario, side)}`), game.force(side))),
  ];
}

/** @param {Scenario} scenario */
export function rulesInForce({ optional_rules: rules }) {
  const inForce = rules.filter((rule) => rule.on && !rule.includes?.length);
  return inForce.map(({ name, text }) => html("p", {}, html("b", {}, name), `: ${text}`));
}
