// An account's profile: its ratings, its results and its listed matches.

import { narrowPage, section } from "../account/layout.js";
import { session } from "../account/session.js";
import { textTable } from "../controls.js";
import { html } from "../dom.js";
import { fetched } from "../lobby/fetched.js";
import { nameOfGame } from "../lobby/words.js";
import { archiveAddress } from "./archive.js";
import { blockSwitch } from "./blocks.js";
import { listedMatches } from "./listed.js";
import { ratingGraph } from "./rating-graph.js";

/** @typedef {import("../screen.js").Screen} Screen */

const LATEST = 10;

/** @param {Wire["SideResults"][]} results */
function resultsTable(results) {
  const rows = results.map(({ title, side, wins, draws, losses }) => [title, side, wins, draws, losses]);
  return html("div", { class: "results-by-side" }, textTable(["Scenario", "Side", "Won", "Drawn", "Lost"], rows));
}

/** @param {Screen} screen @param {string} player */
const latestMatches = (screen, player) =>
  fetched("The matches", async () => {
    /** @type {Wire["ArchivedMatch"][]} */
    const found = await screen.call(`archive?${new URLSearchParams({ player })}`);
    if (found.length === 0) return [html("p", { class: "empty" }, `No match of ${player}'s is listed.`)];
    const all = html("a", { href: archiveAddress({ player }) }, "All of them, in the archive");
    return [listedMatches(found.slice(0, LATEST)), html("p", {}, all)];
  });

/** @param {Screen} screen @param {string} address The name as the address has it, which is escaped. */
export async function profile(screen, address) {
  if (!address) return screen.go("./#ratings", { replace: true });
  /** @type {Wire["Profile"]} */
  const { name, ratings, results } = await screen.call(`players/${address}`);
  const graph = (/** @type {string} */ ruleset) =>
    section(`Rating in ${nameOfGame(ruleset)}`, ratingGraph(ratings.filter((point) => point.ruleset === ruleset)));
  const own = session();
  const page = narrowPage(
    name,
    own && own.name !== name && blockSwitch(name),
    [...new Set(ratings.map(({ ruleset }) => ruleset))].map(graph),
    results.length > 0 && section("Results", resultsTable(results)),
    html("h2", {}, "Latest matches"),
    latestMatches(screen, name),
  );
  screen.show(name, page);
}
