// The card of a guided first game: the server's lesson, and the order that it suggests.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";

export class LessonCard {
  element = slot("section", { class: "lesson", "aria-label": "The lesson", "aria-live": "polite" });

  /** @param {(order: AnyOrder) => unknown} give */
  constructor(give) {
    this.give = give;
  }

  /** Gives the suggested order, if that is for a unit. @param {View} view @param {string} how To give it by hand, said in turn 1. */
  show({ lesson, prompt, result, board }, how) {
    const order = /** @type {AnyOrder | undefined} */ (prompt ? lesson?.suggestion?.order : undefined);
    const forUnit = order && "unit" in order ? order : null;
    this.element.closest(".panel")?.classList.toggle("hands-over", Boolean(order && !forUnit));
    // The tutor answers at once, so the text for its turn would only flicker.
    if (!lesson || (!prompt && !result)) return forUnit;
    fill(
      this.element,
      html("h2", {}, lesson.title),
      html("p", {}, lesson.text),
      forUnit && [
        html("p", { class: "next" }, `Next: ${lesson.suggestion?.text} `, "turn" in board && board.turn === 1 && how),
        // Each suggestion has a button of its own, so that a second Enter does not take the next.
        html(
          "p",
          { class: "row" },
          button("Do it for me", () => this.give(forUnit), { "data-key": prompt?.id }),
        ),
      ],
      result && html("p", {}, html("a", { href: "./#scenarios" }, "Choose a scenario")),
    );
    return forUnit;
  }
}
