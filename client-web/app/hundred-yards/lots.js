// What one lot of a price list holds: its units, mortars and works, with those that are alike counted together.

import { html } from "../dom.js";
import { counterIcon } from "./counters.js";
import { KINDS } from "./labels.js";
import { freshPiece } from "./pieces.js";
import { capitalised, limitsOf, looksAxis, signed, valuesOf } from "./sheet.js";

/** @typedef {{name: string, values: unknown[], icon?: () => SVGElement}} Ware */

/** @param {string[]} ids @param {Sheet} sheet @param {Side} side @returns {Ware[]} */
function waresOf(ids, sheet, side) {
  const { platoons, mortars, works = [] } = sheet.forces[side];
  const isInLot = (/** @type {{id: string}} */ { id }) => ids.includes(id);
  const units = platoons.flatMap(({ units, airborne, arrives }) =>
    units.filter(isInLot).map((counter) => ({
      name: KINDS[counter.kind] ?? counter.name,
      values: [
        valuesOf(counter),
        counter.hidden && "hidden",
        airborne && "airborne",
        arrives && `from minute ${arrives}`,
      ],
      icon: () => counterIcon(freshPiece(counter, looksAxis(sheet, side))),
    })),
  );
  const shells = (/** @type {Wire["Mortar"]} */ it) => ({
    name: "Called from off the map",
    values: [`markers of ${signed(it.primary)} and ${signed(it.secondary)}`, ...limitsOf(it)],
  });
  return [
    ...units,
    ...mortars.filter(isInLot).map(shells),
    ...works.filter(isInLot).map(({ kind }) => ({ name: capitalised(kind), values: ["one hex"] })),
  ];
}

/** @param {string[]} ids @param {Sheet} sheet @param {Side} side */
export function contentsOf(ids, sheet, side) {
  /** @type {Map<string, Ware[]>} */
  const alike = new Map();
  for (const ware of waresOf(ids, sheet, side)) {
    const words = [ware.name, ware.values.filter(Boolean).join(", ")].filter(Boolean).join(": ");
    alike.set(words, [...(alike.get(words) ?? []), ware]);
  }
  const line = (/** @type {[string, Ware[]]} */ [words, wares]) =>
    html("li", {}, wares[0].icon?.(), html("span", {}, wares.length > 1 && `${wares.length} × `, words));
  return html("ul", { class: "lot" }, [...alike].map(line));
}
