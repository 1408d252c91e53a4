// What concerns the viewer's place at the table: the invitation, the match's terms, or why he only watches.

import { button, copyField, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { waysBackIn } from "./no-seat.js";
import { notices } from "./notices.js";

/** @typedef {import("../seats.js").Seat} Seat */

const FOGGED =
  "You see only what both sides know, so that no player can spy from here. The units appear when the match ends, or sooner if both players agree. ";

export class SeatPanel {
  element = slot("section");
  /** The clock's terms, during set-up. */
  terms = slot("section");
  /** @type {HTMLElement | undefined} */
  #waysBackIn;

  /** @param {import("./table.js").Table} table @param {boolean} lacksSeat Whether he came for a seat. */
  constructor(table, lacksSeat) {
    this.table = table;
    this.lacksSeat = lacksSeat;
  }

  /** @param {View} view */
  show(view) {
    const { seat, umpire } = this.table;
    if (!seat) return void fill(this.element, !umpire && this.#forSpectator(view));
    fill(this.element, !view.result && view.vacant && !umpire && this.#emptySeat(seat, view));
    fill(this.terms, !view.result && this.#terms(seat, view));
  }

  /** @param {View} view */
  #forSpectator({ result, open_spectating: agreed }) {
    const ways = (this.#waysBackIn ??= this.#findWaysBackIn());
    const isFogged = !result && agreed.length < 2;
    const why = isFogged && html("p", {}, FOGGED, manualLink("secrecy#the-promise", "More on secrecy"));
    if (this.lacksSeat)
      return [html("h2", {}, "This browser does not hold that seat"), html("p", {}, "To get back in:"), ways, why];
    return [html("h2", {}, "You are watching"), why, ways];
  }

  #findWaysBackIn() {
    const ways = waysBackIn(this.table.screen, this.table.id);
    return this.lacksSeat ? ways : slot("details", {}, html("summary", {}, "Is one of these seats yours?"), ways);
  }

  /** @param {Seat} seat @param {View} view */
  #emptySeat({ invite }, { tournament }) {
    const once = html("p", { class: "faint" }, "The link works once.");
    if (invite) return [html("h2", {}, "Invite your opponent"), copyField("The invitation", invite), once];
    const words = tournament
      ? "Your opponent has yet to sit down, and his clock is running."
      : "The other seat is still empty. You can set up meanwhile.";
    return html("p", {}, words);
  }

  /** @param {Seat} seat @param {View} view */
  #terms(seat, { pace, board }) {
    const { screen, game, umpire } = this.table;
    const tellMe = button("Tell me when it is my move", () => notices(screen, seat));
    return (
      pace && game.isSettingUp(board) && [html("p", { class: "faint" }, pace.text), !umpire && html("p", {}, tellMe)]
    );
  }
}
