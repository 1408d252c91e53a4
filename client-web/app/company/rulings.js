// The form for an umpire's ruling. Its unit and its place can be chosen on the map.

import { button } from "../controls.js";
import { html, slot } from "../dom.js";
import { choice, field, form } from "../forms.js";

const DEEDS = {
  move: "Move",
  add: "Put on the map",
  remove: "Remove, as a loss",
  harm: "Harm by one step",
  restore: "Restore to good order",
  reveal: "Reveal to its enemy",
};
const WITH_A_PLACE = ["move", "add"];

export class Rulings {
  #to = slot("input", { "aria-label": "Where", placeholder: "Where", autocomplete: "off" });
  #place = slot(
    "p",
    { class: "row" },
    this.#to,
    button("Pick on the map", () => this.#pick()),
  );

  /** @param {import("../table/table.js").Table} table @param {(ruling: Wire["Intervention"]) => Promise<unknown>} rule */
  constructor(table, rule) {
    this.table = table;
    this.rule = rule;
    const fields = [
      choice("Ruling", "deed", DEEDS),
      choice("Unit", "unit", { "": "The one chosen on the map", ...table.game.listedUnits() }),
      this.#place,
      field("Your reason, for the record", { name: "reason", autocomplete: "off" }),
    ];
    const change = (/** @type {Event & {target: HTMLSelectElement}} */ { target }) => {
      if (target.name === "deed") this.#place.hidden = !WITH_A_PLACE.includes(target.value);
    };
    const rulingForm = form(fields, "Rule", (values, sent) => this.#send(values, sent));
    this.element = slot("details", { change }, html("summary", {}, "Make a ruling"), rulingForm);
  }

  #pick() {
    const { controller, panel } = this.table;
    panel.settle();
    this.#to.value = "";
    this.#to.placeholder = "Tap the map";
    controller.picker = (place) => {
      [this.#to.value, this.#to.placeholder, controller.picker] = [place, "Where", null];
      controller.map.hint([place]);
    };
  }

  /** @param {Record<string, any>} values @param {HTMLFormElement} sent */
  async #send({ deed, unit, reason }, sent) {
    const { controller } = this.table;
    unit ||= controller.subject?.key;
    if (!unit) throw new Error("Choose a unit on the map, or in the list.");
    await this.rule({ deed, unit, reason, to: (WITH_A_PLACE.includes(deed) && this.#to.value.trim()) || null });
    // With no reason left in the form, a second press cannot harm a unit twice.
    sent.reset();
    this.#place.hidden = false;
    controller.map.hint([]);
    return "It is ruled, and in the record.";
  }
}
