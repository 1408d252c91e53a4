// The battle game's `BoardController`: keeps the selection, and gives the ghosts' orders.

import { clearRefusal } from "../actions.js";
import { fill, slot } from "../dom.js";
import { LessonCard } from "../table/lesson.js";
import { roster } from "../table/roster.js";
import { asMove, ownFacts } from "./facts.js";
import { nameOf } from "./geometry.js";
import { Ghosts } from "./ghosts.js";
import { BattleMap } from "./map.js";
import { diceTag } from "./markers.js";
import { Panel } from "./panel.js";
import { Planner } from "./planner.js";
import { Pointing } from "./pointing.js";
import { Reserves } from "./reserves.js";
import { Shop } from "./shop.js";
import { Tools } from "./tools.js";
import { unitsOf } from "./units.js";

/** @typedef {import("./map.js").Layout} Layout */

/** @type {Record<string, string>} */
const IDLE = {
  deployment: "Drag your units to where you want them, within the broken line.",
  orders: "Tap one of your units, or drag it.",
  reactions: "Tap a unit that is charged.",
};

export class BattleController {
  /** @type {Layout | null} */
  #now = null;
  /** While a recap plays, the current board is not drawn. */
  isInRecap = false;
  /** While set, it receives the places chosen on the table. @type {((place: string) => void) | null} */
  picker = null;
  #panel;
  #reserves;
  roster = slot("div", { class: "roster" });

  /** @param {BattleSheet} sheet @param {import("../games.js").MatchContext} context */
  constructor(sheet, context) {
    this.sheet = sheet;
    this.context = context;
    /** @type {Ghosts} */
    this.ghosts = new Ghosts(context, () => this.#showPlans());
    /** @type {Planner} */
    this.planner = new Planner(sheet, this.ghosts, context.connection, () => this.#showPlans());
    this.#reserves = new Reserves(sheet, context);
    this.#panel = new Panel(this.planner, {
      give: () => this.give(),
      select: (key) => this.switchTo(key),
      postings: (unit) => this.#reserves.buttonsFor(unit),
    });
    this.panel = slot("div", { class: "battle-panel" }, this.#panel.element, this.#reserves.element);
    this.shop = new Shop(sheet, context);
    const card = new LessonCard((order) => (this.takeBack(), this.select(null), context.give(order)));
    this.lesson = { element: card.element, show: (/** @type {View} */ view) => this.#teach(card, view) };
    /** @type {BattleMap} */
    this.map = new BattleMap(sheet, new Pointing(this), {
      point: (point) => this.tools.point(point),
      zoomed: () => this.#drawPlans(),
    });
    /** @type {Tools} */
    this.tools = new Tools(this);
  }

  get subject() {
    return this.planner.unit;
  }

  get units() {
    return this.#now?.units ?? [];
  }

  /** @param {AnyBoard} board @param {Side | null} role @param {AnyFact[]} recent */
  showBoard(board, role, recent) {
    if (board.ruleset !== "bloody-ground") return;
    const units = unitsOf(board, this.sheet, role);
    for (const unit of units) {
      const commander = unit.isOwn && this.context.commanderOf(unit.key);
      if (commander) [unit.isFree, unit.remarks] = [false, [`under ${commander}`, ...unit.remarks]];
    }
    this.#now = { board, units, recent: ownFacts(recent) };
    this.shop.show(board, role);
    this.#reserves.show(board);
    this.#panel.idle = this.shop.isOpen
      ? ""
      : (units.some(({ isFree }) => isFree) && IDLE[board.call ?? ""]) || "Tap any unit to see its arcs.";
    this.ghosts.follow(board, units);
    this.redraw();
  }

  /** Rings the unit that the lesson has an order for. @param {LessonCard} card @param {View} view */
  #teach(card, view) {
    if (!view.lesson) return;
    const order = card.show(view, "Or tap the ringed unit, and drag it yourself.");
    this.map.hint(this.units.filter(({ key }) => key === order?.unit).map(({ pose }) => nameOf(pose.at)));
  }

  redraw() {
    if (this.#now && !this.isInRecap) this.#draw(this.#now);
  }

  /** @param {Layout} layout */
  #draw(layout) {
    this.map.drawBoard(layout, this.subject?.key, this.context.seat);
    this.#drawPlans();
  }

  #showPlans() {
    this.#panel.draw();
    this.#drawPlans();
    this.context.planChanged();
  }

