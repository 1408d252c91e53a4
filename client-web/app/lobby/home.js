// The first screen: ways to begin at once, what waits for the player, the lobby, and a few scenarios.

import { asAccount } from "../account/session.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { goToSeat, takeSeat } from "../seats.js";
import { lobby } from "./challenges.js";
import { fetched } from "./fetched.js";
import { matchList } from "./match-list.js";
import { fetchMatches } from "./matches.js";
import { card, picture } from "./pictures.js";

/** @typedef {import("../screen.js").Screen} Screen */

/** Every visit fetches these scenarios, so they are few and small. */
const FEATURED = ["the-farm", "mill-road", "the-ford", "hoar-ridge"];
const ON_THE_COVER = "mill-road";

/** @param {string} title @param {string} href @param {string} more The link's words. */
const heading = (title, href, more) =>
  html("div", { class: "headline" }, html("h2", {}, title), html("a", { href }, more));

/** @param {Screen} screen */
export function home(screen) {
  const waiting = async (/** @type {() => Promise<void>} */ refresh) => {
    const due = (await screen.wait(fetchMatches({ isLiveOnly: true }))).filter(({ stage }) => stage === "yours");
    return due.length > 0
      ? [heading("Waiting for you", "./#games", "All my games"), matchList(screen, due, refresh)]
      : [];
  };
  const art = slot("div", { class: "art" });
  const featured = async () => {
    /** @type {Scenario[]} */
    const scenarios = await Promise.all(FEATURED.map((id) => screen.call(`scenarios/${id}`)));
    fill(art, picture(scenarios[FEATURED.indexOf(ON_THE_COVER)], { isCropped: true }));
    return [
      html(
        "div",
        { class: "cards" },
        scenarios.map((scenario) => card(scenario)),
      ),
    ];
  };
  const page = [
    cover(screen, art),
    html("div", { class: "waiting" }, fetched("Your matches", waiting, { liveOn: screen })),
    heading("The lobby", "./#ratings", "Ratings"),
    lobby(screen),
    heading("Choose a battle", "./#scenarios", "All scenarios"),
    fetched("The scenarios", featured),
  ];
  screen.show("", html("div", { class: "sheet" }, page));
}

/** @param {Screen} screen @param {HTMLElement} art */
function cover(screen, art) {
  const learn = async () => goToSeat(screen, await takeSeat("matches", { bot: "tutor" }, "The guided first game"));
  const learnBattles = async () =>
    goToSeat(screen, await takeSeat("matches", { bot: "tutor", scenario: "the-ford" }, "The guided first battle"));
  const play = async () => {
    const request = { scenario: "mill-road", bot: "regular" };
    await goToSeat(screen, await asAccount((token) => takeSeat("matches", request, "The Mill Road", token)));
  };
  const words = [
    html("h1", {}, "Wargames with real fog\u00a0of\u00a0war"),
    html(
      "p",
      {},
      "You see only what your troops can see. The server keeps the secrets, knows the rules and rolls the dice.",
    ),
    html(
      "p",
      { class: "row" },
      button("Learn to play", learn, { class: "primary" }),
      button("Play the computer", play),
      button("Quick mission", () => screen.go("./#quick")),
    ),
    html(
      "p",
      { class: "row" },
      button("Learn massed battles", learnBattles),
      button("Pitched battle", () => screen.go("./#pitched")),
    ),
    html("p", { class: "aside" }, "Learn in ten minutes, with no rule book and no account."),
  ];
  return html("div", { class: "cover" }, html("div", { class: "words" }, words), art);
}
