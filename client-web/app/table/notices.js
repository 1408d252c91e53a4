// The dialog that sets where and when a seat's turn notices come.

import { hasAccountToken } from "../account/session.js";
import { fill, html, slot } from "../dom.js";
import { field, form } from "../forms.js";
import { pushSwitch } from "../notices/push.js";
import { offerTimeZone, scheduleForm } from "../notices/schedule.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {import("../seats.js").Seat} Seat */

const CAUTION =
  "A mail shows what your side sees, and a push says only that the match waits. A webhook is told only what both sides know.";

/** @param {Screen} screen @param {Seat} seat @param {HTMLElement} status @param {object} [body] */
async function change(screen, seat, status, body) {
  /** @type {Wire["Notices"]} */
  const { text, schedule } = await screen.call(`matches/${seat.id}/notices`, { body, token: seat.token });
  await offerTimeZone(schedule, seat);
  fill(status, text);
}

/** @param {Screen} screen @param {Seat} seat @param {string | null | undefined} value @param {HTMLElement} status */
export function addressForm(screen, seat, value, status) {
  const label = value ? "Mail address, or nothing to remove it" : "Mail address";
  const mailbox = field(label, { name: "address", type: "email", value, required: false });
  return form([mailbox], "Set the address", (body) => change(screen, seat, status, body));
}

/** @param {Screen} screen @param {Seat} seat */
export async function notices(screen, seat) {
  const [route, { token }] = [`matches/${seat.id}/notices`, seat];
  /** @type {[Wire["Notices"], Wire["Services"]]} */
  const [{ text, address, schedule }, services] = await Promise.all([
    screen.call(route, { token }),
    screen.call("services"),
  ]);
  const status = slot("p", { role: "status" }, text);
  const hook = field("Discord or Slack webhook, or nothing to remove it", {
    name: "webhook",
    type: "url",
    required: false,
  });
  const setHours = (/** @type {object} */ body) => screen.call(hasAccountToken(seat) ? "me" : route, { body, token });
  const body = [
    status,
    pushSwitch(services, () => change(screen, seat, status)),
    services.mail && addressForm(screen, seat, address, status),
    html(
      "details",
      {},
      html("summary", {}, "Quiet hours and a daily digest"),
      scheduleForm(schedule, services, setHours),
    ),
    html(
      "details",
      {},
      html("summary", {}, "A webhook"),
      form([hook], "Set the webhook", (body) => change(screen, seat, status, body)),
    ),
    html("p", { class: "faint" }, CAUTION),
  ];
  await screen.ask({ title: "Turn notices", body, yes: "Close" });
}
