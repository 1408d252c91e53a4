// The selected unit's panel. Its buttons and fields can do everything that dragging can.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { isOnPhone } from "../map/surface.js";
import { fields, refreshFields } from "./fields.js";
import { INCH, distance, gapBetween } from "./geometry.js";
import { WAYS } from "./intent.js";
import { ruleLinks, sectionsOf, withKeywords, withModifiers } from "./manual.js";
import { valuesOf } from "./units.js";

/** @typedef {import("./intent.js").Intent} Intent */
/** @typedef {import("./ghost.js").Ghost} Ghost */

/** @type {Record<string, string>} */
const HINTS = {
  place: "Drag it, or tap where it should stand. Drag ↻ to turn it.",
  manoeuvre: "Drag it, or tap where it should go. Drag ↻ to turn it. Or tap an enemy.",
  march: "Drag it ahead, or tap where it should go. Drag ↻ to turn it at the end.",
  wedge: "Drag it for the first manoeuvre, and then its ghost for the second.",
  shift: "Tap to its left, its right, its front or its rear.",
  shoot: "Tap an enemy in its shooting arc, if there is one.",
  charge: "Tap an enemy in its charge arc, if there is one.",
  line: "Drag it ahead, and all that stand abreast of it go too.",
  join: "Tap the friend that its leader should go to.",
  stand: "It meets the charge where it stands.",
};

/** @type {Record<string, string>} */
const LABELS = { "counter-charge": "Counter", line: "Whole line", join: "Send leader" };

/** @param {string} word */
const titled = (word) => word[0].toUpperCase() + word.slice(1);

export class Panel {
  /** A status is read out only if it was on the page before its words were. */
  #verdict = slot("p", { class: "verdict", role: "status" });
  element = slot("section", { class: "orders", "aria-label": "The selected unit" });
  /** The hint shown while no unit is selected. */
  idle = "";

  /** @param {import("./planner.js").Planner} planner @param {{give: () => void, select: (key: string) => void, postings: (unit: import("./units.js").Unit) => HTMLElement[]}} actions */
  constructor(planner, actions) {
    this.planner = planner;
    this.actions = actions;
  }

  /** What the server's refusal of the unit's order is shown after. */
  get heading() {
    return this.element.querySelector("h2") ?? undefined;
  }

  draw() {
    const { unit, intent, verbs, ghosts, ghostInHand: ghost, isLocked } = this.planner;
    const before = this.#verdict.textContent;
    const verb = (/** @type {import("./intent.js").Verb} */ verb) =>
      this.#toggle(LABELS[verb] ?? titled(verb), verb === intent?.verb, () => this.planner.choose(verb));
    const isHopeless = !intent?.order || intent.isUnreadable || Boolean(ghost?.isRefused);
    const isWaiting = ghost?.isSent || (ghost?.intent.order && !ghost.isJudged);
    const left = ghosts.laid.filter((other) => other.intent.unit.key !== unit?.key && !other.isSent);
    fill(this.#verdict, intent ? this.#words(intent, ghost) : !unit && this.idle);
    this.#verdict.classList.toggle("refused", !intent?.isUnreadable && Boolean(ghost?.isRefused || ghost?.setback));
    this.#verdict.setAttribute("aria-busy", String(Boolean(isWaiting)));
    fill(
      this.element,
      unit && html("h2", {}, unit.name),
      intent && html("div", { class: "verbs", role: "group", "aria-label": "Kinds of order" }, verbs.map(verb)),
      this.#verdict,
      intent &&
        html(
          "div",
          { class: "aims" },
          intent.verb === "place" ? this.actions.postings(intent.unit) : this.#aims(intent),
        ),
      intent && fields(this.planner, intent, this.actions.give),
      intent &&
        button(isLocked ? "Sending…" : "Give the order", this.actions.give, {
          class: "primary give",
          "data-key": "give",
          disabled: isHopeless,
        }),
      left.length > 0 && html("div", { class: "left" }, "Not given yet:", left.map(this.#reminder)),
      unit &&
        html("p", { class: "faint" }, withKeywords(`${unit.remarks.join(", ")}. ${titled(valuesOf(unit.troops))}.`)),
    );
    refreshFields(this.element);
    // A long verdict may run below the edge of a phone's sheet. A field that is being typed in matters more.
    const isNews = ghost && this.#verdict.textContent !== before;
    if (isNews && !document.activeElement?.matches("input")) this.#verdict.scrollIntoView({ block: "nearest" });
  }

  reveal() {
    this.element.scrollIntoView({ block: isOnPhone() ? "start" : "nearest" });
  }

  /** Puts the focus on the first field, or else on the first button. */
  focus(prefersField = false) {
    const first = (prefersField && this.element.querySelector("input")) || this.element.querySelector("button, input");
    if (first instanceof HTMLElement) first.focus();
    return Boolean(first);
  }

  /** @param {Intent} intent @param {Ghost | undefined} ghost */
  #words(intent, ghost) {
    const rules = ruleLinks(sectionsOf({ type: intent.verb, target: intent.target }));
    if (intent.isUnreadable) return ["No order is given until its field is corrected."];
    if (ghost?.setback) {
      const stands = intent.order && !intent.isAnswer ? ` Their ${intent.verb} stays as it was.` : "";
      return [ghost.setback.text + stands, ...ruleLinks(sectionsOf(ghost.setback.order).slice(0, 1))];
    }
    if (!ghost || !intent.order) return [HINTS[intent.verb], ...rules];
    if (!ghost.verdict) return [ghost.isSent ? "Sending the order…" : "Checking the order…"];
    return [...withModifiers(`${ghost.verdict.text} ${this.planner.tip}`.trim(), ghost.verdict.forecast), ...rules];
  }

  /** @param {string} label @param {boolean} isOn @param {() => void} turn */
  #toggle(label, isOn, turn) {
    return button(label, turn, { "aria-pressed": String(isOn), disabled: this.planner.isLocked });
  }

  /** The targets and the ways to shift. @param {Intent} intent */
  #aims(intent) {
    const { planner } = this;
    const targets = intent.isMove ? this.#onTheMove(intent) : planner.targetsOf(intent.verb);
    const target = (/** @type {import("./units.js").Unit} */ enemy) =>
      this.#toggle(
        `${intent.isMove ? "Then shoot at" : enemy.isOwn ? "To" : "At"} ${enemy.name}`,
        intent.target === enemy.key,
        () => planner.attack(enemy),
      );
    const way = (/** @type {Wire["Way"]} */ way) =>
      this.#toggle(`Shift ${way}`, intent.way === way, () =>
        planner.edit((copy) => (copy.way = copy.way === way ? null : way)),
      );
    return [...targets.map(target), ...(intent.mayShift ? WAYS.map(way) : [])];
  }

  /** The enemies that may be in range once a manoeuvre is made. @param {Intent} intent */
  #onTheMove({ verb, order, target, end, unit: { troops } }) {
    const range = verb === "manoeuvre" && order ? troops.missile?.range : undefined;
    const isNear = (/** @type {import("./units.js").Unit} */ enemy) =>
      range !== undefined && distance(...gapBetween({ troops, pose: end }, enemy)) <= range + INCH;
    return this.planner.enemies.filter((enemy) => enemy.key === target || isNear(enemy));
  }

  #reminder = (/** @type {Ghost} */ { intent: { unit }, isRefused }) =>
    button(isRefused ? `${unit.name} (refused)` : unit.name, () => this.actions.select(unit.key), {
      class: isRefused && "danger",
    });
}
