// The tournament panel of a match: the round clock, the time used, and the redirect to the next game.

import { fill, html, slot } from "../dom.js";
import { SIDES, nameOf } from "../sides.js";
import { formatDuration, repeat } from "../time.js";
import { Countdown, pollTournament } from "../tournaments/poll.js";
import { goToNewMatch, pageOf, tokenFor } from "../tournaments/passes.js";

/** Time to read the result, before being taken to a game that has begun. */
const REDIRECT_DELAY_MS = 8000;
/** The server counts a difference of no more than this as none. */
const LEVEL_MS = 5000;

export class TournamentPanel {
  element = slot("section", { class: "fixture", "aria-label": "The tournament" });
  #isWaiting = false;
  #used = slot("span");
  /** The player's next game, which may be the same game on cardboard. */
  #next = slot("p", { role: "status" });
  /** @type {{view: View, at: number} | null} */
  #last = null;

  /** @param {import("../screen.js").Screen} screen @param {Scenario} scenario */
  constructor({ signal }, scenario) {
    this.scenario = scenario;
    this.signal = signal;
    this.clock = new Countdown(signal);
    repeat(500, signal, () => this.#drawUsed());
  }

  /** Shows who has used more time. It keeps counting between views, since one long move can change the answer. */
  #drawUsed() {
    const { view, at = 0 } = this.#last ?? {};
    const used = view?.tournament?.used;
    if (!used) return;
    const running = view.clocks?.running ?? view.waiting_for;
    const [attacker, defender] = SIDES.map((side) => used[side] + (running.includes(side) ? Date.now() - at : 0));
    const [slower, gap] = [
      nameOf(this.scenario, attacker > defender ? "attacker" : "defender"),
      Math.abs(attacker - defender),
    ];
    const words = gap > LEVEL_MS ? ` The ${slower} have used ${formatDuration(gap)} more.` : " Time used is level.";
    if (words !== this.#used.textContent) fill(this.#used, words);
  }

  /** @param {View} view */
  show(view) {
    const { tournament, result, role } = view;
    if (!tournament) return;
    const { id, text, ends_in: endsIn, last_turn: lastTurn } = tournament;
    const isLastTurn = lastTurn != null && !result;
    this.#last = { view, at: Date.now() };
    this.#drawUsed();
    this.clock.clear();
    fill(
      this.element,
      html(
        "p",
        { class: "faint" },
        html("a", { href: pageOf("tournament", id), "data-key": "back" }, text),
        endsIn != null && [" The round has ", this.clock.of(endsIn, true), " left."],
        (endsIn != null || isLastTurn) && this.#used,
      ),
      isLastTurn &&
        html(
          "p",
          { class: "warning" },
          `Time has been called. Turn ${lastTurn} is the last. If it does not decide the match, whoever has used more time loses.`,
        ),
      result && this.#next,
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
    const delay = new AbortController();
    const tell = (/** @type {Tournament} */ { you }) => fill(this.#next, you?.text);
    const goOn = async (/** @type {Tournament} */ view) => {
      tell(view);
      return view.you?.bid_for ? location.assign(pageOf("tournament", id)) : goToNewMatch(view);
    };
    pollTournament(id, tokenFor(id, "player"), AbortSignal.any([this.signal, delay.signal]), tell).catch(() => null);
    setTimeout(() => {
      delay.abort();
      pollTournament(id, tokenFor(id, "player"), this.signal, goOn).catch(() => null);
    }, REDIRECT_DELAY_MS);
  }
}
