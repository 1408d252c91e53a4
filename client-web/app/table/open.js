// Opens a match by its address: in a seat that this browser holds, on one screen, or as a spectator.

import { seatsIn } from "../account/session.js";
import { hotSeat, isOnOneScreen } from "./hot-seat.js";
import { showTable } from "./table.js";

/** @param {import("../screen.js").Screen} screen @param {string} id @param {string} [role] */
export async function openMatch(screen, id, role) {
  const own = await screen.wait(seatsIn(id));
  if (own.length === 2 && (role === "hot-seat" || (role !== "watch" && isOnOneScreen(own[0].id))))
    return hotSeat(screen, own);
  const seat = own.find((seat) => seat.role === role) ?? null;
  return showTable(screen, { id, seat, lacksSeat: !seat && Boolean(role) && role !== "watch" });
}
