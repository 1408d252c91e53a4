// The player's matches: the seats in this browser, and those of its account.

import { call } from "../api.js";
import { hasAccountToken, session, syncSeats } from "../account/session.js";
import { errorText } from "../actions.js";
import { button } from "../controls.js";
import { fill, html } from "../dom.js";
import { addressOf, seats } from "../seats.js";
import { formatDuration } from "../time.js";
import { isYourMove } from "../table/facts.js";

/** @typedef {import("../seats.js").Seat} Seat */

/** @param {Seat} seat @param {View | Wire["MyMatch"]} match */
function statusText({ role }, { status, offers = [], vacant, result }) {
  const offered = offers.filter(({ side }) => side !== role).map(({ matter }) => `You are offered a ${matter}. `);
  return `${offered.join("")}${status}${vacant && !result ? " The other seat is still empty." : ""}`;
}

/** @param {Seat} seat @param {Wire["MyMatch"] | undefined} listed */
async function summarise(seat, listed) {
  if (listed) {
    const { your_move: isMyMove, result, deadline, opponent } = listed;
    return {
      seat,
      listed,
      status: statusText(seat, listed),
      opponent,
      rank: isMyMove ? 0 : result ? 2 : 1,
      left: deadline && deadline * 1000 - Date.now(),
    };
  }
  try {
    /** @type {View} */
    const view = await call(`matches/${seat.id}/view`, seat);
    const left = view.clocks?.running.includes(seat.role) ? view.clocks.left[seat.role] : null;
    return { seat, status: statusText(seat, view), rank: isYourMove(view) ? 0 : view.result ? 2 : 1, left };
  } catch (failure) {
    return { seat, status: errorText(failure), rank: 3, left: null };
  }
}

/** @param {HTMLElement} section */
export async function listMatches(section) {
  const alert = html("p", { role: "alert" });
  const listed = await syncSeats().catch((failure) => (alert.append(errorText(failure)), []));
  const held = seats().filter((seat) => session() || !hasAccountToken(seat));
  const all = await Promise.all(
    held.map((seat) =>
      summarise(
        seat,
        listed.find(({ id, role }) => id === seat.id && role === seat.role),
      ),
    ),
  );
  all.sort((one, other) => one.rank - other.rank || (one.left ?? Number.MAX_VALUE) - (other.left ?? Number.MAX_VALUE));
  const isShared = (/** @type {string} */ id) => all.filter(({ seat }) => seat.id === id).length > 1;
  // With both seats here, a link straight to either would show its secrets to whoever is at the screen.
  const shown = all.filter(({ seat }, at) => all.findIndex((other) => other.seat.id === seat.id) === at);
  const attach = (/** @type {Seat} */ { id, token }) =>
    call("me/matches", { body: { id, token }, token: session()?.token }).then(
      () => listMatches(section),
      (failure) => fill(alert, errorText(failure)),
    );
  const rows = shown.map(({ seat, listed, status, opponent, rank, left }) => {
    const href = addressOf(isShared(seat.id) ? { id: seat.id, role: "hot-seat" } : seat);
    const part = isShared(seat.id) ? "on one screen" : `as the ${seat.side}${opponent ? ` against ${opponent}` : ""}`;
    const call =
      rank === 0 && html("b", { class: "your-move" }, "Your move", left ? `, ${formatDuration(left)} left` : null);
    const canAttach = session() && !listed && !hasAccountToken(seat) && !isShared(seat.id) && rank < 2;
    return html(
      "li",
      {},
      html("a", { href }, `${seat.title}, ${part}`),
      " ",
      call,
      ` ${status} `,
      canAttach && button("Attach to my account", () => attach(seat)),
    );
  });
  fill(section, rows.length > 0 ? [html("h2", {}, "Your matches"), html("ul", { class: "matches" }, rows)] : [], alert);
}
