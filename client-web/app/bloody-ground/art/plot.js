// A piece of ground to be decorated: where marks can go so that they stay within its outline.

import { distance, isInside } from "../geometry.js";
import { between, moved, noise, pair, times } from "./pen.js";

/** @typedef {import("./pen.js").Spot} Spot */
/** @typedef {Spot & {room: number}} Site `room` is the distance to the outline. */

/** @param {Spot[]} corners */
const sidesOf = (corners) => corners.map((from, nth) => ({ from, to: corners[(nth + 1) % corners.length] }));

export class Plot {
  /** How much wider than usual its marks are spaced, which keeps their number bounded on a vast table. */
  coarseness = 1;

  /** @param {Spot[]} corners */
  constructor(corners) {
    const winding = sidesOf(corners).reduce((sum, { from, to }) => sum + from.x * to.y - to.x * from.y, 0);
    /** Clockwise. */
    this.corners = winding < 0 ? corners.toReversed() : corners;
    /** A side `isOpen` where the ground runs on, as off the table, and so has no bank or fringe. */
    this.sides = sidesOf(this.corners).map((side) => ({
      ...side,
      length: distance(side.from, side.to),
      isOpen: false,
    }));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    this.origin = { x: Math.min(...xs), y: Math.min(...ys) };
    this.width = Math.max(...xs) - this.origin.x;
    this.height = Math.max(...ys) - this.origin.y;
    this.perimeter = this.sides.reduce((sum, { length }) => sum + length, 0);
    /** Half its width, if it is a long strip. */
    this.thickness = Math.abs(winding) / 2 / this.perimeter;
    this.random = noise(pair(corners[0]));
  }

  /** A random number. @param {number} least @param {number} most */
  any(least, most) {
    return least + (most - least) * this.random();
  }

  /** How far inside the outline a spot is, or 0. @param {Spot} spot */
  roomAt(spot) {
    if (!isInside(this.corners, spot)) return 0;
    // Plain arithmetic, since this is most of the work, and the server's engine does not optimise.
    let squared = Infinity;
    for (const { from, to, length } of this.sides) {
      const x = spot.x - from.x;
      const y = spot.y - from.y;
      const along = (x * (to.x - from.x) + y * (to.y - from.y)) / length;
      const nearest = along < 0 ? 0 : along > length ? length : along;
      const each = x * x + y * y - nearest * (2 * along - nearest);
      if (each < squared) squared = each;
    }
    return Math.sqrt(Math.max(0, squared));
  }

  /** @param {Spot} spot @returns {Site} */
  #site(spot) {
    return { ...spot, room: this.roomAt(spot) };
  }

  /** Sites all over it, in staggered rows. @param {number} spacing @param {number} room The least that each needs. @param {number} [disorder] */
  scatter(spacing, room, disorder = 0.4) {
    const apart = spacing * this.coarseness;
    const [columns, rows] = [this.width, this.height].map((length) => Math.max(1, Math.round(length / apart)));
    const site = (/** @type {number} */ column, /** @type {number} */ row) => {
      const across = column + (row % 2 ? 0.75 : 0.25) + this.any(-disorder, disorder);
      const down = row + 0.5 + this.any(-disorder, disorder);
      return this.#site(moved(this.origin, (across * this.width) / columns, (down * this.height) / rows));
    };
    return times(rows, (row) => times(columns, (column) => site(column, row)))
      .flat()
      .filter((site) => site.room >= room);
  }

  /**
   * Sites in order round it, each set in from the spot on the outline that is its `edge`. Where the plot is too thin
   * for that, the site is on the outline.
   * @param {number} spacing @param {number} least @param {number} most
   */
  rim(spacing, least, most) {
    return this.sides.flatMap((side) => {
      const { from, to, length } = side;
      const count = Math.max(2, Math.round(length / (spacing * this.coarseness)));
      const end = Math.min(0.3, Math.max(most, spacing / 2) / length);
      return times(count, (nth) => {
        const [edge, inset] = [
          between(from, to, end + ((1 - 2 * end) * nth) / (count - 1)),
          Math.min(this.any(least, most), this.thickness),
        ];
        const site = this.#site(moved(edge, (inset * (from.y - to.y)) / length, (inset * (to.x - from.x)) / length));
        return { ...(site.room > inset / 3 ? site : { ...edge, room: 0 }), edge, side };
      });
    });
  }

  /** A roomy spot near its middle, for its name. */
  get heart() {
    const at = (/** @type {number} */ across, /** @type {number} */ down) =>
      this.#site(moved(this.origin, (this.width * (across + 1)) / 6, (this.height * (down + 1)) / 6));
    const merit = (/** @type {Site} */ site) => (site.room > 0 ? site.room - distance(site, middle) / 8 : -Infinity);
    const middle = at(2, 2);
    const sites = times(25, (nth) => at(nth % 5, Math.floor(nth / 5)));
    return sites.reduce((best, site) => (merit(site) > merit(best) ? site : best), middle);
  }
}
