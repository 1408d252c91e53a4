// The peers' game: two sides of 20 units take turns to move one, and each sees only the enemies near its own.

/** @typedef {{ x: number, y: number, strength: number }} Unit */

export const UNITS_A_SIDE = 20;
const SIZE = 24;
const SIGHT = 5;

/**
 * The two lines start just out of each other's sight, so that units keep coming into it and leaving it.
 * @param {number} side
 * @returns {Unit[]}
 */
export function deploy(side) {
  return Array.from({ length: UNITS_A_SIDE }, (_, nth) => ({ x: nth + 2, y: side ? 15 : 8, strength: 3 }));
}

/**
 * Says whether the order was legal.
 * @param {Unit | undefined} unit
 * @param {number} dx
 * @param {number} dy
 */
export function move(unit, dx, dy) {
  if (!unit || Math.abs(dx) > 1 || Math.abs(dy) > 1) return false;
  unit.x = (unit.x + dx + SIZE) % SIZE;
  unit.y = (unit.y + dy + SIZE) % SIZE;
  return true;
}

/**
 * @param {Unit[]} watchers
 * @param {Unit} unit
 */
export function isSeen(watchers, unit) {
  return watchers.some(({ x, y }) => Math.abs(x - unit.x) + Math.abs(y - unit.y) <= SIGHT);
}

/**
 * Tells the benchmark where a server is, and ends the server when the benchmark lets go of it.
 * @param {import("node:net").Server} server
 */
export function announce(server) {
  const { address, port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`listening on ${address}:${port}`);
  process.stdin.on("end", () => process.exit()).resume();
}
