// Where each unit and contact was last known to be. A move's path lists only the hexes entered, and this adds the first.

export class Whereabouts {
  /** @type {Map<string | number, string | null | undefined>} */
  #hexes = new Map();

  /** @param {Board} board */
  noteBoard({ units, contacts }) {
    for (const { id, hex } of [...units, ...contacts]) this.#hexes.set(id, hex);
  }

  /** Gives the fact back, with a move's whole path. @template {Fact} F @param {F} fact @returns {F} */
  note(fact) {
    const hexes = this.#hexes;
    if (fact.type === "placed" || fact.type === "drifted") hexes.set(fact.unit, fact.hex);
    if (fact.type === "sighted") hexes.set(fact.contact, fact.hex);
    if (fact.type === "unloaded") hexes.set(fact.who, hexes.get(fact.vehicle) ?? hexes.get(fact.who));
    if (fact.type === "reformed") for (const heir of fact.into) hexes.set(heir, hexes.get(fact.from[0]));
    if (fact.type !== "moved") return fact;
    const start = hexes.get(fact.who);
    hexes.set(fact.who, fact.path.at(-1));
    return start && start !== fact.path[0] ? { ...fact, path: [start, ...fact.path] } : fact;
  }
}
