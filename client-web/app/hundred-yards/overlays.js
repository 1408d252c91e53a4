// Draws what lies under the counters: the dark, works, bursts, smoke, wrecks, last-seen marks, plans, and what has just happened.

import { svg } from "../dom.js";
import { bearing, distance, frame, layer, line, lobes, near, polygon, shaken, star } from "./art/pen.js";
import { emplacements } from "./art/works.js";
import { silhouette } from "./counters.js";
import { bearingOf } from "./facing.js";
import { at, centreOf, outline } from "./geometry.js";
import { captions } from "./tags.js";

export { labels } from "./tags.js";

/** @typedef {import("./geometry.js").Point} Point */

/** How far short of a hex's centre an arrow stops, so that its head shows beside a counter. */
const SHORT = 27;
/** The radius of a bunker's half circle, which clears the corners of its counter. */
const ARC = 33;
const CANOPY = "m-14-3a14 13 0 0 1 28 0zl14 19m14-19l-14 19m-5-19l5 19m5-19l-5 19";

/** @param {Point} centre @param {number} radius @param {number} puffs */
function cloud(centre, radius, puffs) {
  const points = Array.from({ length: puffs }, (_, nth) =>
    shaken(frame(centre, (2 * Math.PI * nth) / puffs)(radius), 2.5),
  );
  return `M${near(points[0])}${lobes(points)}`;
}

/** @param {Pick<Wire["Burst"], "hex" | "smoke" | "primary">} burst */
export function burst({ hex, smoke, primary }) {
  const centre = centreOf(hex);
  if (smoke) return [layer("smoke", [cloud(centre, 30, 11)]), layer("billow", [cloud(centre, 16, 7)], -3)];
  return [
    layer(primary ? "burst primary" : "burst", [outline(hex, 2.5)]),
    layer("blast", [`M${at(centre)}${star(primary ? 30 : 16, 9, 0.5)}`]),
  ];
}

/** @param {{hex: string}} wreck */
export const wreck = ({ hex }) =>
  svg(
    "g",
    { class: "wreck", transform: `translate(${at(centreOf(hex))})` },
    layer("scorch", [cloud({ x: 0, y: 0 }, 20, 9)]),
    layer("flame", ["M-9-2c-5-6 1-9 0-15 4 2 4 5 5 6 2-3 4-7 2-12 8 5 7 10 7 13l4-4c2 5 2 9-2 12z"]),
    silhouette("vehicle", "translate(2 2) rotate(-8) scale(1.3)"),
  );

/** The outline of a counter, which fades with each turn. @param {{hex: string, class: string}} contact @param {number} age */
export const lastSeen = ({ hex, class: kind }, age) =>
  svg(
    "g",
    { class: "sighting", transform: `translate(${at(centreOf(hex))})`, opacity: Math.max(1 - 0.15 * age, 0.55) },
    svg("rect", { x: -18, y: -16, width: 36, height: 30, rx: 8 }),
    silhouette(kind, "translate(0 -2) scale(.85)"),
  );

/** A line through hexes, with a head that stops short of the last. @param {string} look @param {string[]} hexes @param {number} head */
function arrow(look, hexes, head) {
  const points = hexes.filter((hex, nth) => hex !== hexes[nth - 1]).map(centreOf);
  if (points.length < 2) return [];
  const [from, to] = points.slice(-2);
  const tip = frame(from, bearing(from, to));
  const reach = distance(from, to) - SHORT;
  const barbs = line([tip(reach - head, -0.7 * head), tip(reach), tip(reach - head, 0.7 * head)]);
  const shaft = line([...points.slice(0, -1), tip(reach)]);
  return [
    layer(`casing ${look.split(" ")[0]}-casing`, [shaft, barbs]),
    layer(look, [shaft]),
    layer(`${look} head`, [barbs]),
  ];
}

/** @param {string} look @param {string[]} hexes */
export const way = (look, hexes) => arrow(`way ${look}`, hexes, 9);

/** @param {{from?: string | null, hex: string, colour: string}} shot */
export const shot = ({ from, hex, colour }) => (from ? arrow(`shot ${colour}`, [from, hex], 7) : []);

/** The half circle through which each bunker fires, with a point in its middle. @param {{hex?: string | null, facing?: Wire["Front"] | null}[]} units */
export function arcs(units) {
  const places = units.flatMap(({ hex, facing }) => (hex && facing ? frame(centreOf(hex), bearingOf(facing)) : []));
  const bows = places.map((place) => `M${at(place(0, -ARC))}A${ARC} ${ARC} 0 0 1 ${at(place(0, ARC))}`);
  const points = places.map((place) => polygon([place(ARC, -5), place(ARC + 8), place(ARC, 5)]));
  return [layer("facing-rim", [...bows, ...points]), layer("facing", bows), layer("facing point", points)];
}

/** A parachute on each hex where a platoon lands and assembles. Its ring shows round a counter. @param {string[]} hexes */
export function canopies(hexes) {
  const rings = hexes.map((hex) => outline(hex, 5));
  const chutes = hexes.map((hex) => `M${at(centreOf(hex))}${CANOPY}`);
  return [layer("facing-rim", rings), layer("assembly", rings), layer("canopy", chutes)];
}

/** The dark, with the ground that flares light cut out of it. @param {Pick<Board, "darkness" | "lit">} board @param {import("./geometry.js").Extent} extent */
export function dark({ darkness, lit = [] }, { width, height }) {
  const pools = lit.map((hex) => outline(hex));
  return darkness ? [layer(`dark ${darkness}`, [`M0 0h${width}v${height}H0z`, ...pools]), layer("lit", pools)] : [];
}

/** What lies under the counters. @param {Board} board @param {import("./geometry.js").Extent} extent */
export function remains(board, extent) {
  const { bursts, wrecks, last_seen: marks, turn, draft } = board;
  const planned = draft.flatMap(({ plan }) => (plan.type === "act" ? [plan.action] : []));
  const missions = draft.flatMap(({ plan }) => (plan.type === "mission" ? outline(plan.hex, 2.5) : []));
  const lobs = planned.flatMap(({ lob }) => (lob ? outline(lob.hex, 2.5) : []));
  const landings = [
    ...draft.flatMap(({ plan }) => (plan.type === "land" ? plan.hex : [])),
    ...board.units.flatMap((unit) => unit.assembles_at ?? []),
  ];
  const flares = draft.flatMap(({ plan }) => (plan.type === "flare" ? `M${at(centreOf(plan.hex))}${star(16, 8)}` : []));
  return [
    emplacements(board.works ?? []),
    ...dark(board, extent),
    layer("flare", flares),
    ...bursts.flatMap(burst),
    layer("burst planned", [...missions, ...lobs]),
    ...canopies([...new Set(landings)]),
    ...arcs([...board.units, ...board.contacts]),
    ...wrecks.map(wreck),
    ...marks.map((mark) => lastSeen(mark.contact, turn - mark.turn)),
    ...planned.flatMap(({ from, path }) => way("planned", [from, ...path])),
    ...planned.flatMap(({ shots = [] }) => shots.flatMap(shot)),
    ...captions(board, extent),
  ];
}

/** The moves and shots among some facts. A move's path begins with the hex that it left. @param {Fact[]} facts */
export const trails = (facts) =>
  facts.flatMap((fact) =>
    fact.type === "moved" ? way("past", fact.path) : fact.type === "fired" && fact.marker ? shot(fact.marker) : [],
  );
