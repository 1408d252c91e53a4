// Plans the selected unit's order: edits it, previews it on the server, and sends it.

import { errorText } from "../actions.js";
import { Controls } from "./controls.js";
import { bearing, distance, gapBetween, nearestOn, seenFrom } from "./geometry.js";
import { Intent } from "./intent.js";
import { snapAngle, snapInto, snapPlace } from "./snap.js";

/** @typedef {import("./units.js").Unit} Unit */
/** @typedef {import("./intent.js").Verb} Verb */
/** @typedef {{plan?: Plan | null, text: string, isRefused: boolean}} Verdict */

/** @type {Verdict} */
const NO_VERDICT = { text: "", isRefused: false };

/** @param {Unit} unit @returns {Verb[]} */
function verbsOf({ troops: { keywords, formation, missile }, tray: { shaken } }) {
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

export class Planner {
  /** @type {Unit | null} */
  unit = null;
  /** @type {Intent | null} */
  intent = null;
  /** @type {Verb[]} */
  verbs = [];
  /** The unit's legal attacks and reactions. @type {Choice[]} */
  choices = [];
  /** @type {Unit[]} */
  #others = [];
  verdict = NO_VERDICT;
  /** The order that `verdict` applies to, as JSON. */
  #previewed = "null";
  /** @type {Promise<void> | null} */
  #previewing = null;
  /** The move to resume when a drag leaves an enemy. @type {Intent | null} */
  #lastMove = null;
  /** @type {BattleBoard["call"]} */
  #call = null;
  /** A kind of order that would suit the last gesture better. */
  tip = "";
  snaps = true;
  controls = new Controls(this);

  /** @param {BattleSheet} sheet @param {import("../games.js").MatchContext} context @param {() => void} redraw */
  constructor(sheet, context, redraw) {
    this.sheet = sheet;
    this.context = context;
    this.redraw = redraw;
  }

  get enemies() {
    return this.#others.filter(({ tray }) => tray.side !== this.unit?.tray.side);
  }

  get hasPlannedOrder() {
    return Boolean(this.intent?.order) && this.intent?.verb !== "stand" && !this.verdict.isRefused;
  }

  /** The enemies close enough to charge or shoot, nearest first. */
  get enemiesInRange() {
    const { unit } = this;
    if (!unit) return [];
    const gap = (/** @type {Unit} */ enemy) => distance(...gapBetween(unit, enemy));
    const reach = Math.max(2 * unit.troops.rate, unit.troops.rate + (unit.troops.missile?.range ?? 0));
    return this.enemies.filter((enemy) => gap(enemy) <= reach).toSorted((one, other) => gap(one) - gap(other));
  }

  /** @param {Unit | null} unit @param {Unit[]} units @param {BattleBoard["call"]} call */
  async select(unit, units, call) {
    const kept =
      this.intent?.unit.key === unit?.key &&
      call === this.#call &&
      JSON.stringify(unit?.pose) === JSON.stringify(this.unit?.pose)
        ? this.intent
        : null;
    [this.unit, this.choices, this.#call] = [unit, [], call];
    this.#others = units.filter((other) => other !== unit && !other.isGone);
    this.verbs = unit?.isFree && call === "orders" ? verbsOf(unit) : [];
    this.intent = unit?.isFree
      ? (kept ?? new Intent(unit, call === "deployment" ? "place" : (this.verbs[0] ?? "stand")))
      : null;
    this.#begin();
    if (!unit?.isFree || call === "deployment") return;
    const answer = await this.context.connection
      .request("options", { type: "options", unit: unit.key })
      .catch(() => null);
    if (this.unit !== unit || !answer) return;
    this.choices = answer.options;
    if (call === "reactions")
      this.verbs = [...new Set(this.choices.map(({ order }) => /** @type {BattleOrder} */ (order).type).toReversed())];
    this.controls.draw();
  }

  /** The enemies that a verb can be aimed at from where the unit stands. @param {Verb} verb */
  targetsOf(verb) {
    const orders = this.choices.map(({ order }) => /** @type {BattleOrder} */ (order));
    return this.enemiesInRange.filter(({ key }) =>
      orders.some((order) => order.type === verb && "target" in order && order.target === key),
    );
  }

  /** @param {Verb} verb @param {string | null} [target] */
  choose(verb, target = null) {
    const { intent: before, unit } = this;
    if (!before || !unit) return;
    const intent = (this.intent = new Intent(unit, verb));
    if (verb === "shoot" || verb === "charge")
      intent.target = target ?? before.target ?? this.targetsOf(verb)[0]?.key ?? null;
    if (intent.isMove && before.legs.length > 0) intent.aim(0, before.after(1).at, (heading) => heading);
    this.#begin();
  }

  #begin() {
    [this.verdict, this.#previewed, this.tip] = [NO_VERDICT, "null", ""];
    this.controls.draw();
    this.changed();
  }

  /** Targets an enemy. If a manoeuvre is already planned, the unit shoots from its end. @param {Unit} enemy */
  attack({ key }) {
    const { intent, verbs } = this;
    if (!intent) return;
    if (intent.verb === "manoeuvre" && intent.order && verbs.includes("shoot")) {
      intent.target = intent.target === key ? null : key;
      return this.changed();
    }
    const verb = intent.verb === "charge" || !verbs.includes("shoot") ? "charge" : "shoot";
    if (verbs.includes(verb)) this.choose(verb, key);
  }

  /** Sends the ghost to a point. On an enemy, it snaps into contact as a charge. @param {Point} point @param {number} leg */
  moveTo(point, leg, pointer = point) {
    const isUnder = (/** @type {Unit} */ { troops, pose }) => distance(nearestOn(troops, pose, pointer), pointer) < 1;
    const enemy = this.targetsOf("charge").find(isUnder);
    if (leg > 0) this.#settle();
    if (this.intent?.isMove) this.#lastMove = this.intent;
    if (enemy && this.intent?.verb === "charge" && this.intent.target === enemy.key) return;
    if (enemy) return this.choose("charge", enemy.key);
    if (this.verbs.includes("manoeuvre") && !this.intent?.isMove && !this.intent?.mayShift) this.#resumeMove();
    const { intent } = this;
    if (intent?.verb === "place") this.#place(intent, { ...intent.pose, at: point }, true);
    else if (intent?.isMove) intent.aim(Math.min(leg, intent.mostLegs - 1, intent.legs.length), point, this.#snap);
    else if (intent?.mayShift && this.verbs.includes("shift")) intent.shiftToward(point);
    this.tip = this.enemies.some(isUnder) && intent?.isMove ? "They cannot be charged from here." : this.#tipFor(point);
    this.changed();
  }

  /** @param {Point} point */
  #tipFor(point) {
    if (this.intent?.verb !== "manoeuvre") return "";
    const { pose, troops } = this.intent.unit;
    const [{ x, y }, far] = [seenFrom(pose, point), distance(pose.at, point)];
    if (far > 1.15 * troops.rate)
      return this.verbs.includes("march") && y > 4 * Math.abs(x)
        ? "A March would go further."
        : "That is all of its rate.";
    return this.verbs.includes("shift") && y < 0.3 * far && far < 300 ? "A Shift would keep its facing." : "";
  }

  /** After a drag, shortens the planned move to what the server allowed, so the fields match the ghost. */
  async finishDrag() {
    await this.#previewing;
    if (!this.isSettled) return;
    this.#settle();
    this.#previewed = JSON.stringify(this.intent?.order ?? null);
    this.#show();
  }

  #settle() {
    if (this.verdict.plan && this.isSettled) this.intent?.settle(this.verdict.plan);
  }

  #resumeMove() {
    if (this.#lastMove?.unit.key !== this.unit?.key) return this.choose("manoeuvre");
    this.intent = this.#lastMove;
    this.#begin();
  }

  /** Turns the ghost toward a point. @param {Point} point */
  turnTo(point) {
    const { intent } = this;
    if (!intent) return;
    this.#settle();
    const from = { at: intent.end.at, facing: intent.unit.pose.facing };
    intent.face(this.#snap(bearing(from.at, point), from));
    if (intent.verb === "place") this.#place(intent, intent.pose, false);
    this.changed();
  }

  #snap = (/** @type {number} */ heading, /** @type {Pose} */ from) =>
    this.snaps ? snapAngle(heading, from, this.#others) : heading;

  /** @param {Intent} intent @param {Pose} pose @param {boolean} seeksContact */
  #place(intent, pose, seeksContact) {
    const [{ troops, tray }, friends] = [intent.unit, this.#others.filter(({ isOwn }) => isOwn)];
    const aligned = this.snaps && seeksContact ? snapPlace(troops, pose, friends) : pose;
    intent.pose = this.snaps ? snapInto(troops, aligned, this.sheet.armies[tray.side].zones) : aligned;
  }

  /** Redraws, and requests a preview of the changed order. */
  changed() {
    this.#show();
    this.#previewing ??= this.#preview().finally(() => (this.#previewing = null));
  }

  get isSettled() {
    return this.#previewed === JSON.stringify(this.intent?.order ?? null);
  }

  /** Previews the latest order, with one request in flight however fast the pointer moves. */
  async #preview() {
    await null;
    while (!this.isSettled) {
      const [{ intent }, order] = [this, this.intent?.order ?? null];
      const verdict = order ? await this.#ask(order) : NO_VERDICT;
      if (this.intent === intent) [this.verdict, this.#previewed] = [verdict, JSON.stringify(order)];
      this.#show();
    }
  }

  /** @param {BattleOrder} order @returns {Promise<Verdict>} */
  #ask(order) {
    return this.context.connection.request("preview", { type: "preview", order }).then(
      ({ preview }) => ({
        plan: preview.ruleset === "bloody-ground" ? preview.plan : null,
        text: preview.text,
        isRefused: false,
      }),
      (failure) => ({ text: errorText(failure), isRefused: true }),
    );
  }

  #show() {
    this.controls.show();
    this.redraw();
  }

  /** Sends the current order if its preview allows it, even if the selection changes meanwhile. */
  async give() {
    const order = this.intent?.order;
    const verdict = order && (this.isSettled ? this.verdict : await this.#ask(order));
    if (order && verdict && !verdict.isRefused) await this.context.give(order);
  }
}
