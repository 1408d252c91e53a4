// Reads the reports in a feed.

/** @param {Entry["reports"][number]} report @returns {AnyFact[]} */
export const factsOf = ({ fact }) => (fact.scope === "hundred-yards" || fact.scope === "bloody-ground" ? [fact] : []);

/** Whether a report belongs in the log: it has text, and is not a change to a draft. @param {Entry["reports"][number]} report */
export const isLogged = (report) =>
  Boolean(report.text) && !factsOf(report).some(({ type }) => type === "drafted" || type === "undone");

/**
 * The first hand-over in an entry. Any later one is an answer that the server gave automatically.
 * @param {Entry} entry
 */
export function firstHandOver({ reports }) {
  return reports.flatMap(factsOf).find((fact) => fact.type === "handed-over" || fact.type === "set-up");
}

/** Whether the match waits for the viewer himself, and not for his plan or a standing order. @param {View} view */
export const isYourMove = ({ prompt, standing }) => Boolean(prompt) && standing?.answers_in == null;

/** Whether a player may well leave before the match ends. @param {View} view */
export const isLong = ({ pace, clocks, computer }) => !computer && (!clocks || Boolean(pace?.by_mail));

/** @param {Entry["reports"][number]} report */
export const typeOf = ({ fact }) => ("type" in fact && fact.type) || "";

/** Whether an entry is an answer that the server gave for the viewer. @param {Entry} entry */
export const isAutomatic = ({ reports }) => reports.some((report) => typeOf(report) === "stood-in");
