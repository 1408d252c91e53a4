// The battle game's `BoardController`: draws the board, and handles pointing, selection and dragging.

import { button } from "../controls.js";
import { fill, slot } from "../dom.js";
import { roster } from "../table/roster.js";
import { asMove, ownFacts } from "./facts.js";
import { distance, isInside, nameOf, nearestOn } from "./geometry.js";
import { arcs, ghost, reach } from "./ghost.js";
import { BattleMap } from "./map.js";
import { Projection } from "./projection.js";
import { Planner } from "./planner.js";
import { Tools } from "./tools.js";
import { diceTag, markers, trails, tray } from "./trays.js";
import { unitsOf } from "./units.js";

/** @typedef {import("./units.js").Unit} Unit */
/** @typedef {import("./map.js").Hit} Hit */
/** @typedef {{board: BattleBoard, units: Unit[], recent: BattleFact[]}} Layout */

/** @type {Record<string, string>} */
const IDLE = {
  deployment: "Drag your units to where you want them, within the pale ground.",
  orders: "Tap one of your units, or drag it.",
  reactions: "Tap a unit that is charged.",
};

export class BattleController {
  /** @type {Layout | null} */
  #now = null;
  /** While a recap plays, the current board is not drawn. */
  #isInRecap = false;
  /** The drag in progress: what was hit, where, and the offset to its centre. @type {{hit: Hit, from: Point, offset: Point} | null} */
  #dragging = null;
  #here = slot("p", { class: "here", role: "status" });
  roster = slot("div", { class: "roster" });

  /** @param {BattleSheet} sheet @param {import("../games.js").MatchContext} context */
  constructor(sheet, context) {
    this.sheet = sheet;
    this.seat = context.seat;
    /** @type {BattleMap} */
    this.map = new BattleMap(sheet, {
      point: (point) => this.#point(point),
      tap: (point, hit) => this.#tap(point, hit),
      grab: (point, hit) => this.#grab(point, hit),
      dragTo: (point) => this.#dragTo(point),
      drop: (isDeliberate) => this.#drop(isDeliberate),
      zoomed: () => this.#drawPlan(),
    });
    this.map.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.tools.turn(null));
    this.planner = new Planner(sheet, context, () => this.#drawPlan());
    this.tools = new Tools(
      this.map.projection,
      context.connection,
      () => this.#now?.units ?? [],
      (words) => fill(this.#here, words),
    );
    const snap = button("Snap", () => (snap.ariaPressed = String((this.planner.snaps = !this.planner.snaps))), {
      "aria-pressed": "true",
      hidden: !context.seat,
    });
    this.map.tools.prepend(...this.tools.buttons, snap, this.#here);
    this.map.layers.prepend(this.tools.shade);
    this.map.layers.append(this.tools.tape);
    if (context.seat) this.map.element.append(this.planner.controls.bar);
    this.panel = this.planner.controls.panel;
  }

  get subject() {
    return this.planner.unit;
  }

  /** @param {AnyBoard} board @param {Side | null} role @param {AnyFact[]} recent */
  showBoard(board, role, recent) {
    if (board.ruleset !== "bloody-ground") return;
    this.#now = { board, units: unitsOf(board, this.sheet, role), recent: ownFacts(recent) };
    const hasWork = this.#now.units.some(({ isFree }) => isFree);
    this.planner.controls.idle = (hasWork && IDLE[board.call ?? ""]) || "Tap any unit to see its arcs.";
    this.redraw();
  }

  redraw() {
    if (this.#now && !this.#isInRecap) this.#draw(this.#now);
  }

  /** @param {Layout} layout */
  #draw({ board, units, recent }) {
    const { projection } = this.map;
    const zones = board.call === "deployment" && this.seat ? this.sheet.armies[this.seat.role].zones : [];
    fill(
      this.map.under,
      zones.map((zone) => projection.shape("zone", Projection.corners(zone))),
      trails(projection, board, recent, units),
    );
    fill(
      this.map.trays,
      units.map((unit) => tray(projection, unit, board, unit.key === this.subject?.key)),
    );
    const marks = markers(projection, board, units, this.seat?.notes ?? {});
    // Lines go beneath the trays, so that they cross no name.
    this.map.under.append(...marks.filter(({ tagName }) => tagName === "path"));
    fill(
      this.map.over,
      marks.filter(({ tagName }) => tagName !== "path"),
    );
    this.#drawPlan();
  }

  #drawPlan() {
    const [{ unit, intent, verdict, enemies }, { projection }] = [this.planner, this.map];
    const planned = intent && !this.#isInRecap ? ghost(projection, intent, verdict, enemies, this.map.pixel) : null;
    const hasArcs = unit && !this.#isInRecap && intent?.verb !== "place";
    const from = intent?.isMove ? planned?.end : null;
    fill(
      this.map.reach,
      hasArcs && arcs(projection, unit.troops, from ?? unit.pose),
      planned && intent && reach(projection, intent),
    );
    fill(this.map.ghost, planned?.parts);
  }

  beginRecap() {
    this.#isInRecap = true;
    this.#drawPlan();
  }

  /** @param {import("../games.js").Scene} scene @param {AnyFact[]} shown */
  showScene({ fact, board, before, duration }, shown) {
    if (fact.scope !== "bloody-ground" || board.ruleset !== "bloody-ground" || before.ruleset !== "bloody-ground")
      return;
    const [units, was] = [board, before].map((board) => unitsOf(board, this.sheet, this.seat?.role));
    const from = fact.type === "changed" && was.find(({ key }) => key === fact.tray.id)?.pose;
    const whole = from ? asMove(fact.tray, from) : fact;
    shown.push(whole);
    this.#draw({ board, units, recent: ownFacts(shown) });
    this.map.over.append(...diceTag(this.map.projection, fact, units));
    if (whole.type === "moved") this.map.slide(whole.unit, whole.path, duration);
  }

  endRecap() {
    this.#isInRecap = false;
    this.map.hideCursor();
    this.redraw();
  }

  frameOwnUnits() {
    const first = this.#now?.units.find(({ isOwn }) => isOwn);
    if (!first) return;
    this.map.camera.frame([this.map.projection.spot(first.pose.at)], 0.45);
    this.map.cursor ??= nameOf(first.pose.at);
  }

  /** After an update, selects the same unit if it can still take an order, or else the next that has a charge to answer. @param {boolean} keepsUnit */
  restoreSelection(keepsUnit) {
    const { board, units = [] } = this.#now ?? {};
    const hadFocus = this.panel.contains(document.activeElement);
    const same = units.find(({ key, isFree }) => key === this.subject?.key && (isFree || keepsUnit));
    const next = units.find(({ isFree }) => isFree && (board?.call === "reactions" || hadFocus));
    this.select((same ?? next)?.key ?? null);
    if (hadFocus) (this.panel.querySelector("input") ?? this.map.surface).focus();
  }

  finish() {
    return this.planner.give();
  }

  /** Selects a unit, first sending any order planned for the previous one. Undo can take that back. @param {string | null} key */
  #switchTo(key) {
    if (key && key !== this.subject?.key && this.planner.hasPlannedOrder) this.planner.give();
    this.select(key);
  }

