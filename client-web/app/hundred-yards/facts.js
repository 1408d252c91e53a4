// Reads the hex game's facts.

/** @param {AnyFact[]} facts */
export const ownFacts = (facts) => facts.filter((fact) => fact.scope === "hundred-yards");

/** The hex where a fact happened. @param {Fact} fact */
export function hexOf(fact) {
  if ("hex" in fact) return fact.hex;
  if ("path" in fact) return fact.path.at(-1);
  const [part] = Object.values(fact).filter((value) => typeof value === "object" && value && "hex" in value);
  return /** @type {{hex?: string} | undefined} */ (part)?.hex;
}
