// The invitation page, shown before a player takes the seat. Opening it does not use the link up.

import { seatsIn, session } from "../account/session.js";
import { ApiError, call } from "../api.js";
import { isPending } from "../claims.js";
import { errorText } from "../actions.js";
import { button } from "../controls.js";
import { fill, html } from "../dom.js";
import { addressOf, takeSeat } from "../seats.js";
import { briefing, rulesInForce, thumbnail } from "./briefing.js";
import { newLinkByLink, sendsMail } from "./new-link.js";

/** @param {import("../screen.js").Screen} screen @param {string} invite @param {string} path */
export async function invitation(screen, invite, path) {
  const [page, isFromMail] = [screen.element, path === "seat"];
  /** @type {Wire["Invitation"]} */
  let terms;
  try {
    terms = await call("invitation", { body: { invite } });
  } catch (failure) {
    if (!(failure instanceof ApiError && failure.code.endsWith("-invitation") && matchOf(invite))) throw failure;
    return spent(page, invite, failure.message);
  }
  const { side, scenario, pace, already_held: isHeld, offered_by_server: isKnown } = terms;
  const alert = html("p", { role: "alert" });
  const sit = async () => {
    accept.disabled = true;
    try {
      location.replace(
        addressOf(await takeSeat("join", { invite }, scenario.title, isHeld ? undefined : session()?.token)),
      );
    } catch (failure) {
      fill(alert, errorText(failure));
      accept.disabled = false;
    }
  };
  const accept = button(isFromMail ? `Go on as the ${side}` : `Take the seat of the ${side}`, sit, {
    class: "primary",
  });
  const words = html(
    "div",
    {},
    html("h1", {}, scenario.title),
    html("p", { class: "row" }, accept),
    alert,
    isHeld &&
      !isFromMail &&
      html("p", { class: "warning" }, "Another device holds this seat already, and sees all that it sees."),
    isFromMail && html("p", {}, "This adds this browser to the devices that hold your seat."),
    !isKnown && html("p", { class: "warning" }, "This scenario is not one of the server's, so read it with care."),
    pace && html("p", { class: "victory" }, pace.text),
    briefing(scenario),
    rulesInForce(scenario),
  );
  fill(page, html("div", { class: "sheet" }, html("section", { class: "terms" }, words, thumbnail(scenario))));
}

/** @param {HTMLElement} page @param {string} invite @param {string} refusal */
async function spent(page, invite, refusal) {
  // This browser may have used the link, and been reloaded before the response came.
  for (const token of [session()?.token, undefined]) {
    if (!isPending("join", { invite }, token)) continue;
    /** @type {Scenario} */
    const { title } = await call(`matches/${matchOf(invite)}/scenario`);
    return location.replace(addressOf(await takeSeat("join", { invite }, title, token)));
  }
  const offer = (await sendsMail()) && [
    html("p", {}, "If the seat is yours and you get its turn notices, a new link can be mailed to you."),
    newLinkByLink(invite),
  ];
  const ways = html(
    "p",
    { class: "row" },
    html("a", { href: "./" }, "Home"),
    html("a", { href: "./#account" }, "Log in"),
  );
  const heading = html("h1", {}, "That link no longer works");
  fill(page, html("div", { class: "sheet" }, heading, html("p", { role: "alert" }, refusal), offer, ways));
}

/** The match id with which an invitation code begins. @param {string} code */
export function matchOf(code) {
  try {
    const bytes = atob(code.slice(0, 24).replaceAll("-", "+").replaceAll("_", "/")).slice(0, 16);
    return [...bytes].map((byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
  } catch {
    return null;
  }
}

/** @param {import("../screen.js").Screen} screen @param {string} code */
export async function seatLink(screen, code) {
  const held = await seatsIn(matchOf(code));
  const works = held.length === 1 && (await call(`matches/${held[0].id}/view`, held[0]).catch(() => null));
  return works ? screen.go(addressOf(held[0]), { replace: true }) : invitation(screen, code, "seat");
}
