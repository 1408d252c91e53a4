// Both sides: who plays each, whose move it is, and their time, counted down between the server's views.

import { session } from "../account/session.js";
import { fill, html, slot } from "../dom.js";
import { SIDES, nameOf } from "../sides.js";
import { formatDuration } from "../time.js";

/** Those who bid for the sides have none yet. */
const BIDDERS = { attacker: "Host", defender: "Guest" };

export class Players {
  element = slot("div", { class: "players", role: "timer", "aria-label": "The players" });
  /** Set while disconnected, since clocks do not run while the server is down. */
  isStopped = false;
  #shownAt = 0;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    table.screen.every(250, () => table.view?.clocks && !this.isStopped && this.draw());
  }

  show() {
    this.#shownAt = Date.now();
    this.draw();
  }

  draw() {
    const { view } = this.table;
    fill(this.element, view && SIDES.map((side) => this.#player(view, side)));
  }

  /** @param {View} view @param {Side} side */
  #player(view, side) {
    const isAwaited = view.waiting_for.includes(side);
    return html(
      "div",
      { class: isAwaited ? "player awaited" : "player", "data-key": side },
      html("b", {}, view.bidding ? BIDDERS[side] : nameOf(this.table.scenario, side)),
      " ",
      view.clocks && this.#clock(view.clocks, side),
      " ",
      html("small", {}, this.#who(view, side)),
    );
  }

  /** @param {View} view @param {Side} side */
  #who({ role, vacant, computer, empty_seats: empty = [] }, side) {
    const { summary, passTheScreen, seat } = this.table;
    if (side === vacant || empty.includes(side)) return "Empty seat";
    if (!role || !seat || passTheScreen) return side === "attacker" ? "Attacking" : "Defending";
    if (side === role) return summary?.opponent && session() ? `${session()?.name} (you)` : "You";
    return summary?.opponent ?? (computer ? `The computer (${computer})` : "Your opponent");
  }

  /** @param {Wire["Clocks"]} clocks @param {Side} side */
  #clock({ left, running, away, paused }, side) {
    const runs = running.includes(side);
    const mark = runs ? "▶\ufe0e " : paused || away.includes(side) ? "‖ " : "";
    const time = formatDuration(left[side] - (runs ? Date.now() - this.#shownAt : 0));
    return html("span", { class: runs ? "clock running" : "clock" }, mark + time);
  }
}
