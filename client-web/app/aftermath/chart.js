// A small line chart by turn.

import { html, svg } from "../dom.js";

/** @typedef {{name: string, look: string, values: number[]}} Line */

const [WIDTH, HEIGHT] = [320, 140];
const PLOT = { left: 36, right: WIDTH - 12, top: 10, bottom: HEIGHT - 22 };
const MOST_TURN_LABELS = 8;

/** A few round values that span all of these, and zero. @param {number[]} values */
function ticksFor(values) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const least = Math.max((high - low) / 4, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  const first = Math.floor(low / gap);
  return Array.from({ length: Math.max(Math.ceil(high / gap) - first, 1) + 1 }, (_, nth) => (first + nth) * gap);
}

/**
 * @param {{title: string, hint: string, lines: Line[]}} chart
 * @param {number[]} turns One for each of a line's values.
 * @param {number[]} marked The turns to draw attention to.
 */
export function chart({ title, hint, lines }, turns, marked) {
  const ticks = ticksFor(lines.flatMap(({ values }) => values));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const xOf = (/** @type {number} */ at) => PLOT.left + ((PLOT.right - PLOT.left) * at) / Math.max(turns.length - 1, 1);
  const yOf = (/** @type {number} */ value) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  const level = (/** @type {number} */ tick) => [
    svg("path", { class: tick === 0 ? "zero" : "level", d: `M${PLOT.left} ${yOf(tick)}H${PLOT.right}` }),
    svg("text", { x: PLOT.left - 7, y: yOf(tick) + 4, "text-anchor": "end" }, tick),
  ];
  const column = (/** @type {number} */ turn, /** @type {number} */ at) => [
    marked.includes(turn) && svg("path", { class: "swing", d: `M${xOf(at)} ${PLOT.top}V${PLOT.bottom}` }),
    at % Math.ceil(turns.length / MOST_TURN_LABELS) === 0 &&
      svg("text", { x: xOf(at), y: HEIGHT - 4, "text-anchor": "middle" }, turn),
  ];
  const line = (/** @type {Line} */ { look, values }) =>
    svg(
      "g",
      { class: `series ${look}` },
      svg("path", { d: `M${values.map((value, at) => `${xOf(at)} ${yOf(value)}`).join("L")}` }),
      values.map((value, at) => svg("circle", { cx: xOf(at), cy: yOf(value), r: 2.5 })),
    );
  const key = (/** @type {Line} */ { name, look }) => html("span", { class: `series ${look}` }, name);
  const ends = lines.map(({ name, values }) => `${name} ended at ${values.at(-1)}.`);
  const looks = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${title} by turn. ${ends.join(" ")}` };
  return html(
    "figure",
    { class: "turn-chart" },
    html("figcaption", {}, html("b", {}, `${title} by turn`), lines.length > 1 && lines.map(key)),
    svg("svg", looks, turns.flatMap(column), ticks.flatMap(level), lines.map(line)),
    html("p", { class: "faint" }, hint),
  );
}
