// The seats that this browser holds. Each has a key of its own, so that two tabs never overwrite each other's.

import { claim } from "./claims.js";

/**
 * A seat as kept in localStorage. A field may be added, but must never change its meaning.
 * @typedef {object} Seat
 * @property {string} id The match.
 * @property {Side} role It means nothing for the umpire.
 * @property {string | null} [seat] For a teammate, such as `attacker-2`, and for `umpire`.
 * @property {string} side
 * @property {string} token
 * @property {string} title
 * @property {string} commitment
 * @property {string | null} nonce
 * @property {number} takenAt
 * @property {string | null} invite
 * @property {Record<string, string>} [invites] The links that an umpire has made, by role, or a captain, by name.
 * @property {Record<string, string>} notes By hex.
 * @property {boolean} [isOver] Set once its match has been seen to be over.
 * @property {string} [pushed] The push subscription that the server was last given, and by which token.
 * @property {boolean} [knowsWayBack] Set once the player has been asked to keep a way back in.
 */

const PREFIX = "defilade.seat.";

/** @typedef {{id: string, role: string, seat?: string | null}} Place */

/** Tells a match's seats apart. @param {Omit<Place, "id">} seat */
export const seatName = ({ role, seat }) => seat ?? role;

/** @param {Place} seat */
export const keyOf = (seat) => `${PREFIX}${seat.id}.${seatName(seat)}`;

/** Whether a seat is a side's only player's, or its captain's. @param {Place} seat */
export const isCaptains = ({ seat }) => !seat;

/** @param {Seat} seat */
export const saveSeat = (seat) => localStorage.setItem(keyOf(seat), JSON.stringify(seat));

/** @param {(key: string) => boolean} isToGo */
function removeKeys(isToGo) {
  for (const key of Object.keys(localStorage))
    if (key.startsWith("defilade.") && isToGo(key)) localStorage.removeItem(key);
}

/** Drops a seat with all else that this browser keeps for it, such as orders that were laid and not given. @param {Seat} seat */
export const removeSeat = (seat) => removeKeys((key) => key.endsWith(`.${seat.id}.${seatName(seat)}`));

/** Changes a seat as it is stored now, since another tab may have changed or closed it. @param {Seat} seat @param {Partial<Seat>} changes */
export function amendSeat(seat, changes) {
  const stored = seats().find((held) => keyOf(held) === keyOf(seat));
  if (stored) saveSeat({ ...stored, ...changes });
}

/** Keeps a link that the server shows only once. @param {Seat} seat @param {string} whose @param {string} invite */
export function keepInvite(seat, whose, invite) {
  seat.invites = { ...seat.invites, [whose]: invite };
  amendSeat(seat, { invites: seat.invites });
}

/** Drops a match's seats, and all else that this browser keeps of it. @param {string} id */
export const forgetMatch = (id) => removeKeys((key) => key.includes(id));

/** Every stored seat, newest first. @returns {Seat[]} */
export function seats() {
  const read = (/** @type {string} */ key) => {
    try {
      return [JSON.parse(localStorage.getItem(key) ?? "")];
    } catch {
      return [];
    }
  };
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.flatMap(read).sort((one, other) => other.takenAt - one.takenAt);
}

/**
 * Creates or joins a match, and keeps the seat.
 * @param {string} route
 * @param {object} request
 * @param {string} title
 * @param {string} [by] The token of the account that will own the seat, or of the old seat in a rematch.
 */
export async function takeSeat(route, request, title, by) {
  /** @type {{answer: Wire["Seating"], nonce: string}} */
  const { answer: seating, nonce } = await claim(route, request, by, (nonce) => ({ nonce, device: "a browser" }));
  const { id, role, side, token, commitment, invite = null, already_held: shared } = seating;
  /** @type {Seat} */
  const seat = {
    id,
    role,
    ...(seating.seat && { seat: seating.seat }),
    ...(seating.invites && { invites: Object.fromEntries(seating.invites.map(({ role, invite }) => [role, invite])) }),
    side,
    token,
    title,
    commitment,
    invite,
    nonce: shared || seating.seat ? null : nonce,
    takenAt: Date.now(),
    notes: {},
  };
  // Asking twice gives an account the same seat again, with the nonce that it first sent.
  if (!seats().some((held) => keyOf(held) === keyOf(seat) && held.token === token)) saveSeat(seat);
  return seat;
}

/** @param {Place & {role: Side | "watch" | "hot-seat"}} seat */
export function addressOf(seat) {
  return `./#${seat.id}/${seatName(seat)}`;
}

/**
 * Goes to a seat's table. It settles only once the screen has ended, so the button that led there stays busy.
 * @param {import("./screen.js").Screen} screen @param {Parameters<typeof addressOf>[0]} seat
 * @returns {Promise<void>}
 */
export function goToSeat(screen, seat, { replace = false } = {}) {
  screen.go(addressOf(seat), { replace });
  return new Promise((resolve) => screen.signal.addEventListener("abort", () => resolve()));
}
