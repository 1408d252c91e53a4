// The key to the hex map. Each swatch is drawn by the code that draws the map, and only what the scenario has is listed.

import { html, svg } from "../dom.js";
import { SIDES } from "../sides.js";
import { drawBadge, frontBadge, markerBadge, stateBadge } from "./art/badges.js";
import { layer } from "./art/pen.js";
import { emplacements } from "./art/works.js";
import { counterIcon } from "./counters.js";
import { cellsOf, centreOf, outline } from "./geometry.js";
import { ground } from "./ground.js";
import { KEY, KINDS } from "./labels.js";
import { arcs, burst, canopies, dark, lastSeen, wreck } from "./overlays.js";
import { freshPiece } from "./pieces.js";
import { capitalised, looksAxis, stockOf } from "./sheet.js";
import { rollLine, tags } from "./tags.js";

/** A picture, what it shows, and more about that. @typedef {[Element, string, string?]} Entry */

/** The middle hex of a swatch's map, which is three by three. */
const HEX = "B2";
const CENTRE = centreOf(HEX);

/** @type {[Wire["Terrain"], string, string?][]} */
const TERRAINS = [
  ["open", "Open ground", "Fields and their thin hedges are only scenery."],
  ["road", "Road", "Road hexes that touch are joined."],
  ["light-woods", "Light woods"],
  ["heavy-woods", "Heavy woods"],
  ["orchard", "Orchard"],
  ["marsh", "Marsh"],
  ["river", "River"],
  ["ford", "Ford"],
  ["bridge", "Bridge"],
  ["rural-building", "Wooden building"],
  ["stone-building", "Stone building"],
  ["urban-building", "Urban building"],
  ["hut", "Hut"],
  ["jungle", "Jungle"],
  ["brush", "Brush"],
  ["palms", "Palms"],
  ["gully", "Gully", "It lies one level lower."],
  ["railway", "Railway"],
  ["path", "Path"],
  ["beach", "Beach"],
];

const STATES = {
  moving: "In motion",
  spent: "Has acted this turn",
  carries: "Carries others",
  disrupted: "Disrupted",
  regrouping: "Regrouping",
  shocked: "Shocked",
  heroic: "Heroic",
};

/** @param {import("./geometry.js").Point} centre @param {number} size @param {import("../dom.js").Children} parts */
const swatch = ({ x, y }, size, ...parts) =>
  svg(
    "svg",
    { class: "map", viewBox: `${x - size / 2} ${y - size / 2} ${size} ${size}`, "aria-hidden": "true" },
    ...parts,
  );

/**
 * One hex, with what it takes around it to show a road or a river.
 * @param {Partial<Wire["Cell"] & Wire["Map"] & Wire["Victory"]>} what
 * @param {import("../dom.js").Children} over
 */
export function hexSwatch(
  { terrain = "open", level = 0, kind, objectives = [], groups, area, prizes = [], ...more },
  ...over
) {
  /** @type {Wire["Terrain"]} */
  const ends = ["road", "railway", "path"].includes(terrain)
    ? terrain
    : ["river", "ford", "bridge"].includes(terrain)
      ? "river"
      : "open";
  /** @type {Wire["Terrain"]} */
  const way = terrain === "bridge" ? "road" : "open";
  /** @type {Wire["Terrain"][][]} */
  const plan = [
    ["open", ends, "open"],
    [way, terrain, way],
    ["open", ends, "open"],
  ];
  const rows = plan.map((row, down) =>
    row.map((terrain, across) => ({ terrain, level: down * across === 1 ? level : 0 })),
  );
  return swatch(
    CENTRE,
    84,
    ground({ map: { rows, walls: [], foxholes: [], ...more }, victory: { kind, objectives, groups, area, prizes } }),
    ...over,
  );
}

/** @param {import("./art/badges.js").Badge} badge */
const badge = (badge) => swatch({ x: 0, y: 0 }, badge.height + 12, drawBadge(badge, 0, 0));

