// A round that has been paired and not started, which the desk can still change.

import { button } from "../controls.js";
import { html } from "../dom.js";
import * as dialogs from "./dialogs.js";
import { section } from "./sections.js";
import { grid, row } from "./tables.js";
import { tick } from "./tick.js";
import { nameOf, titleOf } from "./words.js";

export class Draft {
  /** The first of two players who are to change places. @type {number | null} */
  #picked = null;

  /** @param {import("./follower.js").Follower} follower */
  constructor(follower) {
    this.follower = follower;
  }

  /** @param {Tournament} view */
  draw(view) {
    const [{ follower }, { draft }] = [this, view];
    if (!draft) return (this.#picked = null);
    const player = (/** @type {number} */ number) =>
      button(nameOf(view, number), () => this.#pick(number), {
        "data-key": "player",
        "aria-pressed": String(number === this.#picked),
      });
    const line = (/** @type {Pairing} */ { table, players, cardboard }) => {
      const medium = tick("On cardboard", cardboard, () => follower.give({ type: "cardboard", table, on: !cardboard }));
      return row(`table ${table}`, [table, player(players.attacker), player(players.defender), medium]);
    };
    const byes = draft.byes.map((number, at) => row(`bye ${at}`, ["Bye", player(number), null, null]));
    const title = html("h2", {}, `${titleOf(view, draft)}, not started`);
    const change = button("Another scenario", () => dialogs.scenario(follower, draft));
    return section(
      "next-round off-paper",
      html("div", { class: "heading" }, title, html("p", { class: "row" }, change)),
      grid("Paired", ["Table", "Attacker", "Defender", "Played"], [...draft.tables.map(line), ...byes]),
      html("p", { class: "faint" }, "Press two names to have them change places."),
    );
  }

  /** @param {number} player */
  async #pick(player) {
    const first = this.#picked;
    this.#picked = first ? null : player;
    this.follower.redraw();
    if (first && first !== player) await this.follower.give({ type: "exchange", player: first, with: player });
  }
}
