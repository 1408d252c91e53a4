// The account page, or the login page for whoever is not logged in.

import { act } from "../actions.js";
import { profileLink } from "../club/addresses.js";
import { blockList } from "../club/blocks.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { checkbox, field, form, save } from "../forms.js";
import { fetched } from "../lobby/fetched.js";
import { nameOfGame, ratingText } from "../lobby/words.js";
import { pushSwitch } from "../notices/push.js";
import { offerTimeZone, scheduleForm } from "../notices/schedule.js";
import { NO_MAIL, narrowPage, section } from "./layout.js";
import { loginPage, newPassword } from "./login.js";
import { callWithAccount, forgetSession, logOut, session, syncSeats } from "./session.js";
import { tokens } from "./tokens.js";
import { addressBack } from "./way-back.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {Wire["Account"]} Account */

const WHY_LOG_IN = "No match needs one. With one, your matches follow you to any device, and you can use the lobby.";
const WHY_FOR_A_CHALLENGE = "Log in, and you will be taken to the challenge.";
const PASSWORD_SET =
  "It is set. Every other token is revoked, with the links in mails and each device that a link has added to your seats since they became the account's.";
const LOGOUT_NOT_SENT =
  "The server could not be told, so your account still lists this browser. You can revoke it when you next log in.";
const DELETING =
  "Deleting the account resigns its matches, closes them here and to the links in its mails, and cannot be undone.";

const password = () => field("Your password", { name: "password", type: "password", autocomplete: "current-password" });

/** @param {Screen} screen @param {string[]} parts The fragment to come back to. */
export async function account(screen, ...parts) {
  const [own, back] = [session(), parts.join("/")];
  if (!own) {
    /** @type {(isNew: boolean) => unknown} */
    const entered = (isNew) => (isNew && !back ? account(screen) : screen.go(addressBack(back), { replace: true }));
    return loginPage(screen, parts[0] === "challenge" ? WHY_FOR_A_CHALLENGE : WHY_LOG_IN, entered);
  }
  // Logging out needs no server, so its button does not wait for one.
  const ways = [
    button("Log out", () => logOutPage(screen)),
    back && html("a", { class: "button quiet", href: addressBack(back) }, "Back to where you were"),
  ];
  const details = fetched("Your account", () =>
    settings(screen).catch(async (failure) => {
      if (session()) throw failure;
      // The session was revoked, unless he has just logged out here.
      if (details.isConnected) await account(screen, ...parts);
      return [];
    }),
  );
  screen.show(own.name, narrowPage(own.name, html("p", { class: "row" }, ways), details));
}

/** @param {Screen} screen */
async function settings(screen) {
  /** @type {[Wire["Services"], Account, unknown]} */
  const [services, own] = await screen.wait(Promise.all([screen.call("services"), callWithAccount("me"), syncSeats()]));
  const rating = (/** @type {Wire["Rating"]} */ rating) =>
    html("p", {}, html("b", {}, ratingText(rating)), ` in ${nameOfGame(rating.ruleset)}`);
  const setPassword = (/** @type {object} */ body) => callWithAccount("me", { body }).then(() => PASSWORD_SET);
  const saveAll = async () => save("defilade-account.json", await screen.wait(callWithAccount("me/export")));
  return [
    section("Profile", own.ratings.map(rating), html("p", {}, profileLink(own.name, "Your profile, as others see it"))),
    own.operator && section("This server", html("p", {}, html("a", { href: "./#operator" }, "The operator's page"))),
    section("Mail", services.mail ? mail(own) : html("p", {}, NO_MAIL)),
    section(
      "Notices",
      pushSwitch(services, () => null),
      scheduleForm(own.schedule, services, (body) => callWithAccount("me", { body })),
    ),
    section("Blocked accounts", blockList(own)),
    section("Password", form([password(), newPassword("new_password")], "Set the password", setPassword)),
    section("Devices and tokens", tokens(screen, own, password())),
    section(
      "Your data",
      html("p", { class: "row" }, button("Export all of it", saveAll)),
      html("p", { class: "warning" }, DELETING),
      html(
        "div",
        { class: "final" },
        form([password()], "Delete the account", (body) => deleteAccount(screen, body)),
      ),
    ),
  ];
}

/** @param {Screen} screen */
async function logOutPage(screen) {
  const heard = logOut();
  const show = (/** @type {string} */ more) => {
    const words = `This browser no longer opens your account or its matches. ${more}`;
    screen.show("Logged out", narrowPage("You are logged out", html("p", { role: "status" }, words)));
  };
  show("");
  if (await heard) screen.go("./");
  else show(LOGOUT_NOT_SENT);
}

/** @param {Screen} screen @param {object} body */
async function deleteAccount(screen, body) {
  // Fetch the account's seats first: they cannot be listed once it is deleted.
  await syncSeats();
  await callWithAccount("me/delete", { body });
  await forgetSession();
  screen.go("./");
}

/** @param {Account} account */
function addressStatus({ address, unconfirmed, refusal }) {
  const news = refusal ?? (unconfirmed ? `A link has been sent to ${unconfirmed}, to confirm it.` : "");
  return `${address ? `Your address is ${address}.` : "You have no confirmed address."} ${news}`.trim();
}

/** @param {Account} account */
function mail(account) {
  const status = slot("p", { role: "status" }, addressStatus(account));
  let hasNotices = account.notices;
  const change = async (/** @type {Event & {target: HTMLInputElement}} */ { target: box }) => {
    const notices = box.checked;
    await act(box.parentElement ?? box, () =>
      callWithAccount("me", { body: { notices } }).then(() => (hasNotices = notices)),
    );
    box.checked = hasNotices;
  };
  const address = field("Mail address, or nothing to remove it", { name: "address", type: "email", required: false });
  const set = async (/** @type {object} */ body) => {
    /** @type {Account} */
    const changed = await callWithAccount("me", { body });
    await offerTimeZone(changed.schedule, { token: session()?.token ?? "" });
    fill(status, addressStatus(changed));
  };
  return [
    status,
    checkbox("Mail me when it is my move", { checked: hasNotices, change }),
    form([address, password()], "Set the address", set),
  ];
}