  /** @param {string | null} key */
  select(key) {
    if (!this.#now) return;
    const { board, units } = this.#now;
    const unit = units.find((unit) => unit.key === key) ?? null;
    if (unit && !this.#dragging) this.map.show(unit.pose.at);
    this.planner.select(unit, units, board.call);
    this.redraw();
    const pick = (/** @type {string} */ key, /** @type {boolean} */ byKeyboard) => {
      this.tools.turn(null);
      this.#switchTo(key);
      if (byKeyboard) this.planner.controls.focus();
      this.panel.scrollIntoView({ block: "nearest" });
    };
    fill(this.roster, roster(units, unit?.key, pick));
  }

  /** @param {Point} point */
  #unitAt(point) {
    return this.#now?.units.findLast(({ troops, pose }) => distance(nearestOn(troops, pose, point), point) < 1);
  }

  /** @param {Point} point */
  #point(point) {
    const terrain = this.sheet.terrain
      .filter(({ outline }) => isInside(outline, point))
      .map(({ name, going }) => `${name} (${going})`);
    fill(this.#here, [`(${nameOf(point)})`, ...terrain, this.#unitAt(point)?.name].filter(Boolean).join(" · "));
    this.tools.point(point);
  }

  /** @param {Point} point @param {Hit | null} hit */
  #tap(point, hit) {
    const [{ planner }, unit] = [
      this,
      hit?.piece ? this.#now?.units.find(({ key }) => key === hit.piece) : this.#unitAt(point),
    ];
    this.#dragging = null;
    this.#point(point);
    if (this.tools.active) return this.tools.tap(point);
    const { intent, verdict } = planner;
    const end = intent?.order && (verdict.plan?.path.at(-1) ?? intent.end);
    const isOnGhost = hit
      ? hit.grip === "ghost"
      : end && distance(nearestOn(intent.unit.troops, end, point), point) < 1;
    if (isOnGhost) return void planner.give();
    // A shift to the side lies mostly under the tray itself.
    const isToShift = unit?.key === planner.unit?.key && intent?.mayShift;
    if (!planner.intent || (unit?.isOwn && !isToShift))
      return this.#switchTo(unit && unit.key !== planner.unit?.key ? unit.key : null);
    if (unit && !unit.isGone && !unit.isOwn)
      return planner.intent.verb === "place" ? this.select(unit.key) : planner.attack(unit);
    planner.moveTo(point, planner.intent.legs.length);
    if (planner.intent.verb === "place") planner.give();
  }

  /** @param {Point} from @param {Hit} hit */
  #grab(from, hit) {
    const unit = this.#now?.units.find(({ key, isFree }) => key === hit.piece && isFree);
    const { intent, verdict } = this.planner;
    const centre = hit.grip === "ghost" ? (verdict.plan?.path.at(-1) ?? intent?.end)?.at : unit?.pose.at;
    const offset = { x: (centre ?? from).x - from.x, y: (centre ?? from).y - from.y };
    const takes =
      this.tools.active === "Ruler" || (!this.tools.active && !this.#isInRecap && Boolean(hit.grip || unit));
    this.#dragging = takes ? { hit, from, offset } : null;
    return takes;
  }

  /** @param {Point} point */
  #dragTo(point) {
    if (!this.#dragging) return;
    const { hit, from, offset } = this.#dragging;
    if (this.tools.active) return this.tools.stretch(from, point);
    if (hit.grip === "knob") return this.planner.turnTo(point);
    if (!hit.grip && hit.piece !== this.subject?.key) this.#switchTo(hit.piece);
    this.planner.moveTo({ x: point.x + offset.x, y: point.y + offset.y }, hit.grip ? 1 : 0, point);
  }

  /** Ends a drag. A deployment is sent at once, since the unit can be dragged again. @param {boolean} isDeliberate */
  #drop(isDeliberate) {
    this.#dragging = null;
    if (this.tools.active) this.tools.finish();
    else if (isDeliberate && this.planner.intent?.verb === "place") this.planner.give();
    else this.planner.finishDrag();
  }
}
