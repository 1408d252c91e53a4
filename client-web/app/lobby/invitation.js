// What an invited player reads before he sits down. Opening it does not use the link up.

import { call } from "../api.js";
import { button, fill, html, why } from "../dom.js";
import { addressOf, sitDown } from "../seats.js";
import { briefing, rulesInForce, thumbnail } from "./briefing.js";

/** @param {HTMLElement} page @param {string} invite */
export async function invitation(page, invite) {
  /** @type {Wire["Invitation"]} */
  const {
    side,
    scenario,
    already_held: isHeld,
    offered_by_server: isKnown,
  } = await call("invitation", { body: { invite } });
  const alert = html("p", { role: "alert" });
  const sit = async () => {
    accept.disabled = true;
    try {
      location.replace(addressOf(await sitDown("join", { invite }, scenario.title)));
    } catch (failure) {
      fill(alert, why(failure));
      accept.disabled = false;
    }
  };
  const accept = button(`Take the seat of the ${side}`, sit, { class: "primary" });
  const words = html(
    "div",
    {},
    html("h1", {}, scenario.title),
    html("p", { class: "row" }, accept),
    alert,
    isHeld && html("p", { class: "warning" }, "Another device holds this seat already, and sees all that it sees."),
    !isKnown && html("p", { class: "warning" }, "This scenario is not one of the server's, so read it with care."),
    briefing(scenario),
    rulesInForce(scenario),
  );
  fill(page, html("div", { class: "sheet" }, html("section", { class: "terms" }, words, thumbnail(scenario))));
}
