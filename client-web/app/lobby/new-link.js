// Has a new link to a seat mailed, for a player whose browser holds none.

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

/** @param {string} link One that has been used. */
export const newLinkByLink = (link) => form([], "Mail me a new link", () => askFor({ link }));

/** @param {string} id The match. */
export function newLinkByAddress(id) {
  const mailbox = field("The address that its turn notices go to", { name: "address", type: "email" });
  return form([mailbox], "Mail me a new link", ({ address }) => askFor({ id, address }));
}
