// The lobby: the challenges that the player could accept, and his own.

import { asAccount, callWithAccount, isWrongToken, session } from "../account/session.js";
import { button } from "../controls.js";
import { html } from "../dom.js";
import { goToSeat, takeSeat } from "../seats.js";
import { fetched } from "./fetched.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {Wire["Challenge"]} Challenge */

/** A session that turns out to be revoked still sees the open ones. @param {Screen} screen @returns {Promise<Challenge[]>} */
export const fetchChallenges = (screen) =>
  screen
    .wait(callWithAccount("challenges", { signal: screen.signal }))
    .catch((failure) => (isWrongToken(failure) ? screen.call("challenges") : Promise.reject(failure)));

/** Such as `amy (1500) challenges you to play the Germans`. @param {Challenge} challenge */
export function callOut({ challenger, rating, opponent, side }) {
  const whom = !opponent ? "anyone" : opponent === session()?.name ? "you" : opponent;
  return [html("b", {}, challenger), rating != null && ` (${rating})`, ` challenges ${whom} to play the ${side}`];
}

/** The answers that are open to the player. @param {Screen} screen @param {Challenge} challenge @param {() => unknown} calledOff */
export function answers(screen, { id, challenger, opponent, title }, calledOff) {
  const name = session()?.name;
  if (!name) return [html("a", { class: "button", href: `./#account/challenge/${id}` }, "Log in to accept")];
  const accept = async () =>
    goToSeat(screen, await asAccount((token) => takeSeat(`challenges/${id}/accept`, {}, title, token)));
  const callOff = () => screen.wait(callWithAccount(`challenges/${id}`, { method: "DELETE" })).then(calledOff);
  if (challenger === name) return [button("Withdraw", callOff)];
  return [button("Accept", accept, { class: "primary" }), Boolean(opponent) && button("Decline", callOff)];
}

/** @param {Screen} screen */
export function lobby(screen) {
  const load = async (/** @type {() => Promise<void>} */ refresh) => {
    const row = (/** @type {Challenge} */ challenge) => {
      const {
        id,
        title,
        pace,
        optional_rules: rules,
        offered_by_server: isKnown,
        by_author: isHis,
        library,
      } = challenge;
      const terms = [
        isHis
          ? "The challenger wrote the scenario."
          : !isKnown && `The scenario is ${library ? "from the library" : "the challenger's own"}.`,
        rules.length > 0 && `With ${rules.join(", ")}.`,
        pace.text,
      ];
      const words = [
        ...callOut(challenge),
        " in ",
        html("a", { href: `./#challenge/${id}` }, title),
        ".",
        html("div", { class: "faint" }, terms.filter(Boolean).join(" ")),
      ];
      const line = html(
        "div",
        { class: "row" },
        html("div", { class: "grow" }, words),
        answers(screen, challenge, refresh),
      );
      return html("li", { "data-key": id }, line);
    };
    const challenges = await fetchChallenges(screen);
    if (challenges.length > 0) return [html("ul", { class: "list challenges" }, challenges.map(row))];
    const choose = html("a", { href: "./#scenarios" }, "Choose a scenario");
    return [html("p", { class: "empty" }, "No challenge is open. ", choose, " to make one, or to invite a friend.")];
  };
  return fetched("The lobby", load, { liveOn: screen });
}
