// Finds room for badges and tags, so that none covers another.

/** About its centre. @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @param {Box} one @param {Box} other */
export const overlap = (one, other) =>
  2 * Math.abs(one.x - other.x) < one.width + other.width && 2 * Math.abs(one.y - other.y) < one.height + other.height;

/** Moves the middle of something until all of it is between 0 and a limit. @param {number} middle @param {number} size @param {number} limit */
export const within = (middle, size, limit) => Math.round(Math.max(size / 2, Math.min(middle, limit - size / 2)));

/** @param {number} offset @param {number} reach The most that it may be, either way. */
export const clamped = (offset, reach) => Math.max(-reach, Math.min(offset, reach));

export class Space {
  /** @param {Box[]} taken */
  constructor(taken = []) {
    this.taken = [...taken];
  }

  /** Takes the first of some places that is free or, if none is, the first. @param {Iterable<Box>} places */
  claim(places) {
    let best;
    for (const place of places) {
      const isFree = !this.taken.some((box) => overlap(box, place));
      if (isFree || !best) best = place;
      if (isFree) break;
    }
    this.taken.push(/** @type {Box} */ (best));
    return this.taken[this.taken.length - 1];
  }
}
