// A match's record, as the viewer may have it.

import { save } from "../forms.js";

/** @typedef {import("./connection.js").Connection} Connection */

/** @param {Connection} connection */
export const fetchRecord = async (connection) => (await connection.request("record", { type: "record" })).record;

/** @param {Connection} connection */
export async function downloadRecord(connection) {
  const record = await fetchRecord(connection);
  save(`${record.scenario}-${record.id.slice(0, 8)}.json`, record);
}
