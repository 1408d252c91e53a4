// The guided first game: shows the server's lesson text, and rings the hexes of the suggested order.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { aimOf } from "./verbs.js";

const HOW = "Choose the unit, on the map or in the list, and then the ringed hex.";

export class Lesson {
  element = slot("section", { class: "lesson", "aria-label": "The lesson", "aria-live": "polite" });
  /** The hexes of the suggested order. @type {string[]} */
  ringed = [];

  /** @param {import("./map.js").HexMap} map @param {import("./orders.js").Orders} orders @param {(order: Order) => unknown} give */
  constructor(map, orders, give) {
    this.map = map;
    this.orders = orders;
    this.give = give;
  }

  /** @param {View} view */
  show({ lesson, prompt, result, board }) {
    if (!lesson || board.ruleset !== "hundred-yards") return;
    const order = /** @type {Order | undefined} */ (prompt ? lesson.suggestion?.order : undefined);
    const forUnit = order && "unit" in order ? order : null;
    this.orders.suggested = forUnit;
    const unit = board.units.find(({ id }) => id === forUnit?.unit);
    this.ringed = [unit?.hex, forUnit && aimOf(forUnit, board)].flatMap((hex) => hex ?? []);
    this.map.hint(this.ringed);
    this.element.closest(".panel")?.classList.toggle("hands-over", Boolean(order && !forUnit));
    // The tutor answers at once, so the text for its turn would only flicker.
    if (!prompt && !result) return;
    fill(
      this.element,
      html("h2", {}, lesson.title),
      html("p", {}, lesson.text),
      forUnit && [
        html("p", { class: "next" }, `Next: ${lesson.suggestion?.text} `, board.turn === 1 && HOW),
        // Each suggestion has a button of its own, so that a second Enter does not take the next.
        html(
          "p",
          { class: "row" },
          button("Do it for me", () => this.give(forUnit), { "data-key": prompt?.id }),
        ),
      ],
      result && html("p", {}, html("a", { href: "./#scenarios" }, "Choose a scenario")),
    );
  }
}
