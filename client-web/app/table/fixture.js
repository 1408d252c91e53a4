// A match's place in a tournament: the round clock, and the way on to the next game.

import { html, refill } from "../dom.js";
import { Countdown, follow } from "../tournaments/follow.js";
import { goToNewMatch, pageOf, tokenFor } from "../tournaments/passes.js";

/** Time to read the result, before being taken to a game that has begun. */
const BREATHER_MS = 8000;

export class Fixture {
  element = html("section", { class: "fixture", "aria-label": "The tournament" });
  #isWaiting = false;

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.leaving = leaving;
    this.clock = new Countdown(leaving);
  }

  /** @param {View} view */
  show({ tournament, result, role }) {
    if (!tournament) return;
    const { id, text, ends_in: endsIn, last_turn: lastTurn } = tournament;
    this.clock.clear();
    refill(
      this.element,
      html(
        "p",
        { class: "faint" },
        html("a", { href: pageOf("tournament", id), "data-key": "back" }, text),
        endsIn != null && [" The round has ", this.clock.of(endsIn, true), " left."],
      ),
      lastTurn != null &&
        !result &&
        html("p", { class: "warning" }, `Time has been called. Turn ${lastTurn} is the last.`),
      result &&
        html(
          "p",
          {},
          html("a", { href: pageOf("tournament", id) }, "Back to the tournament"),
          role && ". Your next game will open by itself.",
        ),
    );
    if (!result || !role || this.#isWaiting) return;
    this.#isWaiting = true;
    const goOn = async (/** @type {Tournament} */ view) =>
      view.you?.bid_for ? location.assign(pageOf("tournament", id)) : goToNewMatch(view);
    setTimeout(() => follow(id, tokenFor(id, "player"), this.leaving, goOn).catch(() => null), BREATHER_MS);
  }
}
