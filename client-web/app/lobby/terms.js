// The terms of a new match: the player's choices, the fields that ask for them, and the request that they make.

import { session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { html } from "../dom.js";
import { checkbox, choice, field } from "../forms.js";
import { SIDES } from "../sides.js";
import { HOW_BIDS_WORK, bidField } from "./bids.js";

/**
 * What can be played.
 * @typedef {object} Playable
 * @property {string | null} id Null for a file of the player's own, or a generated one.
 * @property {string} [keptAs] With no id, what its choices are remembered under.
 * @property {boolean} [mayBeRated]
 * @property {string[]} sides
 * @property {Wire["OptionalRule"][]} rules
 * @property {() => Promise<{title: string, source?: string}>} read
 */
/** By the name of each field. An optional rule's is `rule.` and its name. @typedef {typeof DEFAULTS & Record<string, any>} Choices */

export const DEFAULTS = {
  side: "attacker",
  bid: "0",
  opponent: "link",
  level: "regular",
  name: "",
  rated: true,
  clock: "",
  custom: "5d+12h",
  timeout: "loses",
  vacation: "14",
  brisk: false,
  teams: false,
};

const OPPONENTS = {
  link: ["A friend", "Send a link"],
  computer: ["The computer", "Begin at once"],
  lobby: ["The lobby", "Post a challenge"],
  screen: ["One screen", "For two players"],
  umpire: ["I umpire", "Invite both sides"],
};
export const LEVELS = {
  gentle: "Gentle: a beginner's mistakes",
  regular: "Regular: sound tactics",
  veteran: "Veteran: looks ahead",
  random: "Random: any legal order",
};
const CLOCKS = {
  "": "None",
  "20m+10s": "Live: 20 minutes, +10 seconds",
  "45m+20s": "Live: 45 minutes, +20 seconds",
  "3d+12h": "By mail: 3 days, +12 hours",
  "7d+1d": "By mail: 7 days, +1 day",
  other: "Another…",
};
const TIMEOUTS = { loses: "Loses the match", passes: "Only passes" };
const TEAMS = "Each side's player may invite up to five more, and give them troops.";
const BRISK = "Standing orders pass at once, which tells the mover that he went unanswered.";

/** At one screen there is no clock, since each side's time would run while the other sets up. @param {Choices} choices */
const clockOf = ({ opponent, clock, custom }) =>
  opponent === "screen" ? "" : clock === "other" ? custom.trim() : clock;

/** A challenge names its side, one screen holds both, and a team does not bid. @param {Choices} choices */
const mayBid = (choices) => ["link", "computer"].includes(choices.opponent) && !hasTeams(choices);

/** @param {Choices} choices */
const hasTeams = (choices) => choices.teams && choices.opponent !== "screen";

/** @param {Choices} choices */
const sideOf = (choices) => (choices.side === "bid" && !mayBid(choices) ? DEFAULTS.side : choices.side);

/** Whether a clock's bank is a day or more. @param {string} clock */
function isByMail(clock) {
  const [bank] = clock.split("+");
  return /\d\s*d/i.test(bank) || Number(/(\d+)\s*h/i.exec(bank)?.[1]) >= 24;
}

/** @param {Choices} choices @param {Wire["OptionalRule"]} rule @returns {boolean} */
const isOn = (choices, { name, on }) => choices[`rule.${name}`] ?? on;

/** The fields that apply to what has been chosen so far. @param {Choices} choices @param {Playable} playable */
export function fieldsFor(choices, { mayBeRated, sides, rules }) {
  const side = sideOf(choices);
  /** @type {(legend: string, name: string, options: Record<string, string[]>) => HTMLElement} */
  const tiles = (legend, name, options) => {
    const tile = (/** @type {[string, string[]]} */ [value, [title, hint]]) =>
      html(
        "label",
        {},
        html("input", { type: "radio", name, value, checked: { ...choices, side }[name] === value }),
        html("span", {}, html("b", {}, title), " ", html("small", {}, hint)),
      );
    return html(
      "fieldset",
      { class: "tiles", "data-key": name },
      html("legend", {}, legend),
      Object.entries(options).map(tile),
    );
  };
  /** @type {(label: string, name: string, options: Record<string, string>) => HTMLElement} */
  const menu = (label, name, options) => html("div", { "data-key": name }, choice(label, name, options, choices[name]));
  /** @type {(label: string, name: string, more?: import("../dom.js").Attributes) => HTMLElement} */
  const entry = (label, name, more) =>
    html("div", { "data-key": name }, field(label, { name, value: choices[name], ...more }));
  /** @type {(title: string, text: string, name: string, checked: boolean) => HTMLElement} */
  const option = (title, text, name, checked) =>
    checkbox([html("b", {}, title), " ", html("small", {}, text)], { name, checked });

  const { opponent } = choices;
  const [isShared, isChallenge, clock] = [opponent === "screen", opponent === "lobby" && !!session(), clockOf(choices)];
  /** @type {[string, string[]][]} */
  const parts = SIDES.map((role, at) => [
    role,
    [sides[at], sides[at].toLowerCase() === role ? "" : ["Attack", "Defend"][at]],
  ]);
  if (mayBid(choices)) parts.push(["bid", ["Bid", "For the sides"]]);
  const logIn = html("a", { href: loginAddress() }, "Log in or register");
  const inForce = rules.filter((rule) => isOn(choices, rule)).length;
  return [
    tiles("Opponent", "opponent", OPPONENTS),
    opponent === "computer" && menu("Level", "level", LEVELS),
    opponent === "lobby" && !isChallenge && html("p", { class: "victory" }, "The lobby needs an account. ", logIn),
    isChallenge &&
      entry("Name of the player to challenge", "name", {
        required: false,
        placeholder: "Anyone",
        autocapitalize: "none",
      }),
    !isShared && opponent !== "umpire" && tiles("Your side", "side", Object.fromEntries(parts)),
    side === "bid" && html("div", { "data-key": "bid" }, bidField(choices.bid), html("small", {}, HOW_BIDS_WORK)),
    !isShared && menu("Clock", "clock", CLOCKS),
    !isShared &&
      choices.clock === "other" &&
      entry("Bank + increment, such as 30m+10s", "custom", { autocapitalize: "none" }),
    !!clock && menu("Running out", "timeout", TIMEOUTS),
    isByMail(clock) && entry("Days of vacation", "vacation", { type: "number", min: 0, max: 90 }),
    !isShared && option("Teams", TEAMS, "teams", choices.teams),
    isChallenge &&
      !!clock &&
      !!mayBeRated &&
      !hasTeams(choices) &&
      checkbox("Rated", { name: "rated", checked: choices.rated }),
    html(
      "details",
      {},
      html("summary", {}, html("span", {}, "Optional rules"), inForce > 0 && ` (${inForce} on)`),
      rules.map((rule) => option(rule.name, rule.text, `rule.${rule.name}`, isOn(choices, rule))),
      option("Brisk", BRISK, "brisk", choices.brisk),
    ),
  ];
}

/** @param {Choices} choices @param {Playable} playable */
export function requestFor(choices, { id, mayBeRated, rules }) {
  const [{ opponent, bid, level, name, rated, timeout, vacation, brisk }, clock] = [choices, clockOf(choices)];
  const chosenRules = rules.filter((rule) => isOn(choices, rule)).map((rule) => rule.name);
  const side = sideOf(choices);
  return {
    ...(opponent === "umpire" ? { umpire: true } : side === "bid" ? { bid: Number(bid) } : { side }),
    ...(hasTeams(choices) && { teams: true }),
    ...(opponent === "screen" && { one_screen: true }),
    brisk,
    ...(id && { scenario: id }),
    ...((id || rules.length > 0) && { optional_rules: chosenRules }),
    ...(clock && { clock, timeout }),
    ...(isByMail(clock) && { vacation_days: Number(vacation) }),
    ...(opponent === "computer" && { bot: level }),
    ...(opponent === "lobby" && {
      challenge: { opponent: name.trim() || null, rated: Boolean(rated && clock && mayBeRated && !hasTeams(choices)) },
    }),
  };
}
