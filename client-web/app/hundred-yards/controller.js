// The hex game's `BoardController`: draws the board, and handles pointing, selection and orders.

import { fill, slot } from "../dom.js";
import { isOnPhone } from "../map/surface.js";
import { counters } from "./counters.js";
import { centreOf } from "./geometry.js";
import { ownFacts } from "./facts.js";
import { groundIn } from "./labels.js";
import { HexMap } from "./map.js";
import { labels, remains, trails } from "./overlays.js";
import { listOfForces, stockOf } from "./sheet.js";
import { Lesson } from "./lesson.js";
import { Orders } from "./orders.js";
import { mortarsOf, piecesOf, worksOf } from "./pieces.js";
import { roster } from "../table/roster.js";
import { Shop } from "./shop.js";
import { Sight } from "./sight.js";
import { SetupTray } from "./setup-tray.js";

/** @typedef {{board: Board, pieces: import("./pieces.js").Piece[], recent: Fact[]}} Layout */

/** The least scale that a match opens at. On a phone, a counter is then a target of 40 pixels or more. */
const OPENING_SCALE = { phone: 1, desk: 0.7 };

/** A tap that has had no effect for this long says why. */
const PATIENCE_MS = 300;

export class HexController {
  /** @type {(Layout & {listed: (import("../table/roster.js").Listed & import("./orders.js").Subject)[]}) | null} */
  #now = null;
  /** While a recap plays, the current board is not drawn. */
  #isInRecap = false;
  /** The hex whose stack is spread out. @type {string | null} */
  #fanned = null;
  /** The hex whose ground and units are named over the map. @type {string | null} */
  #described = null;
  /** While set, it receives the hexes chosen on the map. @type {((hex: string) => void) | null} */
  picker = null;
  roster = slot("div", { class: "roster" });

  /** @param {Sheet} sheet @param {import("../games.js").MatchContext} context */
  constructor(sheet, { screen, seat, connection, give, commanderOf }) {
    this.sheet = sheet;
    this.seat = seat;
    this.send = give;
    this.commanderOf = commanderOf;
    this.forces = listOfForces(sheet);
    /** @type {HexMap} */
    this.map = new HexMap(sheet, {
      point: (hex) => this.#point(hex),
      leave: () => this.sight.isOn || this.#describe(null),
      choose: (hex, key) => this.#choose(hex, key),
      grab: (key, event) => !this.sight.isOn && this.tray.grab(key, event),
    });
    const listener = { give: this.#give.bind(this), select: (/** @type {string} */ key) => this.#pick(key) };
    /** @type {Orders} */
    this.orders = new Orders(connection, this.map, listener);
    /** @type {Sight} */
    this.sight = new Sight(connection, this.map, () => this.subject?.hex);
    /** @type {SetupTray} */
    this.tray = new SetupTray(screen, this.map, listener);
    /** @type {Lesson} */
    this.lesson = new Lesson(this.map, this.orders, listener.give);
    this.shop = new Shop(sheet, give);
    this.panel = this.orders.element;
    this.map.tools.prepend(this.sight.element, this.tray.element);
    this.map.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.sight.turn(false));
  }

  get subject() {
    return this.orders.subject;
  }

