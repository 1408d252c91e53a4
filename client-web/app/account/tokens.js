// The devices and API tokens that open an account.

import { uuid } from "../api.js";
import { button, copyField } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { field, form } from "../forms.js";
import { formatDay } from "../time.js";
import { callWithAccount } from "./session.js";

/** @param {import("../screen.js").Screen} screen @param {Wire["Account"]} account @param {HTMLElement} password Its field. */
export function tokens(screen, account, password) {
  const list = slot("ul", { class: "list" });
  const row = (/** @type {Wire["Token"]} */ { id, name, since, current }) => {
    const revoke = () => screen.wait(callWithAccount(`me/tokens/${id}`, { method: "DELETE" })).then(refresh);
    const words = html("div", { class: "grow" }, name, html("div", { class: "faint" }, `since ${formatDay(since)}`));
    const action = current
      ? html("span", { class: "badge" }, "This browser")
      : button("Revoke", revoke, { "aria-label": `Revoke ${name}` });
    return html("li", { "data-key": id }, html("div", { class: "row" }, words, action));
  };
  const draw = (/** @type {Wire["Account"]} */ { tokens }) => fill(list, tokens.map(row));
  /** @type {() => Promise<unknown>} */
  const refresh = async () => draw(await screen.wait(callWithAccount("me")));
  const make = async (/** @type {object} */ body) => {
    /** @type {Wire["Session"]} */
    const { token } = await screen.wait(callWithAccount("me/tokens", { body: { ...body, key: uuid() } }));
    // The token is shown only once, so a list that is out of date is the lesser harm.
    await refresh().catch(() => null);
    return html("div", {}, copyField("The new token", token), html("p", { class: "faint" }, "It is shown this once."));
  };
  draw(account);
  return [list, form([field("What a new one is for", { name: "name" }), password], "Make an API token", make)];
}
