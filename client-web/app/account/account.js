// The account page.

import { ApiError, call, uuid } from "../api.js";
import { errorText } from "../actions.js";
import { button, copyField } from "../controls.js";
import { fill, html } from "../dom.js";
import { checkbox, field, form, save } from "../forms.js";
import { loginPage, newPassword } from "./login.js";
import { callWithAccount, forgetSession, logOut, session, syncSeats } from "./session.js";
import { NO_MAIL, narrowPage, section } from "./layout.js";

/** @typedef {Wire["Account"]} Account */

const password = () => field("Your password", { name: "password", type: "password", autocomplete: "current-password" });

const PASSWORD_SET =
  "It is set. Every other token is revoked, with the links in mails and each device that a link has added to your seats since they became the account's.";
const LOGOUT_NOT_SENT =
  "The server could not be told, so your account still lists this browser. You can revoke it when you next log in.";

/** @param {HTMLElement} page */
async function logOutPage(page) {
  const heard = logOut();
  const words = html("p", { role: "status" }, "This browser no longer opens your account or its matches.");
  fill(page, narrowPage("You are logged out", words));
  if (await heard) location.assign("./");
  else words.append(` ${LOGOUT_NOT_SENT}`);
}

/** @param {object} body */
async function deleteAccount(body) {
  // Fetch the account's seats first: they cannot be listed once it is deleted.
  await syncSeats();
  await callWithAccount("me/delete", { body });
  await forgetSession();
  location.assign("./");
}

/** @param {Account} account */
function addressStatus({ address, unconfirmed, refusal }) {
  const news = refusal ?? (unconfirmed ? `A link has been sent to ${unconfirmed}, to confirm it.` : "");
  return `${address ? `Your address is ${address}.` : "You have no confirmed address."} ${news}`.trim();
}

/** @param {Account} account @param {(failure: unknown) => void} fail */
function mail(account, fail) {
  const status = html("p", { role: "status" }, addressStatus(account));
  const change = (/** @type {Event & {target: HTMLInputElement}} */ { target }) =>
    callWithAccount("me", { body: { notices: target.checked } }).catch(fail);
  const address = field("Mail address, or nothing to remove it", { name: "address", type: "email", required: false });
  const set = async (/** @type {object} */ body) =>
    void fill(status, addressStatus(await callWithAccount("me", { body })));
  return [
    status,
    checkbox("Mail me when it is my move", { checked: account.notices, change }),
    form([address, password()], "Set the address", set),
  ];
}

/** @param {Account} account @param {(failure: unknown) => void} fail */
function tokens(account, fail) {
  const list = html("ul", { class: "matches" });
  const draw = (/** @type {Account} */ { tokens }) => {
    const row = (/** @type {Wire["Token"]} */ { id, name, since, current }) => {
      const revoke = () => callWithAccount(`me/tokens/${id}`, { method: "DELETE" }).then(again).catch(fail);
      const words = `${name}, since ${new Date(since * 1000).toLocaleDateString()} `;
      return html(
        "li",
        {},
        words,
        current ? "(this browser)" : button("Revoke", revoke, { "aria-label": `Revoke ${name}` }),
      );
    };
    fill(list, tokens.map(row));
  };
  const again = async () => draw(await callWithAccount("me"));
  const make = async (/** @type {object} */ body) => {
    /** @type {Wire["Session"]} */
    const { token } = await callWithAccount("me/tokens", { body: { ...body, key: uuid() } });
    await again();
    return html("div", {}, copyField("The new token", token), html("p", { class: "faint" }, "It is shown this once."));
  };
  draw(account);
  return [list, form([field("What a new one is for", { name: "name" }), password()], "Make an API token", make)];
}

/** @param {import("../screen.js").Screen} screen */
export async function account(screen) {
  const { element: page } = screen;
  /** @type {Wire["Services"]} */
  const services = await call("services");
  /** @type {Account | null} */
  const own = await (session() && syncSeats().then(() => callWithAccount("me")))?.catch((failure) =>
    failure instanceof ApiError && !session() ? null : Promise.reject(failure),
  );
  if (!own) return loginPage(page, services);

  const alert = html("p", { role: "alert" });
  const fail = (/** @type {unknown} */ failure) => fill(alert, errorText(failure)).scrollIntoView();
  const rating = (/** @type {Wire["Rating"]} */ { ruleset, rating, deviation }) =>
    html("p", {}, `Rated ${rating} ± ${2 * deviation} in ${ruleset}.`);
  const setPassword = (/** @type {object} */ body) => callWithAccount("me", { body }).then(() => PASSWORD_SET);
  const saveAll = () => callWithAccount("me/export").then((all) => save("defilade-account.json", all), fail);
  fill(
    page,
    narrowPage(
      own.name,
      alert,
      own.ratings.map(rating),
      html(
        "p",
        {},
        button("Log out", () => logOutPage(page)),
      ),
      section("Mail", services.mail ? mail(own, fail) : html("p", {}, NO_MAIL)),
      section("Password", form([password(), newPassword("new_password")], "Set the password", setPassword)),
      section("Devices and tokens", tokens(own, fail)),
      section(
        "Your data",
        html("p", {}, button("Export all of it", saveAll)),
        html(
          "p",
          {},
          "Deleting the account resigns its matches, closes them here and to the links in its mails, and cannot be undone.",
        ),
        form([password()], "Delete the account", deleteAccount),
      ),
    ),
  );
}
