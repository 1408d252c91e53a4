// A scenario's briefings and optional rules, and the page that lays them out around its map.

import { manualLink } from "../controls.js";
import { html } from "../dom.js";
import { SIDES, nameOf } from "../sides.js";
import { force } from "./forces.js";
import { lengthOf, picture } from "./pictures.js";
import { dotted, nameOfGame } from "./words.js";

/** @param {string} text */
const paragraphs = (text) => text.split("\n\n").map((paragraph) => html("p", {}, paragraph));

/** Lets both players of a branch know the same. @param {Wire["Branch"]} branch */
export const parentLink = ({ parent, step }) =>
  html(
    "p",
    {},
    html("a", { href: `./#${parent}/replay/${step}`, target: "replay" }, "Watch the match that it comes from"),
  );

/** What everyone is told, and then what the reader may know of what each side is. @param {Scenario} scenario */
export const story = (scenario) => [
  ...paragraphs(scenario.briefing),
  ...(scenario.briefings ?? []).flatMap(({ side, text }) => [
    html("p", { class: "eyebrow" }, `For the ${nameOf(scenario, side)}`),
    ...paragraphs(text),
  ]),
];

/** @param {Scenario} scenario */
export const goalOf = ({ sheet }) =>
  sheet.ruleset === "hundred-yards" ? sheet.victory.text : sheet.ruleset === "bloody-ground" && sheet.victory;

/** @param {Scenario} scenario */
export function changedTables({ sheet }) {
  const overrides = "overrides" in sheet ? sheet.overrides : [];
  if (overrides.length === 0) return [];
  const change = (/** @type {Wire["Override"]} */ { table, key, value, usual }) =>
    html("li", {}, `${table}.${key} is ${value}, not ${usual}`);
  return [html("p", {}, html("b", {}, "This scenario changes the tables:")), html("ul", {}, overrides.map(change))];
}

/** The story, the goal and the forces, for a dialog or a panel. @param {Scenario} scenario */
export function briefing(scenario) {
  return [
    ...story(scenario),
    html("p", { class: "victory" }, goalOf(scenario)),
    ...changedTables(scenario),
    ...SIDES.map((side) =>
      html("details", {}, html("summary", {}, `The ${nameOf(scenario, side)}`), force(scenario, side)),
    ),
  ];
}

/** @param {Scenario} scenario */
export function rulesInForce({ optional_rules: rules }) {
  const inForce = rules.filter((rule) => rule.on && !rule.includes?.length);
  return inForce.map(({ name, text }) => html("p", {}, html("b", {}, name), `: ${text}`));
}

/**
 * A scenario's whole page.
 * @param {Scenario} scenario @param {import("../dom.js").Children} offer What to do about it.
 * @param {{hasSpoilers?: boolean, byline?: import("../dom.js").Child, more?: import("../dom.js").Child[]}} [extras]
 */
export function scenarioPage(scenario, offer, { hasSpoilers = false, byline, more = [] } = {}) {
  const army = (/** @type {Side} */ side) =>
    html(
      "div",
      { class: "card" },
      html("p", { class: "eyebrow" }, side),
      html("h3", {}, nameOf(scenario, side)),
      force(scenario, side),
    );
  return html(
    "div",
    { class: "sheet scenario" },
    html(
      "div",
      { class: "heading" },
      html("h1", {}, scenario.title),
      html("p", {}, dotted(nameOfGame(scenario.ruleset), lengthOf(scenario))),
      byline,
    ),
    html("div", { class: "chart" }, picture(scenario, { hasSpoilers })),
    html("section", { class: "card offer", "aria-label": "The match" }, ...offer),
    html(
      "div",
      { class: "dossier" },
      html("h2", {}, "The goal"),
      html("p", { class: "victory" }, goalOf(scenario), " ", manualLink(`${scenario.ruleset}#victory`, "How to win")),
      html("h2", {}, "The situation"),
      html("div", { class: "story" }, story(scenario)),
      changedTables(scenario),
      more,
    ),
    html("div", { class: "forces" }, html("h2", {}, "The forces"), SIDES.map(army)),
  );
}

/** What someone must know before he takes a seat. @param {Scenario} scenario @param {{pace?: Wire["Pace"] | null, offered_by_server: boolean, by_author?: boolean}} match */
export function termsOf(scenario, { pace, offered_by_server: isKnown, by_author: isHis }) {
  const [rules, whose] = [
    rulesInForce(scenario),
    scenario.library ? "a player's, from the library" : "not one of the server's",
  ];
  return [
    !isKnown && html("p", { class: "warning" }, `This scenario is ${whose}, so read it with care.`),
    isHis && html("p", { class: "warning" }, "Your opponent wrote it, and knows all that is in its file."),
    html("p", {}, pace?.text ?? "There is no clock."),
    pace?.branch && parentLink(pace.branch),
    rules.length > 0 && html("div", { class: "faint" }, html("p", { class: "eyebrow" }, "Optional rules"), rules),
  ];
}
