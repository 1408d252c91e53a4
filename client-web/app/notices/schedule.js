// When a player's notices come: his time zone, quiet hours and daily digest.

import { hasAccountToken } from "../account/session.js";
import { FieldRefusal } from "../actions.js";
import { call } from "../api.js";
import { html } from "../dom.js";
import { field, form } from "../forms.js";

const URGENT = "A notice is never kept back for more than half of the time that you have left.";

const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * Tells the server this browser's time zone, unless it has one. If that fails, times stay in UTC.
 * @param {Wire["Schedule"] | undefined} schedule @param {{id?: string, token: string}} holder A seat, or a session.
 */
export async function offerTimeZone(schedule, holder) {
  if (schedule?.time_zone) return;
  const route = hasAccountToken(holder) ? "me" : `matches/${holder.id}/notices`;
  await call(route, { token: holder.token, body: { schedule: { time_zone: ownZone() } } }).catch(() => null);
}

/** @param {Wire["Schedule"] | undefined} schedule @param {Wire["Services"]} services @param {(body: object) => Promise<unknown>} send */
export function scheduleForm(schedule, { mail }, send) {
  const [from, until] = schedule?.quiet_hours?.split("-") ?? [];
  const time = (
    /** @type {string} */ label,
    /** @type {string} */ name,
    /** @type {string | null | undefined} */ value,
  ) => field(label, { name, type: "time", value, required: false });
  const fields = [
    html("div", { class: "pairs" }, time("Quiet from", "from", from), time("Quiet until", "until", until)),
    mail && time("One mail a day, at", "digest", schedule?.digest),
    field("Time zone", { name: "time_zone", value: schedule?.time_zone ?? ownZone() }),
    html("p", { class: "faint" }, "Leave a time empty to do without. ", URGENT),
  ];
  return form(fields, "Set the hours", async ({ from, until, digest, time_zone }) => {
    if (!from !== !until)
      throw new FieldRefusal(from ? "until" : "from", "Give both ends of the quiet hours, or neither.");
    await send({ schedule: { time_zone, quiet_hours: from && `${from}-${until}`, digest } });
    return "The hours are set.";
  });
}