/** @param {Sheet} sheet @returns {(Entry | false)[]} */
function theGround(sheet) {
  const { map } = sheet;
  const sides = ["B3", "A3", "A2"].map((next) => [HEX, next]);
  const works = [...new Set(stockOf(sheet).map(({ kind }) => kind))].filter((kind) => kind !== "foxholes");
  const cells = cellsOf(map);
  const levels = cells.map(({ level }) => level);
  const present = TERRAINS.filter(([terrain]) => cells.some((cell) => cell.terrain === terrain));
  return [
    ...present.map(([terrain, name, more]) => /** @type {Entry} */ ([hexSwatch({ terrain }), name, more])),
    levels.some(Boolean) && [hexSwatch({ level: 1 }), "Hill", "Its level follows the hex's name."],
    levels.some((level) => level > 2) && [hexSwatch({ level: 3 }), "Cliff", "The ground falls more than two levels."],
    map.walls.length > 0 && [hexSwatch({ walls: sides }), "Wall"],
    Boolean(map.hedgerows) && [hexSwatch({ hedgerows: sides }), "Hedgerow"],
    Boolean(map.tree_lines) && [hexSwatch({ tree_lines: sides }), "Tree line"],
    (map.foxholes.length > 0 || stockOf(sheet).some(({ kind }) => kind === "foxholes")) && [
      hexSwatch({ foxholes: [HEX] }),
      "Foxholes",
    ],
    ...works.map(
      (kind) => /** @type {Entry} */ ([hexSwatch({}, emplacements([{ kind, hex: HEX }])), capitalised(kind)]),
    ),
    Boolean(sheet.light?.flares) && [
      hexSwatch({}, dark({ darkness: "night", lit: [HEX] }, { width: 200, height: 220 })),
      "Lit by a flare",
    ],
  ];
}

/** @param {Wire["Victory"]} victory @returns {(Entry | false)[]} */
function theGoals({ kind, objectives, groups = [], area = [], prizes }) {
  const name = kind === "clear" ? "To be cleared of all that sees it" : kind === "break-through" ? "Exit" : "Objective";
  const pair = [HEX, "C2"];
  const group = (/** @type {boolean} */ all) => hexSwatch({ objectives: pair, groups: [{ hexes: pair, all }] });
  return [
    objectives.length > groups.flatMap(({ hexes }) => hexes).length && [hexSwatch({ kind, objectives: [HEX] }), name],
    groups.some(({ all }) => !all) && [
      group(false),
      "One objective",
      "It goes to whoever was last alone in any of its hexes.",
    ],
    groups.some(({ all }) => all) && [group(true), "A bridge and its ends", "Each starred hex has to be held."],
    area.length > 0 && [hexSwatch({ area: [HEX] }), "The area to clear"],
    prizes.length > 0 && [hexSwatch({ prizes: [{ ...prizes[0], hex: HEX }] }), "Worth points"],
  ];
}

/** @param {Sheet} sheet @returns {Entry[]} */
function theCounters(sheet) {
  const [attackers, defenders] = SIDES.map((side) =>
    sheet.forces[side].platoons
      .flatMap(({ units, sections }) => [...units, ...sections])
      .map((counter) => freshPiece(counter, looksAxis(sheet, side))),
  );
  const real = [...attackers, ...defenders].filter(({ counter }) => !counter?.dummy);
  const kinds = Object.keys(KINDS).flatMap((kind) => real.find(({ symbol }) => symbol === kind) ?? []);
  const [attacker, defender] = [attackers, defenders].map(
    (pieces) => pieces.find(({ counter }) => counter?.small_arms ?? counter?.anti_tank) ?? pieces[0],
  );
  const enemy = { ...defender, isOwn: false };
  return [
    [
      counterIcon(attacker),
      sheet.forces.attacker.name,
      "The numbers are fire (if it has any), assault, and cohesion or armour.",
    ],
    [counterIcon(defender), sheet.forces.defender.name],
    [counterIcon(enemy), "An enemy", "Its corners are round."],
    [counterIcon({ ...enemy, label: "?1", symbol: "foot", counter: undefined }), "An enemy seen but not identified"],
    ...kinds.map((piece) => /** @type {Entry} */ ([counterIcon(piece), KINDS[piece.symbol]])),
  ];
}

