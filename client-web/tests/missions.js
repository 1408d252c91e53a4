// Small scenarios, one for each kind of mission and each way to come by a force.

const scenario = (victory, attacker, defender) => `
id = "mission"
ruleset = "hundred-yards"
title = "A mission"
briefing = "Open fields, with a mill behind a wood."

[map]
hexes = """
   A B C D E F G H
 1 . . . . . . . .
 2 . . . . . . . .
 3 . . . . . . . .
 4 . . . . . . . .
 5 . . . . . . W W
 6 . . . . . . W B
"""

[victory]
win = 200
${victory}

[attacker]
name = "Americans"
edge = "west"
${attacker}

[defender]
edge = "east"
${defender}
`;

const PATROL = `
[[attacker.platoons]]
name = "Patrol"
zone = ["A1-B6"]
units = [{ id = "LT", type = "Leader", at = "A2" }, { id = "SQ", type = "US squad", at = "A2" }]`;

const POST = `
name = "Germans"
axis = true
briefing = "No help is coming."

[[defender.platoons]]
name = "Post"
units = [{ id = "SGT", type = "Leader", at = "H6" }, { id = "GR", type = "German squad", at = "H6" }]`;

export const MARKET = scenario(
  `objectives = [{ any = ["G6", "H6", "H5"] }]`,
  `points = 10
briefing = "Take the <b>mill</b> by noon."
${PATROL}

[[attacker.platoons]]
name = "Rifle platoon"
price = 7
zone = ["A1-B6"]
units = [{ id = "LT2", type = "Leader" }, { id = "SQ2", type = "US squad" }, { id = "SQ3", type = "US squad" }]

[[attacker.platoons]]
name = "Weapons"
support = true
zone = ["A1-B6"]
units = [
  { id = "BZ1", name = "Bazooka", type = "Bazooka", price = 2 },
  { id = "BZ2", name = "Bazooka", type = "Bazooka", price = 2 },
]`,
  POST,
);

export const FORCES = scenario(
  `objectives = ["H6"]`,
  `[[attacker.platoons]]
name = "Rifle platoon"
force = "Infantry"
zone = ["A1-B6"]
units = [{ id = "LT2", type = "Leader" }, { id = "SQ2", type = "US squad" }]

[[attacker.platoons]]
name = "Tanks"
force = "Armour"
zone = ["A1-B6"]
units = [{ id = "TK", type = "Sherman 75" }]`,
  POST,
);

export const PILLBOX = scenario(
  `kind = "clear"
area = ["F2-G4"]
in-sight-of = ["D1"]`,
  PATROL,
  `nation = "japanese"

[[defender.platoons]]
name = "Garrison"
zone = ["E1-H6"]
units = [
  { id = "SGT", type = "Leader", at = "G3" },
  { id = "FT", type = "Flamethrower", at = "G2" },
  { id = "BK", type = "MG bunker", at = "F3" },
  { id = "KM", type = "Knee-mortar squad", at = "F4" },
]`,
);

export const DROP = scenario(
  `objectives = ["H6"]`,
  `[[attacker.platoons]]
name = "Paratroops"
airborne = true
zone = ["B2-D4"]
units = [
  { id = "LT", type = "Leader" },
  { id = "SQ1", type = "US squad" },
  { id = "SQ2", type = "US squad" },
  { id = "SQ3", type = "US squad" },
]`,
  POST,
);

export const BREAK_OUT = scenario(
  `kind = "break-through"
exits = ["H1-H3"]
steps = 6`,
  `may-leave = true

[[attacker.platoons]]
name = "Column"
units = [
  { id = "LT", type = "Leader", at = "F1" },
  { id = "SQ1", name = "Squad 1", type = "US squad", at = "H1" },
  { id = "SQ2", name = "Squad 2", type = "US squad", at = "G2" },
  { id = "SQ3", name = "Squad 3", type = "US squad", at = "F1" },
]`,
  POST,
);
