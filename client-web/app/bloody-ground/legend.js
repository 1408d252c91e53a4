// The key to the table. Its swatches are drawn by the same code as the table.

import { html, svg } from "../dom.js";
import { SIDES } from "../sides.js";
import { badge } from "./art/badges.js";
import { polygon } from "./art/pen.js";
import { Plot } from "./art/plot.js";
import { mountOf, weaponOf } from "./art/ranks.js";
import { lookOf, terrain } from "./art/terrain.js";
import { objective } from "./ground.js";
import { Projection, SCALE } from "./projection.js";
import { trayClass, trayParts } from "./trays.js";

/** @typedef {import("../dom.js").Children[number]} Parts */
/** @typedef {[SVGElement, string, string]} Entry A swatch, what it is, and what it means. */

/** @type {Record<string, string>} */
const GOINGS = {
  rough: "Rough, within a broken line. It slows a move that touches it.",
  woods: "Woods, within a thin line. They are rough, and hide what is deep in them or behind them.",
  solid: "Impassable, within a heavy line. It blocks movement and sight.",
  hill: "A hill. It hides what is behind its crest. A charge up it gains nothing, and the higher unit has 1 in melee.",
  river: "Deep water, within a heavy line. It blocks movement, and not sight.",
  ford: "Broken ground. It is rough, and neither charges nor ranks count in it.",
  marsh: "Broken ground that horse and engines cannot enter. Neither charges nor ranks count in it.",
  village: "Broken ground that hides and covers as woods do. Neither charges nor ranks count in it.",
  wall: "It is rough. A unit close behind it is harder to hit, and a charge across it gains nothing.",
  stakes: "They are rough. Horse that charge across them gain nothing.",
  road: "A march that begins on it is longer.",
};

/** @type {Record<string, [string, string]>} */
const FORMATIONS = {
  formed: ["Formed", "in ranks behind a whole front"],
  light: ["Light", "behind a broken front"],
  skirmishing: ["Skirmishing", "behind a dotted front"],
};

/** @type {[import("./art/badges.js").State, string, string][]} */
const STATES = [
  ["ordered", "Ordered", "It has had its order this turn."],
  ["unled", "Out of reach", "No leader reaches it, so it needs a die to move or to charge."],
  ["melee", "In melee", "It is in contact with an enemy."],
  ["shaken", "Shaken", "It has failed a test of nerve, and has not rallied."],
  ["ambush", "In ambush", "It lies hidden in woods."],
  ["gone", "Last seen", "An empty tray marks where an enemy was when you lost sight of it."],
];

/** A scrap of turf about the origin. @param {Parts} parts */
function swatch(parts, width = 96, height = 48) {
  const box = { x: -width / 2, y: -height / 2, width, height };
  return svg(
    "svg",
    { class: "map", viewBox: Object.values(box).join(" "), width: 96, "aria-hidden": "true" },
    svg("g", { class: "battlefield" }, svg("rect", { class: "level-0", ...box }), parts),
  );
}

/** @param {string} kind @param {string} d */
const path = (kind, d) => svg("path", { class: kind, d });

/** @param {Side} side @param {Troops} troops */
function traySwatch(side, troops) {
  const tray = { ...troops, side, shaken: false, pose: { at: { x: 0, y: 0 }, facing: 0 } };
  const parts = svg("g", { class: trayClass(tray, []), transform: "translate(0 2)" }, trayParts(troops, tray, []));
  return swatch(parts, Math.max(96, troops.width / SCALE + 10), troops.depth / SCALE + 16);
}

/** The first of the items that are described alike. @template T @param {T[]} items @param {(item: T) => string} describe */
const distinct = (items, describe) =>
  items.filter((item, nth) => items.findIndex((other) => describe(other) === describe(item)) === nth);

