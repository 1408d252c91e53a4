// The fields in which a move or a deployment is typed.

import { html } from "../dom.js";
import { INCH } from "./geometry.js";
import { readNumber } from "./numbers.js";

/** @typedef {import("./intent.js").Intent} Intent */
/**
 * @typedef {object} Field
 * @property {string} label
 * @property {"inches" | "degrees"} unit
 * @property {number} value
 * @property {(intent: Intent, value: number) => void} set
 */

/** No table is as long, in inches. */
const LONGEST = 240;
const SIGNS = { inches: "″", degrees: "°" };
const STEPS = { inches: 0.5, degrees: 5 };
const ADVICE = {
  inches: "Give inches as a number, such as 3.5 or 3 1/2.",
  degrees: "Give degrees as a number, such as 45, or -45 for the left.",
};

/** @param {string} label @param {number} length @param {(intent: Intent, length: number) => void} set @returns {Field} */
const lengthField = (label, length, set) => ({
  label,
  unit: "inches",
  value: length / INCH,
  set: (intent, inches) => set(intent, Math.round(inches * INCH)),
});

/** @param {string} label @param {number} value @param {Field["set"]} set @returns {Field} */
const angleField = (label, value, set) => ({
  label,
  unit: "degrees",
  value,
  set: (intent, degrees) => set(intent, Math.round(degrees) % 360),
});

/** @param {Intent} intent @param {number} nth */
function legOf({ legs }, nth) {
  while (legs.length <= nth) legs.push({ pivot: 0, forward: 0 });
  return legs[nth];
}

/** @param {Intent} intent @returns {Field[]} */
function fieldsOf({ verb, end, isMove, legs, mostLegs, mayPivotFirst, lastPivot }) {
  if (verb === "place")
    return [
      lengthField("East", end.at.x, (it, x) => (it.place = { ...end, at: { ...end.at, x } })),
      lengthField("North", end.at.y, (it, y) => (it.place = { ...end, at: { ...end.at, y } })),
      angleField("Facing", end.facing, (it, facing) => it.face(facing)),
    ];
  if (!isMove) return [];
  const leg = (/** @type {unknown} */ _, /** @type {number} */ nth) =>
    [
      angleField(nth ? "2nd pivot" : "Pivot", legs[nth]?.pivot ?? 0, (it, by) => (legOf(it, nth).pivot = by)),
      lengthField(nth ? "2nd leg" : "Forward", legs[nth]?.forward ?? 0, (it, by) => (legOf(it, nth).forward = by)),
    ].slice(mayPivotFirst ? 0 : 1);
  const last = angleField("Last pivot", lastPivot, (it, by) => ([it.lastPivot, it.facing] = [by, null]));
  return [...Array.from({ length: mostLegs }, leg).flat(), ...(verb === "line" ? [] : [last])];
}

/** Puts text in a field of an intent: as its value, or else with its fault. @param {Intent} intent @param {Field} field @param {string} text */
function type(intent, { label, unit, set }, text) {
  const value = text.trim() === "" && intent.isMove ? 0 : readNumber(text, unit);
  let fault;
  if (!Number.isFinite(value)) fault = ADVICE[unit];
  else if (unit === "inches" && value < 0) fault = "A distance cannot be negative.";
  else if (unit === "inches" && value > LONGEST) fault = "That is further than the table is long.";
  else set(intent, value);
  intent.typed[label] = { text, fault };
}

/** @param {number} value */
const written = (value) => String(Number(value.toFixed(2)));

/** @param {import("./planner.js").Planner} planner @param {Intent} intent @param {() => void} onEnter */
export function fields(planner, intent, onEnter) {
  const draw = (/** @type {Field} */ field) => {
    const { label, unit, value } = field;
    const { text = written(value), fault } = intent.typed[label] ?? {};
    const faultId = `fault-${label.replace(" ", "-")}`;
    const put = (/** @type {string} */ text) => planner.edit((copy) => type(copy, field, text));
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      const by = { ArrowUp: STEPS[unit], ArrowDown: -STEPS[unit] }[event.key];
      if (!by && event.key !== "Enter") return;
      event.preventDefault();
      if (by) put(written(unit === "inches" ? Math.max(value + by, 0) : value + by));
      else onEnter();
    };
    const input = html("input", {
      value: text,
      // A phone's number pad has no minus sign.
      inputmode: unit === "inches" && "decimal",
      autocomplete: "off",
      readonly: planner.isLocked,
      "aria-invalid": String(Boolean(fault)),
      "aria-describedby": fault && faultId,
      input: ({ target }) => put(target.value),
      focus: ({ target }) => fault || target.select(),
      keydown,
    });
    return [
      html("label", { "data-key": label }, `${label} ${SIGNS[unit]}`, input),
      fault && html("p", { class: "refusal", id: faultId, role: "alert" }, `${label}: ${fault}`),
    ];
  };
  return html("div", { class: "measures" }, fieldsOf(intent).flatMap(draw));
}

/** Makes each field show its `value` attribute, which one that has been typed in no longer does. @param {HTMLElement} container */
export function refreshFields(container) {
  for (const input of container.querySelectorAll("input"))
    if (input.value !== input.defaultValue) input.value = input.defaultValue;
}
