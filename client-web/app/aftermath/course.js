// How a finished match went: its turning points, and its score, losses and luck by turn.

import { textTable } from "../controls.js";
import { html } from "../dom.js";
import { SIDES, nameOf } from "../sides.js";
import { chart } from "./chart.js";

/** @typedef {(step: number, words: string) => HTMLElement} Jump Makes a control that leads to a step of the replay. */

/** The turn that a step is in. @param {Wire["Course"]} course @param {number} step */
export const turnAt = ({ turns }, step) => turns.find((end) => end.step >= step)?.turn ?? 0;

/** @param {Wire["Course"]} course @param {Scenario} scenario @param {Jump} jump */
export function courseOf(course, scenario, jump) {
  const { turns, losses_in: unit, turning_points: points } = course;
  if (!turns.some(({ turn }) => turn > 0)) return html("p", { class: "empty" }, "It ended before the first turn.");
  const bySide = (/** @type {"losses" | "luck"} */ measure) =>
    SIDES.map((side) => ({ name: nameOf(scenario, side), look: side, values: turns.map((end) => end[measure][side]) }));
  const better = scenario.ruleset === "hundred-yards" ? "Lower" : "Higher";
  const score = { name: "The score", look: "total", values: turns.map(({ score }) => score) };
  const charts = [
    { title: "Score", hint: `${better} is better for the ${nameOf(scenario, "attacker")}.`, lines: [score] },
    { title: "Losses", hint: `In ${unit}, so far.`, lines: bySide("losses") },
    {
      title: "Luck",
      hint: "Hits so far, above or below what the odds of its shots would give.",
      lines: bySide("luck"),
    },
  ];
  const [numbers, marked] = [turns.map(({ turn }) => turn), points.map(({ step }) => turnAt(course, step))];
  const columns = charts.flatMap(({ title, lines }) =>
    lines.map(({ name, values }) => ({ title: lines.length > 1 ? `${title}: ${name}` : title, values })),
  );
  const rows = turns.map(({ turn, step }, at) => [
    jump(step, turn > 0 ? `Turn ${turn}` : "Set-up"),
    ...columns.map(({ values }) => values[at]),
  ]);
  const table = textTable(["End of", ...columns.map(({ title }) => title)], rows);
  const jumps = points.map(({ step, text }) => html("li", {}, jump(step, text)));
  return html(
    "div",
    { class: "course" },
    points.length > 0 && [html("h3", {}, "Turning points"), html("ul", { class: "turning-points" }, jumps)],
    html(
      "div",
      { class: "turn-charts" },
      charts.map((it) => chart(it, numbers, marked)),
    ),
    html("details", {}, html("summary", {}, "The charts as a table"), html("div", {}, table)),
  );
}
