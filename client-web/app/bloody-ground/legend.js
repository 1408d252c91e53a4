// The key to the table.

import { html } from "../dom.js";

/** @param {BattleSheet} sheet */
export function legend(sheet) {
  const entries = sheet.terrain.flatMap(({ name, going }) => [html("dt", {}, name), html("dd", {}, going)]);
  return html("dl", {}, entries);
}
