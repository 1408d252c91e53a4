// What the players have proposed to each other, and the buttons that answer it.

import { isHeldByAccount, session } from "../account/session.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { showDialog } from "../interim.js";
import { addressOf, seats, takeSeat } from "../seats.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @param {Wire["Matter"]} matter @param {boolean} agree */
export const propose = ({ connection }, matter, agree) =>
  connection.request("view", { type: "propose", matter, agree });

/** Whether the opponent has an open offer of this kind. @param {View | null} view @param {Wire["Matter"]} matter */
export const isOffered = (view, matter) =>
  Boolean(view?.offers?.some((offer) => offer.matter === matter && offer.side !== view.role));

/** Asks the server whether a draw is on offer, since the view on screen may be stale after a disconnect. @param {Table} table */
const isDrawOfferedNow = async ({ connection }) =>
  isOffered((await connection.request("view", { type: "view" })).view, "draw");

/** @param {Table} table */
export async function acceptDraw(table) {
  const words = html("p", {}, "Your opponent has offered a draw. Accepting it ends the match.");
  if (!(await showDialog("Accept the draw?", [words], "Accept the draw", "Play on"))) return;
  if (!(await isDrawOfferedNow(table))) throw new Error("The offer of a draw no longer stands. You can make your own.");
  await propose(table, "draw", true);
}

/** Offers a draw. If the opponent has offered one, this confirms first, since the server would take it as acceptance. @param {Table} table */
export const offerDraw = async (table) =>
  (await isDrawOfferedNow(table)) ? acceptDraw(table) : propose(table, "draw", true);

export class Offers {
  element = slot("section", { "aria-label": "Offers", "aria-live": "polite" });

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {View} view */
  show({ offers = [], clocks, role, result, vacant, tournament }) {
    const { id, seat, fail, passTheScreen } = this.table;
    if (!role || !seat) return;
    const answer = (/** @type {string} */ label, /** @type {Wire["Matter"]} */ matter, /** @type {boolean} */ agree) =>
      button(label, () => propose(this.table, matter, agree).catch(fail));
    const row = (/** @type {string} */ words, /** @type {HTMLElement[]} */ ...buttons) =>
      html("p", { class: "row" }, html("b", {}, words), buttons);
    const accept = (/** @type {Wire["Matter"]} */ matter) =>
      matter === "draw"
        ? button("Accept the draw", () => acceptDraw(this.table).catch(fail))
        : answer(`Accept the ${matter}`, matter, true);
    const offer = (/** @type {Wire["Offer"]} */ { side, matter }) =>
      side === role
        ? row(`You have offered a ${matter}.`, answer("Take it back", matter, false))
        : row(`You are offered a ${matter}, until you hand over.`, accept(matter), answer("Decline", matter, false));
    const playing = passTheScreen ? seats().filter((held) => held.id === id) : [seat];
    // If the account holds this seat it holds the rematch too, so that a logout closes both.
    const takeRematchSeat = (/** @type {import("../seats.js").Seat} */ old) =>
      takeSeat(`matches/${id}/rematch`, {}, old.title, (isHeldByAccount(old) && session()?.token) || old.token);
    const rematch = () =>
      Promise.all(playing.map(takeRematchSeat)).then(
        ([next]) => location.assign(addressOf(passTheScreen ? { id: next.id, role: "hot-seat" } : next)),
        fail,
      );
    const isAsked = offers.some(({ side }) => side !== role);
    fill(
      this.element,
      result
        ? !vacant &&
            !tournament &&
            row(isAsked ? "You are offered a rematch." : "", button("Play again, sides swapped", rematch))
        : offers.map(offer),
      clocks?.paused && !tournament && row("", answer("Resume play", "pause", false)),
      clocks?.away.includes(role) && row("", answer("End my vacation", "vacation", false)),
    );
  }
}
