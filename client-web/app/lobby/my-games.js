// Every match that the player has a seat in.

import { session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { html } from "../dom.js";
import { fetched } from "./fetched.js";
import { matchList } from "./match-list.js";
import { fetchMatches } from "./matches.js";

const HEADINGS = {
  yours: "Waiting for you",
  theirs: "Waiting for an opponent",
  over: "Finished",
  closed: "Out of reach",
};

/** @param {import("../screen.js").Screen} screen */
export function myGames(screen) {
  const load = async (/** @type {() => Promise<void>} */ refresh) => {
    const all = await screen.wait(fetchMatches());
    const groups = Object.entries(HEADINGS).map(([stage, title]) => {
      const matches = all.filter((match) => match.stage === stage);
      const group = [html("h2", {}, title), matchList(screen, matches, refresh)];
      return matches.length > 0 && html("section", { "aria-label": title, "data-key": stage }, group);
    });
    const begin = html("a", { class: "button primary", href: "./#scenarios" }, "Choose a scenario");
    const logIn = html("a", { href: loginAddress() }, "log in");
    return [
      groups,
      all.length === 0 &&
        html("div", { class: "empty" }, html("p", {}, "You have no games yet."), html("p", {}, begin)),
      !session() &&
        html(
          "p",
          { class: "faint" },
          "A guest's games are kept in this browser. To have yours on any device, ",
          logIn,
          ".",
        ),
    ];
  };
  const list = fetched("Your matches", load, { liveOn: screen });
  const archive = html("a", { href: "./#archive" }, "The archive");
  const heading = html("div", { class: "headline" }, html("h1", {}, "My games"), archive);
  screen.show("My games", html("div", { class: "sheet" }, heading, list));
}
