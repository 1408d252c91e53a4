// The sight tool. It shades what cannot be seen from one hex, and says what blocks the line to another.

import { errorText } from "../actions.js";
import { button } from "../controls.js";

export class Sight {
  isOn = false;
  /** The hex that is looked from. Until it is fixed, it follows the pointer. @type {string | null} */
  #from = null;
  #isFixed = false;
  /** @type {string | null} */
  #to = null;
  element = button("Sight", () => this.turn(!this.isOn), { "aria-pressed": "false" });

  /**
   * @param {import("../table/connection.js").Connection} connection
   * @param {import("./map.js").HexMap} map
   * @param {() => string | null | undefined} selectedHex Where it looks from at first.
   */
  constructor(connection, map, selectedHex) {
    this.connection = connection;
    this.map = map;
    this.selectedHex = selectedHex;
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    if (isOn === this.isOn) return;
    const from = (isOn && this.selectedHex()) || null;
    this.isOn = isOn;
    this.element.setAttribute("aria-pressed", String(isOn));
    this.#lookFrom(from, Boolean(from));
  }

  /** @param {string | null} hex */
  point(hex) {
    if (!this.#isFixed) this.#lookFrom(hex, false);
    else if (hex) this.#lookAt(hex);
  }

  /** The first choice of a hex looks at it, as pointing does, and the second looks from it. @param {string} hex */
  choose(hex) {
    if (this.#isFixed && hex !== this.#to) this.#lookAt(hex);
    else this.#lookFrom(hex, true);
  }

  /** @param {string | null} from @param {boolean} isFixed */
  async #lookFrom(from, isFixed) {
    [this.#from, this.#isFixed, this.#to] = [from, isFixed, null];
    this.map.showLine(null);
    const next = isFixed ? "Point at another hex to check the line." : "Choose a hex to look from.";
    this.map.say(this.isOn && (from ? `The shade cannot be seen from ${from}. ${next}` : next));
    const answer = from && (await this.connection.request("sight", { type: "sight", from }).catch(this.#fail));
    if (from === this.#from) this.map.shadeAllBut(from && answer ? [from, ...answer.sight] : []);
  }

  /** @param {string} to */
  async #lookAt(to) {
    const from = this.#from;
    if (!from || to === from) return this.#lookFrom(from, true);
    this.#to = to;
    const answer = await this.connection.request("line", { type: "line", from, to }).catch(this.#fail);
    if (!answer || from !== this.#from || to !== this.#to) return;
    this.map.showLine({ from, to, blockers: answer.line.blocked_by });
    this.map.say(`${answer.line.text} Choose ${to} to look from there.`);
  }

  #fail = (/** @type {unknown} */ failure) => this.map.say(errorText(failure));
}
