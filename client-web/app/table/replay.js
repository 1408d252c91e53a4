// Goes over a finished match, hand-over by hand-over, through either side's eyes or with the fog lifted.

import { refuse } from "../actions.js";
import { askToBranch } from "../aftermath/branch.js";
import { compare } from "../aftermath/compare.js";
import { courseOf } from "../aftermath/course.js";
import { linkToStep } from "../aftermath/links.js";
import { Writer } from "../aftermath/writer.js";
import { button, copyField } from "../controls.js";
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
  /** It is made when a seat first opens the replay. @type {Writer | null} */
  #writer = null;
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

  /** @param {{step: number, role?: Side | null}} at @param {() => HTMLElement[]} [remark] What to show at that step. */
  async open(at = { step: 1 }, remark) {
    if (remark) this.#remarks.set(at.step, remark);
    const { seat } = this.table;
    this.#writer ??= seat && new Writer(this.table, seat, ({ step, role }) => this.#go({ step, role }));
    await this.#go(at);
    this.table.panel.scrollToTop();
    this.#slider.focus();
  }

  #close() {
    [this.isOpen, this.#wanted] = [false, { ...this.#wanted }];
    fill(this.element);
    this.#writer?.show(null);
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
    const { step, role = null } = (change = this.#wanted = { ...this.#wanted, ...change });
    const ask = (/** @type {number} */ step) => this.table.connection.request("replay", { type: "replay", step, role });
    const [{ replay: moment }, { replay: before }] = await Promise.all([ask(step), ask(Math.max(step - 1, 0))]);
    if (change !== this.#wanted) return;
    [this.isOpen, this.#wanted.step] = [true, moment.step];
    if (location.hash.includes("/replay/"))
      history.replaceState(null, "", linkToStep(this.table.id, moment.step, role));
    this.#draw(moment, role);
    // A move's facts do not say where it began, but the step before does.
    const game = this.table.newGame();
    game.rememberBoard?.(before.board);
    const facts = moment.reports.flatMap(factsOf).map((fact) => game.remember(fact));
    this.table.showPast(moment.board, role, facts);
    this.#writer?.show({ step: moment.step, role });
  }

  /** @param {number} step @param {Side | null} role */
  #showLink(step, role) {
    const { screen, id, scenario } = this.table;
    const how = role ? `as the ${nameOf(scenario, role)} saw it` : "with no fog";
    const body = [
      html(
        "p",
        {},
        `It opens step ${step}, ${how}. Anyone who has it can watch the whole match, and may see its chat.`,
      ),
      copyField("The link to this step", linkToStep(id, step, role)),
    ];
    return screen.ask({ title: "Link to this step", body, yes: "Close" });
  }

  async #showCharts() {
    const { screen, connection, scenario } = this.table;
    const { course } = await connection.request("course", { type: "course" });
    const dialog = screen.part();
    /** @type {import("../aftermath/course.js").Jump} */
    const jump = (step, words) =>
      button(words, () => this.#go({ step }).then(() => (dialog.end(), this.#slider.focus())), { class: "quiet" });
    dialog.ask({ title: "How it went", body: [courseOf(course, scenario, jump)], yes: "Close" });
  }

  /** What can be made of the step on show. @param {number} step @param {number} steps @param {Side | null} shown */
  #uses(step, steps, shown) {
    const role = shown ?? this.table.view?.role ?? "attacker";
    const branch = () => {
      if (step === steps) throw new Error("The match is over at this step. Go back to an earlier one.");
      return askToBranch(this.table, step, role);
    };
    return [
      button("What he knew", async () => this.#go({ step: await compare(this.table, { step, steps, role }) })),
      button("Charts", () => this.#showCharts()),
      button("Link to this step", () => this.#showLink(step, shown)),
      button("Play on from here", branch),
    ];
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
      html("p", { class: "row verbs" }, this.#uses(step, steps, shown)),
      this.#writer?.element,
      html("ol", { class: "draft", "aria-live": "polite" }, events),
    );
  }
}
