// The end of a match: its result, the change in rating, the rematch, and the ways to go over it.

import { isHeldByAccount, session } from "../account/session.js";
import { errorText } from "../actions.js";
import { listingConsent } from "../aftermath/listing.js";
import { button } from "../controls.js";
import { reportOnDice } from "../dice/report.js";
import { fill, html, slot } from "../dom.js";
import { addressOf, forgetMatch, isCaptains, seats, takeSeat } from "../seats.js";
import { propose } from "./offers.js";
import { downloadRecord, fetchRecord } from "./record.js";

/** @typedef {import("../seats.js").Seat} Seat */

/** @param {{before: number, after: number}} rating */
function ratingChange({ before, after }) {
  const change = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
  return html("p", { class: "rating" }, `Your rating: ${before} → `, html("b", {}, after), ` (${change})`);
}

export class Ending {
  element = slot("section", { class: "ending", "aria-label": "The result", "aria-live": "polite" });
  #hasFollowed = false;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {View} view */
  show(view) {
    const { screen, connection, seat, summary, replay } = this.table;
    if (seat && view.bidding && !view.vacant) return this.#showOpenedBids(seat, view);
    const checkDice = async () => reportOnDice(screen, await fetchRecord(connection), seat, Boolean(view.pace?.branch));
    const mayPlayAgain = seat && isCaptains(seat) && !view.pace?.umpire && !view.vacant && !view.tournament;
    fill(
      this.element,
      html("h2", {}, this.#headline(view)),
      html("p", {}, view.result?.text),
      summary?.rating && ratingChange(summary.rating),
      mayPlayAgain && this.#rematch(seat, view),
      html(
        "p",
        { class: "row verbs" },
        button("Go over the match", () => replay.open()),
        button("Check the dice", checkDice),
        button("Download the record", () => downloadRecord(connection)),
      ),
      seat && view.listing && listingConsent(screen, view.listing, this.#seatsPlayed(seat)),
    );
  }

  /** The match that gathered the bids leads by itself to the one that is played. @param {Seat} seat @param {View} view */
  #showOpenedBids(seat, { result }) {
    const { id, screen } = this.table;
    const follow = async () => {
      const next = await this.#takeNext(seat);
      screen.go(addressOf(next), { replace: true });
      forgetMatch(id);
    };
    const draw = (/** @type {string | null} */ trouble) =>
      fill(
        this.element,
        html("h2", {}, "The bids are opened"),
        html("p", {}, result?.text),
        trouble && html("p", { class: "warning" }, trouble),
        trouble && html("p", { class: "row" }, button("Go to the match", follow, { class: "primary" })),
      );
    if (this.#hasFollowed) return;
    this.#hasFollowed = true;
    draw(null);
    follow().catch((failure) => draw(errorText(failure)));
  }

  /** @param {View} view */
  #headline({ result, side, umpire }) {
    if (!result?.winner) return "No winner";
    if (!side || umpire || this.table.passTheScreen) return `Victory for the ${result.winner}`;
    return result.winner === side ? "Victory" : "Defeat";
  }

  /** @param {Seat} seat @param {View} view */
  #rematch(seat, { offers = [], role, computer }) {
    // The computer sits down at once, so it leaves nothing to answer or take back.
    const offer = computer ? undefined : offers.find(({ matter }) => matter === "rematch");
    const isOwn = offer?.side === role;
    const refuse = () => propose(this.table, "rematch", false);
    return [
      offer && html("p", {}, html("b", {}, isOwn ? "You have offered a rematch." : "You are offered a rematch.")),
      html(
        "p",
        { class: "row rematch" },
        button(isOwn ? "Go to the rematch" : "Play again, sides swapped", () => this.#playAgain(seat), {
          class: "primary",
        }),
        offer && button(isOwn ? "Take it back" : "Decline", refuse),
      ),
    ];
  }

  /** If the account holds this seat it holds the rematch too, so that a logout closes both. @param {Seat} old */
  #takeNext(old) {
    return takeSeat(
      `matches/${old.id}/rematch`,
      {},
      old.title,
      (isHeldByAccount(old) && session()?.token) || old.token,
    );
  }

  /** At one screen he answers for both. @param {Seat} seat */
  #seatsPlayed(seat) {
    return this.table.passTheScreen ? seats().filter(({ id }) => id === seat.id) : [seat];
  }

  /** @param {Seat} seat */
  async #playAgain(seat) {
    const { screen, passTheScreen } = this.table;
    const [next] = await Promise.all(this.#seatsPlayed(seat).map((old) => this.#takeNext(old)));
    screen.go(addressOf(passTheScreen ? { id: next.id, role: "hot-seat" } : next));
  }
}
