// The home page: one's matches, and the scenarios to start another from.

import { call } from "../api.js";
import { button, fill, html, refill, why } from "../dom.js";
import { addressOf, seats, sitDown } from "../seats.js";
import { briefing, thumbnail } from "./briefing.js";
import { ownScenario } from "./own-scenario.js";

/** @param {HTMLElement} page */
export async function home(page) {
  /** @type {Wire["ScenarioSummary"][]} */
  const summaries = await call("scenarios");
  /** @type {Scenario[]} */
  const scenarios = await Promise.all(summaries.map(({ id }) => call(`scenarios/${encodeURIComponent(id)}`)));
  const [matches, terms] = [html("section"), html("section", { class: "terms" })];
  const card = (/** @type {Scenario} */ scenario) =>
    button([thumbnail(scenario), html("span", {}, scenario.title)], () => {
      choose(scenario);
      terms.scrollIntoView({ block: "start" });
    });
  const cards = scenarios.map(card);
  const choose = (/** @type {Scenario} */ chosen) => {
    cards.forEach((card, at) => card.setAttribute("aria-pressed", String(scenarios[at] === chosen)));
    refill(terms, termsOf(chosen));
  };
  const masthead = html(
    "header",
    {},
    html("h1", {}, "Defilade"),
    html("p", {}, "A referee that two wargamers can both trust."),
  );
  fill(
    page,
    html(
      "div",
      { class: "sheet" },
      masthead,
      matches,
      welcome(),
      html("h2", {}, "Start a match"),
      html("div", { class: "cards" }, cards),
      terms,
      ownScenario(),
    ),
  );
  choose(scenarios[0]);
  fill(matches, await listOfMatches());
}

function welcome() {
  const alert = html("p", { role: "alert" });
  const learn = () =>
    sitDown("matches", { bot: "tutor" }, "The guided first game").then(
      (seat) => (location.href = addressOf(seat)),
      (failure) => fill(alert, why(failure)),
    );
  const words = "Play the computer for ten minutes, with a guide at your elbow. You need no rule book and no account.";
  const start = button("Learn to play", learn, { class: "primary" });
  return html("section", { class: "welcome" }, html("p", {}, html("b", {}, "New here? "), words), start, alert);
}

async function listOfMatches() {
  const standing = async (/** @type {import("../seats.js").Seat} */ seat) => {
    try {
      /** @type {View} */
      const { prompt, result, status } = await call(`matches/${seat.id}/view`, seat);
      return { seat, status, rank: prompt ? 0 : result ? 2 : 1 };
    } catch (failure) {
      return { seat, status: why(failure), rank: 3 };
    }
  };
  const all = (await Promise.all(seats().map(standing))).sort((one, other) => one.rank - other.rank);
  const isShared = (/** @type {string} */ id) => all.filter(({ seat }) => seat.id === id).length > 1;
  // With both seats here, a link straight to either would show its secrets to whoever is at the screen.
  const shown = all.filter(({ seat }, at) => all.findIndex((other) => other.seat.id === seat.id) === at);
  const rows = shown.map(({ seat, status, rank }) => {
    const href = addressOf(isShared(seat.id) ? { id: seat.id, role: "hot-seat" } : seat);
    const link = html("a", { href }, `${seat.title}, ${isShared(seat.id) ? "on one screen" : `as the ${seat.side}`}`);
    return html("li", {}, link, " ", rank === 0 && html("b", { class: "your-move" }, "Your move"), " ", status);
  });
  return rows.length > 0 ? [html("h2", {}, "Your matches"), html("ul", { class: "matches" }, rows)] : [];
}

/** @param {Scenario} scenario */
function termsOf(scenario) {
  const boxes = scenario.optional_rules.map(({ name, on }) =>
    html("input", { type: "checkbox", value: name, checked: on }),
  );
  const rules = scenario.optional_rules.map(({ name, text }, at) =>
    html("label", {}, boxes[at], html("span", {}, html("b", {}, name), ` ${text}`)),
  );
  const alert = html("p", { role: "alert" });
  const start = async (/** @type {string} */ side, onOneScreen = false) => {
    starts.forEach((start) => (start.disabled = true));
    try {
      const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
      const seat = await sitDown("matches", { scenario: scenario.id, side, optional_rules: chosen }, scenario.title);
      if (onOneScreen) await sitDown("join", { invite: seat.invite }, scenario.title);
      location.href = addressOf(onOneScreen ? { id: seat.id, role: "hot-seat" } : seat);
    } catch (failure) {
      fill(alert, why(failure));
      starts.forEach((start) => (start.disabled = false));
    }
  };
  const starts = [
    ...scenario.sides.map((side) => button(`Play the ${side}`, () => start(side), { class: "primary" })),
    button("Two players, one screen", () => start(scenario.sides[0], true)),
  ];
  const options = html("details", {}, html("summary", {}, "Optional rules"), rules);
  const words = html(
    "div",
    {},
    html("h2", {}, scenario.title),
    html("p", { class: "row" }, starts),
    alert,
    briefing(scenario),
    options,
  );
  return [words, thumbnail(scenario)];
}
