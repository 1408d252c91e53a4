// Plans the selected unit's order: which kinds it has, and how pointing, pressing and typing change its ghost.

import { clearRefusal } from "../actions.js";
import { bearing, distance, gapBetween, gapTo, seenFrom } from "./geometry.js";
import { Intent, verbsOf } from "./intent.js";
import { snapAngle, snapInto, snapPlace } from "./snap.js";

/** @typedef {import("./units.js").Unit} Unit */
/** @typedef {import("./intent.js").Verb} Verb */

export class Planner {
  /** @type {Unit | null} */
  unit = null;
  /** @type {Unit[]} */
  #others = [];
  /** @type {BattleBoard["call"]} */
  #call = null;
  /** The attacks and answers that the server offers the unit. @type {BattleOrder[]} */
  #offered = [];
  /** A kind of order that has been chosen but not aimed. The unit's ghost stays until it is. @type {Verb | null} */
  #chosen = null;
  /** A kind of order that would suit the last gesture better. */
  tip = "";
  snaps = true;

  /** @param {BattleSheet} sheet @param {import("./ghosts.js").Ghosts} ghosts @param {import("../table/connection.js").Connection} connection @param {() => void} onChange */
  constructor(sheet, ghosts, connection, onChange) {
    this.sheet = sheet;
    this.ghosts = ghosts;
    this.connection = connection;
    this.onChange = onChange;
  }

