// The coach: a suggestion on request against the computer, and after any match the decisions that cost most.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";

/** @param {Choice[]} orders */
const listOf = (orders) =>
  html(
    "ol",
    { class: "draft" },
    orders.map(({ text }) => html("li", {}, text)),
  );

/** @param {Wire["Misstep"]} misstep @param {boolean} open Whether the orders are on show. */
const lessonOf = ({ turn, cost, played, better }, open) => [
  html("p", {}, html("b", {}, turn ? `Turn ${turn}` : "Set-up"), ` cost about ${cost} in 100 of your chances.`),
  html("p", {}, `Better: ${better.why}`),
  html(
    "details",
    { open },
    html("summary", {}, "Your orders, and the coach's"),
    played.length > 0 ? [html("p", {}, "You played:"), listOf(played)] : html("p", {}, "You gave no order."),
    better.orders.length > 0 && [html("p", {}, "The coach would play:"), listOf(better.orders)],
  ),
];

export class Coach {
  element = slot("section", { class: "coach", "aria-label": "The coach", "aria-live": "polite" });
  /** What he has said, and the prompt that it answers. @type {{prompt: number, advice: Wire["Suggestion"]} | null} */
  #said = null;
  /** @type {Wire["Misstep"][] | null} */
  #missteps = null;
  #isThinking = false;

  /** @param {import("./table.js").Table} table @param {import("../seats.js").Seat} seat */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
  }

  draw() {
    const { view, planning } = this.table;
    const mayAsk = view?.computer && !view.lesson && view.prompt && !planning.view;
    const advice = mayAsk && this.#said?.prompt === view.prompt?.id && this.#said?.advice;
    this.element.classList.toggle("speaks", Boolean(advice || this.#missteps));
    if (view?.result && !view.vacant) fill(this.element, this.#review());
    else
      fill(this.element, advice ? this.#advice(advice) : mayAsk && this.#asker("Ask the coach", () => this.#suggest()));
  }

  /** @param {string} label @param {() => Promise<void>} ask */
  #asker(label, ask) {
    const think = async () => {
      if (this.#isThinking) return;
      this.#isThinking = true;
      this.draw();
      await ask().finally(() => ((this.#isThinking = false), this.draw()));
      this.element.scrollIntoView({ block: "nearest" });
    };
    return html("p", { class: "row" }, button(this.#isThinking ? "The coach is thinking…" : label, think));
  }

  /** Over HTTP, since a socket would hold back his orders and the news until the answer came. @param {string} what */
  #ask(what) {
    return this.table.screen.call(`matches/${this.table.id}/${what}`, this.seat);
  }

  async #suggest() {
    await this.table.queue.drain();
    const prompt = this.table.view?.prompt?.id;
    if (prompt !== undefined) this.#said = { prompt, advice: await this.#ask("suggestion") };
  }

  /** @param {Wire["Suggestion"]} advice */
  #advice({ why, orders }) {
    const take = async () => {
      this.table.controller.select(null);
      await this.table.giveAll(orders.map(({ order }) => /** @type {string} */ (order)));
    };
    const dismiss = () => ((this.#said = null), this.draw());
    return [
      html("p", {}, html("b", {}, "The coach: "), why),
      html(
        "p",
        { class: "row" },
        orders.length > 0 && button("Add to my orders", take),
        button("Put it away", dismiss),
      ),
      orders.length > 0 && html("details", {}, html("summary", {}, "The orders"), listOf(orders)),
    ];
  }

  #review() {
    const ask = async () => void (this.#missteps = await this.#ask("review"));
    if (!this.#missteps) return this.#asker("What cost me most?", ask);
    if (this.#missteps.length === 0) return html("p", {}, "The coach found no decision of yours that cost much.");
    return [
      html("h3", {}, "What cost you most"),
      html("p", { class: "faint" }, "Judged by what your side knew then. The costs are estimates."),
      ...this.#missteps.map((misstep) => this.#misstep(misstep)),
    ];
  }

  /** @param {Wire["Misstep"]} misstep */
  #misstep(misstep) {
    const show = () =>
      this.table.replay.open({ step: misstep.step, role: this.seat.role }, () => lessonOf(misstep, true));
    return html(
      "article",
      {},
      lessonOf(misstep, false),
      html("p", { class: "row" }, button("See the table then", show)),
    );
  }
}
