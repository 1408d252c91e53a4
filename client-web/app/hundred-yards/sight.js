// The sight tool: while it is on, the map shades whatever cannot be seen from the hex that is pointed at.

import { button } from "../dom.js";

export class Sight {
  isOn = false;
  /** @type {string | null} */
  #from = null;
  element = button("Sight", () => this.turn(!this.isOn), { "aria-pressed": "false" });

  /** @param {import("../table/line.js").Line} line @param {import("./map.js").MapView} map */
  constructor(line, map) {
    this.line = line;
    this.map = map;
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    this.isOn = isOn;
    this.element.setAttribute("aria-pressed", String(isOn));
    this.point(isOn ? this.map.cursor : null);
  }

  /** @param {string | null} from */
  async point(from) {
    this.#from = from;
    if (!from) return this.map.shadeAllBut([]);
    const answer = await this.line.ask("sight", { type: "sight", from }).catch(() => null);
    if (from === this.#from) this.map.shadeAllBut(answer ? [from, ...answer.sight] : []);
  }
}
