// The finished matches that a search of the archive finds, as a list.

import { html } from "../dom.js";
import { dotted } from "../lobby/words.js";
import { SIDES } from "../sides.js";
import { formatDay } from "../time.js";
import { profileLink, replayAddress } from "./addresses.js";

/** How many matches the server gives at a time. */
export const PAGE = 50;

/** One side, with who played it. @param {Wire["ArchivedMatch"]} match @param {Side} side */
function sideOf({ sides, players = [], winner }, side) {
  const names = players
    .filter(({ role }) => role === side)
    .flatMap(({ name, has_profile: hasProfile }, nth) => [nth ? ", " : ": ", hasProfile ? profileLink(name) : name]);
  return html("div", {}, sides[side], names, side === winner && [" ", html("span", { class: "badge" }, "Won")]);
}

/** @param {Wire["ArchivedMatch"]} match */
function row(match) {
  const { id, title, winner, kinds, date } = match;
  const about = html("div", { class: "faint" }, dotted(formatDay(date), !winner && "drawn", ...kinds));
  return html(
    "li",
    { "data-key": id },
    html("div", {}, html("a", { href: replayAddress(id) }, html("b", {}, title)), about),
    html(
      "div",
      {},
      SIDES.map((side) => sideOf(match, side)),
    ),
  );
}

/** @param {Wire["ArchivedMatch"][]} matches */
export const listedMatches = (matches) => html("ul", { class: "list listed" }, matches.map(row));
