// A scenario at a glance: its map with the forces on it, its length, and its card.

import { givenOf } from "../bloody-ground/army.js";
import { print as printBattle } from "../bloody-ground/print.js";
import { html, svg } from "../dom.js";
import { print as printHexes } from "../hundred-yards/print.js";
import { SIDES } from "../sides.js";
import { idsForSale } from "./price-list.js";
import { dotted } from "./words.js";

/** The most units in a scenario of each length. Any more make a long one. */
const [SHORT, MEDIUM] = [10, 25];
/** In a battle, on average. */
const POINTS_OF_A_UNIT = 90;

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
  /** @type {(units: {length: number}, limit: string, toBuy?: number) => string} */
  const line = ({ length }, limit, toBuy = 0) => {
    const size = length + toBuy <= SHORT ? "Short" : length + toBuy <= MEDIUM ? "Medium" : "Long";
    const count = !toBuy ? `${length} units` : length ? `${length} units, and more to choose` : "Forces to choose";
    return dotted(size, count, limit);
  };
  if (sheet.ruleset === "bloody-ground")
    return line(
      SIDES.flatMap((side) => givenOf(sheet.armies[side])),
      `${sheet.turns}\u00a0turns`,
      SIDES.reduce((sum, side) => sum + (sheet.armies[side].price_list?.points ?? 0), 0) / POINTS_OF_A_UNIT,
    );
  if (sheet.ruleset !== "hundred-yards") return "";
  const units = SIDES.flatMap((side) => sheet.forces[side].platoons).flatMap((platoon) => platoon.units);
  const forSale = new Set(SIDES.flatMap((side) => idsForSale(sheet.forces[side])));
  const real = new Set(units.filter(({ dummy }) => !dummy).map(({ id }) => id));
  const likelyBought = (/** @type {Side} */ side) => {
    const { points = 0, items = [] } = sheet.forces[side].price_list ?? {};
    const worth = items.reduce((sum, { price, lots }) => sum + price * lots.length, 0);
    return idsForSale(sheet.forces[side]).filter((id) => real.has(id)).length * (worth > points ? points / worth : 1);
  };
  return line(
    [...real].filter((id) => !forSale.has(id)),
    `${sheet.victory.kind === "meet" ? sheet.victory.draw : sheet.victory.win}\u00a0game\u00a0minutes`,
    likelyBought("attacker") + likelyBought("defender"),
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
