// The tournament's part of a match: the round clock and the time used, and afterwards where the player goes next.

import { fill, html, slot } from "../dom.js";
import { SIDES, nameOf } from "../sides.js";
import { formatDuration } from "../time.js";
import { countdown } from "../tournaments/countdown.js";
import { Follower } from "../tournaments/follower.js";
import { pageOf } from "../tournaments/passes.js";
import { winner } from "../tournaments/sections.js";
import { Whereabouts } from "../tournaments/whereabouts.js";

/** Time to read the result, before being taken to a game that has begun. */
const READING_MS = 8000;
/** The server counts a difference of no more than this as none. */
const LEVEL_MS = 5000;

export class TournamentPanel {
  element = slot("section", { class: "fixture", "aria-label": "The tournament" });
  /** The match's last view, and when it came. @type {{view: View, fixture: Wire["Fixture"], at: number} | null} */
  #last = null;
  /** @type {Whereabouts | null} */
  #whereabouts = null;
  #mayLeave = false;

  /** @param {import("../screen.js").Screen} screen @param {Scenario} scenario */
  constructor(screen, scenario) {
    this.screen = screen;
    this.scenario = scenario;
  }

  /** @param {View} view */
  show(view) {
    const { tournament: fixture, role, result } = view;
    if (!fixture) return;
    const hasJustEnded = result && !this.#last?.view.result;
    this.#last = { view, fixture, at: Date.now() };
    if (!this.#whereabouts) {
      this.#whereabouts = new Whereabouts(new Follower(this.screen, fixture.id, role ? "player" : null, this.#draw));
      this.screen.every(1000, this.#draw);
    }
    const { follower } = this.#whereabouts;
    follower.isIdle = !result;
    if (hasJustEnded) {
      follower.wake();
      this.screen.sleep(READING_MS).then(() => (this.#mayLeave = true));
    }
    this.#draw();
  }

  #draw = () => {
    if (!this.#last || !this.#whereabouts) return;
    const [{ view, fixture }, { follower }] = [this.#last, this.#whereabouts];
    const href = pageOf("tournament", fixture.id);
    const parts = view.result
      ? [this.#afterwards(view, this.#whereabouts, href)]
      : [html("p", { class: "place" }, html("a", { href }, fixture.text)), ...this.#clocks(this.#last)];
    fill(this.element, follower.notices(), parts);
    if (!this.#mayLeave) return;
    if (follower.view?.you?.bid_for) this.screen.go(href);
    else this.#whereabouts.openNewMatch();
  };

  /** @param {{view: View, fixture: Wire["Fixture"], at: number}} last */
  #clocks({ view, fixture: { ends_in: left, last_turn: lastTurn, used }, at }) {
    if (!used || (left == null && lastTurn == null)) return [];
    // It keeps counting between views, since one long move can change who has used more.
    const running = view.clocks?.running ?? view.waiting_for;
    const [attacker, defender] = SIDES.map((side) => used[side] + (running.includes(side) ? Date.now() - at : 0));
    const [slower, gap] = [nameOf(this.scenario, SIDES[attacker > defender ? 0 : 1]), Math.abs(attacker - defender)];
    const balance = gap > LEVEL_MS ? `The ${slower} have used ${formatDuration(gap)} more.` : "Time used is level.";
    const called = `Time has been called. Turn ${lastTurn} is the last. If it does not decide the match, whoever has used more time loses.`;
    return [
      html("p", { class: "faint" }, left != null && ["The round has ", countdown(left, at), " left. "], balance),
      lastTurn != null && html("p", { class: "warning" }, called),
    ];
  }

  /** @param {View} match @param {Whereabouts} whereabouts @param {string} href */
  #afterwards(match, whereabouts, href) {
    const { view } = whereabouts.follower;
    // For a moment, the tournament has not heard that this match is over.
    const you = view?.you?.playing !== match.id && view?.you;
    return html(
      "div",
      { class: "afterwards" },
      view && winner(view),
      html(
        "div",
        { class: "you" },
        view && (you ? whereabouts.draw(view, you) : html("p", {}, view.status)),
        html("a", { class: "back", href }, "Back to the tournament"),
      ),
    );
  }
}
