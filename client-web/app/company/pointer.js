// The arrows and pings that a side's players, or the umpire, put on that side's map.

import { refuse } from "../actions.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { seatName } from "../seats.js";

/** How many stay on the map. */
const SHOWN = 6;

export class Pointer {
  element = slot("div");
  /** @type {{seq: number, arrow: Wire["Arrow"]}[]} */
  #drawn = [];
  /** What he is asked to do on the map. */
  #hint = "";

  /**
   * @param {import("../table/table.js").Table} table
   * @param {import("../seats.js").Seat} seat
   * @param {(arrow: Wire["Arrow"]) => Promise<unknown>} send
   */
  constructor(table, seat, send) {
    this.table = table;
    this.send = send;
    this.clearedKey = `defilade.arrows.${seat.id}.${seatName(seat)}`;
    table.controller.map.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#stop());
  }

  /** @param {Entry[]} entries */
  add(entries) {
    const cleared = Number(localStorage.getItem(this.clearedKey));
    for (const { seq, reports } of entries.filter(({ seq }) => seq > cleared))
      for (const { fact } of reports) if ("arrow" in fact && fact.arrow) this.#drawn.push({ seq, arrow: fact.arrow });
    this.#drawn = this.#drawn.slice(-SHOWN);
    this.#draw();
  }

  #draw() {
    const { controller, view, replay } = this.table;
    if (!replay.isOpen) controller.map.showArrows(view?.result ? [] : this.#drawn.map(({ arrow }) => arrow));
    const tools = this.#hint
      ? [html("span", { role: "status" }, this.#hint), button("Cancel", () => this.#stop())]
      : [
          button("Ping", () => this.#ask("Tap the place.", (from) => this.#point({ from }))),
          button("Arrow", () => this.#ask("Tap where it begins.", (from) => this.#askForItsEnd(from))),
          this.#drawn.length > 0 && button("Clear my map", () => this.#clear()),
        ];
    fill(this.element, !view?.result && html("p", { class: "row verbs" }, tools));
  }

  /** @param {string} hint @param {((place: string) => void) | null} picker */
  #ask(hint, picker) {
    [this.#hint, this.table.controller.picker] = [hint, picker];
    if (picker) this.table.panel.settle();
    this.#draw();
  }

  #stop() {
    if (this.#hint) this.#ask("", null);
  }

  /** @param {string} from */
  #askForItsEnd(from) {
    this.#ask("Tap where it ends.", (to) => this.#point(to === from ? { from } : { from, to }));
  }

  /** @param {Wire["Arrow"]} arrow */
  #point(arrow) {
    this.#stop();
    this.send(arrow).catch((failure) => refuse(this.element, failure));
  }

  #clear() {
    localStorage.setItem(this.clearedKey, String(this.#drawn.at(-1)?.seq));
    this.#drawn = [];
    this.#draw();
  }
}
