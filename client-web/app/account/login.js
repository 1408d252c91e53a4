// Logging in, registering, and the pages that links in mails lead to.

import { call } from "../api.js";
import { fill, html } from "../dom.js";
import { field, form } from "../forms.js";
import { logIn } from "./session.js";
import { NO_MAIL, narrowPage, section } from "./layout.js";

export const newPassword = (name = "password") =>
  field("New password, of 8 characters or more", {
    name,
    type: "password",
    minlength: 8,
    autocomplete: "new-password",
  });

/** @param {HTMLElement} page @param {Wire["Services"]} services */
export function loginPage(page, { mail, registration }) {
  const name = () => field("Name", { name: "name", autocomplete: "username" });
  const password = field("Password", { name: "password", type: "password", autocomplete: "current-password" });
  const enter =
    (/** @type {"login" | "accounts"} */ route, /** @type {() => void} */ then) =>
    (/** @type {Record<string, string>} */ login) =>
      logIn(route, login).then(then);
  const forgot = form([field("Mail address", { name: "address", type: "email" })], "Send a link", async (body) => {
    /** @type {Wire["Receipt"]} */
    const { text } = await call("forgot", { body });
    return text;
  });
  const closed = html("p", {}, "Registration is closed. Ask whoever runs this server for an account.");
  fill(
    page,
    narrowPage(
      "Your account",
      html("p", {}, "No match needs one. With one, your matches follow you to any device, and you can use the lobby."),
      section(
        "Log in",
        form(
          [name(), password],
          "Log in",
          enter("login", () => location.assign("./")),
        ),
      ),
      section(
        "Register",
        registration
          ? form(
              [name(), newPassword()],
              "Register",
              enter("accounts", () => location.reload()),
            )
          : closed,
      ),
      section("A forgotten password", mail ? forgot : html("p", {}, NO_MAIL)),
    ),
  );
}

/** Each page's title and its button. @type {Record<string, string[]>} */
export const FROM_MAIL = {
  confirm: ["Confirm your address", "Confirm this address"],
  unsubscribe: ["Unsubscribe", "Send me no more"],
  reset: ["Set a new password", "Set it"],
};

/** @param {import("../screen.js").Screen} screen @param {string} _code @param {string} kind */
export function fromMail(screen, _code, kind) {
  const { element: page } = screen;
  const [title, label] = FROM_MAIL[kind];
  // The link in a mail's `List-Unsubscribe` header can have no fragment.
  const link = location.hash || new URLSearchParams(location.search).get("code");
  const redeem = async (/** @type {Record<string, string>} */ { password }) => {
    /** @type {Wire["Receipt"]} */
    const { text } = await call("redeem", { body: { link, password } });
    return html(
      "p",
      {},
      text,
      " ",
      html("a", { href: kind === "reset" ? "./#account" : "./" }, kind === "reset" ? "Log in" : "Your matches"),
    );
  };
  fill(page, narrowPage(title, form([kind === "reset" && newPassword()], label, redeem)));
}
