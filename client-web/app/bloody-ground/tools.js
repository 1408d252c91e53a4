// The ruler and the sight tool. While one is on, it takes the pointer.

import { button } from "../controls.js";
import { fill, svg } from "../dom.js";
import {
  INCH,
  bearing,
  distance,
  gapBetween,
  inches,
  leastBy,
  midway,
  nameOf,
  nearestOn,
  pointOf,
} from "./geometry.js";

/** @typedef {import("./projection.js").Projection} Projection */

export class Tools {
  /** @type {"Ruler" | "Sight" | null} */
  active = null;
  buttons = /** @type {const} */ (["Ruler", "Sight"]).map((name) =>
    button(name, () => this.turn(this.active === name ? null : name), { "aria-pressed": "false" }),
  );
  shade = svg("path", { class: "unseen" });
  tape = svg("g", { class: "labels" });
  /** Where the ruler starts, until it has its other end. @type {Point | null} */
  #start = null;
  /** The place that sight is wanted from. @type {string | null} */
  #from = null;
  #isAsking = false;

  /** @param {Projection} projection @param {import("../table/connection.js").Connection} connection @param {() => import("./units.js").Unit[]} units @param {(words: string) => void} say */
  constructor(projection, connection, units, say) {
    this.projection = projection;
    this.connection = connection;
    this.units = units;
    this.say = say;
  }

  /** @param {Tools["active"]} name */
  turn(name) {
    if (name) this.say(name === "Ruler" ? "Drag, or tap both ends." : "Point at a place.");
    [this.active, this.#start, this.#from] = [name, null, null];
    this.buttons.forEach((button) => (button.ariaPressed = String(button.textContent === name)));
    this.shade.removeAttribute("d");
    fill(this.tape);
  }

  /** A tap begins a measure, or else ends the one that is begun. @param {Point} point */
  tap(point) {
    const isBegun = Boolean(this.#start);
    this.#start ??= point;
    this.point(point);
    if (isBegun) this.finish();
  }

  /** @param {Point} from @param {Point} to */
  stretch(from, to) {
    this.#start = from;
    this.point(to);
  }

  finish() {
    this.#start = null;
  }

  /** @param {Point} point */
  point(point) {
    if (this.active === "Sight") return this.#lookFrom(nameOf(point));
    if (!this.#start) return;
    const [from, to] = this.#between(this.#start, point);
    const words = `${inches(Math.round(distance(from, to) / 5) * 5)} on ${bearing(from, to)}°`;
    const ends = [from, to].map((end) => this.projection.circle("pin", end, 15));
    fill(
      this.tape,
      this.projection.line("tape", [from, to]),
      ends,
      this.projection.tag("yellow", midway(from, to), words),
    );
    this.say(words);
  }

  /** The ruler's ends. An end on or near a tray snaps to its nearest point, since ranges run between trays. @param {Point} from @param {Point} to */
  #between(from, to) {
    const [one, other] = [from, to].map((end) => {
      const off = (/** @type {import("./units.js").Unit} */ { troops, pose }) =>
        distance(nearestOn(troops, pose, end), end);
      return leastBy(
        this.units().filter((unit) => off(unit) < 0.4 * INCH),
        off,
      );
    });
    if (one && other) return one === other ? [from, to] : gapBetween(one, other);
    return [one ? nearestOn(one.troops, one.pose, to) : from, other ? nearestOn(other.troops, other.pose, from) : to];
  }

  /** @param {string} place */
  async #lookFrom(place) {
    this.#from = place;
    fill(this.tape, this.projection.circle("pin", pointOf(place), 25));
    this.say(`The shade cannot be seen from (${place})`);
    if (this.#isAsking) return;
    this.#isAsking = true;
    for (let from = null; this.#from && from !== this.#from;) {
      from = this.#from;
      const answer = await this.connection.request("sight", { type: "sight", from: `(${from})` }).catch(() => null);
      if (this.#from) this.#shadeAllBut(answer?.sight);
    }
    this.#isAsking = false;
  }

  /** @param {string[] | undefined} seen The middles of square inches. */
  #shadeAllBut(seen) {
    const [{ table }, lit] = [this.projection, new Set(seen?.map((place) => nameOf(pointOf(place))))];
    const squares = [];
    for (let y = INCH / 2; seen && y < table.y; y += INCH)
      for (let x = INCH / 2; x < table.x; x += INCH)
        if (!lit.has(nameOf({ x, y }))) squares.push(`M${this.projection.pair({ x, y })}m-10-10h20v20h-20z`);
    this.shade.setAttribute("d", squares.join(""));
  }
}
