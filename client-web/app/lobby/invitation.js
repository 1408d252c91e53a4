// The invitation page, shown before a player takes the seat. Opening it does not use the link up.

import { narrowPage, section } from "../account/layout.js";
import { asAccount, isRevoked, seatsIn, session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { ApiError, idIn } from "../api.js";
import { isPending } from "../claims.js";
import { button, copyField } from "../controls.js";
import { html } from "../dom.js";
import { form } from "../forms.js";
import { addressOf, goToSeat, seatName, takeSeat } from "../seats.js";
import { HOW_BIDS_WORK, bidField } from "./bids.js";
import { scenarioPage, termsOf } from "./briefing.js";
import { newLinkByLink, sendsMail } from "./new-link.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {import("../seats.js").Seat} Seat */
/** @typedef {(values?: Record<string, string>) => Promise<void>} Sit */

/** Holds the last bid that this tab sent, so that a reload can repeat the request. */
const LAST_BID = "defilade.bid";

/** The seats of a link's match that this browser can open, the newest first. @param {Screen} screen @param {string} code */
async function seatsHeld(screen, code) {
  const held = await screen.wait(seatsIn(idIn(code)));
  const revoked = await screen.wait(Promise.all(held.map(isRevoked)));
  return held.filter((_, at) => !revoked[at]);
}

/** A mailed link to the player's own seat. @param {Screen} screen @param {string} code */
export async function seatLink(screen, code) {
  const held = await seatsHeld(screen, code);
  return held.length === 1 ? goToSeat(screen, held[0], { replace: true }) : invitation(screen, code, "seat");
}

/** @param {Screen} screen @param {string} invite @param {string} path */
export async function invitation(screen, invite, path) {
  /** @type {Wire["Invitation"]} */
  let terms;
  try {
    terms = await screen.call("invitation", { body: { invite } });
  } catch (failure) {
    if (!(failure instanceof ApiError && failure.code.endsWith("-invitation") && idIn(invite))) throw failure;
    return spent(screen, invite, failure.message);
  }
  const [{ scenario, already_held: isHeld }, held] = [terms, await seatsHeld(screen, invite)];
  /** @type {Sit} */
  const sit = async ({ bid } = {}) => {
    if (bid) sessionStorage.setItem(LAST_BID, bid);
    // An account takes only an empty seat, and only one in a match.
    const isAsGuest = isHeld || held.length > 0;
    const seat = await asAccount((token) =>
      takeSeat("join", { invite, ...(bid && { bid: Number(bid) }) }, scenario.title, isAsGuest ? undefined : token),
    );
    await goToSeat(screen, seat, { replace: true });
  };
  const own = held.find((seat) => seatName(seat) === seatName(terms)) ?? held[0];
  const offer = own && path !== "seat" ? toItsSender(screen, terms, own, sit) : toAGuest(terms, path === "seat", sit);
  screen.show(scenario.title, scenarioPage(scenario, [offer, termsOf(scenario, terms)]));
}

/** @param {Wire["Invitation"]} terms @param {boolean} isFromMail @param {Sit} sit */
function toAGuest({ side, seat, already_held: isHeld, bidding }, isFromMail, sit) {
  const isTeammate = seat && seat !== "umpire";
  const label = `${isFromMail ? "Go on as" : isTeammate ? "Join" : "Take the seat of"} the ${side}`;
  const isBidder = bidding && !isHeld && !isFromMail;
  const logIn = html("a", { href: loginAddress() }, "log in");
  return [
    html("h2", {}, isHeld || isFromMail ? "Your seat" : "You are invited"),
    isBidder
      ? form([html("p", {}, `You bid for the sides. ${HOW_BIDS_WORK}`), bidField("0")], "Bid and play", sit)
      : html(
          "p",
          { class: "row send" },
          button(label, () => sit(), { class: "primary" }),
        ),
    isFromMail && html("p", {}, "This adds this browser to the devices that hold your seat."),
    isHeld &&
      !isFromMail &&
      html("p", { class: "warning" }, "Another device holds this seat already, and sees all that it sees."),
    !isHeld &&
      !isFromMail &&
      !session() &&
      html("p", { class: "faint" }, "You need no account. If you have one, ", logIn, " first."),
  ];
}

/** @param {Screen} screen @param {Wire["Invitation"]} terms @param {Seat} own @param {Sit} sit */
function toItsSender(screen, terms, own, sit) {
  const { side, role, seat, bidding } = terms;
  const part = bidding ? "Your bid is sealed." : own.seat === "umpire" ? "You umpire." : `You play the ${own.side}.`;
  const guest = seat ? "your teammate" : own.seat ? `the ${side}` : "your opponent";
  const isBidder = bidding && own.role !== role;
  const [title, advice] =
    seatName(own) === seatName(terms)
      ? [
          "This link is for your other device",
          "This browser holds the seat already. The link works once, so open it there.",
        ]
      : ["This is your own invitation", `${part} The link works once, so send it to ${guest}.`];
  const warning = html("p", {}, "That uses the link up, so it will not work for anyone else.");
  const dialog = {
    title: isBidder ? "Bid against yourself?" : `Take the seat of the ${side}?`,
    body: [warning, isBidder && bidField("0")],
    yes: "Use the link",
    no: "Cancel",
    confirm: sit,
  };
  return [
    html("h2", {}, title),
    html("p", { class: "victory" }, advice),
    copyField("The link", location.href),
    html("p", { class: "row send" }, html("a", { class: "button primary", href: addressOf(own) }, "Go to your seat")),
    html(
      "p",
      { class: "row send" },
      button("Use the link here…", () => screen.ask(dialog), { class: "quiet" }),
    ),
  ];
}

/** @param {Screen} screen @param {string} invite @param {string} refusal */
async function spent(screen, invite, refusal) {
  // This browser may have used the link, and been reloaded before the response came.
  const requests = [{ invite }, { invite, bid: Number(sessionStorage.getItem(LAST_BID)) }];
  for (const token of [session()?.token, undefined]) {
    const request = requests.find((request) => isPending("join", request, token));
    if (!request) continue;
    /** @type {Scenario} */
    const { title } = await screen.call(`matches/${idIn(invite)}/scenario`);
    return goToSeat(screen, await takeSeat("join", request, title, token), { replace: true });
  }
  const [own] = await seatsHeld(screen, invite);
  if (own) return goToSeat(screen, own, { replace: true });
  const byMail = html("p", {}, "If the seat is yours and you get its turn notices, a new link can be mailed to you.");
  const logIn = html("a", { href: loginAddress() }, "log in");
  const title = "That link no longer works";
  const advice = [
    html("p", { role: "alert" }, refusal),
    !session() && html("p", {}, "If you took the seat with an account, ", logIn, " to go to it."),
    (await screen.wait(sendsMail())) && section("Have you lost your seat?", byMail, newLinkByLink(invite)),
  ];
  screen.show(title, narrowPage(title, advice));
}
