// Goes over a finished match, hand-over by hand-over, through either side's eyes or with the fog lifted.

import { refuse } from "../actions.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { SIDES, nameOf } from "../sides.js";
import { factsOf, isLogged } from "./facts.js";

export class Replay {
  element = slot("section", { class: "replay", "aria-label": "Replay" });
  isOpen = false;
  /** The step and the viewpoint that were last asked for. @type {{step: number, role: Side | null}} */
  #wanted = { step: 1, role: null };
  /** @type {Map<number, () => HTMLElement[]>} */
  #remarks = new Map();
  #slider = slot("input", {
    type: "range",
    min: 0,
    "aria-label": "Hand-overs into the match",
    input: () => this.#go({ step: this.#slider.valueAsNumber }).catch((failure) => refuse(this.#slider, failure)),
  });
  #steps = slot("p", { class: "row" }, this.#stepper("Back", -1), this.#slider, this.#stepper("Next", 1));

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {{step: number, role?: Side}} at @param {() => HTMLElement[]} [remark] What to show at that step. */
  async open(at = { step: 1 }, remark) {
    if (remark) this.#remarks.set(at.step, remark);
    await this.#go(at);
    this.table.panel.scrollToTop();
    this.#slider.focus();
  }

  #close() {
    [this.isOpen, this.#wanted] = [false, { ...this.#wanted }];
    fill(this.element);
    this.table.showPresent();
    this.table.controller.select(null);
  }

  /** @param {string} label @param {number} by */
  #stepper(label, by) {
    const go = () => this.#go({ step: Math.min(Math.max(this.#wanted.step + by, 0), Number(this.#slider.max)) });
    return button(label, go, { "data-repeats": true });
  }

  /** @param {{step?: number, role?: Side | null}} change */
  async #go(change) {
    const { step, role } = (change = this.#wanted = { ...this.#wanted, ...change });
    const ask = (/** @type {number} */ step) => this.table.connection.request("replay", { type: "replay", step, role });
    const [{ replay: moment }, { replay: before }] = await Promise.all([ask(step), ask(Math.max(step - 1, 0))]);
    if (change !== this.#wanted) return;
    this.isOpen = true;
    this.#draw(moment, role);
    // A move's facts do not say where it began, but the step before does.
    const game = this.table.newGame();
    game.rememberBoard?.(before.board);
    const facts = moment.reports.flatMap(factsOf).map((fact) => game.remember(fact));
    this.table.showPast(moment.board, role, facts);
  }

  /** @param {Wire["Moment"]} moment @param {Side | null} shown */
  #draw({ step, steps, reports }, shown) {
    this.#slider.max = String(steps);
    this.#slider.valueAsNumber = step;
    const viewpoint = (/** @type {Side | null} */ role) =>
      button(role ? `As the ${nameOf(this.table.scenario, role)}` : "No fog", () => this.#go({ role }), {
        "aria-pressed": String(role === shown),
      });
    const events = reports.filter(isLogged).map(({ text }) => html("li", {}, text));
    fill(
      this.element,
      button("×", () => this.#close(), { class: "dismiss", "aria-label": "Leave the replay" }),
      html("h2", {}, `Replay: ${step} of ${steps}`),
      this.#steps,
      html("p", { class: "row verbs" }, [null, ...SIDES].map(viewpoint)),
      this.#remarks.get(step)?.(),
      html("ol", { class: "draft", "aria-live": "polite" }, events),
    );
  }
}
