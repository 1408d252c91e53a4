// The server's tournaments, on the home page.

import { call } from "../api.js";
import { fill, html } from "../dom.js";
import { holds, pageOf } from "./passes.js";

/** Lists this browser's tournaments, and then up to ten others that are not over. @param {HTMLElement} section */
export async function listTournaments(section) {
  /** @type {Wire["TournamentSummary"][]} */
  const all = await call("tournaments");
  const own = all.filter(({ id }) => holds(id, "desk") || holds(id, "player"));
  const others = all.filter((one) => !own.includes(one) && one.stage !== "over").slice(0, 10);
  const line = (/** @type {Wire["TournamentSummary"]} */ { id, name, status }) =>
    html(
      "li",
      {},
      html("a", { href: pageOf("tournament", id) }, html("b", {}, name)),
      ` ${status} `,
      holds(id, "desk") && html("a", { href: pageOf("desk", id) }, "Your desk"),
    );
  const lines = [...own, ...others].map(line);
  fill(section, lines.length > 0 ? [html("h2", {}, "Tournaments"), html("ul", { class: "matches" }, lines)] : []);
}

/** @param {import("../screen.js").Screen} screen */
export const tournaments = (screen) => listTournaments(screen.element);
