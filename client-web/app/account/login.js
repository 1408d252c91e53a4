// Logging in, registering, and the pages that links in mails lead to.

import { html } from "../dom.js";
import { field, form } from "../forms.js";
import { NO_MAIL, narrowPage, section } from "./layout.js";
import { logIn } from "./session.js";

/** @typedef {import("../screen.js").Screen} Screen */

export const newPassword = (name = "password") =>
  field("New password, of 8 characters or more", {
    name,
    type: "password",
    minlength: 8,
    autocomplete: "new-password",
  });

/**
 * @param {Screen} screen
 * @param {string} reason Why he might want to.
 * @param {(isNew: boolean) => unknown} entered
 */
export async function loginPage(screen, reason, entered) {
  /** @type {Wire["Services"]} */
  const { mail, registration } = await screen.call("services");
  const name = () => field("Name", { name: "name", autocomplete: "username", autocapitalize: "none" });
  const password = field("Password", { name: "password", type: "password", autocomplete: "current-password" });
  const enter = (/** @type {"login" | "accounts"} */ route) => async (/** @type {Record<string, string>} */ login) => {
    await screen.wait(logIn(route, login));
    await entered(route === "accounts");
  };
  const forgot = form([field("Mail address", { name: "address", type: "email" })], "Send a link", async (body) => {
    /** @type {Wire["Receipt"]} */
    const { text } = await screen.call("forgot", { body });
    return text;
  });
  const closed = html("p", {}, "Registration is closed. Ask whoever runs this server for an account.");
  const doors = [
    section("Log in", form([name(), password], "Log in", enter("login"))),
    section("Register", registration ? form([name(), newPassword()], "Register", enter("accounts")) : closed),
    section("A forgotten password", mail ? forgot : html("p", {}, NO_MAIL)),
  ];
  const words = [html("h1", {}, "Your account"), html("p", { class: "lead" }, reason)];
  screen.show("Log in", html("div", { class: "sheet login" }, words, html("div", { class: "doors" }, doors)));
}

/** Each page's title and its button. @type {Record<string, string[]>} */
const FROM_MAIL = {
  confirm: ["Confirm your address", "Confirm this address"],
  unsubscribe: ["Unsubscribe", "Send me no more"],
  reset: ["Set a new password", "Set it"],
};

/** @param {Screen} screen @param {string} code @param {string} kind */
export function fromMail(screen, code, kind) {
  const [title, label] = FROM_MAIL[kind];
  // The link in a mail's `List-Unsubscribe` header can have no fragment.
  const link = code || new URLSearchParams(location.search).get("code") || "";
  const redeem = async (/** @type {Record<string, string>} */ { password }) => {
    /** @type {Wire["Receipt"]} */
    const { text } = await screen.call("redeem", { body: { link, password } });
    const [href, next] = kind === "reset" ? ["./#account", "Log in"] : ["./#games", "My games"];
    const ways = html("p", {}, html("a", { class: "button primary", href }, next));
    screen.show(title, narrowPage(title, html("p", { class: "receipt", role: "status" }, text), ways));
  };
  screen.show(title, narrowPage(title, form([kind === "reset" && newPassword()], label, redeem)));
}
