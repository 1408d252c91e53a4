// What the players have proposed to each other, and the buttons that answer it.

import { button, html, refill } from "../dom.js";
import { addressOf, seats, sitDown } from "../seats.js";

/** @typedef {import("./table.js").AnyTable} Table */

/** @param {Table} table @param {Wire["Matter"]} matter @param {boolean} agree */
export const propose = ({ line }, matter, agree) => line.ask("view", { type: "propose", matter, agree });

export class Offers {
  element = html("section", { "aria-label": "Offers", "aria-live": "polite" });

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
    const offer = (/** @type {Wire["Offer"]} */ { side, matter }) =>
      side === role
        ? row(`You have offered a ${matter}.`, answer("Take it back", matter, false))
        : row(
            `You are offered a ${matter}.`,
            answer(`Accept the ${matter}`, matter, true),
            answer("Decline", matter, false),
          );
    const playing = passTheScreen ? seats().filter((held) => held.id === id) : [seat];
    const rematch = () =>
      Promise.all(playing.map(({ title, token }) => sitDown(`matches/${id}/rematch`, {}, title, token))).then(
        ([next]) => location.assign(addressOf(passTheScreen ? { id: next.id, role: "hot-seat" } : next)),
        fail,
      );
    const isOffered = offers.some(({ side }) => side !== role);
    refill(
      this.element,
      result
        ? !vacant &&
            !tournament &&
            row(isOffered ? "You are offered a rematch." : "", button("Play again, sides swapped", rematch))
        : offers.map(offer),
      clocks?.paused && !tournament && row("", answer("Resume play", "pause", false)),
      clocks?.away.includes(role) && row("", answer("End my vacation", "vacation", false)),
    );
  }
}