/** @param {Force[]} forces @returns {(Entry | false)[]} */
const theBadges = (forces) => [
  [badge(frontBadge({ east: 1, south: -1 })), "Its front"],
  ...Object.entries(STATES).map(([state, name]) => /** @type {Entry} */ ([badge(stateBadge(state)), name])),
  forces.some(({ traits }) => traits?.includes("company-command")) && [
    badge(stateBadge("out-of-command")),
    "Out of command",
  ],
  [badge(markerBadge({ colour: "green", net: 2, enfilade: false })), "Small-arms fire", "A marker awaits its die."],
  [badge(markerBadge({ colour: "yellow", net: 4, enfilade: true })), "Anti-tank fire", "E is an enfilade."],
  [
    swatch({ x: 0, y: 0 }, 62, ...rollRows()),
    "A roll",
    "The marker and its die, then their total against what it had to beat.",
  ],
];

function rollRows() {
  const [marker, die, total] = rollLine({ colour: "green", net: 2, die: 5, leader: 0, against: 6 });
  return [tags([marker, die], 0, -8), tags([total], 0, 8)];
}

/** @param {Wire["Platoon"][]} platoons @returns {(Entry | false)[]} */
function theMarks(platoons) {
  const exposed = svg(
    "g",
    { class: "step exposed", transform: `translate(${CENTRE.x} ${CENTRE.y}) scale(1.8)` },
    svg("circle", { r: 9 }),
    svg("text", { y: 4.5 }, "!"),
  );
  return [
    [hexSwatch({}, layer("choices", [outline(HEX, 2.5)])), "A hex that you can choose"],
    [hexSwatch({}, exposed), "A step that a known enemy can see"],
    [hexSwatch({}, layer("unseen", [outline(HEX)])), "Out of sight", "From the hex that you point at."],
    [hexSwatch({}, burst({ hex: HEX, smoke: false, primary: true })), "Mortar fire", "Its marker is M."],
    [hexSwatch({}, burst({ hex: HEX, smoke: true, primary: true })), "Smoke"],
    [hexSwatch({}, lastSeen({ hex: HEX, class: "foot" }, 0)), "Where an enemy was last seen"],
    platoons.some(({ units }) => units.some(({ kind }) => kind === "bunker")) && [
      hexSwatch({}, arcs([{ hex: HEX, facing: { east: 2, south: 0 } }])),
      "A bunker's facing",
      "It fires, and is fired at, only through this half circle.",
    ],
    platoons.some(({ airborne }) => airborne) && [
      hexSwatch({}, canopies([HEX])),
      "Landing hex",
      "The platoon assembles there.",
    ],
    [hexSwatch({}, wreck({ hex: HEX })), "A wreck"],
  ];
}

/** @param {Sheet} sheet */
export function legend(sheet) {
  const forces = SIDES.map((side) => sheet.forces[side]);
  const entry = (/** @type {Entry} */ [picture, name, more]) =>
    html("li", {}, picture, html("div", {}, html("b", {}, name), more && html("small", {}, more)));
  const part = (/** @type {string} */ title, /** @type {(Entry | false)[]} */ entries) => [
    html("h3", {}, title),
    html(
      "ul",
      {},
      entries.map((one) => one && entry(one)),
    ),
  ];
  return html(
    "div",
    { class: "legend hex-legend" },
    part("The ground", [...theGround(sheet), ...theGoals(sheet.victory)]),
    part("Counters", theCounters(sheet)),
    part("Beside a counter", theBadges(forces)),
    part("On the map", theMarks(forces.flatMap(({ platoons }) => platoons))),
    Object.entries(KEY).map(([name, how]) => html("p", {}, html("b", {}, `${name}. `), how)),
  );
}
