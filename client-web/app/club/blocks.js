// Blocking another account: the list on the account page, and the button on a profile.

import { callWithAccount } from "../account/session.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { field, form } from "../forms.js";
import { fetched } from "../lobby/fetched.js";
import { profileLink } from "./addresses.js";

const EFFECT = "A blocked account cannot challenge you, and its offers and chat bring you no mail. It is not told.";

/** @param {string} name @param {boolean} blocked @returns {Promise<Wire["Account"]>} */
const setBlocked = (name, blocked) => callWithAccount("me/blocks", { body: { name, blocked } });

/** @param {Wire["Account"]} account */
export function blockList(account) {
  const list = slot("div");
  const row = (/** @type {string} */ name) => {
    const lift = button("Unblock", () => setBlocked(name, false).then(draw), { "aria-label": `Unblock ${name}` });
    const who = html("span", { class: "grow" }, profileLink(name));
    return html("li", { "data-key": name }, html("div", { class: "row" }, who, lift));
  };
  /** @type {(account: Wire["Account"]) => unknown} */
  const draw = ({ blocked = [] }) => fill(list, blocked.length > 0 && html("ul", { class: "list" }, blocked.map(row)));
  const add = form(
    [field("An account's name", { name: "name", autocomplete: "off" })],
    "Block",
    async ({ name }, sent) => {
      draw(await setBlocked(name, true));
      sent.reset();
    },
  );
  draw(account);
  return [html("p", {}, EFFECT), list, add];
}

/** @param {string} name Another account's, as the server spells it. */
export const blockSwitch = (name) =>
  fetched("Your blocks", async (refresh) => {
    /** @type {Wire["Account"]} */
    const { blocked = [] } = await callWithAccount("me");
    const isBlocked = blocked.includes(name);
    const change = () => setBlocked(name, !isBlocked).then(refresh);
    const words = html("span", { class: "grow faint" }, isBlocked ? `You have blocked ${name}.` : EFFECT);
    return [
      html("p", { class: "row" }, button(isBlocked ? "Unblock" : "Block", change, { "data-key": "block" }), words),
    ];
  });
