// Creating a tournament.

import { errorText } from "../actions.js";
import { button, manualLink } from "../controls.js";
import { html } from "../dom.js";
import { checkbox, choice, field, form } from "../forms.js";
import { playableTitles } from "../library/entry.js";
import { takePass } from "./passes.js";
import { beside } from "./questions.js";
import { ENTRY_POLICIES, FORMATS, TIE_BREAKS } from "./words.js";

/** @type {Record<string, string>} */
const FORMAT_HINTS = {
  swiss: "Players with like scores meet, for a set number of rounds. No one is knocked out.",
  "round-robin": "Everyone meets everyone.",
  "knock-out": "Winners go through, until one is left.",
  ladder: "There are no rounds. Beat a player a little above you, and take that place.",
};
const SIDES = {
  alternate: "Even out attacks and defences",
  swap: "Play two games, with sides swapped",
  bid: "Bid victory points for sides",
};
const DECIDERS = {
  replay: "One more game, in which a draw is the defender's",
  defender: "Whoever defended last",
  seed: "Whoever entered first",
};
/** The server's refusals name no field, so each is placed by what it speaks of. */
const SUBJECTS = { name: /\bname\b/, time: /round's time/, clock: /clock|bank|increment/, rounds: /rounds/ };

/** @param {string} legend @param {import("../dom.js").Children} fields */
const group = (legend, ...fields) => html("section", {}, html("h2", {}, legend), ...fields);

/** @param {string} words */
const hint = (words) => html("p", { class: "faint" }, words);

/** @param {import("../screen.js").Screen} screen @param {string} [first] The scenario to offer. */
export async function organise(screen, first) {
  const titles = await playableTitles(screen, first);
  let [format, scenarios] = ["swiss", 1];

  /** A field that does not apply is hidden, and not removed, so that it keeps what was typed. @param {boolean} applies @param {import("../dom.js").Children} fields */
  const only = (applies, ...fields) => html("div", { hidden: !applies }, ...fields);

  function event() {
    const change = (/** @type {{target: HTMLSelectElement}} */ { target }) => ((format = target.value), draw());
    const rounds = { name: "rounds", type: "number", min: 1, max: 64, placeholder: "Enough to find a winner" };
    return group(
      "The event",
      field("Its name", { name: "name", maxlength: 48, autocomplete: "off" }),
      html("div", { change }, choice("Format", "format", FORMATS), hint(FORMAT_HINTS[format])),
      only(format === "swiss", field("Rounds", { ...rounds, required: false })),
      only(format === "knock-out", choice("If a pairing is level", "decider", DECIDERS)),
    );
  }

  function games() {
    const scenario = (/** @type {number} */ round) => {
      const label = round === 1 ? "Scenario" : `Round ${round}${round === scenarios ? ", and then over again" : ""}`;
      return choice(label, `scenario-${round}`, titles, first || "first-contact");
    };
    const chosen = Array.from({ length: scenarios }, (_, at) => scenario(at + 1));
    const add = button("Add a scenario for the next round", () => (scenarios++, draw()));
    const remove = scenarios > 1 && button("Remove the last", () => (scenarios--, draw()));
    const time = { name: "time", placeholder: "Both banks and ten minutes", required: false };
    return group(
      "Its games",
      html("div", {}, chosen),
      html("p", { class: "row" }, add, remove),
      choice("Sides", "sides", SIDES),
      field("Each side's clock, such as 25m+5s, 7d+1d or none", { name: "clock", value: "25m+5s" }),
      field("A round's time, such as 60m, 14d or none", time),
      hint(
        "When a round's time is up, the turn is finished. If that does not decide a match, whoever has used more time loses.",
      ),
    );
  }

  function more() {
    const tieBreaks = ["First", "Second", "Third", "Fourth"].map((nth, at) =>
      choice(`${nth} tie-break`, `tie-${at}`, { "": at ? "None" : "As is usual", ...TIE_BREAKS }),
    );
    return html(
      "details",
      {},
      html("summary", {}, "More"),
      choice("Who can enter", "door", ENTRY_POLICIES),
      checkbox("Start each later round by itself, for play over weeks", { name: "unattended" }),
      only(format !== "ladder", tieBreaks),
    );
  }

  /** @param {Record<string, string>} values */
  async function create(values) {
    try {
      screen.go(await takePass("tournaments", requestOf(values)));
    } catch (failure) {
      await beside(Object.entries(SUBJECTS).find(([, words]) => words.test(errorText(failure)))?.[0])(failure);
    }
  }

  function draw() {
    const title = "Run a tournament";
    const guide = manualLink("tournaments", "How to run one in a hall");
    const lead = html("p", { class: "lead" }, "A name is all that it needs. This browser keeps its desk. ", guide);
    const terms = form([event(), games(), more()], "Create the tournament", create);
    screen.show(title, html("div", { class: "organise sheet narrow" }, html("h1", {}, title), lead, terms));
  }
  draw();
}

/** Leaves out the fields that do not apply to the format. @param {Record<string, string>} values */
function requestOf(values) {
  const { name, format, sides, clock, door, time, rounds, decider, unattended } = values;
  const all = (/** @type {string} */ start) =>
    Object.entries(values).flatMap(([key, value]) => (key.startsWith(start) && value) || []);
  // A tie-break that is named twice could part no one the second time.
  const tieBreaks = [...new Set(all("tie-"))];
  return {
    ...{ name, format, sides, clock, door },
    scenarios: all("scenario-"),
    round_time: time,
    unattended: Boolean(unattended),
    ...(format === "swiss" && rounds && { rounds: Number(rounds) }),
    ...(format === "knock-out" && { decider }),
    ...(format !== "ladder" && tieBreaks.length > 0 && { tie_breaks: tieBreaks }),
  };
}
