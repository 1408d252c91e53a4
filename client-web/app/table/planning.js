// The plan for later activations. While one of them is being planned, the table shows it, and orders go into it.

import { act } from "../actions.js";
import { uuid } from "../api.js";
import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { isYourMove } from "./facts.js";

/** Each choice, and what it risks. @type {[Wire["Unless"], string, string][]} */
const CONDITIONS = [
  ["he-reacts", "Carry on if he passes", "It runs at once, even past an enemy that your last move has found."],
  [
    "something-new",
    "Carry on unless I see something new",
    "It is safer and slower: each step waits as long as you might have, on your clock.",
  ],
];

export class Planning {
  /** Says that the table is not as it stands now. */
  banner = slot("section", { class: "ahead", "aria-label": "Planning" });
  element = slot("section", { class: "plan", "aria-label": "Your plan" });
  /** The match as it would stand in the activation that is being planned. @type {View | null} */
  view = null;
  /** How often he has stopped planning. An answer from before that must not take him back in. */
  #leavings = 0;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** The activation that is being planned, counting from 0. */
  get segment() {
    return this.table.connection.segment;
  }

  /** The orders of each segment, less those that have become impossible. @returns {(string | AnyOrder)[][]} */
  get #segments() {
    const segments = this.table.view?.plan?.segments ?? [];
    return segments.map(({ orders }) => orders.filter(({ lapses }) => !lapses).map(({ order }) => order));
  }

  get hasOrders() {
    return Boolean(this.#segments[this.segment ?? -1]?.length);
  }

  /** Whether a platoon is left to plan, after those in the plan. */
  get hasRoom() {
    return Boolean(this.table.captain) && (this.table.view?.room_to_plan ?? 0) > this.#segments.length;
  }

  /** Goes on to the first activation that has no orders yet. */
  async next() {
    await this.#close();
    if (this.hasRoom) await this.#open(this.#segments.length);
  }

  async finish() {
    await this.#close();
    this.leave();
    this.table.showCall();
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** Lets the activation that he has been drafting run. */
  async #close() {
    await this.table.queue.drain();
    if (this.table.view?.plan?.segments[this.segment ?? -1]?.unfinished) await this.#send(this.#segments);
  }

  leave() {
    if (this.view) this.#leavings++;
    [this.view, this.table.connection.segment] = [null, undefined];
    this.draw();
  }

  /** @param {number} segment */
  async #open(segment) {
    const { connection, panel } = this.table;
    const leavings = this.#leavings;
    const { view } = await connection.request("view", { type: "ahead", segment });
    if (leavings !== this.#leavings) return;
    const isSameCall = segment === this.segment;
    [this.view, connection.segment] = [view, segment];
    this.table.showCall(false, isSameCall);
    if (!isSameCall) panel.scrollToTop();
    this.draw();
  }

  /** Shows the activation again, once the plan has changed. */
  async refresh() {
    if (this.segment !== undefined) await this.#open(this.segment).catch(() => (this.leave(), this.table.showCall()));
  }

  /** Adds an order to the activation that is being planned, or takes its last one back. @param {AnyOrder} order */
  async give(order) {
    const [segments, at] = [this.#segments, this.segment ?? 0];
    const orders = (segments[at] ??= []);
    if (order.type === "undo") orders.pop();
    else orders.push(order);
    await this.#send(segments, undefined, orders);
    // The next segment has taken the place of one that is now empty, and must not take its orders.
    if (orders.length === 0 && at + 1 < segments.length) void this.finish();
    else await this.refresh();
  }

  /** @param {(string | AnyOrder)[][]} all @param {Wire["Unless"]} [unless] @param {(string | AnyOrder)[]} [open] The one that he is still drafting. */
  #send(all, unless = this.table.view?.plan?.unless, open = []) {
    const segments = all.filter((orders) => orders.length > 0);
    const unfinished = open.length > 0 ? segments.indexOf(open) : undefined;
    return this.table.connection.request("view", { type: "plan", key: uuid(), segments, unless, unfinished });
  }

  draw() {
    const { view } = this.table;
    const plan = view?.plan;
    this.table.element.classList.toggle("planning", this.view !== null);
    fill(
      this.banner,
      this.view && html("p", {}, html("b", {}, "Planning ahead. "), "The map shows how things would then stand."),
    );
    if (!view || !plan || this.view || !this.table.captain) return void fill(this.element);
    const isAboutToRun = view.prompt && !isYourMove(view) && "call" in view.board && view.board.call === "activation";
    const runNow = () => this.table.send([...this.#segments[0], "done"]);
    fill(
      this.element,
      html("h3", {}, "Your plan"),
      plan.segments.map((segment, at) => this.#drawSegment(segment, at)),
      html(
        "fieldset",
        {},
        html("legend", {}, plan.text),
        CONDITIONS.map((it) => this.#drawCondition(it, plan.unless)),
      ),
      html(
        "p",
        { class: "row verbs" },
        isAboutToRun && button("Carry it out now", runNow),
        button("Cancel the plan", () => this.#send([])),
        manualLink("by-mail#plans", "How plans work"),
      ),
    );
  }

  /** @param {Wire["PlannedSegment"]} segment @param {number} at */
  #drawSegment({ name, orders, unfinished }, at) {
    const verb = unfinished ? "Go on with" : "Change";
    const change = button(verb, () => this.#open(at), { "aria-label": `${verb} the plan for ${name}` });
    const lines = orders.map(({ text, lapses }) => html("li", { class: lapses && "lapses" }, text));
    return html(
      "div",
      { "data-key": name },
      html("p", { class: "row verbs" }, html("b", {}, name), change),
      html("ol", {}, lines),
    );
  }

  /** @param {(typeof CONDITIONS)[number]} condition @param {Wire["Unless"]} chosen */
  #drawCondition([unless, words, risk], chosen) {
    // The button shows what the server has, so it changes only once that has.
    const click = (/** @type {Event} */ event) => (
      event.preventDefault(),
      act(this.element, () => this.#send(this.#segments, unless))
    );
    const radio = html("input", { type: "radio", name: "unless", checked: unless === chosen, click });
    return html("label", {}, radio, html("span", {}, html("b", {}, `${words}. `), risk));
  }
}