/** @param {Troops} troops */
function kindOf(troops) {
  const [formation, look] = FORMATIONS[troops.formation] ?? FORMATIONS.formed;
  return `${formation} ${mountOf(troops)} with ${troops.missile?.name ?? weaponOf(troops)}, ${look}.`;
}

/** @param {BattleSheet} sheet @returns {Entry[]} */
function troopEntries({ armies }) {
  const all = SIDES.flatMap((side) => armies[side].units.map((troops) => ({ side, troops })));
  const describe = (/** @type {(typeof all)[number]} */ { troops }) =>
    troops.keywords.includes("general") ? "A gold banner with a star is a general's." : kindOf(troops);
  const led = all.find(({ side, troops }) => troops.leader || armies[side].price_list);
  /** @type {(leader: Wire["Leader"], name: string, words: string) => Entry[]} */
  const leading = (leader, name, words) =>
    led ? [[traySwatch(led.side, { ...led.troops, leader }), name, words]] : [];
  /** @type {Entry[]} */
  const kinds = distinct(all, describe).map((unit) => [
    traySwatch(unit.side, { ...unit.troops, leader: null }),
    unit.troops.name,
    describe(unit),
  ]);
  return [
    ...kinds,
    ...leading("general", "General", "A gold banner with a star. Choose his unit to see his reach."),
    ...leading("captain", "Captain", "A silver lozenge on the banner. His reach is shorter."),
  ];
}

/** @param {BattleSheet} sheet @returns {Entry[]} */
function groundEntries(sheet) {
  const corners = Projection.corners({ from: { x: -42, y: -19 }, to: { x: 42, y: 19 } });
  return distinct(sheet.terrain, (feature) => lookOf(feature).name).map((feature) => {
    const look = lookOf(feature);
    const name = feature.name.replace(/^./, (letter) => letter.toUpperCase());
    return [swatch(terrain([{ look, plot: new Plot(corners) }])), name, GOINGS[look.going]];
  });
}

/** @returns {Entry[]} */
function markEntries() {
  const arrow = (/** @type {string} */ kind) =>
    swatch([path(kind, "M-40 0H32"), path(`${kind}-head`, "M40 0l-13-6 3 6-3 6z")], 96, 26);
  const zone = polygon(Projection.corners({ from: { x: -40, y: -12 }, to: { x: 40, y: 12 } }));
  return [
    [swatch(objective({ x: 0, y: 0 }, 21)), "Objective", "It is held from within its ring, and scores at the end."],
    [swatch([path("deployment-area", zone), path("deployment-border", zone)], 96, 34), "Zone", "Where a side deploys."],
    [arrow("onset"), "Charge", "It has been declared, and has yet to be run."],
    [arrow("volley"), "Shot", "Its dice are still to be rolled: “5d6 4+” is five dice that hit on 4 or more."],
  ];
}

/** @param {string} title @param {string} preface @param {Entry[]} entries */
const section = (title, preface, entries) => [
  html("h3", {}, title),
  preface && html("p", {}, preface),
  html(
    "ul",
    {},
    entries.map(([swatch, name, meaning]) =>
      html("li", {}, swatch, html("div", {}, html("b", {}, name), html("small", {}, meaning))),
    ),
  ),
];

/** @param {BattleSheet} sheet */
export function legend(sheet) {
  const { attacker, defender } = sheet.armies;
  const trays = `A tray's gold edge and point are its front. Its banner bears the strength that it has left, and its ranks thin as that falls. The ${attacker.name} are blue, under a swallow-tailed flag. The ${defender.name} are red, under a shield.`;
  return html(
    "div",
    { class: "legend battle-legend" },
    section("Troops", trays, troopEntries(sheet)),
    section(
      "On a tray",
      "",
      STATES.map(([state, name, meaning]) => [swatch(badge(state, "scale(1.7)"), 96, 30), name, meaning]),
    ),
    section("The ground", "Whatever has no outline is open ground.", groundEntries(sheet)),
    section("On the table", "", markEntries()),
  );
}
