// The dialog that sets a seat's mail address and webhook for turn notices.

import { call } from "../api.js";
import { fill, html } from "../dom.js";
import { showDialog } from "../interim.js";
import { field, form } from "../forms.js";

/** @param {import("../seats.js").Seat} seat */
export async function notices({ id, token }) {
  const route = `matches/${id}/notices`;
  /** @type {[Wire["Notices"], Wire["Services"]]} */
  const [{ text, address }, { mail }] = await Promise.all([call(route, { token }), call("services")]);
  const status = html("p", { role: "status" }, text);
  const change = async (/** @type {object} */ body) => {
    /** @type {Wire["Notices"]} */
    const changed = await call(route, { body, token });
    fill(status, changed.text);
  };
  const mailbox = field("Mail address, or nothing to remove it", {
    name: "address",
    type: "email",
    value: address,
    required: false,
  });
  const hook = field("Discord or Slack webhook, or nothing to remove it", {
    name: "webhook",
    type: "url",
    required: false,
  });
  const caution = html(
    "p",
    { class: "faint" },
    "A mail shows what your side sees. A webhook is told only what both sides know.",
  );
  await showDialog(
    "Turn notices",
    [status, mail && form([mailbox], "Set the address", change), form([hook], "Set the webhook", change), caution],
    "Close",
  );
}