  /** @param {AnyBoard} board @param {Side | null} role @param {AnyFact[]} facts */
  showBoard(board, role, facts) {
    if (board.ruleset !== "hundred-yards") return;
    const recent = ownFacts(facts);
    const pieces = piecesOf(board, this.sheet, this.forces, role);
    for (const { key, remarks } of pieces) if (this.commanderOf(key)) remarks.push(`under ${this.commanderOf(key)}`);
    const mortars = mortarsOf(board, role ? this.sheet.forces[role].mortars : []);
    this.#now = { board, pieces, recent, listed: [...pieces, ...mortars, ...worksOf(board)] };
    const isFree = (/** @type {{key: string}} */ { key }) => {
      const platoon = this.forces.get(key)?.platoon;
      return board.call === "set-up" && platoon?.arrives == null && Boolean(platoon?.zone.length);
    };
    if (!this.sight.isOn) this.#describe(this.#described);
    const own = pieces.filter(({ key, isOwn, isAboard }) => isOwn && !isAboard && !this.commanderOf(key));
    if (board.call === "activation") this.tray.setPieces(this.#jumpers(own, board), "land");
    else this.tray.setPieces(own.filter(isFree), "place");
    this.shop.show(board, role);
    this.redraw();
  }

  /** One counter for each airborne platoon that is due. @param {import("./pieces.js").Piece[]} own @param {Board} board */
  #jumpers(own, { minutes }) {
    const due = own.filter(({ key, hex, isSpent }) => {
      const { airborne, arrives } = this.forces.get(key)?.platoon ?? {};
      return airborne && !hex && !isSpent && (arrives ?? 0) <= minutes;
    });
    return due.filter((piece) => piece === due.find(({ group }) => group === piece.group));
  }

