// One challenge, as its mail or the lobby links to it.

import { narrowPage } from "../account/layout.js";
import { seatsIn, session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { isUnanswered } from "../api.js";
import { html } from "../dom.js";
import { goToSeat } from "../seats.js";
import { scenarioPage, termsOf } from "./briefing.js";
import { answers, callOut, fetchChallenges } from "./challenges.js";

/** @typedef {import("../screen.js").Screen} Screen */

/** @param {Screen} screen @param {string} id */
export async function challenge(screen, id = "") {
  const open = (await fetchChallenges(screen)).find((challenge) => challenge.id === id);
  if (!open) return notListed(screen, id);
  /** @type {Scenario} */
  const scenario = await screen.call(`matches/${id}/scenario`);
  const calledOff = () => notice(screen, "The challenge is called off", "No match will be played.");
  const offer = [
    html("h2", {}, "A challenge"),
    html("p", {}, callOut(open), "."),
    html("p", { class: "row" }, answers(screen, open, calledOff)),
  ];
  screen.show("A challenge", scenarioPage(scenario, [offer, termsOf(scenario, open)]));
}

/** A challenge to a named player is listed only for him, and only while it is open. @param {Screen} screen @param {string} id */
async function notListed(screen, id) {
  /** @type {View | null} */
  const view = await screen
    .call(`matches/${id}/view`)
    .catch((failure) => (isUnanswered(failure) ? Promise.reject(failure) : null));
  const name = session()?.name;
  if (view?.vacant && !view.result) {
    if (!name) return screen.go(loginAddress(), { replace: true });
    const words = `You are logged in as ${name}. If it was mailed to you, log out, and follow its link again.`;
    return notice(screen, "That challenge is for someone else", words);
  }
  const wasAccepted = view && !view.vacant;
  const [seat] = wasAccepted ? await screen.wait(seatsIn(id)) : [];
  if (seat) return goToSeat(screen, seat, { replace: true });
  const ifYours = !name && [" If that was you, ", html("a", { href: loginAddress() }, "log in"), " to play."];
  const words = wasAccepted
    ? ["It has been accepted.", ...(ifYours || [])]
    : "It was withdrawn or declined, or it has lapsed.";
  notice(screen, "That challenge has gone", words);
}

/** @param {Screen} screen @param {string} title @param {import("../dom.js").Children[number]} words */
function notice(screen, title, words) {
  const onward = html("a", { class: "button primary", href: "./#" }, "See the lobby");
  screen.show(title, narrowPage(title, html("p", { role: "status" }, words), html("p", {}, onward)));
}
