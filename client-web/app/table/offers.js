// What the players have proposed to each other, and the buttons that answer it.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";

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
  if (!(await table.screen.ask({ title: "Accept the draw?", body: [words], yes: "Accept the draw", no: "Play on" })))
    return;
  if (!(await isDrawOfferedNow(table))) throw new Error("The offer of a draw no longer stands. You can make your own.");
  await propose(table, "draw", true);
}

/** Offers a draw. If the opponent has offered one, this confirms first, since the server would take it as acceptance. @param {Table} table */
export const offerDraw = async (table) =>
  (await isDrawOfferedNow(table)) ? acceptDraw(table) : propose(table, "draw", true);

export class Offers {
  element = slot("section", { class: "offers", "aria-label": "Offers", "aria-live": "polite" });

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {View} view */
  show({ offers = [], clocks, role, result, tournament, paused }) {
    if (!role || result || !this.table.captain) return void fill(this.element);
    const answer = (/** @type {string} */ label, /** @type {Wire["Matter"]} */ matter, /** @type {boolean} */ agree) =>
      button(label, () => propose(this.table, matter, agree));
    const row = (/** @type {string} */ words, /** @type {HTMLElement[]} */ ...buttons) =>
      html("p", { class: "row", "data-key": words }, words ? html("b", {}, words) : null, buttons);
    const accept = (/** @type {Wire["Matter"]} */ matter) =>
      matter === "draw"
        ? button("Accept the draw", () => acceptDraw(this.table))
        : answer(`Accept the ${matter}`, matter, true);
    const offer = (/** @type {Wire["Offer"]} */ { side, matter }) =>
      side === role
        ? row(`You have offered a ${matter}.`, answer("Take it back", matter, false))
        : row(`You are offered a ${matter}, until you hand over.`, accept(matter), answer("Decline", matter, false));
    fill(
      this.element,
      offers.map(offer),
      clocks?.paused && !tournament && !paused && row("", answer("Resume play", "pause", false)),
      clocks?.away.includes(role) && row("", answer("End my vacation", "vacation", false)),
    );
  }
}
