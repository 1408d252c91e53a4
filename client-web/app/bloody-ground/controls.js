// The buttons and fields of the selected unit. They can do everything that dragging can.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { INCH, clamp, compass } from "./geometry.js";
import { WAYS } from "./intent.js";
import { valuesOf } from "./units.js";

/** @typedef {import("./intent.js").Intent} Intent */
/** @typedef {{label: string, step: number, get: () => number, set: (value: number) => void}} Field */

/** @type {Record<string, string>} */
const HINTS = {
  place: "Drag it, or tap where it should stand. Drag ↻ to turn it.",
  manoeuvre: "Drag it, or tap where it should go, and then drag ↻ to face it. Or tap an enemy.",
  march: "Drag it ahead, or tap where it should go, and then drag ↻ to face it.",
  wedge: "Drag it for the first manoeuvre, and then its ghost for the second.",
  shift: "Tap to its left, its right, its front or its rear.",
  shoot: "Tap an enemy in its green arc, if there is one.",
  charge: "Tap an enemy in its red arc, if there is one.",
};

/** @param {string} word */
const titled = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {Intent} intent @returns {Field[]} */
function fieldsOf(intent) {
  const length = (/** @type {number} */ inches) => Math.round(clamp(inches, 0, 240) * INCH);
  const angle = (/** @type {number} */ degrees) => Math.round(degrees) % 360;
  const move = (/** @type {Partial<Point>} */ to) =>
    (intent.pose = { ...intent.pose, at: { ...intent.pose.at, ...to } });
  if (intent.verb === "place")
    return [
      { label: "East ″", step: 0.25, get: () => intent.pose.at.x / INCH, set: (x) => move({ x: length(x) }) },
      { label: "North ″", step: 0.25, get: () => intent.pose.at.y / INCH, set: (y) => move({ y: length(y) }) },
      { label: "Facing °", step: 5, get: () => intent.pose.facing, set: (facing) => intent.face(compass(facing)) },
    ];
  if (!intent.isMove) return [];
  const legs = Array.from({ length: intent.mostLegs }, (_, nth) => {
    const leg = () => {
      while (intent.legs.length <= nth) intent.legs.push({ pivot: 0, forward: 0 });
      return intent.legs[nth];
    };
    /** @type {Field[]} */
    const both = [
      {
        label: nth ? "2nd pivot °" : "Pivot °",
        step: 5,
        get: () => intent.legs[nth]?.pivot ?? 0,
        set: (by) => (leg().pivot = angle(by)),
      },
      {
        label: nth ? "2nd leg ″" : "Forward ″",
        step: 0.5,
        get: () => (intent.legs[nth]?.forward ?? 0) / INCH,
        set: (by) => (leg().forward = length(by)),
      },
    ];
    return both.slice(intent.mayPivotFirst ? 0 : 1);
  });
  return [
    ...legs.flat(),
    { label: "Last pivot °", step: 5, get: () => intent.lastPivot, set: (by) => (intent.lastPivot = angle(by)) },
  ];
}

