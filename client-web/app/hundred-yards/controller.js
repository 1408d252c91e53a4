// The hex game's `BoardController`: draws the board, and handles pointing, selection and orders.

import { fill, slot } from "../dom.js";
import { isOnPhone } from "../map/surface.js";
import { counters } from "./counters.js";
import { centreOf, placeOf } from "./geometry.js";
import { ownFacts } from "./facts.js";
import { HexMap } from "./map.js";
import { labels, remains, trails } from "./overlays.js";
import { listOfForces } from "./sheet.js";
import { Lesson } from "./lesson.js";
import { Orders } from "./orders.js";
import { mortarsOf, piecesOf } from "./pieces.js";
import { roster } from "../table/roster.js";
import { Sight } from "./sight.js";
import { SetupTray } from "./setup-tray.js";

/** @typedef {{board: Board, pieces: import("./pieces.js").Piece[], recent: Fact[]}} Layout */

export class HexController {
  /** @type {(Layout & {listed: (import("../table/roster.js").Listed & import("./orders.js").Subject)[]}) | null} */
  #now = null;
  /** While a recap plays, the current board is not drawn. */
  #isInRecap = false;
  /** The hex whose stack is spread out. @type {string | null} */
  #fanned = null;
  #here = slot("p", { class: "here", role: "status" });
  /** While set, it receives the hexes chosen on the map. @type {((hex: string) => void) | null} */
  picker = null;
  roster = slot("div", { class: "roster" });

  /** @param {Sheet} sheet @param {import("../games.js").MatchContext} context */
  constructor(sheet, { seat, connection, give }) {
    this.sheet = sheet;
    this.seat = seat;
    this.forces = listOfForces(sheet);
    /** @type {HexMap} */
    this.map = new HexMap(sheet, {
      point: (hex) => this.#point(hex),
      choose: (hex, key) => this.#choose(hex, key),
      grab: (key, event) => !this.sight.isOn && this.tray.grab(key, event),
    });
    this.orders = new Orders(connection, this.map, give);
    this.sight = new Sight(connection, this.map);
    this.tray = new SetupTray(this.map, (key) => this.select(key), give);
    this.map.tools.prepend(this.sight.element, this.tray.element);
    this.map.clear.append(this.#here);
    this.panel = this.orders.element;
    this.lesson = new Lesson(this.map, this.orders, give);
  }

  get subject() {
    return this.orders.subject;
  }

  /** @param {string[]} hexes */
  hint(hexes) {
    this.map.hint(hexes);
  }

  /** @param {AnyBoard} board @param {Side | null} role @param {AnyFact[]} facts */
  showBoard(board, role, facts) {
    if (board.ruleset !== "hundred-yards") return;
    const recent = ownFacts(facts);
    const pieces = piecesOf(board, this.sheet, this.forces, role);
    const mortars = mortarsOf(board, role ? this.sheet.forces[role].mortars : []);
    this.#now = { board, pieces, recent, listed: [...pieces, ...mortars] };
    const isFree = (/** @type {{key: string}} */ { key }) => {
      const platoon = this.forces.get(key)?.platoon;
      return board.call === "set-up" && platoon?.arrives == null && Boolean(platoon?.zone.length);
    };
    this.tray.setPieces(pieces.filter((piece) => piece.isOwn && !piece.isAboard && isFree(piece)));
    this.redraw();
  }

  redraw() {
    if (this.#now && !this.#isInRecap) this.#draw(this.#now);
  }

  /** @param {Layout} layout */
  #draw({ board, pieces, recent }) {
    fill(this.map.under, trails(recent), remains(board));
    fill(this.map.counters, counters(pieces, this.orders.subject?.key ?? null, this.#fanned));
    fill(this.map.over, labels(board, recent, this.seat?.notes ?? {}));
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
  }

  frameOwnUnits() {
    const zones = this.tray.waiting.flatMap(({ key }) => this.forces.get(key)?.platoon.zone ?? []);
    const hexes = [...(this.#now?.pieces.flatMap(({ isOwn, hex }) => (isOwn && hex) || []) ?? []), ...zones];
    this.map.camera.frame(hexes.map(centreOf), hexes.length === 0 ? 0 : isOnPhone() ? 1 : 0.7);
    this.map.cursor ??= hexes[0] ?? null;
  }

  /** After an update, selects the same unit, or else the next that needs placing. @param {boolean} keepsUnit */
  restoreSelection(keepsUnit) {
    this.select((keepsUnit && this.orders.subject?.key) || (this.tray.waiting[0]?.key ?? null));
  }

  /** @param {string | null} key @param {string | null} [fanned] */
  select(key, fanned = null) {
    if (!this.#now) return;
    const { board, pieces, listed } = this.#now;
    const subject = listed.find((one) => one.key === key) ?? null;
    this.#fanned = fanned;
    if (subject?.hex) this.map.goTo(subject.hex);
    this.orders.select(subject, board, this.forces.get(key ?? "")?.platoon.zone ?? []);
    if (!this.#isInRecap) fill(this.map.counters, counters(pieces, key, fanned));
    this.tray.mark(key);
    // The list may be far below the unit's orders.
    const pick = (/** @type {string} */ key, /** @type {boolean} */ byKeyboard) => {
      this.sight.turn(false);
      this.select(key);
      if (byKeyboard) this.map.surface.focus();
      this.orders.element.scrollIntoView({ block: "nearest" });
    };
    fill(this.roster, roster(listed, subject?.key, pick));
  }

  /** @param {string | null} hex */
  #point(hex) {
    (this.sight.isOn ? this.sight : this.orders).point(hex);
    if (!hex) return fill(this.#here);
    const { column, row } = placeOf(hex);
    const { terrain, level } = this.sheet.map.rows[row][column];
    const there = this.#now?.pieces.filter((piece) => piece.hex === hex).map(({ name }) => name) ?? [];
    const features = [
      terrain.replace("-", " "),
      level > 0 && `level ${level}`,
      this.sheet.map.foxholes.includes(hex) && "foxholes",
      this.sheet.victory.objectives.includes(hex) && "an objective",
    ];
    fill(this.#here, `${hex}: ${[...features, ...there, this.seat?.notes[hex]].filter(Boolean).join(", ")}`);
  }

  /** @param {string} hex @param {string | null} key The counter that was hit, if any. */
  #choose(hex, key) {
    if (this.sight.isOn) return this.#point(hex);
    if (this.picker) return this.picker(hex);
    const pieces = this.#now?.pieces ?? [];
    const hit = pieces.find((piece) => piece.key === key);
    if (hit && hit.hex === this.#fanned) return this.select(hit.key);
    this.map.goTo(hex);
    // A click on a friendly unit could mean selecting it or moving to its hex, so both are offered.
    if (hit?.isOwn && hex !== this.orders.subject?.hex && this.orders.takes(hex)) {
      this.#fanned = hex;
      this.redraw();
      return this.orders.list(hex);
    }
    if (!hit?.isOwn && this.orders.takes(hex)) return this.orders.choose(hex);
    const stack = pieces.filter((piece) => piece.hex === hex);
    // By keyboard no counter is hit, so each Enter selects the next in the stack.
    const next = stack[(stack.findIndex((piece) => piece.key === this.orders.subject?.key) + 1) % stack.length];
    if (hit && stack.length > 1) this.select(null, hex);
    else this.select((hit ?? next)?.key ?? null);
  }
}
