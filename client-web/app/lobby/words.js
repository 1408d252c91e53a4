// Names and figures as the site writes them.

/** Such as `Hundred Yards`. @param {string} ruleset */
export const nameOfGame = (ruleset) => ruleset.replaceAll("-", " ").replace(/\b\w/g, (first) => first.toUpperCase());

/** The true rating is very likely within twice the deviation. @param {Wire["Rating"]} rating */
export const ratingText = ({ rating, deviation }) => `${rating} ± ${2 * deviation}`;

/** The phrases that apply, on one line. @param {(string | false | null | undefined)[]} phrases */
export const dotted = (...phrases) => phrases.filter(Boolean).join("\u00a0· ");
