// A scenario at a glance: its map with the forces on it, its length, and its card.

import { givenOf } from "../bloody-ground/army.js";
import { print as printBattle } from "../bloody-ground/print.js";
import { html, svg } from "../dom.js";
import { print as printHexes } from "../hundred-yards/print.js";
import { SIDES } from "../sides.js";
import { idsForSale } from "./price-list.js";
import { dotted, nameOfGame } from "./words.js";

/** Without what it says to one side alone, or where its hidden units and dummies start. @param {Scenario} scenario @returns {Scenario} */
export function withoutSpoilers(scenario) {
  const { sheet } = (scenario = { ...scenario, briefings: [] });
  if (sheet.ruleset !== "hundred-yards") return scenario;
  const forces = structuredClone(sheet.forces);
  const units = SIDES.flatMap((side) => forces[side].platoons).flatMap((platoon) => platoon.units);
  for (const unit of units) if (unit.hidden || unit.dummy) unit.at = null;
  return { ...scenario, sheet: { ...sheet, forces } };
}

/** @param {Scenario} scenario @param {{isCropped?: boolean, hasSpoilers?: boolean}} [options] Cropped, it fills its box, as decoration. */
export function picture(scenario, { isCropped = false, hasSpoilers = false } = {}) {
  const print = scenario.sheet.ruleset === "hundred-yards" ? printHexes : printBattle;
  const { width, height, parts } = print(hasSpoilers ? scenario : withoutSpoilers(scenario), null, null);
  const use = isCropped
    ? { preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" }
    : { role: "img", "aria-label": `The map of ${scenario.title}` };
  return svg("svg", { class: "map", viewBox: `0 0 ${width} ${height}`, ...use }, parts);
}

/** Such as `Short · 8 units · 6 turns`. @param {Scenario} scenario */
export function lengthOf({ sheet, length: size }) {
  /** @type {(units: {length: number}, limit: string, isMore: boolean) => string} */
  const line = ({ length }, limit, isMore) => {
    const count = !isMore ? `${length} units` : length ? `${length} units, and more to choose` : "Forces to choose";
    return dotted(size && nameOfGame(size), count, limit);
  };
  if (sheet.ruleset === "bloody-ground")
    return line(
      SIDES.flatMap((side) => givenOf(sheet.armies[side])),
      `${sheet.turns}\u00a0turns`,
      SIDES.some((side) => sheet.armies[side].price_list),
    );
  if (sheet.ruleset !== "hundred-yards") return "";
  const forSale = new Set(SIDES.flatMap((side) => idsForSale(sheet.forces[side])));
  const real = SIDES.flatMap((side) => sheet.forces[side].platoons).flatMap(({ units }) =>
    units.filter(({ dummy }) => !dummy),
  );
  return line(
    real.filter(({ id }) => !forSale.has(id)),
    `${sheet.victory.kind === "meet" ? sheet.victory.draw : sheet.victory.win}\u00a0game\u00a0minutes`,
    real.some(({ id }) => forSale.has(id)),
  );
}

/** @typedef {Pick<Scenario, "id" | "title" | "sides">} Named */

/** A link to a scenario's page. A summary has no map yet. @param {Scenario | Named} scenario @param {import("../dom.js").Child[]} [note] */
export function card(scenario, note) {
  const { id, title, sides } = scenario;
  const whole = "sheet" in scenario && scenario;
  return html(
    "a",
    { class: "scenario-card", href: `./#scenario/${id}` },
    html("div", { class: "art" }, whole && picture(whole, { isCropped: true })),
    html("h3", {}, title),
    html("div", {}, sides.join(" against ")),
    html("div", { class: "faint" }, whole && lengthOf(whole)),
    note && html("div", { class: "faint" }, note),
  );
}
