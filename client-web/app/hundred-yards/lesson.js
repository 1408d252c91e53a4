// The guided first game: shows the server's lesson text, and rings the hexes of the suggested order.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { aimOf } from "./verbs.js";

export class Lesson {
  element = slot("section", { class: "lesson", "aria-label": "The lesson", "aria-live": "polite" });

  /** @param {import("./map.js").HexMap} map @param {import("./orders.js").Orders} orders @param {(order: Order) => void} give */
  constructor(map, orders, give) {
    this.map = map;
    this.orders = orders;
    this.give = give;
  }

  /** @param {View} view */
  show({ lesson, prompt, result, board }) {
    if (!lesson || board.ruleset !== "hundred-yards") return;
    // The tutor answers at once, so the text for its turn would only flicker.
    if (!prompt && !result) return this.map.hint([]);
    const order = /** @type {Order | undefined} */ (lesson.suggestion?.order);
    const forUnit = order && "unit" in order ? order : null;
    this.orders.suggested = forUnit;
    const unit = board.units.find(({ id }) => id === forUnit?.unit);
    this.map.hint([unit?.hex, forUnit && aimOf(forUnit, board)].flatMap((hex) => hex ?? []));
    const how = "Choose the unit, on the map or in the list, and then the ringed hex.";
    fill(
      this.element,
      html("h2", {}, lesson.title),
      html("p", {}, lesson.text),
      lesson.suggestion &&
        forUnit &&
        html("p", { class: "faint" }, `Next: ${lesson.suggestion.text} `, board.turn === 1 && how),
      forUnit &&
        html(
          "p",
          {},
          button("Do it for me", () => this.give(forUnit)),
        ),
      result && html("p", {}, html("a", { href: "./" }, "Choose a scenario")),
    );
    this.element.classList.toggle("hands-over", Boolean(order && !forUnit));
  }
}