  /** @param {Unit | null} unit @param {Unit[]} units @param {BattleBoard["call"]} call */
  async select(unit, units, call) {
    if (unit?.key !== this.unit?.key || call !== this.#call) [this.#offered, this.#chosen, this.tip] = [[], null, ""];
    [this.unit, this.#call] = [unit, call];
    this.#others = units.filter((other) => other !== unit && !other.isGone);
    if (!unit?.isFree || this.isDeploying) return;
    const answer = await this.connection.request("options", { type: "options", unit: unit.key }).catch(() => null);
    if (this.unit !== unit || !answer) return;
    this.#offered = answer.options.map(({ order }) => /** @type {BattleOrder} */ (order));
    this.onChange();
  }

  /** @returns {Verb[]} */
  get verbs() {
    if (!this.unit?.isFree || this.isDeploying) return [];
    const shared = /** @type {Verb[]} */ (["line", "join"]).filter((verb) =>
      this.#offered.some(({ type }) => type === verb),
    );
    if (this.#call === "orders") return [...verbsOf(this.unit), ...shared];
    return [...new Set(/** @type {Verb[]} */ (["stand", ...this.#offered.map(({ type }) => type).toReversed()]))];
  }

  get ghost() {
    return this.ghosts.of(this.unit?.key);
  }

  /** Its ghost, unless another kind of order has been chosen since. */
  get ghostInHand() {
    return this.#chosen ? undefined : this.ghost;
  }

  /** The order in hand, which may be blank. Null if the unit can take none. */
  get intent() {
    if (!this.unit?.isFree) return null;
    return this.ghostInHand?.intent ?? this.#blank(this.unit, this.#chosen ?? this.verbs[0] ?? "place");
  }

  get isDeploying() {
    return this.#call === "deployment";
  }

  /** An order cannot be changed once it is on its way, but a unit can be deployed again. */
  get isLocked() {
    return Boolean(this.ghost?.sending) && !this.isDeploying;
  }

  /** The unit as it stands under the turning knob, if it has one. @returns {Unit | null} */
  get knobbed() {
    const { intent } = this;
    if (!intent || this.isLocked || intent.verb === "line" || !(intent.isMove || this.isDeploying)) return null;
    return { ...intent.unit, pose: (this.ghostInHand ?? intent).end };
  }

  get enemies() {
    return this.#others.filter(({ tray }) => tray.side !== this.unit?.tray.side);
  }

  /** The units that the server offers for a kind of order, nearest first. @param {Verb} verb */
  targetsOf(verb) {
    const { unit } = this;
    const isOffered = (/** @type {Unit} */ { key }) =>
      this.#offered.some(
        (order) =>
          order.type === verb && ("friend" in order ? order.friend : "target" in order && order.target) === key,
      );
    const gap = (/** @type {Unit} */ enemy) => (unit ? distance(...gapBetween(unit, enemy)) : 0);
    return this.#others.filter(isOffered).toSorted((one, other) => gap(one) - gap(other));
  }

  /** @param {Unit} unit @param {Verb} verb */
  #blank(unit, verb) {
    return new Intent(unit, verb, this.#call === "reactions");
  }

  get #lastMove() {
    return this.ghost?.intent.isMove ? this.ghost.intent : this.ghost?.move;
  }

  /** Lays an order as the unit's ghost. @param {Intent} intent @param {Intent} [fallback] */
  lay(intent, fallback, tip = "") {
    if (this.isLocked) return;
    [this.#chosen, this.tip] = [null, tip];
    clearRefusal();
    this.ghosts.lay(intent, fallback);
  }

  /** @param {(copy: Intent) => void} change */
  edit(change) {
    if (this.intent) this.lay(this.intent.with(change));
  }

  /** Changes the kind of order, and keeps its aim if the new kind has one like it. @param {Verb} verb */
  choose(verb) {
    const [{ unit, ghost }, move] = [this, this.#lastMove];
    if (!unit || this.isLocked) return;
    const intent = [ghost?.intent, move].find((laid) => laid?.verb === verb) ?? this.#blank(unit, verb);
    const targets = intent.isMove ? [] : this.targetsOf(verb);
    const aimed = intent.with((copy) => {
      if (!intent.isBlank) return;
      copy.target = (targets.find(({ key }) => key === ghost?.intent.target) ?? targets[0])?.key ?? null;
      if (intent.isMove && move?.legs.length) copy.aim(0, move.after(1).at, (heading) => heading);
      if (verb === "line" && copy.legs.length === 0) copy.legs = [{ pivot: 0, forward: copy.reach }];
    });
    if (!aimed.isBlank) return this.lay(aimed);
    [this.#chosen, this.tip] = [verb, ""];
    this.onChange();
  }

  /** Tries an attack, from the end of a manoeuvre if one is laid. If it is refused, the ghost stays as it was. @param {Unit} enemy */
  attack(enemy) {
    const { intent, verbs, unit, ghost } = this;
    if (!intent || !unit) return;
    const before = ghost?.fallback ?? ghost?.intent ?? this.#blank(unit, verbs[0]);
    const tryWith = (/** @type {Intent} */ base) => {
      const tried = base.with((copy) => (copy.target = enemy.key));
      this.lay(tried, before);
    };
    if (intent.verb === "manoeuvre" && intent.order && verbs.includes("shoot"))
      return intent.target === enemy.key ? this.edit((copy) => (copy.target = null)) : tryWith(intent);
    if (intent.verb === "shoot" || intent.verb === "charge" || (intent.verb === "join" && enemy.isOwn))
      return tryWith(intent);
    const attacks = verbs.filter((verb) => verb === "shoot" || verb === "charge");
    const verb = attacks.find((verb) => this.targetsOf(verb).includes(enemy)) ?? attacks[0];
    if (verb) tryWith(this.#blank(unit, verb));
  }

  /** Sends the ghost to a point. Over an enemy that it can charge, it does. @param {Point} point @param {number} leg */
  moveTo(point, leg, pointer = point) {
    const { intent, unit } = this;
    if (!intent || !unit || intent.isAnswer) return;
    if (intent.verb === "place") return this.#place(intent, { ...intent.end, at: point }, true);
    const enemy = this.enemies.find((enemy) => gapTo(enemy, pointer) === 0);
    if (enemy && this.targetsOf("charge").includes(enemy))
      return this.lay(this.#blank(unit, "charge").with((copy) => (copy.target = enemy.key)));
    if (intent.mayShift) return this.edit((copy) => copy.shiftToward(point));
    const moved = (intent.isMove ? intent : (this.#lastMove ?? this.#blank(unit, "manoeuvre"))).with((copy) => {
      copy.aim(Math.min(leg, copy.mostLegs - 1, copy.legs.length), point, this.#snap);
      copy.typed = {};
    });
    this.lay(moved, undefined, enemy ? "They cannot be charged from here." : this.#tipFor(moved, point));
  }

  /** @param {Intent} intent @param {Point} point */
  #tipFor({ verb, unit: { pose, troops } }, point) {
    if (verb !== "manoeuvre") return "";
    const [{ x, y }, far] = [seenFrom(pose, point), distance(pose.at, point)];
    if (far > 1.15 * troops.rate)
      return this.verbs.includes("march") && y > 4 * Math.abs(x)
        ? "A March would go further."
        : "That is all of its rate.";
    return this.verbs.includes("shift") && y < 0.3 * far && far < 300 ? "A Shift would keep its facing." : "";
  }

  /** Turns the ghost toward a point. @param {Point} point */
  turnTo(point) {
    const { intent } = this;
    if (!intent) return;
    const from = { at: intent.end.at, facing: intent.unit.pose.facing };
    const facing = this.#snap(bearing(from.at, point), from);
    if (intent.verb === "place") return this.#place(intent, { at: from.at, facing }, false);
    this.edit((copy) => ((copy.typed = {}), copy.face(facing)));
  }

  #snap = (/** @type {number} */ heading, /** @type {Pose} */ from) =>
    this.snaps ? snapAngle(heading, from, this.#others) : heading;

  /** @param {Intent} intent @param {Pose} pose @param {boolean} seeksContact */
  #place({ unit: { troops, tray } }, pose, seeksContact) {
    const friends = this.#others.filter(({ isOwn }) => isOwn);
    const aligned = this.snaps && seeksContact ? snapPlace(troops, pose, friends) : pose;
    const { zones, skirmish_zones: forward = [] } = this.sheet.armies[tray.side];
    const skirmishes = troops.formation !== "formed" && !troops.mounted;
    const place = this.snaps ? snapInto(troops, aligned, skirmishes ? [...forward, ...zones] : zones) : aligned;
    this.edit((copy) => Object.assign(copy, { place, typed: {} }));
  }
}
