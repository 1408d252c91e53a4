// Where the manual has the rule of each order, modifier and keyword.

import { manualLink } from "../controls.js";

const TITLES = {
  moving: "moving",
  "sight-and-ambush": "sight",
  "the-turn": "the turn",
  shooting: "shooting",
  charges: "charges",
  melee: "melee",
  nerve: "nerve",
  command: "command",
  "buying-an-army": "buying",
  "reserves-and-flank-marches": "reserves",
};
/** @typedef {keyof typeof TITLES} Section */

/** Any other is under `the-turn`. @type {Partial<Record<string, Section>>} */
const OF_VERB = {
  ...{ manoeuvre: "moving", march: "moving", wedge: "moving", shift: "moving", shoot: "shooting", rally: "nerve" },
  ...{ charge: "charges", stand: "charges", evade: "charges", "counter-charge": "charges" },
  ...{ line: "command", join: "command", buy: "buying-an-army", sell: "buying-an-army" },
  ...{
    reserve: "reserves-and-flank-marches",
    flank: "reserves-and-flank-marches",
    enter: "reserves-and-flank-marches",
  },
};

/** @type {Record<string, Section>} */
const OF_WORDS = {
  ...{ "expert horsemen": "moving", "wedge formation": "moving", "shoot and shift": "moving" },
  ...{ general: "nerve", spears: "nerve", shock: "nerve", shaken: "nerve" },
  ...{ "in melee": "melee", "out of reach": "command", captain: "command", "in ambush": "sight-and-ambush" },
};

/** @param {Section} section */
export const pageOf = (section) => `bloody-ground#${section}`;

/** The sections that an order comes under, the chief one first. @param {{type: string, target?: unknown}} order @returns {Section[]} */
export const sectionsOf = ({ type, target }) =>
  type === "manoeuvre" && target ? ["shooting", "moving"] : [OF_VERB[type] ?? "the-turn"];

/** A link to each section, by its name. @param {Section[]} sections */
export const ruleLinks = (sections) =>
  sections.flatMap((section) => [" ", manualLink(pageOf(section), `Rule: ${TITLES[section]}`)]);

/** @param {string} text @param {Record<string, Section>} sections By the words that link to them. */
function linked(text, sections) {
  const phrases = Object.keys(sections).map((words) => words.replace(/[^\w\s-]/g, "\\$&"));
  if (phrases.length === 0) return [text];
  const parts = text.split(new RegExp(`\\b(${phrases.join("|")})\\b`));
  return parts.map((part, nth) => (nth % 2 ? manualLink(pageOf(sections[part]), part) : part));
}

/** A unit's states and values, with each keyword linked. @param {string} text */
export const withKeywords = (text) => linked(text, OF_WORDS);

/** A preview's text, with each modifier of its dice linked. @param {string} text @param {Wire["BloodyGroundForecast"] | null} forecast */
export function withModifiers(text, forecast) {
  const { factors = [] } = forecast?.melee ?? forecast?.plan?.volley?.handful ?? {};
  const section = forecast?.melee ? "melee" : "shooting";
  const words = factors.map(({ name, value }) => `${name} ${value > 0 ? "+" : ""}${value}`);
  return linked(text, Object.fromEntries(words.map((each) => [each, section])));
}
