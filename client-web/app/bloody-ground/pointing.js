// Turns taps and drags on the table into selections and ghosts.

import { shieldLastPress } from "../actions.js";
import { distance, gapTo, isSamePose, leastBy, nameOf } from "./geometry.js";
import { KNOB_RADIUS, knobOf } from "./overlays.js";

/** @typedef {import("./units.js").Unit} Unit */
/** A part of a unit, with the unit posed as that part is. @typedef {{part: "knob" | "ghost" | "tray", unit: Unit}} Hit */
/**
 * @typedef {object} Press
 * @property {Point} from
 * @property {Hit | undefined} hit
 * @property {import("./intent.js").Intent | null} before The unit's order when it became a drag, and null until then.
 */

/** However small a thing is drawn, it answers over this many pixels. */
const TARGET_PX = 44;
/** A press that strays less is a tap, since the heading of so short a drag is an accident. */
const SLIP_PX = 14;

export class Pointing {
  /** @type {Press | null} */
  #press = null;

  /** @param {import("./controller.js").BattleController} controller */
  constructor(controller) {
    this.controller = controller;
    this.planner = controller.planner;
  }

  /** What is at a point, or else within a finger's reach of it. A pixel of 0 is exact. @param {Point} point @param {number} pixel */
  #hitAt(point, pixel) {
    const { knobbed, ghostInHand, ghosts } = this.planner;
    const body = (/** @type {Hit["part"]} */ part, /** @type {Unit} */ unit) => {
      const size = Math.min(unit.troops.width, unit.troops.depth);
      return { part, unit, size, gap: gapTo(unit, point) };
    };
    const knob = (/** @type {Unit} */ unit) => {
      const size = 2 * KNOB_RADIUS * pixel;
      return { ...body("knob", unit), size, gap: Math.max(distance(knobOf(unit, pixel), point) - size / 2, 0) };
    };
    const ghost = (/** @type {import("./ghost.js").Ghost} */ { intent: { unit }, end }) =>
      isSamePose(end, unit.pose) ? [] : [body("ghost", { ...unit, pose: end })];
    // Of things that overlap, the first is taken.
    const all = [
      ...(knobbed && pixel > 0 ? [knob(knobbed)] : []),
      ...(ghostInHand ? ghost(ghostInHand) : []),
      ...this.controller.units.toReversed().map((unit) => body("tray", unit)),
      ...ghosts.laid.flatMap(ghost),
    ];
    const near = all.filter(({ gap, size }) => gap <= Math.max((TARGET_PX * pixel - size) / 2, 0));
    return leastBy(near, ({ gap }) => gap);
  }

  /** Begins a press, and returns whether dragging it moves something other than the view. @param {Point} from */
  grab(from) {
    const { map, tools, isInRecap } = this.controller;
    const hit = this.#hitAt(from, map.pixel);
    // The press that skips a recap was aimed at another picture.
    this.#press = isInRecap ? null : { from, hit, before: null };
    if (tools.active || isInRecap) return tools.active === "Ruler" && !isInRecap;
    return Boolean(hit?.unit.isFree) && !this.controller.picker;
  }

  /** @param {Point} point */
  dragTo(point) {
    const [press, { planner }, { map, tools }] = [this.#press, this, this.controller];
    if (press && tools.active) return tools.stretch(press.from, point);
    if (!press?.hit) return;
    const { from, hit } = press;
    const isHome = distance(from, point) < SLIP_PX * map.pixel;
    if (!press.before) {
      if (isHome) return;
      this.controller.switchTo(hit.unit.key);
      press.before = planner.ghost?.intent ?? planner.intent;
    }
    if (!press.before || hit.unit.key !== planner.unit?.key) return;
    if (planner.ghost) planner.ghost.isHeld = true;
    const { x, y } = hit.unit.pose.at;
    if (isHome && hit.part === "tray" && !planner.isDeploying) planner.lay(press.before);
    else if (hit.part === "knob") planner.turnTo(point);
    else planner.moveTo({ x: x + point.x - from.x, y: y + point.y - from.y }, hit.part === "ghost" ? 1 : 0, point);
  }

  /** Ends a drag. One that a second finger or the browser has cut short changes nothing. @param {boolean} isDeliberate */
  drop(isDeliberate) {
    const [press, { planner }, { tools }] = [this.#press, this, this.controller];
    if (tools.active) return;
    if (press && !press.before && isDeliberate) return this.tap(press.from);
    this.#press = null;
    for (const ghost of planner.ghosts.laid) ghost.isHeld = false;
    if (!press?.before || press.before.unit.key !== planner.unit?.key) return;
    if (!isDeliberate) planner.lay(press.before);
    else if (planner.isDeploying) this.controller.give();
    else planner.onChange();
  }

  /** A tap of a finger or the mouse, which counts where it came down. @param {Point} point */
  tap(point) {
    const press = this.#press;
    this.#press = null;
    // A second tap would fall on the ghost that the first has laid.
    shieldLastPress();
    if (press) this.#choose(press.from, press.hit);
    else this.controller.tools.point(point);
  }

  /** Enter, at the keyboard's cursor. @param {Point} point */
  enter(point) {
    this.#choose(point, this.#hitAt(point, 0));
  }

  /** @param {Point} point @param {Hit | undefined} hit */
  #choose(point, hit) {
    const { controller, planner } = this;
    const [{ intent }, unit] = [planner, hit?.unit];
    const isSelected = Boolean(unit) && unit?.key === planner.unit?.key;
    controller.tools.point(point);
    if (controller.tools.active) return controller.tools.tap(point);
    if (controller.picker) return controller.picker(nameOf(point));
    if (hit?.part === "knob") return controller.tools.say("Drag ↻ to turn the unit.");
    if (hit?.part === "ghost" && isSelected) return controller.give();
    if (intent?.verb === "join" && unit && planner.targetsOf("join").includes(unit)) return planner.attack(unit);
    // A shift to the side lies mostly under the tray itself.
    const isToShift = isSelected && intent?.mayShift;
    if (!intent || planner.isLocked || (unit?.isOwn && !isToShift))
      return controller.switchTo(unit && !isSelected ? unit.key : null);
    if (unit && !unit.isOwn && !unit.isGone)
      return planner.isDeploying ? controller.switchTo(unit.key) : planner.attack(unit);
    planner.moveTo(point, intent.legs.length);
    if (planner.isDeploying) controller.give();
  }
}
