// A tournament's facts in words.

/** @type {Record<string, string>} */
export const FORMATS = {
  swiss: "Swiss",
  "round-robin": "Round robin",
  "knock-out": "Knock-out",
  ladder: "Rolling ladder",
};

/** @type {Record<string, string>} */
export const TIE_BREAKS = {
  buchholz: "Buchholz",
  "sonneborn-berger": "Sonneborn-Berger",
  "head-to-head": "Head to head",
  margin: "Margin",
};

/** @type {Record<string, string>} */
export const ENTRY_POLICIES = {
  open: "Anyone, with a name",
  roster: "Only names on the roster",
  closed: "No one: I hand out links",
};

/** @param {Tournament} view @param {number} player */
export const nameOf = ({ players }, player) => players[player - 1].name;

/** @param {Tournament} view @param {Round} round */
export const titleOf = ({ format }, { number, title }) => (format === "ladder" ? "Games" : `Round ${number}: ${title}`);

/** Such as `2½`. @param {number} points */
export const score = (points) => (points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : String(points));

/** @param {number} points */
export const pointsInWords = (points) => `${score(points)} ${points > 0 && points <= 1 ? "point" : "points"}`;

/** Such as `22nd`. @param {number} rank */
export function ordinal(rank) {
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return rank + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th");
}

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);
