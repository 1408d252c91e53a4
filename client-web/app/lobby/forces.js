// A side's order of battle, with a picture of each unit.

import { SCALE } from "../bloody-ground/projection.js";
import { trayClass, trayParts } from "../bloody-ground/trays.js";
import { valuesOf as valuesOfTroops } from "../bloody-ground/units.js";
import { html, svg } from "../dom.js";
import { counterIcon } from "../hundred-yards/counters.js";
import { freshPiece } from "../hundred-yards/pieces.js";
import { limitsOf, looksAxis, valuesOf } from "../hundred-yards/sheet.js";

/** @param {SVGElement} picture @param {string} name @param {string} values */
const unit = (picture, name, values) =>
  html("li", {}, picture, html("div", {}, html("b", {}, name), " ", html("div", { class: "faint" }, values)));

/** @param {Sheet} sheet @param {Side} side */
function platoonsOf(sheet, side) {
  const { platoons, mortars, works = [] } = sheet.forces[side];
  const counter = (/** @type {Counter} */ it) =>
    unit(counterIcon(freshPiece(it, looksAxis(sheet, side))), it.name, `${valuesOf(it)}${it.hidden ? ", hidden" : ""}`);
  const platoon = (/** @type {Wire["Platoon"]} */ { name, support, arrives, arrives_on: die, units }) => [
    html(
      "p",
      {},
      name,
      support && " (support)",
      arrives != null && `, from minute ${arrives}`,
      die && `, on a die of ${die} or less`,
    ),
    html("ul", {}, units.map(counter)),
  ];
  const mortar = (/** @type {Wire["Mortar"]} */ it) => [it.name, ...limitsOf(it)].join(", ");
  const shells = mortars.length > 0 && html("p", {}, `Mortars: ${mortars.map(mortar).join("; ")}`);
  const kinds = works.map(({ kind }) => kind);
  const stock = [...new Set(kinds)].map((kind) => `${kind} × ${kinds.filter((it) => it === kind).length}`);
  return [...platoons.flatMap(platoon), shells, stock.length > 0 && html("p", {}, `Works: ${stock.join(", ")}`)];
}

/** @param {BattleSheet} sheet @param {Side} side */
function armyOf({ armies }, side) {
  const { units } = armies[side];
  // One scale for the whole army, with room for the point of a front.
  const width = Math.max(...units.map((troops) => troops.width)) / SCALE + 6;
  const line = (/** @type {Troops} */ troops) => {
    const { id, name, strength, start, depth } = troops;
    const [tray, height] = [{ id, side, strength, shaken: false, pose: { ...start, facing: 0 } }, depth / SCALE + 12];
    const frame = { class: "map", viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`, "aria-hidden": "true" };
    const picture = svg("svg", frame, svg("g", { class: trayClass(tray, []) }, trayParts(troops, tray, [])));
    return unit(picture, name, `${strength} strong, ${valuesOfTroops(troops)}`);
  };
  return html("ul", { class: "army" }, units.map(line));
}

/** @param {Scenario} scenario @param {Side} side */
export const force = ({ sheet }, side) =>
  html(
    "div",
    { class: "force" },
    sheet.ruleset === "hundred-yards" && platoonsOf(sheet, side),
    sheet.ruleset === "bloody-ground" && armyOf(sheet, side),
  );
