// The best players of each game.

import { session } from "../account/session.js";
import { profileLink } from "../club/addresses.js";
import { manualLink, textTable } from "../controls.js";
import { html } from "../dom.js";
import { fetched } from "./fetched.js";
import { nameOfGame, ratingText } from "./words.js";

/** @param {string} ruleset @param {Wire["Rating"][]} ratings The best first. */
function ladder(ruleset, ratings) {
  const rows = ratings.map((rating, at) => {
    const link = profileLink(rating.name);
    const name = rating.name === session()?.name ? html("b", {}, link, " (you)") : link;
    return [at + 1, name, ratingText(rating), rating.games];
  });
  const table = textTable(["Rank", "Player", "Rating", "Played"], rows);
  return html("section", { class: "card ratings" }, html("h2", {}, nameOfGame(ruleset)), table);
}

/** @param {import("../screen.js").Screen} screen */
export function ratings(screen) {
  const load = async () => {
    /** @type {Wire["Rating"][]} */
    const all = await screen.call("ratings");
    if (all.length === 0) return [html("p", { class: "empty" }, "No one has finished a rated match yet.")];
    const rulesets = [...new Set(all.map(({ ruleset }) => ruleset))];
    return rulesets.map((ruleset) =>
      ladder(
        ruleset,
        all.filter((rating) => rating.ruleset === ruleset),
      ),
    );
  };
  const how = manualLink("accounts#the-lobby", "How ratings work");
  const lead = html("p", { class: "lead" }, "A challenge in the lobby can be rated, if it has a clock. ", how);
  const archive = html("a", { href: "./#archive" }, "The archive");
  const heading = html("div", { class: "headline" }, html("h1", {}, "Ratings"), archive);
  screen.show("Ratings", html("div", { class: "sheet narrow" }, heading, lead, fetched("The ratings", load)));
}
