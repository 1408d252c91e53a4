// Opens a match by its address: in a seat that this browser holds, on one screen, as a spectator, or at a step of its replay.

import { seatsIn } from "../account/session.js";
import { isCaptains, seatName } from "../seats.js";
import { SIDES } from "../sides.js";
import { hotSeat, isOnOneScreen } from "./hot-seat.js";
import { showTable } from "./table.js";

/** @param {string | undefined} role */
const sideCalled = (role) => SIDES.find((side) => side === role);

/** @param {import("../screen.js").Screen} screen @param {string} id @param {string} [place] @param {string[]} rest */
export async function openMatch(screen, id, place, ...rest) {
  const own = await screen.wait(seatsIn(id));
  if (place === "replay") {
    /** @type {View} */
    const { result } = await screen.call(`matches/${encodeURIComponent(id)}/view`);
    const replayAt = { step: Math.max(parseInt(rest[0]) || 0, 0), role: sideCalled(rest[1]) };
    // Before the end, a seat's map would be shown with no curtain.
    return showTable(screen, { id, seat: (result && own[0]) || null, replayAt });
  }
  const captains = own.filter(isCaptains);
  if (captains.length === 2 && (place === "hot-seat" || (place !== "watch" && isOnOneScreen(own[0].id))))
    return hotSeat(screen, captains);
  // A webhook's link names only the side, for a teammate too.
  const seat =
    own.find((seat) => seatName(seat) === place) ?? own.find(({ seat }) => seat?.startsWith(`${place}-`)) ?? null;
  const shown = seat?.seat === "umpire" ? sideCalled(rest[0]) : undefined;
  return showTable(screen, { id, seat, shown, lacksSeat: !seat && Boolean(place) && place !== "watch" });
}
