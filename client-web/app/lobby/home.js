// The home page: the player's matches, and the scenarios to start another from.

import { session } from "../account/session.js";
import { call } from "../api.js";
import { errorText } from "../actions.js";
import { button } from "../controls.js";
import { fill, html } from "../dom.js";
import { checkbox } from "../forms.js";
import { gameOf } from "../games.js";
import { addressOf, takeSeat } from "../seats.js";
import { listTournaments } from "../tournaments/list.js";
import { briefing, thumbnail } from "./briefing.js";
import { listChallenges } from "./challenges.js";
import { listMatches } from "./matches.js";
import { ownScenario } from "./own-scenario.js";
import { MatchSettings } from "./match-settings.js";

/** @param {import("../screen.js").Screen} screen */
export async function home(screen) {
  const { element: page } = screen;
  /** @type {Wire["ScenarioSummary"][]} */
  const summaries = await call("scenarios");
  /** @type {Scenario[]} */
  const scenarios = await Promise.all(summaries.map(({ id }) => call(`scenarios/${encodeURIComponent(id)}`)));
  const [matches, lobby, terms] = [html("section"), html("section"), html("section", { class: "terms" })];
  const [tournaments, settings] = [html("section"), new MatchSettings()];
  const card = (/** @type {Scenario} */ scenario) =>
    button([thumbnail(scenario), html("span", {}, scenario.title)], () => {
      choose(scenario);
      terms.scrollIntoView({ block: "start" });
    });
  const cards = scenarios.map(card);
  const games = scenarios.map((scenario) => gameOf(scenario).title);
  const gameSection = (/** @type {string} */ game) => [
    html("h3", {}, game),
    html(
      "div",
      { class: "cards" },
      cards.filter((_, at) => games[at] === game),
    ),
  ];
  const choose = (/** @type {Scenario} */ chosen) => {
    cards.forEach((card, at) => card.setAttribute("aria-pressed", String(scenarios[at] === chosen)));
    fill(terms, termsOf(chosen, settings));
  };
  const account = html("a", { href: "./#account" }, session()?.name ?? "Log in");
  const pageHeader = html(
    "header",
    {},
    account,
    html("h1", {}, "Defilade"),
    html("p", {}, "A referee that two wargamers can both trust."),
  );
  fill(
    page,
    html(
      "div",
      { class: "sheet" },
      pageHeader,
      tournaments,
      matches,
      lobby,
      welcome(),
      html("h2", {}, "Start a match"),
      [...new Set(games)].flatMap(gameSection),
      terms,
      ownScenario(settings),
      html("p", {}, html("a", { href: "./#organise" }, "Run a tournament")),
    ),
  );
  choose(scenarios[0]);
  /** @type {() => Promise<unknown>} */
  const list = () => Promise.all([listTournaments(tournaments), listMatches(matches), listChallenges(lobby, list)]);
  await list();
  // Its token may have turned out to be revoked.
  if (!session()) fill(account, "Log in");
}

function welcome() {
  const alert = html("p", { role: "alert" });
  const open = (/** @type {Promise<import("../seats.js").Seat>} */ sitting) =>
    sitting.then(
      (seat) => (location.href = addressOf(seat)),
      (failure) => fill(alert, errorText(failure)),
    );
  const learn = () => open(takeSeat("matches", { bot: "tutor" }, "The guided first game"));
  const play = () =>
    open(takeSeat("matches", { scenario: "mill-road", bot: "regular" }, "The Mill Road", session()?.token));
  const words = "Learn in ten minutes, with a guide at your elbow. You need no rule book and no account.";
  const starts = [button("Learn to play", learn, { class: "primary" }), button("Play the computer", play)];
  return html("section", { class: "welcome" }, html("p", {}, html("b", {}, "New here? "), words), starts, alert);
}

/** @param {Scenario} scenario @param {MatchSettings} settings */
function termsOf(scenario, settings) {
  const rules = scenario.optional_rules.map(({ name, text, on }) =>
    checkbox([html("b", {}, name), ` ${text}`], { value: name, checked: on }),
  );
  const alert = html("p", { role: "alert" });
  const start = async (/** @type {string} */ side, onOneScreen = false) => {
    starts.forEach((start) => (start.disabled = true));
    try {
      const chosen = [...options.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
      const request = { scenario: scenario.id, side, optional_rules: chosen, ...settings.terms };
      if (onOneScreen && request.clock)
        throw new Error("At one screen, each side's time would run while the other sets up. Set the clock to None.");
      // An account holds one seat of a match, so two players at one screen are guests.
      const seat = await (onOneScreen
        ? takeSeat("matches", { ...request, challenge: null, bot: null }, scenario.title)
        : takeSeat("matches", request, scenario.title, session()?.token));
      if (onOneScreen) await takeSeat("join", { invite: seat.invite }, scenario.title);
      location.href = addressOf(onOneScreen ? { id: seat.id, role: "hot-seat" } : seat);
    } catch (failure) {
      fill(alert, errorText(failure));
      starts.forEach((start) => (start.disabled = false));
    }
  };
  const starts = [
    ...scenario.sides.map((side) => button(`Play the ${side}`, () => start(side), { class: "primary" })),
    button("Two players, one screen", () => start(scenario.sides[0], true)),
  ];
  const options = html("details", { hidden: rules.length === 0 }, html("summary", {}, "Optional rules"), rules);
  const words = html(
    "div",
    {},
    html("h2", {}, scenario.title),
    settings.element,
    html("p", { class: "row" }, starts),
    alert,
    briefing(scenario),
    options,
  );
  return [words, thumbnail(scenario)];
}
