// Draws an order that is being planned: how far the unit reaches, its arcs, and the ghost of its tray.

import { svg } from "../dom.js";
import {
  INCH,
  beside,
  cornersOf,
  distance,
  gapBetween,
  inches,
  isSamePose,
  leastBy,
  midway,
  step,
  turn,
} from "./geometry.js";
import { WAYS } from "./intent.js";
import { SCALE } from "./projection.js";
import { outline } from "./trays.js";

/** @typedef {import("./projection.js").Projection} Projection */
/** @typedef {import("./intent.js").Intent} Intent */
/** @typedef {import("./units.js").Unit} Unit */
/** @typedef {import("./geometry.js").Body} Body */
/** @typedef {import("./ghost.js").Ghost} Ghost */

/** In pixels. */
export const KNOB_RADIUS = 12;
/** In inches, unless the scenario changes them. */
const REACHES = { general: 12, captain: 6 };

/** The front arc, out to a range from the tray. @param {Projection} projection @param {string} kind @param {Troops} troops @param {Pose} pose @param {number} range */
function arc(projection, kind, troops, pose, range) {
  const [right, , , left] = cornersOf(troops, pose);
  const out = (/** @type {Point} */ corner, /** @type {number} */ by) =>
    projection.pair(step(corner, pose.facing + by, range));
  const curve = `A${range / SCALE} ${range / SCALE} 0 0 1`;
  const d = `M${projection.pair(left)}L${out(left, -45)}${curve} ${out(left, 0)}L${out(right, 0)}${curve} ${out(right, 45)}L${projection.pair(right)}Z`;
  return svg("path", { class: `arc ${kind}`, d });
}

/** The arcs in which a unit could charge and shoot from a pose. @param {Projection} projection @param {Troops} troops @param {Pose} pose */
export const arcs = (projection, troops, pose) => [
  arc(projection, "charging", troops, pose, 2 * troops.rate),
  ...(troops.missile ? [arc(projection, "shooting", troops, pose, troops.missile.range)] : []),
];

/** The reach of a unit's leader, which runs from its tray. @param {Projection} projection @param {Unit} unit @param {BattleSheet} sheet */
export function command(projection, { troops, pose, tray: { leader } }, { overrides }) {
  if (leader !== "general" && leader !== "captain") return [];
  const changed = overrides.find(({ table, key }) => table === "command" && key === leader)?.value;
  const rx = (Number(changed ?? REACHES[leader]) * INCH) / SCALE;
  const [width, height] = [troops.width, troops.depth].map((side) => side / SCALE + 2 * rx);
  const box = { x: -width / 2, y: -height / 2, width, height, rx };
  return [svg("rect", { class: "command", ...box, transform: projection.placing(pose) })];
}

/** The ghosts of the rest of a line. @param {Projection} projection @param {Ghost} ghost @param {Unit[]} units */
export function abreast(projection, { intent, verdict }, units) {
  const others = (intent.verb === "line" && verdict?.forecast?.plan?.abreast) || [];
  return others.flatMap(({ unit, path }) =>
    units
      .filter(({ key }) => key === unit)
      .map(({ troops }) => outline(projection, troops, path[1], { class: "phantom" })),
  );
}

/** Where a unit's centre could go, on open ground. @param {Projection} projection @param {Intent} intent */
export function reach(projection, intent) {
  const { troops, pose } = intent.unit;
  if (intent.mayShift)
    return WAYS.map((_, nth) =>
      projection.shape("trace", cornersOf(troops, { ...pose, at: step(pose.at, pose.facing + 90 * nth, 2 * INCH) })),
    );
  if (!intent.isMove) return [];
  if (intent.mayPivotFirst) {
    const starts = [pose, ...(intent.mostLegs > 1 && intent.legs.length > 0 ? [intent.after(1)] : [])];
    return starts.map(({ at }) => projection.circle("reach", at, intent.reach));
  }
  const [[right, , , left], [farRight, , , farLeft]] = [pose.at, beside(pose, 0, intent.reach)].map((at) =>
    cornersOf(troops, { ...pose, at }),
  );
  return [projection.shape("reach", [left, farLeft, farRight, right])];
}

