// Draws a list of the player's matches, with what he can do about each.

import { session } from "../account/session.js";
import { call } from "../api.js";
import { button } from "../controls.js";
import { html } from "../dom.js";
import { addressOf, forgetMatch, keyOf } from "../seats.js";
import { formatDay, formatDuration, formatMoment } from "../time.js";
import { isGone } from "./matches.js";
import { dotted } from "./words.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {import("./matches.js").HeldMatch} HeldMatch */

/** @param {Wire["MyMatch"]} summary */
function opponentOf({ computer, opponent, vacant, seat }) {
  if (seat === "umpire") return vacant ? "A seat is empty" : "Both sides are seated";
  if (computer) return `Against the computer (${computer})`;
  if (vacant) return opponent ? `Waiting for ${opponent}` : "No opponent yet";
  return opponent ? `Against ${opponent}` : "Against an invited player";
}

/** The badge's class, and its words. @param {HeldMatch} match @param {Wire["MyMatch"]} summary */
function verdict({ stage, isOnOneScreen }, { result, side, vacant, bidding, seat }) {
  if (stage === "yours") return ["your-move", "Your move"];
  if (bidding && !(result && vacant)) return ["badge", result ? "Bids opened" : "Bid sealed"];
  if (!result) return ["badge", vacant ? "Not begun" : seat === "umpire" ? "Under way" : "Their move"];
  if (!result.winner) return ["badge", result.reason === "called-off" ? "Called off" : "Drawn"];
  if (isOnOneScreen || seat === "umpire") return ["badge", `${result.winner} won`];
  return result.winner === side ? ["badge won", "Won"] : ["badge lost", "Lost"];
}

/** @param {HeldMatch} match @param {Wire["MyMatch"]} summary */
function standing(match, summary) {
  const [[kind, words], { deadline, rating }] = [verdict(match, summary), summary];
  const due = match.stage === "yours" && deadline;
  return [
    html("b", { class: kind }, words),
    " ",
    !!due && html("span", {}, `${formatDuration(due * 1000 - Date.now())} left, until ${formatMoment(due)}`),
    rating && html("span", {}, `Rating ${rating.before} → ${rating.after}`),
  ];
}

/** @param {Wire["MyMatch"]} summary */
function news({ role, seat, status, offers }) {
  const offered = offers
    .filter(({ side }) => !seat && side !== role)
    .map(({ matter }) => `You are offered a ${matter}. `);
  return [offered.length > 0 && html("b", {}, offered), status];
}

/** @param {Screen} screen @param {HeldMatch} match @param {() => Promise<void>} refresh */
function actions(screen, { seat, summary, canAttach, isLost }, refresh) {
  const { id, token, title } = seat;
  const attach = () => screen.call("me/matches", { body: { id, token }, token: session()?.token }).then(refresh);
  /** @type {(verb: string, warning: string, work?: () => Promise<unknown>) => HTMLElement} */
  const discard = (verb, warning, work) => {
    const confirm = async () => (await work?.(), forgetMatch(id), refresh());
    const dialog = { title: `${verb} ${title}?`, body: [html("p", {}, warning)], yes: verb, no: "Keep it", confirm };
    return button(verb, () => screen.ask(dialog), { class: "quiet", "aria-label": `${verb} ${title}` });
  };
  const remove = () =>
    call(`matches/${id}`, { token, method: "DELETE" }).catch((failure) => isGone(failure) || Promise.reject(failure));
  const alsoLost = summary?.computer ? "its moves" : "its invitation or challenge";
  return [
    canAttach && button("Attach to my account", attach, { class: "quiet" }),
    summary?.removable && discard("Remove", `The match is deleted, with ${alsoLost}. That cannot be undone.`, remove),
    isLost && discard("Forget", "This browser drops the seat, and your notes on its map."),
  ];
}

/** @param {Screen} screen @param {HeldMatch[]} matches @param {() => Promise<void>} refresh */
export function matchList(screen, matches, refresh) {
  const row = (/** @type {HeldMatch} */ match) => {
    const { seat, summary, trouble, isOnOneScreen } = match;
    // With both seats here, a link straight to either would show its secrets to whoever is at the screen.
    const href = addressOf(isOnOneScreen ? { id: seat.id, role: "hot-seat" } : seat);
    const part = isOnOneScreen ? "on one screen" : summary?.bidding ? "bidding for the sides" : `as the ${seat.side}`;
    const particulars =
      summary && dotted(!isOnOneScreen && opponentOf(summary), !!summary.date && formatDay(summary.date));
    return html(
      "li",
      { class: `match ${match.stage}`, "data-key": keyOf(seat) },
      html("a", { href }, html("b", {}, seat.title), `, ${part}`),
      html(
        "div",
        { class: "particulars" },
        particulars,
        html("div", { class: "faint" }, summary ? news(summary) : trouble),
      ),
      html("div", { class: "verdict" }, summary && standing(match, summary)),
      html("div", { class: "row" }, actions(screen, match, refresh)),
    );
  };
  return html("ul", { class: "list games" }, matches.map(row));
}
