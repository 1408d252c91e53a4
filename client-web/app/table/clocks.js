// Both sides' time, counted down between the server's views.

import { fill, html, slot } from "../dom.js";
import { SIDES, nameOf } from "../sides.js";
import { formatDuration, repeat } from "../time.js";

export class Clocks {
  element = slot("div", { class: "clocks", role: "timer" });
  /** Set while disconnected, since clocks do not run while the server is down. */
  isStopped = false;
  /** @type {{view: View, at: number} | null} */
  #last = null;

  /** @param {Scenario} scenario @param {AbortSignal} signal */
  constructor(scenario, signal) {
    this.scenario = scenario;
    repeat(250, signal, () => this.isStopped || this.#draw());
  }

  /** @param {View} view */
  show(view) {
    this.#last = { view, at: Date.now() };
    this.#draw();
  }

  #draw() {
    const { view, at = 0 } = this.#last ?? {};
    if (!view?.clocks) return;
    const { left, running, away, paused } = view.clocks;
    const clock = (/** @type {Side} */ side) => {
      const runs = running.includes(side);
      const mark = runs ? "▶ " : paused || away.includes(side) ? "‖ " : "";
      const time = formatDuration(left[side] - (runs ? Date.now() - at : 0));
      return html("span", { class: runs && "running" }, `${mark}${nameOf(this.scenario, side)} ${time}`);
    };
    const clocks = SIDES.map(clock);
    if (clocks.map((clock) => clock.textContent).join("") !== this.element.textContent) fill(this.element, clocks);
  }
}
