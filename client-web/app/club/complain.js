// Tells whoever runs the server of a line of chat, a scenario or an after-action report.

import { callWithAccount } from "../account/session.js";
import { call } from "../api.js";
import { button } from "../controls.js";
import { html } from "../dom.js";
import { field } from "../forms.js";

/** @typedef {import("../screen.js").Screen} Screen */

export const NOUNS = { line: "line of chat", scenario: "scenario", report: "after-action report" };

/**
 * Asks why, and sends the complaint. Resolves to whether it was sent.
 * @param {Screen} screen
 * @param {Wire["Writing"]} about
 * @param {string} [token] The seat's, for a line of chat.
 */
export async function complain(screen, about, token) {
  let receipt = "";
  const confirm = async (/** @type {Record<string, string>} */ { why }) => {
    const request = { body: { about, why }, token };
    /** @type {Wire["Receipt"]} */
    const { text } = await (token ? call : callWithAccount)("complaints", request);
    receipt = text;
  };
  const body = [
    html("p", {}, "Whoever runs this server will see it, with your reason. Its author is not told."),
    field("What is wrong with it", { name: "why", required: false, autocomplete: "off" }),
  ];
  const title = `Report this ${NOUNS[about.type]}?`;
  const isSent = await screen.ask({ title, body, yes: "Report it", no: "Cancel", confirm });
  if (isSent) await screen.ask({ title: "Reported", body: [html("p", {}, receipt)], yes: "Close" });
  return isSent;
}

/** @param {Screen} screen @param {Wire["Writing"]} about @param {string} [token] The seat's, for a line of chat. */
export const complainButton = (screen, about, token) =>
  button("Report", () => complain(screen, about, token), {
    class: "quiet",
    "aria-label": `Report this ${NOUNS[about.type]}`,
  });
