// Creating a tournament.

import { narrowPage } from "../account/layout.js";
import { call } from "../api.js";
import { button } from "../controls.js";
import { fill, html } from "../dom.js";
import { checkbox, choice, field, form, valuesIn } from "../forms.js";
import { TIE_BREAKS } from "./components.js";
import { takePass } from "./passes.js";

const FORMATS = { swiss: "Swiss", "round-robin": "Round robin", "knock-out": "Knock-out", ladder: "Rolling ladder" };
const SIDES = {
  alternate: "Even out each player's attacks and defences",
  swap: "Play two games, with sides swapped",
  bid: "Bid victory points for sides",
};
const DECIDERS = {
  replay: "One more game, in which a draw is the defender's",
  defender: "Whoever defended last",
  seed: "Whoever entered first",
};
export const ENTRY_POLICIES = {
  open: "Anyone, with a name",
  roster: "Only names on the roster",
  closed: "No one: I hand out links",
};

export async function scenarioChoices() {
  /** @type {Wire["ScenarioSummary"][]} */
  const all = await call("scenarios");
  return Object.fromEntries(all.map(({ id, title }) => [id, title]));
}

/** @param {import("../screen.js").Screen} screen */
export async function organise(screen) {
  const { element: page } = screen;
  const [titles, scenarios] = [await scenarioChoices(), html("div")];
  const addScenario = () => {
    const [round, more] = [scenarios.children.length + 1, { "first-contact": titles["first-contact"], ...titles }];
    scenarios.append(choice(round > 1 ? `Round ${round}, and then over again` : "Scenario", `scenario-${round}`, more));
  };
  addScenario();
  const optional = (/** @type {string} */ label, /** @type {string} */ name, /** @type {string} */ placeholder) =>
    field(label, { name, placeholder, required: false });
  const rounds = field("Rounds", {
    name: "rounds",
    type: "number",
    min: 1,
    placeholder: "Enough to find a winner",
    required: false,
  });
  const decider = choice("If a pairing is level", "decider", DECIDERS);
  const tieBreaks = ["First", "Second", "Third", "Fourth"].map((nth, at) =>
    choice(`${nth} tie-break`, `tie-${at}`, { "": at ? "None" : "As is usual", ...TIE_BREAKS }),
  );
  const ties = html("div", {}, tieBreaks);
  const fields = [
    field("Its name", { name: "name", maxlength: 48 }),
    choice("Format", "format", FORMATS),
    rounds,
    decider,
    scenarios,
    html("p", {}, button("Add a scenario for the next round", addScenario)),
    choice("Sides", "sides", SIDES),
    field("Each side's clock, such as 25m+5s, 7d+1d or none", { name: "clock", value: "25m+5s" }),
    optional("A round's time, such as 60m, 14d or none", "time", "Both banks and ten minutes"),
    html(
      "p",
      { class: "faint" },
      "When a round's time is up, the turn is finished. If that does not decide a match, whoever has used more time loses.",
    ),
    html(
      "details",
      {},
      html("summary", {}, "More"),
      choice("Who can enter", "door", ENTRY_POLICIES),
      checkbox("Start each later round by itself, for play over weeks", { name: "unattended" }),
      ties,
    ),
  ];
  const terms = form(fields, "Create the tournament", async (values) => {
    const all = (/** @type {string} */ start) =>
      Object.keys(values).flatMap((name) => (name.startsWith(start) && values[name]) || []);
    const { name, format, sides, clock, door } = values;
    const request = {
      ...{ name, format, sides, clock, door },
      scenarios: all("scenario-"),
      round_time: values.time,
      unattended: Boolean(values.unattended),
      ...(!rounds.hidden && values.rounds && { rounds: Number(values.rounds) }),
      ...(!decider.hidden && { decider: values.decider }),
      ...(!ties.hidden && all("tie-").length > 0 && { tie_breaks: all("tie-") }),
    };
    location.assign(await takePass("tournaments", request));
  });
  const showWhatApplies = () => {
    const { format } = valuesIn(terms);
    [rounds.hidden, decider.hidden, ties.hidden] = [format !== "swiss", format !== "knock-out", format === "ladder"];
  };
  terms.addEventListener("input", showWhatApplies);
  showWhatApplies();
  fill(
    page,
    narrowPage("Run a tournament", html("p", {}, "A name is all that it needs. This browser keeps its desk."), terms),
  );
}