/** Each straight move with its length, and each pivot with its angle, as far as there is room. @param {Projection} projection @param {Troops} troops @param {Pose[]} path */
function measures(projection, troops, path) {
  const labels = path.slice(1).flatMap((to, nth) => {
    const [from, angle] = [path[nth], turn(path[nth].facing, to.facing)];
    const [length, behind] = [distance(from.at, to.at), beside(to, 0, -troops.depth / 2 - 0.6 * INCH)];
    if (angle !== 0) return { at: behind, words: `${angle < 0 ? "↺" : "↻"}${Math.abs(angle)}°` };
    return length < 0.2 * INCH ? [] : { at: midway(from.at, to.at), words: inches(Math.round(length)) };
  });
  const isCovered = (/** @type {Point} */ { x, y }, /** @type {number} */ nth) =>
    labels.slice(nth + 1).some(({ at }) => Math.abs(at.x - x) < 1.9 * INCH && Math.abs(at.y - y) < 0.8 * INCH);
  return labels.flatMap(({ at, words }, nth) => (isCovered(at, nth) ? [] : projection.tag("measure", at, words)));
}

/** @param {Projection} projection @param {Body} ghost @param {Unit[]} enemies */
function toNearest(projection, ghost, enemies) {
  const gap = leastBy(
    enemies.map((enemy) => gapBetween(ghost, enemy)),
    ([from, to]) => distance(from, to),
  );
  const length = gap ? distance(gap[0], gap[1]) : 0;
  if (!gap || length < 0.3 * INCH) return [];
  return [
    projection.line("gap", gap),
    projection.tag("", midway(gap[0], gap[1]), inches(Math.round(length / 10) * 10)),
  ];
}

/** Where the turning knob is: a finger's width ahead of the tray. @param {Body} body @param {number} pixel */
export const knobOf = ({ troops, pose }, pixel) => beside(pose, 0, troops.depth / 2 + 26 * pixel);

/** @param {Projection} projection @param {Body} body @param {number} pixel One screen pixel in table units. */
export function knob(projection, body, pixel) {
  const at = knobOf(body, pixel);
  const sign = { ...projection.spot(at), dy: "0.35em", "font-size": (17 * pixel) / SCALE };
  return svg(
    "g",
    { class: "knob", "data-grip": "knob" },
    projection.line("stem", [beside(body.pose, 0, body.troops.depth / 2), at]),
    projection.circle("", at, KNOB_RADIUS * pixel),
    svg("text", sign, "↻"),
  );
}

/** A ghost's way and its shot, which lie beneath the trays. @param {Projection} projection @param {Ghost} ghost @param {Unit[]} enemies */
export function ghostLines(projection, { intent, path, end }, enemies) {
  const target = intent.verb !== "charge" && enemies.find(({ key }) => key === intent.target);
  const way = path.map(({ at }) => at);
  return [
    projection.line("way", way),
    target && projection.line("shot", [intent.isMove ? end.at : intent.unit.pose.at, target.pose.at]),
  ];
}

/** A ghost and its target. The selected unit's has its measures too. @param {Projection} projection @param {Ghost} ghost @param {Unit[]} enemies @param {boolean} isSelected */
export function ghost(projection, { intent, path, end, isRefused, isSent }, enemies, isSelected) {
  const { key, troops, pose } = intent.unit;
  const target = enemies.find(({ key }) => key === intent.target);
  const isElsewhere = !isSamePose(end, pose);
  const look = ["phantom", isRefused && "refused", isSent && "sent"].filter(Boolean).join(" ");
  return svg(
    "g",
    { "data-key": key },
    target && projection.shape("quarry", cornersOf(target.troops, target.pose)),
    isElsewhere && outline(projection, troops, end, { class: look, "data-grip": isSelected && "ghost" }),
    isSelected && measures(projection, troops, path),
    isSelected && isElsewhere && !target && toNearest(projection, { troops, pose: end }, enemies),
    isRefused && projection.tag("alarm", end.at, "✕"),
  );
}
