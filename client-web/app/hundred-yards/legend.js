// The key to the hex map.

import { html } from "../dom.js";
import { KEY } from "./labels.js";

/** @param {Sheet} sheet */
export const legend = (sheet) =>
  html(
    "dl",
    { class: "legend", "data-key": sheet.victory.text },
    Object.entries(KEY).flatMap(([sign, meaning]) => [html("dt", {}, sign), html("dd", {}, meaning)]),
  );
