// Converts table coordinates (y up) to SVG coordinates (y down), and draws shapes given in table coordinates.

import { svg } from "../dom.js";
import { INCH } from "./geometry.js";

/** Hundredths of an inch per SVG unit. */
export const SCALE = 5;
/** The border around the table, which holds the inch labels. */
const MARGIN = 18;

export class Projection {
  /** @param {BattleSheet} sheet */
  constructor({ table }) {
    this.table = table;
    this.width = table.x / SCALE + 2 * MARGIN;
    this.height = table.y / SCALE + 2 * MARGIN;
  }

  /** @param {Point} point */
  spot({ x, y }) {
    return { x: MARGIN + x / SCALE, y: MARGIN + (this.table.y - y) / SCALE };
  }

  /** @param {import("../map/camera.js").Spot} spot @returns {Point} */
  point({ x, y }) {
    return { x: (x - MARGIN) * SCALE, y: this.table.y - (y - MARGIN) * SCALE };
  }

  /** @param {Point} point */
  pair(point) {
    const { x, y } = this.spot(point);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  }

  /** @param {Point[]} points */
  through(points) {
    return `M${points.map((point) => this.pair(point)).join("L")}`;
  }

  /** @param {string} kind @param {Point[]} points */
  line(kind, points) {
    return svg("path", { class: kind, d: this.through(points) });
  }

  /** @param {string} kind @param {Point[]} corners */
  shape(kind, corners) {
    return svg("path", { class: kind, d: `${this.through(corners)}Z` });
  }

  /** @param {string} kind @param {Point} centre @param {number} radius */
  circle(kind, centre, radius) {
    const { x, y } = this.spot(centre);
    return svg("circle", { class: kind, cx: x, cy: y, r: radius / SCALE });
  }

  /** @param {string} kind @param {Point} at @param {string} words */
  words(kind, at, words) {
    return svg("text", { class: kind, ...this.spot(at), dy: "0.35em" }, words);
  }

  /** A label with a background box. @param {string} kind @param {Point} at @param {string} words */
  tag(kind, at, words) {
    const [{ x, y }, width] = [this.spot(at), Projection.tagWidth(words)];
    const slip = svg("rect", { x: x - width / 2, y: y - 7.5, width, height: 15, rx: 3 });
    return svg("g", { class: `tag ${kind}` }, slip, this.words("", at, words));
  }

  /** The `transform` attribute that moves a shape, centred on the origin and facing up, to a pose. @param {Pose} pose */
  placing({ at, facing }) {
    const { x, y } = this.spot(at);
    return `translate(${x} ${y}) rotate(${facing})`;
  }

  /** The same as `placing`, in CSS's words, for an animation. @param {Pose} pose */
  transform({ at, facing }) {
    const { x, y } = this.spot(at);
    return `translate(${x}px, ${y}px) rotate(${facing}deg)`;
  }

  /** @param {string} words */
  static tagWidth(words) {
    return 8 + 6.2 * words.length;
  }

  /** @param {Wire["Area"]} area */
  static corners({ from, to }) {
    return [from, { x: from.x, y: to.y }, to, { x: to.x, y: from.y }];
  }

  /** Every sixth inch, up to a length. @param {number} length */
  static ticks(length) {
    return Array.from({ length: Math.floor(length / (6 * INCH)) + 1 }, (_, nth) => nth * 6 * INCH);
  }
}