  /** The counter to take in hand unasked. Landings come last, so none while anyone on the map has yet to act. */
  get #next() {
    const isBusy =
      this.#now?.board.call === "activation" && this.#now.pieces.some((it) => it.isOwn && it.hex && !it.isSpent);
    return isBusy ? null : this.tray.next;
  }

  redraw() {
    if (this.#now && !this.#isInRecap) this.#draw(this.#now);
  }

  /** @param {Layout} layout */
  #draw({ board, pieces, recent }) {
    const { extent } = this.map.camera;
    fill(this.map.under, trails(recent), remains(board, extent));
    fill(this.map.counters, counters(pieces, this.orders.subject?.key ?? null, this.#fanned, extent));
    fill(this.map.over, labels(board, recent, this.seat?.notes ?? {}, extent));
  }

  beginRecap() {
    this.#isInRecap = true;
  }

  /** @param {import("../games.js").Scene} scene @param {AnyFact[]} shown */
  showScene({ fact, board, before, duration }, shown) {
    if (fact.scope !== "hundred-yards" || board.ruleset !== "hundred-yards" || before.ruleset !== "hundred-yards")
      return;
    if (fact.type === "resolved" && shown.at(-1)?.type !== "resolved") shown.length = 0;
    const from = fact.type === "moved" && [...before.units, ...before.contacts].find(({ id }) => id === fact.who)?.hex;
    const whole = fact.type === "moved" ? { ...fact, path: [from || fact.path[0], ...fact.path] } : fact;
    shown.push(whole);
    this.#draw({ board, recent: ownFacts(shown), pieces: piecesOf(board, this.sheet, this.forces, this.seat?.role) });
    if (whole.type === "moved")
      this.map.slide(typeof whole.who === "number" ? `?${whole.who}` : whole.who, whole.path, duration);
  }

  endRecap() {
    this.#isInRecap = false;
    this.redraw();
    this.map.reveal(this.lesson.ringed);
  }

  frameOwnUnits() {
    const zones = this.tray.waiting.flatMap(({ key }) => this.forces.get(key)?.platoon.zone ?? []);
    const hexes = [...(this.#now?.pieces.flatMap(({ isOwn, hex }) => (isOwn && hex) || []) ?? []), ...zones];
    this.map.camera.frame(
      [...new Set(hexes)].map(centreOf),
      hexes.length > 0 ? OPENING_SCALE[isOnPhone() ? "phone" : "desk"] : 0,
    );
    this.map.cursor ??= hexes[0] ?? null;
  }

  /** Keeps the unit in hand for as long as the call lasts. @param {boolean} isSamePrompt @param {boolean} isSameCall */
  restoreSelection(isSamePrompt, isSameCall) {
    if (!isSamePrompt && !this.#isInRecap) this.map.reveal(this.lesson.ringed);
    this.select((isSameCall && this.subject?.key) || this.#next, isSameCall ? this.#fanned : null);
  }

  /** @param {string | null} key @param {string | null} [fanned] */
  select(key, fanned = null) {
    if (!this.#now) return;
    const { board, listed } = this.#now;
    const subject = listed.find((one) => one.key === key) ?? null;
    this.#fanned = fanned;
    const platoon = this.forces.get(key ?? "")?.platoon;
    const { zone = [] } = platoon ?? stockOf(this.sheet).find(({ id }) => id === key) ?? {};
    this.orders.select(subject, board, platoon?.arrives == null ? zone : []);
    this.tray.mark(key);
    this.redraw();
    const pickInList = (/** @type {string} */ key, /** @type {boolean} */ byKeyboard) => {
      this.#pick(key);
      if (this.subject?.hex) this.map.goTo(this.subject.hex);
      if (byKeyboard) this.map.surface.focus();
    };
    fill(this.roster, roster(listed, subject?.key, pickInList));
  }

  /** Selects the unit that the player has chosen, and brings its orders into sight. @param {string | null} key */
  async #pick(key) {
    this.sight.turn(false);
    this.select(key);
    const reveal = () => key && key === this.subject?.key && this.panel.scrollIntoView({ block: "nearest" });
    reveal();
    await this.orders.ready.then(reveal);
  }

  /** Lets go of the unit at once, so that on a slow line the next can be chosen meanwhile. @param {Order} order */
  async #give(order) {
    const key = this.subject?.key;
    const release = this.tray.hold(order);
    if (this.panel.contains(document.activeElement)) this.map.surface.focus();
    this.select(this.#next);
    const isTaken = await this.send(order);
    release();
    if (!isTaken && key && (!this.subject || order.type === "place")) this.select(key);
  }

  /** @param {string | null} hex */
  #point(hex) {
    if (this.sight.isOn) return this.sight.point(hex);
    this.orders.point(hex);
    this.#describe(hex);
  }

  /** @param {string | null} hex */
  #describe(hex) {
    this.#described = hex;
    if (!hex) return this.map.say(null);
    const names = this.#stackIn(hex).map(({ name }) => name);
    const things = [...groundIn(this.sheet, hex, this.#now?.board), ...names, this.seat?.notes[hex]];
    this.map.say(`${hex}: ${things.filter(Boolean).join(", ")}`);
  }

  /** @param {string} hex */
  #stackIn(hex) {
    return this.#now?.pieces.filter((piece) => piece.hex === hex) ?? [];
  }

  /** @param {string} hex @param {string | null} key The counter that was hit, if any. */
  async #choose(hex, key) {
    if (this.sight.isOn) return this.sight.choose(hex);
    const hit = this.#now?.pieces.find((piece) => piece.key === key);
    const isInFan = hit && hit.hex === this.#fanned;
    this.#describe(isInFan ? this.#fanned : hex);
    if (this.picker) return this.picker(hex);
    if (isInFan) return this.#pick(key);
    // What the tap means depends on the unit's options, which on a slow line may not have come yet.
    const inHand = this.subject?.key;
    const patience = setTimeout(() => this.map.say(`${hex}: waiting for the server.`), PATIENCE_MS);
    await this.orders.ready.finally(() => clearTimeout(patience));
    this.#describe(hex);
    if (this.subject && this.subject.key !== inHand) return;
    const stack = this.#stackIn(hex);
    const friends = hit?.isOwn ? stack.filter(({ isOwn }) => isOwn) : [];
    const isOwnStack = friends.some((friend) => friend.key === inHand);
    if (!isOwnStack && this.orders.takes(hex)) return this.orders.choose(hex, friends);
    if (hit && stack.length > 1) return this.select(null, hex);
    // By keyboard no counter is hit, so each Enter selects the next in the stack.
    const next = stack[(stack.findIndex((piece) => piece.key === inHand) + 1) % stack.length];
    return this.#pick((hit ?? next ?? this.#now?.listed.find((work) => work.hex === hex))?.key ?? null);
  }
}
