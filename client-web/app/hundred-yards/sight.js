// The sight tool: while it is on, the map shades whatever cannot be seen from the hex that is pointed at.

import { button } from "../controls.js";

export class Sight {
  isOn = false;
  /** @type {string | null} */
  #from = null;
  element = button("Sight", () => this.turn(!this.isOn), { "aria-pressed": "false" });

  /** @param {import("../table/connection.js").Connection} connection @param {import("./map.js").HexMap} map */
  constructor(connection, map) {
    this.connection = connection;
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
    const answer = await this.connection.request("sight", { type: "sight", from }).catch(() => null);
    if (from === this.#from) this.map.shadeAllBut(answer ? [from, ...answer.sight] : []);
  }
}
