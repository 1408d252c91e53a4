// The player's matches: the seats in this browser, and those of its account.

import { hasAccountToken, isWrongToken, session, syncSeats } from "../account/session.js";
import { errorText } from "../actions.js";
import { ApiError, call, isUnanswered } from "../api.js";
import { amendSeat, isCaptains, keyOf, seats } from "../seats.js";

/** @typedef {import("../seats.js").Seat} Seat */
/**
 * @typedef {object} HeldMatch
 * @property {Seat} seat
 * @property {"yours" | "theirs" | "over" | "closed"} stage Whose move it is. A closed match does not open for this seat.
 * @property {Wire["MyMatch"]} [summary]
 * @property {string} [trouble] Why there is no summary.
 * @property {boolean} [isLost] Whether the trouble is for good.
 * @property {boolean} [isOnOneScreen]
 * @property {boolean} [canAttach]
 */

/** In the order in which they are listed. */
const STAGES = ["yours", "theirs", "over", "closed"];

/** @param {unknown} failure */
export const isGone = (failure) => failure instanceof ApiError && failure.code === "not-found";

/** @param {Seat} seat @param {Wire["MyMatch"] | undefined} listed By the account. @returns {Promise<HeldMatch>} */
async function look(seat, listed) {
  try {
    /** @type {Wire["MyMatch"]} */
    const summary = listed ?? (await call(`matches/${seat.id}/summary`, seat));
    if (summary.result && !seat.isOver) amendSeat(seat, { isOver: true });
    const stage = summary.your_move ? "yours" : summary.result ? "over" : "theirs";
    return { seat, summary, stage, canAttach: !!session() && !listed && !hasAccountToken(seat) && stage !== "over" };
  } catch (failure) {
    if (isUnanswered(failure)) throw failure;
    const loss = isGone(failure)
      ? "This match is no longer on the server."
      : isWrongToken(failure) && "This browser's seat has been revoked. Open the match to get back in.";
    return { seat, stage: "closed", trouble: loss || errorText(failure), isLost: Boolean(loss) };
  }
}

/** @param {HeldMatch} one @param {HeldMatch} other */
function byUrgency(one, other) {
  const due = (/** @type {HeldMatch} */ { stage, summary }) =>
    (stage === "yours" && summary?.deadline) || Number.MAX_VALUE;
  const date = (/** @type {HeldMatch} */ { summary }) => summary?.date ?? 0;
  return STAGES.indexOf(one.stage) - STAGES.indexOf(other.stage) || due(one) - due(other) || date(other) - date(one);
}

/**
 * Each seat, but a match on one screen only once, the most pressing first.
 * @param {{isLiveOnly?: boolean}} [options] Saves a request for each match that is known to be over.
 * @returns {Promise<HeldMatch[]>}
 */
export async function fetchMatches({ isLiveOnly = false } = {}) {
  // A session that turns out to be revoked leaves a guest, who may have seats of his own.
  const listed = await syncSeats().catch((failure) => (isWrongToken(failure) ? [] : Promise.reject(failure)));
  const held = seats().filter((seat) => (session() || !hasAccountToken(seat)) && !(isLiveOnly && seat.isOver));
  const all = await Promise.all(
    held.map((seat) =>
      look(
        seat,
        listed.find((match) => keyOf(match) === keyOf(seat)),
      ),
    ),
  );
  return all.sort(byUrgency).flatMap((match) => {
    if (!isCaptains(match.seat)) return match;
    const [first, second] = all.filter(({ seat }) => seat.id === match.seat.id && isCaptains(seat));
    if (match !== first) return [];
    return second ? { ...match, isOnOneScreen: true, canAttach: false } : match;
  });
}