  #drawPlans() {
    if (this.isInRecap) this.map.hidePlans();
    else this.map.drawPlans(this.planner, this.units);
  }

  beginRecap() {
    this.isInRecap = true;
    this.#drawPlans();
  }

  /** @param {import("../games.js").Scene} scene @param {AnyFact[]} shown */
  showScene({ fact, board, before, duration }, shown) {
    if (fact.scope !== "bloody-ground" || board.ruleset !== "bloody-ground" || before.ruleset !== "bloody-ground")
      return;
    const [units, was] = [board, before].map((board) => unitsOf(board, this.sheet, this.context.seat?.role));
    const from = fact.type === "changed" && was.find(({ key }) => key === fact.tray.id)?.pose;
    const whole = from ? asMove(fact.tray, from) : fact;
    shown.push(whole);
    this.#draw({ board, units, recent: ownFacts(shown) });
    this.map.over.append(...diceTag(this.map.projection, fact, units));
    if (whole.type === "moved") this.map.slide(whole.unit, whole.path, duration);
  }

  endRecap() {
    this.isInRecap = false;
    this.map.hideCursor();
    this.redraw();
  }

  frameOwnUnits() {
    this.map.frame(this.units.filter(({ isOwn }) => isOwn));
  }

  /**
   * After an update, selects the same unit if it can still take an order, or after a reload the one with a ghost.
   * Otherwise it goes on to the next, if that has a charge to answer or the player is at the keyboard.
   * @param {boolean} keepsUnit
   */
  restoreSelection(keepsUnit) {
    const { units, ghosts, subject } = this;
    const isTyping = Boolean(this.panel.querySelector(":focus-visible"));
    const same = units.find(({ key, isFree }) => key === subject?.key && (isFree || keepsUnit));
    const laid = subject ? undefined : ghosts.laid.findLast(({ isSent }) => !isSent)?.intent.unit;
    const next = units.find(({ isFree }) => isFree && (this.#now?.board.call === "reactions" || isTyping));
    this.select((same ?? laid ?? next)?.key ?? null);
    if (isTyping && !same && !this.#panel.focus(true)) this.map.surface.focus();
  }

  /** @param {string | null} key */
  select(key) {
    const unit = this.units.find((unit) => unit.key === key) ?? null;
    const isNew = unit && key !== this.subject?.key;
    if (isNew && !this.map.gestures.isDragging) this.map.show(unit.pose.at);
    this.planner.select(unit, this.units, this.#now?.board.call);
    this.redraw();
    this.#showPlans();
    if (isNew) this.#panel.reveal();
    const pick = (/** @type {string} */ key, /** @type {boolean} */ byKeyboard) => {
      this.tools.turn(null);
      this.switchTo(key);
      if (byKeyboard) this.#panel.focus();
      this.#panel.reveal();
    };
    fill(this.roster, roster(this.units, unit?.key, pick));
  }

  /** Goes on to another unit, which gives the orders that are laid for the rest. @param {string | null} key */
  switchTo(key) {
    if (key === this.subject?.key) return;
    clearRefusal();
    for (const laid of key ? this.ghosts.laid : []) if (laid.intent.unit.key !== key) this.ghosts.give(laid);
    this.select(key);
  }

  /** Gives the selected unit's order. */
  give() {
    const { intent, ghost } = this.planner;
    // To stand is the one order that is in hand without having been laid.
    const laid = ghost ?? (intent?.order && this.ghosts.lay(intent));
    if (laid) this.ghosts.give(laid, this.#panel.heading);
  }

  /** Gives every ghost's order, and any that is laid meanwhile. It throws if one is not taken. */
  async finish() {
    while (this.hasPlan) {
      const { laid } = this.ghosts;
      const taken = await Promise.all(laid.map((ghost) => this.ghosts.give(ghost)));
      const unit = laid[taken.indexOf(false)]?.intent.unit;
      if (!unit) continue;
      this.select(unit.key);
      this.#panel.reveal();
      throw new Error(`Nothing was handed over. Change the order for ${unit.name}, or press Undo.`);
    }
  }

  get hasPlan() {
    return this.ghosts.laid.length > 0;
  }

  /** Takes back the selected unit's ghost, or else the latest. One that is on its way is the server's to undo. */
  takeBack() {
    const unsent = this.ghosts.laid.filter(({ isSent }) => !isSent);
    const ghost = unsent.find((ghost) => ghost === this.planner.ghost) ?? unsent.at(-1);
    if (ghost) this.ghosts.remove(ghost);
    return Boolean(ghost);
  }
}
