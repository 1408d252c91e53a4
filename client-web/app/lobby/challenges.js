// The lobby: open challenges and ratings.

import { callWithAccount, session } from "../account/session.js";
import { call } from "../api.js";
import { errorText } from "../actions.js";
import { button, textTable } from "../controls.js";
import { fill, html } from "../dom.js";
import { addressOf, takeSeat } from "../seats.js";

/** @param {Wire["Rating"][]} ratings */
function ratingsTable(ratings) {
  const rows = ratings.map((it) => [it.name, `${it.rating} ± ${2 * it.deviation}`, it.games, it.ruleset]);
  return html("details", {}, html("summary", {}, "Ratings"), textTable(["Player", "Rating", "Played", "Game"], rows));
}

/** @param {HTMLElement} section @param {() => void} changed */
export async function listChallenges(section, changed) {
  /** @type {[Wire["Challenge"][], Wire["Rating"][]]} */
  const [challenges, ratings] = await Promise.all([
    callWithAccount("challenges").catch(() => call("challenges")),
    call("ratings"),
  ]);
  const [own, alert] = [session(), html("p", { role: "alert" })];
  const fail = (/** @type {unknown} */ failure) => fill(alert, errorText(failure));
  const row = (/** @type {Wire["Challenge"]} */ challenge) => {
    const { id, challenger, rating, opponent, title, side, pace, optional_rules: rules } = challenge;
    const accept = () =>
      takeSeat(`challenges/${id}/accept`, {}, title, own?.token).then((seat) => location.assign(addressOf(seat)), fail);
    const callOff = () => callWithAccount(`challenges/${id}`, { method: "DELETE" }).then(changed, fail);
    const isOwn = challenger === own?.name;
    const whom = !opponent ? "anyone" : opponent === own?.name ? "you" : opponent;
    const terms = [
      !challenge.offered_by_server && "The scenario is the challenger's own.",
      rules.length > 0 && `With ${rules.join(", ")}.`,
      pace.text,
    ];
    return html(
      "li",
      {},
      html(
        "div",
        {},
        html("b", {}, challenger),
        rating != null && ` (${rating})`,
        ` challenges ${whom} to play the ${side} in ${title}.`,
        html("div", { class: "faint" }, terms.filter(Boolean).join(" ")),
      ),
      !own && html("a", { href: "./#account" }, "Log in to accept"),
      own && !isOwn && button("Accept", accept, { class: "primary" }),
      (isOwn || Boolean(opponent)) && button(isOwn ? "Withdraw" : "Decline", callOff),
    );
  };
  const none = html("p", { class: "faint" }, "No challenge is open. To make one, choose an opponent below.");
  const list = challenges.length > 0 ? html("ul", { class: "challenges" }, challenges.map(row)) : none;
  const isWorthShowing = own || challenges.length > 0 || ratings.length > 0;
  fill(
    section,
    isWorthShowing ? [html("h2", {}, "The lobby"), list, alert, ratings.length > 0 && ratingsTable(ratings)] : [],
  );
}
