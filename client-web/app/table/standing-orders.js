// Standing orders: those in force, and ways to give more.

import { uuid } from "../api.js";
import { act } from "../actions.js";
import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { checkbox } from "../forms.js";
import { formatDuration } from "../time.js";

const FAST_LABEL = "Answer at once. The enemy can then tell when you had nothing to answer with";

export class StandingOrders {
  /** Says when a standing order is about to answer. It is shown beside the prompt. */
  notice = slot("p", { class: "held", role: "status" });
  #summary = slot("summary");
  #list = slot("ul", { class: "standing" });
  #form = slot("select", { "aria-label": "A new standing order", change: () => this.#prepare() });
  #value = slot("input", {
    type: "number",
    value: 2,
    min: -9,
    max: 9,
    "aria-label": "The marker's value",
    hidden: true,
  });
  #hint = slot("p", { class: "faint", role: "status" });
  #fast = checkbox(FAST_LABEL, { change: ({ target }) => this.#setHasty(target) });
  /** @type {string[]} */
  #hexes = [];
  element = slot(
    "details",
    { toggle: () => this.#prepare() },
    this.#summary,
    this.#list,
    html(
      "p",
      { class: "row" },
      this.#form,
      this.#value,
      button("Give", (_, pressed) => this.#give(pressed)),
    ),
    [this.#hint, this.#fast, html("p", {}, manualLink("by-mail#standing-orders", "How standing orders work"))],
  );

  /** @param {import("./table.js").Table} table */
  constructor({ game, connection, controller }) {
    fill(
      this.#form,
      Object.entries(game.standingOrders).map(([value, words]) => html("option", { value }, words)),
    );
    this.connection = connection;
    this.controller = controller;
  }

  /** @param {View} view */
  show({ standing, pace, result }) {
    const { orders = [], hasty = false, answers_in: wait } = standing ?? {};
    const row = (/** @type {Wire["StandingOrder"]} */ { order, text }) =>
      html(
        "li",
        { "data-key": order },
        html("span", {}, text),
        button("Cancel", () => this.#change({ cancel: order }), { "aria-label": `Cancel: ${text}` }),
      );
    fill(this.#summary, `Standing orders (${orders.length})`);
    fill(this.#list, orders.map(row));
    this.#fast.querySelectorAll("input").forEach((box) => (box.checked = hasty));
    this.#fast.hidden = Boolean(pace?.brisk);
    this.element.hidden = Boolean(result);
    const when =
      wait && new Date(Date.now() + wait).toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" });
    fill(
      this.notice,
      wait ? `Your orders will answer this in about ${formatDuration(wait)} (${when}), unless you do first.` : null,
    );
  }

  #prepare() {
    const form = this.element.open ? this.#form.value : "";
    this.#value.hidden = !form.endsWith(" N");
    this.#mark([]);
    const pick = (/** @type {string} */ hex) => {
      const others = form.includes("UNIT") ? this.#hexes.filter((other) => other !== hex) : [];
      this.#mark(this.#hexes.includes(hex) ? others : [...others, hex]);
    };
    this.controller.picker = form.endsWith("HEX") ? pick : null;
    fill(
      this.#hint,
      this.controller.picker &&
        (form.includes("UNIT") ? "Choose the unit in the list, and its hexes on the map." : "Choose a hex on the map."),
    );
  }

  /** @param {string[]} hexes */
  #mark(hexes) {
    this.#hexes = hexes;
    this.controller.map.hint(hexes);
    if (hexes.length > 0) fill(this.#hint, `Chosen: ${hexes.join(", ")}`);
  }

  /** @param {HTMLElement} pressed */
  async #give(pressed) {
    const [form, unit] = [this.#form.value, this.controller.subject];
    if (form.includes("UNIT") && !unit?.isOwn) throw new Error("Choose one of your units in the list first.");
    if (form.endsWith("HEX") && this.#hexes.length === 0) throw new Error("Choose a hex on the map first.");
    const parts = { N: this.#value.value, HEX: this.#hexes.join(" "), UNIT: unit?.key };
    const give = form.replace(/\b(N|HEX|UNIT)\b/g, (part) => parts[/** @type {keyof parts} */ (part)] ?? "");
    await this.#change({ give });
    // A second Enter would otherwise give the order that heads the list.
    if (pressed.matches(":focus-visible")) this.#form.focus();
    this.#form.selectedIndex = 0;
    this.#prepare();
  }

  /** @param {HTMLInputElement} box */
  async #setHasty(box) {
    if (!(await act(this.#fast, () => this.#change({ hasty: box.checked })))) box.checked = !box.checked;
  }

  /** @param {{give?: string, cancel?: string, hasty?: boolean}} change */
  #change(change) {
    return this.connection.request("view", { type: "standing", key: uuid(), ...change });
  }
}
