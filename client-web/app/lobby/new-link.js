// Forms that request a new seat link by mail, for a player whose browser has lost the seat.

import { call } from "../api.js";
import { field, form } from "../forms.js";

/** @param {Wire["LostLink"]} body */
async function askFor(body) {
  /** @type {Wire["Receipt"]} */
  const { text } = await call("new-link", { body });
  return text;
}

export const sendsMail = () =>
  call("services").then(
    ({ mail }) => Boolean(mail),
    () => false,
  );

/** @param {string} link A seat link that is already used. */
export const newLinkByLink = (link) => form([], "Mail me a new link", () => askFor({ link }));

/** @param {string} id The match. */
export function newLinkByAddress(id) {
  const mailbox = field("The address that its turn notices go to", { name: "address", type: "email" });
  return form([mailbox], "Mail me a new link", ({ address }) => askFor({ id, address }));
}
