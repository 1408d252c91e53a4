// The order being planned for the selected unit, and its conversion to a `BattleOrder`.

import { INCH, bearing, clamp, compass, distance, isSamePose, leastBy, seenFrom, step, turn } from "./geometry.js";

/** @typedef {import("./units.js").Unit} Unit */
/** @typedef {BattleOrder["type"]} Verb */
/** @typedef {{pivot: number, forward: number}} Leg */

/** Clockwise. @type {Wire["Way"][]} */
export const WAYS = ["forward", "right", "back", "left"];
const SHIFT = 2 * INCH;

/** The kinds of order that are worth offering a unit. @param {Unit} unit @returns {Verb[]} */
export function verbsOf({ troops: { keywords, formation, missile }, tray: { shaken } }) {
  /** @type {(Verb | false)[]} */
  const verbs = [
    "manoeuvre",
    !shaken && "march",
    !shaken && keywords.includes("wedge-formation") && "wedge",
    formation === "formed" && "shift",
    Boolean(missile) && "shoot",
    shaken ? "rally" : "charge",
  ];
  return verbs.flatMap((verb) => verb || []);
}

export class Intent {
  /** Each is a pivot and then a straight move. @type {Leg[]} */
  legs = [];
  lastPivot = 0;
  /** The final facing that the player chose. Moving the ghost keeps it. @type {number | null} */
  facing = null;
  /** @type {Wire["Way"] | null} */
  way = null;
  /** @type {string | null} */
  target = null;
  /** Where it is to be deployed, if not where it stands. @type {Pose | null} */
  place = null;
  /** The text in each field that has been typed in, and why it cannot be read. @type {Record<string, {text: string, fault?: string}>} */
  typed = {};

  /** @param {Unit} unit @param {Verb} verb @param {boolean} isAnswer Whether it answers a charge. */
  constructor(unit, verb, isAnswer) {
    this.unit = unit;
    this.verb = verb;
    this.isAnswer = isAnswer;
  }

  /** @param {Unit} unit @param {ReturnType<Intent["toJSON"]>} json @returns {Intent} */
  static from(unit, json) {
    return Object.assign(new Intent(unit, json.verb, json.isAnswer), structuredClone(json));
  }

  toJSON() {
    const { verb, isAnswer, legs, lastPivot, facing, way, target, place, typed } = this;
    return { verb, isAnswer, legs, lastPivot, facing, way, target, place, typed };
  }

  /** A copy with a change. An intent that has been laid is never changed itself. @param {(copy: Intent) => void} change */
  with(change) {
    const copy = Intent.from(this.unit, this.toJSON());
    change(copy);
    return copy;
  }

  /** Whether a field holds text that is not a value. */
  get isUnreadable() {
    return Object.values(this.typed).some(({ fault }) => fault);
  }

  get isBlank() {
    return !this.order && !this.isUnreadable;
  }

  get isMove() {
    return ["manoeuvre", "march", "wedge", "line"].includes(this.verb);
  }

  get mayPivotFirst() {
    if (this.verb === "line") return false;
    return this.verb !== "march" || this.unit.troops.keywords.includes("expert-horsemen");
  }

  get mayShift() {
    const shootsAndShifts = !this.isAnswer && this.unit.troops.keywords.includes("shoot-and-shift");
    return this.verb === "shift" || (this.verb === "shoot" && shootsAndShifts);
  }

  get mostLegs() {
    return this.verb === "wedge" ? 2 : 1;
  }

  /** The greatest length of one leg. */
  get reach() {
    return this.unit.troops.rate * (this.verb === "march" || this.verb === "line" ? 2 : 1);
  }

  /** Where the unit would stand after so many legs, if nothing were in its way. */
  after(legs = this.legs.length) {
    return this.legs.slice(0, legs).reduce(({ at, facing }, { pivot, forward }) => {
      return { at: step(at, facing + pivot, forward), facing: compass(facing + pivot) };
    }, this.unit.pose);
  }

  /** @returns {Pose} */
  get end() {
    if (this.verb === "place") return this.place ?? this.unit.pose;
    const { at, facing } = this.after();
    if (this.way) return { at: step(at, facing + 90 * WAYS.indexOf(this.way), SHIFT), facing };
    return { at, facing: compass(facing + this.lastPivot) };
  }

  /** Where it would stand at first, and after each pivot and each straight move, if nothing were in its way. */
  get path() {
    const legs = this.legs.flatMap((_, nth) => [
      { ...this.after(nth + 1), at: this.after(nth).at },
      this.after(nth + 1),
    ]);
    return this.verb === "place" ? [this.end] : [this.unit.pose, ...legs, this.end];
  }

  /**
   * Sends one leg toward a point, and drops any after it.
   * @param {number} nth @param {Point} point @param {(heading: number, from: Pose) => number} snap
   */
  aim(nth, point, snap) {
    const from = this.after(nth);
    const pivot = this.mayPivotFirst ? turn(from.facing, snap(bearing(from.at, point), from)) : 0;
    const length = this.mayPivotFirst ? distance(from.at, point) : seenFrom(from, point).y;
    const forward = clamp(Math.round(length / 10) * 10, 0, this.reach);
    this.legs = [...this.legs.slice(0, nth), ...(forward > 0 ? [{ pivot, forward }] : [])];
    this.lastPivot = this.facing === null ? 0 : turn(this.after().facing, this.facing);
  }

  /** Cuts its legs to what the server allowed, so that what follows them starts from there. @param {Plan} plan */
  settle({ notation }) {
    const allowed = [...notation.matchAll(/forward ([\d.]+)/g)].map(([, inches]) => Math.round(Number(inches) * INCH));
    this.legs.filter(({ forward }) => forward > 0).forEach((leg, nth) => (leg.forward = allowed[nth] ?? leg.forward));
  }

  /** Picks the shift that ends nearest to a point. @param {Point} point */
  shiftToward(point) {
    const { at, facing } = this.unit.pose;
    this.way = leastBy(WAYS, (way) => distance(step(at, facing + 90 * WAYS.indexOf(way), SHIFT), point)) ?? null;
  }

  /** @param {number} facing */
  face(facing) {
    if (this.verb === "place") this.place = { ...this.end, facing: compass(facing) };
    else [this.facing, this.lastPivot] = [facing, turn(this.after().facing, facing)];
  }

  /** The order to send, or null while it is incomplete. @returns {BattleOrder | null} */
  get order() {
    const [{ verb: type, target, way, end }, unit] = [this, this.unit.key];
    // `up-to` lets the server stop the ghost where it touches something.
    const legs = [
      ...this.legs.flatMap(({ pivot, forward }) => [pivot !== 0 && { pivot }, forward > 0 && { "up-to": forward }]),
      this.lastPivot !== 0 && { pivot: this.lastPivot },
    ].flatMap((leg) => leg || []);
    switch (type) {
      case "place":
        return isSamePose(end, this.unit.pose)
          ? null
          : { type, unit, at: { x: Math.round(end.at.x), y: Math.round(end.at.y) }, facing: end.facing };
      case "manoeuvre":
        return legs.length > 0 ? { type, unit, legs, target } : null;
      case "march":
      case "wedge":
      case "line":
        return legs.length > 0 ? { type, unit, legs } : null;
      case "shift":
        return way && { type, unit, way };
      case "shoot":
        return target ? { type, unit, target, shift: way } : null;
      case "charge":
        return target ? { type, unit, target } : null;
      case "join":
        return target ? { type, unit, friend: target } : null;
      case "rally":
      case "stand":
      case "evade":
      case "counter-charge":
        return { type, unit };
      default:
        return null;
    }
  }
}
