// Finds each label a place that is clear of the others.

import { clamp, cornersOf } from "../geometry.js";

/** @typedef {import("./pen.js").Spot & {width: number, height: number}} Box Its spot is its centre. */

/** @param {Box} one @param {Box} other */
const overlaps = (one, other) =>
  2 * Math.abs(one.x - other.x) < one.width + other.width && 2 * Math.abs(one.y - other.y) < one.height + other.height;

/** The upright box around a tray, on paper. @param {import("../projection.js").Projection} projection @param {Troops} troops @param {Pose} pose */
export function boxOf(projection, troops, pose) {
  const centre = projection.spot(pose.at);
  const corners = cornersOf(troops, pose).map((corner) => projection.spot(corner));
  const span = (/** @type {"x" | "y"} */ axis) => 2 * Math.max(...corners.map((each) => each[axis] - centre[axis]));
  return { ...centre, width: span("x"), height: span("y") };
}

export class Labels {
  /** @type {Box[]} */
  #taken = [];

  /** @param {{width: number, height: number}} picture @param {Box[]} obstacles What a label covers only if it must. */
  constructor(picture, obstacles) {
    this.picture = picture;
    this.obstacles = obstacles;
  }

  /** Takes the first of some places that is clear, if any is. @param {import("./pen.js").Spot[]} spots @param {number} width @param {number} height */
  place(spots, width, height) {
    const free = spots
      .map(({ x, y }) => ({
        x: clamp(x, width / 2, this.picture.width - width / 2),
        y: clamp(y, height / 2, this.picture.height - height / 2),
        width,
        height,
      }))
      .filter((box) => !this.#taken.some((other) => overlaps(box, other)));
    const box = free.find((box) => !this.obstacles.some((other) => overlaps(box, other))) ?? free.at(0);
    if (box) this.#taken.push(box);
    return box;
  }
}
