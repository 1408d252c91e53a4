// Draws an order that is being planned: how far the unit reaches, its arcs, and the ghost of its tray.

import { svg } from "../dom.js";
import { INCH, beside, cornersOf, distance, gapBetween, inches, leastBy, midway, step, turn } from "./geometry.js";
import { WAYS } from "./intent.js";
import { SCALE } from "./projection.js";
import { outline } from "./trays.js";

/** @typedef {import("./projection.js").Projection} Projection */
/** @typedef {import("./intent.js").Intent} Intent */
/** @typedef {import("./units.js").Unit} Unit */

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

/** Each straight move with its length, and each pivot with its angle. @param {Projection} projection @param {Troops} troops @param {Pose[]} path */
function measures(projection, troops, path) {
  return path.slice(1).flatMap((to, nth) => {
    const [from, angle] = [path[nth], turn(path[nth].facing, to.facing)];
    const length = distance(from.at, to.at);
    if (angle !== 0)
      return projection.tag(
        "measure",
        beside(to, 0, -troops.depth / 2 - 0.6 * INCH),
        `${angle < 0 ? "↺" : "↻"}${Math.abs(angle)}°`,
      );
    return length < 0.2 * INCH ? [] : projection.tag("measure", midway(from.at, to.at), inches(Math.round(length)));
  });
}

/** @param {Projection} projection @param {import("./geometry.js").Body} ghost @param {Unit[]} enemies */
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

/**
 * Draws the ghost where the server's preview ends, or at the requested pose until a preview arrives.
 * @param {Projection} projection @param {Intent} intent @param {{plan?: Plan | null, isRefused: boolean}} verdict @param {Unit[]} enemies
 * @param {number} pixel One screen pixel in table units, to keep handles big enough for a finger.
 */
export function ghost(projection, intent, { plan, isRefused }, enemies, pixel) {
  const { troops, pose } = intent.unit;
  const [path, end] = [plan?.path ?? [], plan?.path.at(-1) ?? intent.end];
  const target = enemies.find(({ key }) => key === intent.target);
  const knob = beside(end, 0, troops.depth / 2 + 30 * pixel);
  const sized = (/** @type {SVGElement} */ text) => ((text.style.fontSize = `${(15 * pixel) / SCALE}px`), text);
  const grip = (/** @type {string} */ name, /** @type {Point} */ at, /** @type {string} */ sign) =>
    svg(
      "g",
      { class: "grip", "data-grip": name },
      projection.circle("hold-it", at, 22 * pixel),
      projection.circle("", at, 11 * pixel),
      sized(projection.words("", at, sign)),
    );
  const isElsewhere = distance(end.at, pose.at) > 0 || end.facing !== pose.facing;
  return {
    end,
    parts: [
      path.length > 1 &&
        projection.line(
          "way",
          path.map(({ at }) => at),
        ),
      target && intent.verb !== "charge" && projection.line("shot", [plan?.volley?.from ?? end.at, target.pose.at]),
      target && projection.shape("quarry", cornersOf(target.troops, target.pose)),
      isElsewhere &&
        outline(projection, troops, end, { class: isRefused ? "phantom refused" : "phantom", "data-grip": "ghost" }),
      ...measures(projection, troops, path),
      ...(isElsewhere && !target ? toNearest(projection, { troops, pose: end }, enemies) : []),
      (intent.isMove || intent.verb === "place") && grip("knob", knob, "↻"),
    ],
  };
}
