// What lies on the table around the trays: trails, shots, charges, dice and notes.

import { Labels, boxOf } from "./art/labels.js";
import { between, moved } from "./art/pen.js";
import { INCH, bearing, cornersOf, distance, nearestOn, pointOf, step } from "./geometry.js";
import { Projection } from "./projection.js";

/** @typedef {import("./units.js").Unit} Unit */

/** Where units have come from, and where the draft would send those that have yet to go. @param {Projection} projection @param {BattleBoard} board @param {BattleFact[]} recent @param {Unit[]} units */
export function trails(projection, board, recent, units) {
  const way = (/** @type {string} */ kind, /** @type {Pose[]} */ path) => {
    const points = path.map(({ at }) => at);
    return [projection.line("way-casing", points), projection.line(kind, points)];
  };
  const planned = (/** @type {Pick<Plan, "unit" | "deed" | "path">} */ { unit, deed, path }) => {
    const troops = units.find(({ key }) => key === unit)?.troops;
    if (!troops || path.length < 2) return [];
    const isStillToRun = ["charge", "evade", "counter-charge"].includes(deed);
    return [
      ...way("way planned", path),
      projection.shape("footprint", cornersOf(troops, path[isStillToRun ? path.length - 1 : 0])),
    ];
  };
  return [
    ...recent.flatMap((fact) => (fact.type === "moved" ? way("way past", fact.path) : [])),
    ...board.draft
      .flatMap((plan) => [plan, ...(plan.abreast ?? []).map((it) => ({ ...plan, ...it }))])
      .flatMap(planned),
  ];
}

/** The head of an arrow. @param {Projection} projection @param {string} kind @param {Point} from @param {Point} to */
function arrowhead(projection, kind, from, to) {
  const back = (/** @type {number} */ turn, /** @type {number} */ inches) =>
    step(to, bearing(to, from) + turn, inches * INCH);
  return projection.shape(`${kind}-head`, [to, back(26, 0.7), back(0, 0.48), back(-26, 0.7)]);
}

/** Shots, charges and notes. The lines go beneath the trays, so that they cross no name. @param {Projection} projection @param {BattleBoard} board @param {Unit[]} units @param {Record<string, string>} notes */
export function markers(projection, board, units, notes) {
  const labels = new Labels(
    projection,
    units.map((unit) => boxOf(projection, unit.troops, unit.pose)),
  );
  const tag = (/** @type {string} */ kind, /** @type {Point[]} */ points, /** @type {string} */ words) => {
    const spots = [0, 17, -17, 34, -34, 51, -51].flatMap((down) =>
      points.map((point) => moved(projection.spot(point), 0, down)),
    );
    const spot = labels.place(spots, Projection.tagWidth(words) + 1, 16) ?? spots[0];
    return projection.tag(kind, projection.point(spot), words);
  };
  const find = (/** @type {string} */ id) => units.find(({ key }) => key === id);
  /** @param {"volley" | "onset"} kind @param {Point | undefined} from @param {Unit | undefined} target @param {string} words */
  const attack = (kind, from, target, words) => {
    if (!from || !target) return [];
    const to = nearestOn(target.troops, target.pose, from);
    const neck = step(to, bearing(to, from), Math.min(0.4 * INCH, distance(from, to)));
    const along = [0.55, 0.7, 0.4, 0.25].map((part) => between(from, to, part));
    const lines = [projection.line(kind, [from, neck]), arrowhead(projection, kind, from, to)];
    return { lines, tag: tag(kind === "volley" ? "green" : "red", along, words) };
  };
  const volleys = [...board.volleys, ...board.draft.flatMap(({ volley }) => volley ?? [])];
  const charges = [...board.charges, ...board.draft.flatMap(({ unit, target }) => (target ? { unit, target } : []))];
  const noted = Object.entries(notes).map(([place, note]) => tag("note", [pointOf(place)], note));
  const attacks = [
    ...volleys.flatMap(({ from, target, handful }) =>
      attack("volley", from, find(target), `${handful.count}d6 ${handful.needs}+`),
    ),
    ...charges.flatMap(({ unit, target }) => attack("onset", find(unit)?.pose.at, find(target), "charge")),
  ];
  return { lines: attacks.flatMap(({ lines }) => lines), tags: [...noted, ...attacks.map(({ tag }) => tag)] };
}

/** A tag with an attack's dice and losses, on its target. @param {Projection} projection @param {BattleFact} fact @param {Unit[]} units */
export function diceTag(projection, fact, units) {
  if (fact.type !== "struck") return [];
  const struck = units.filter(({ key }) => key === fact.target);
  return struck.map(({ pose }) => projection.tag("die", pose.at, `${fact.hits.dice.join(" ")} → −${fact.losses}`));
}
