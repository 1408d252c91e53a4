// Snaps a rough gesture to the angle or the place that it most likely meant.

import { INCH, bearing, beside, clamp, compass, cornersOf, distance, leastBy, turn } from "./geometry.js";

/** @typedef {import("./units.js").Unit} Unit */

/** In degrees. */
const NEAR_ANGLE = 5;
const NEAR_PLACE = 0.6 * INCH;

/**
 * Snaps a heading to a multiple of 45° from the unit's facing or north, a friend's facing, or square to or at an enemy.
 * @param {number} heading @param {Pose} from @param {Unit[]} others
 */
export function snapAngle(heading, from, others) {
  const near = others
    .toSorted((one, other) => distance(from.at, one.pose.at) - distance(from.at, other.pose.at))
    .slice(0, 3);
  const useful = [
    ...[0, 45, 90, 135, 180, 225, 270, 315].flatMap((eighth) => [from.facing + eighth, eighth]),
    ...near.flatMap(({ isOwn, pose }) => (isOwn ? pose.facing : [pose.facing + 180, bearing(from.at, pose.at)])),
  ];
  // Straight on wins over whatever is near it, or a line could not be kept.
  const best =
    Math.abs(turn(heading, from.facing)) <= NEAR_ANGLE
      ? from.facing
      : leastBy(useful, (angle) => Math.abs(turn(heading, angle)));
  return best !== undefined && Math.abs(turn(heading, best)) <= NEAR_ANGLE ? compass(best) : heading;
}

/**
 * Snaps a tray into contact beside or behind a friend, or else to a quarter inch.
 * @param {Troops} troops @param {Pose} pose @param {Unit[]} friends @returns {Pose}
 */
export function snapPlace({ width, depth }, pose, friends) {
  const inContact = friends.flatMap((friend) => {
    const [abreast, level] = [(friend.troops.width + width) / 2, (friend.troops.depth - depth) / 2];
    const offsets = [
      [abreast, level],
      [-abreast, level],
      [0, -(friend.troops.depth + depth) / 2],
    ];
    return offsets.map(([right, ahead]) => ({ at: beside(friend.pose, right, ahead), facing: friend.pose.facing }));
  });
  const best = leastBy(inContact, ({ at }) => distance(at, pose.at));
  const quarter = (/** @type {number} */ length) => Math.round(length / 25) * 25;
  return best && distance(best.at, pose.at) < NEAR_PLACE
    ? best
    : { ...pose, at: { x: quarter(pose.at.x), y: quarter(pose.at.y) } };
}

/** Brings a tray that pokes out of a zone back inside it. @param {Troops} troops @param {Pose} pose @param {Wire["Area"][]} zones @returns {Pose} */
export function snapInto(troops, pose, zones) {
  const corners = cornersOf(troops, { ...pose, at: { x: 0, y: 0 } });
  const [x, y] = [Math.max(...corners.map(({ x }) => x)), Math.max(...corners.map(({ y }) => y))];
  const inside = zones.map(({ from, to }) => ({
    x: clamp(pose.at.x, from.x + x, to.x - x),
    y: clamp(pose.at.y, from.y + y, to.y - y),
  }));
  const at = leastBy(inside, (at) => distance(at, pose.at));
  return at && distance(at, pose.at) < Math.max(x, y) + INCH ? { ...pose, at } : pose;
}
