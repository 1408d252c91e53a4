// Reads a battle's facts.

/** @param {AnyFact[]} facts */
export const ownFacts = (facts) => facts.filter((fact) => fact.scope === "bloody-ground");

/** Builds a straight `moved` fact for an enemy, since the server reports only where its move ended. @param {Tray} tray @param {Pose} from @returns {Extract<AnyFact, {scope: "bloody-ground"}>} */
export const asMove = ({ id, pose }, from) => ({
  scope: "bloody-ground",
  type: "moved",
  unit: id,
  deed: "manoeuvre",
  path: [from, pose],
});

/** Where a fact puts a unit. @param {BattleFact} fact @returns {{id: string, pose: Pose} | undefined} */
export function poseIn(fact) {
  if (fact.type === "moved") return { id: fact.unit, pose: fact.path[fact.path.length - 1] };
  if (fact.type === "sighted") return fact.sighting.tray;
  return "tray" in fact ? fact.tray : undefined;
}

/** The unit that a fact is chiefly about. @param {BattleFact} fact */
export function subjectOf(fact) {
  if ("volley" in fact) return fact.volley.target;
  if ("charge" in fact) return fact.charge.target;
  if ("units" in fact) return fact.units[0];
  if ("target" in fact) return fact.target;
  return "unit" in fact ? fact.unit : undefined;
}