export class Controls {
  #verbs = slot("div", { class: "verbs", role: "group", "aria-label": "Kinds of order" });
  #verdict = slot("p", { class: "verdict", role: "status", tabindex: 0 });
  #give = button("Give the order", () => this.planner.give(), { class: "primary", disabled: true });
  /** Under the map, where a thumb can reach it. */
  bar = slot("div", { class: "bar" }, this.#verbs, this.#verdict, this.#give);
  panel = slot("section", { "aria-label": "The selected unit" });
  /** The hint shown while no unit is selected. */
  idle = "";
  /** Each brings one control up to date. @type {(() => void)[]} */
  #refreshers = [];

  /** @param {import("./planner.js").Planner} planner */
  constructor(planner) {
    this.planner = planner;
  }

  draw() {
    const { unit, intent, verbs } = this.planner;
    const verb = (/** @type {import("./intent.js").Verb} */ verb) =>
      button(titled(verb), () => this.planner.choose(verb), { "aria-pressed": String(verb === intent?.verb) });
    fill(this.#verbs, verbs.map(verb));
    this.#refreshers = [];
    fill(
      this.panel,
      unit && html("h2", {}, unit.name),
      unit && html("p", { class: "faint" }, `${titled(unit.remarks.join(", "))}. ${titled(valuesOf(unit.troops))}.`),
      intent &&
        html(
          "p",
          { class: "row measures" },
          fieldsOf(intent).map((field) => this.#field(field)),
        ),
      intent && html("p", { class: "row verbs" }, this.#aims(intent)),
    );
    this.show();
  }

  focus() {
    (this.#verbs.querySelector("button") ?? this.panel.querySelector("input"))?.focus();
  }

  /** @param {Field} field */
  #field({ label, step, get, set }) {
    const input = html("input", {
      inputmode: label.endsWith("″") ? "decimal" : "text",
      "data-key": label,
      input: () => {
        const value = Number(
          input.value
            .replace(",", ".")
            .replace("−", "-")
            .replace(/\s*(["″”°]|in(ch(es)?)?)\s*$/i, ""),
        );
        const isSound = Number.isFinite(value) && (value >= 0 || label.endsWith("°"));
        input.ariaInvalid = String(!isSound);
        if (isSound) set(value);
        this.planner.changed();
      },
      keydown: (/** @type {KeyboardEvent} */ event) => {
        const by = { ArrowUp: step, ArrowDown: -step }[event.key];
        if (event.key === "Enter") this.#give.click();
        if (!by) return;
        event.preventDefault();
        set(get() + by);
        show();
        this.planner.changed();
      },
    });
    const show = () => ([input.value, input.ariaInvalid] = [String(Number(get().toFixed(2))), "false"]);
    this.#refreshers.push(() => document.activeElement === input || show());
    show();
    return html("label", {}, label, input);
  }

  /** The targets and the ways to shift. @param {Intent} intent */
  #aims(intent) {
    const { planner } = this;
    const toggle = (
      /** @type {string} */ label,
      /** @type {() => boolean} */ isOn,
      /** @type {(isOn: boolean) => void} */ turn,
    ) => {
      const element = button(label, () => (turn(!isOn()), planner.changed()));
      this.#refreshers.push(() => (element.ariaPressed = String(isOn())));
      return element;
    };
    const shootsOnTheMove = intent.verb === "manoeuvre" && intent.unit.troops.missile;
    const targets = shootsOnTheMove ? planner.enemiesInRange : planner.targetsOf(intent.verb);
    const ways = intent.mayShift && planner.verbs.includes("shift") ? WAYS : [];
    return [
      ...targets.map(({ key, name }) =>
        toggle(
          `${shootsOnTheMove ? "Shoot at" : "At"} ${name}`,
          () => intent.target === key,
          (isOn) => (intent.target = isOn ? key : null),
        ),
      ),
      ...ways.map((way) =>
        toggle(
          `Shift ${way}`,
          () => intent.way === way,
          (isOn) => (intent.way = isOn ? way : null),
        ),
      ),
    ];
  }

  show() {
    const { unit, intent, verdict } = this.planner;
    this.#refreshers.forEach((refresh) => refresh());
    const unread =
      this.panel.querySelector("[aria-invalid=true]") &&
      "Give inches or degrees as a number, such as 2.5. A distance cannot be negative.";
    const hint = intent ? HINTS[intent.verb] : unit ? `${unit.name}: ${unit.remarks.join(", ")}.` : this.idle;
    const words = unread || (intent?.order && `${verdict.text} ${this.planner.tip}`.trim()) || hint || "";
    if (words !== this.#verdict.textContent) fill(this.#verdict, words);
    this.#verdict.classList.toggle("refused", Boolean(unread || (intent?.order && verdict.isRefused)));
    this.bar.ariaBusy = String(!this.planner.isSettled);
    this.#give.disabled = !intent?.order || verdict.isRefused || Boolean(unread);
  }
}
