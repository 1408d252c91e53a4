// Tells a player who is without his seat how to get back in.

import { isWrongToken, session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { fill, html, slot } from "../dom.js";
import { newLinkByAddress, sendsMail } from "../lobby/new-link.js";
import { addressOf } from "../seats.js";

/** @typedef {import("../screen.js").Screen} Screen */

/** @param {Screen} screen @param {string} id The match. */
export function waysBackIn(screen, id) {
  const byMail = slot("li", { hidden: true });
  screen.wait(sendsMail()).then((isOffered) => {
    if (isOffered) fill(byMail, "If the seat has turn notices, get a new link by mail.", newLinkByAddress(id));
    byMail.hidden = !isOffered;
  });
  const logIn = html("a", { href: loginAddress() }, session() ? "log in to that account" : "log in");
  return slot(
    "ul",
    { class: "ways-in" },
    html("li", {}, "If an account holds the seat, ", logIn, " and open the match from My games."),
    html("li", {}, "If another device has the seat, choose “Other device” in its menu, and open that link here."),
    html("li", {}, "If you kept a spare key, open that link here."),
    html("li", {}, "In a tournament, ask the organiser to reseat you."),
    byMail,
  );
}

/**
 * Takes the place of a table that the server has closed to this browser.
 * @param {Screen} screen
 * @param {import("./table.js").Visit} visit
 * @param {Scenario} scenario
 * @param {Error} refusal
 */
export function showLockedOut(screen, { id, seat }, { title }, refusal) {
  const isRevoked = seat && isWrongToken(refusal);
  const why =
    "It was closed by a logout, a new password or another of your devices, or by a captain, an umpire or an organiser.";
  const watch = html("a", { href: addressOf({ id, role: "watch" }) }, "Watch as a spectator");
  const page = html(
    "div",
    { class: "sheet narrow" },
    html("h1", {}, isRevoked ? "This browser has lost its seat" : `${title} cannot be shown`),
    html("p", { role: "alert" }, refusal.message),
    isRevoked && [html("p", {}, why), html("h2", {}, "To get back in"), waysBackIn(screen, id)],
    html("p", { class: "row" }, html("a", { href: "./#games" }, "My games"), isRevoked && [" · ", watch]),
  );
  screen.show(title, page);
}
