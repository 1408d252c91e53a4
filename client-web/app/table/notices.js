// The dialog that sets a seat's mail address and webhook for turn notices.

import { fill, html, slot } from "../dom.js";
import { field, form } from "../forms.js";

/** @param {import("../screen.js").Screen} screen @param {import("../seats.js").Seat} seat */
export async function notices(screen, { id, token }) {
  const route = `matches/${id}/notices`;
  /** @type {[Wire["Notices"], Wire["Services"]]} */
  const [{ text, address }, { mail }] = await Promise.all([screen.call(route, { token }), screen.call("services")]);
  const status = slot("p", { role: "status" }, text);
  const change = async (/** @type {object} */ body) => {
    /** @type {Wire["Notices"]} */
    const changed = await screen.call(route, { body, token });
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
  const forms = [mail && form([mailbox], "Set the address", change), form([hook], "Set the webhook", change)];
  await screen.ask({ title: "Turn notices", body: [status, forms, caution], yes: "Close" });
}
