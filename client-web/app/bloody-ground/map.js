// The table that is played on: its layers, and a cursor that the keyboard moves.

import { fill, svg } from "../dom.js";
import { drawArrows } from "../map/arrows.js";
import { covered } from "../map/cover.js";
import { Surface, isOnPhone, prefersReducedMotion } from "../map/surface.js";
import { INCH, clamp, nameOf, pointOf, turn } from "./geometry.js";
import { deployment, ground } from "./ground.js";
import { markers, trails } from "./markers.js";
import { abreast, arcs, command, ghost, ghostLines, knob, reach } from "./overlays.js";
import { Projection, SCALE } from "./projection.js";
import { coming, tray } from "./trays.js";

/** @typedef {{board: BattleBoard, units: import("./units.js").Unit[], recent: BattleFact[]}} Layout */

const HELP = "The table. Arrow keys move the cursor by an inch, Enter taps there, and plus and minus zoom.";

/** The least scale that the table opens at. On a phone it makes an inch 20 pixels, and most trays 40 deep. */
const OPENING_SCALE = { phone: 1, desk: 0.55 };

export class BattleMap extends Surface {
  /** @type {string | null} */
  cursor = null;
  #ring = svg("g", { class: "labels" });
  #cover = svg("g", { class: "squares" });
  #hints = svg("g", { class: "labels" });
  #under = svg("g", { class: "labels" });
  #reach = svg("g", { class: "labels" });
  #trays = svg("g");
  over = svg("g", { class: "labels" });
  #ghosts = svg("g");
  #arrows = svg("g", { class: "labels" });

  /**
   * @param {BattleSheet} sheet
   * @param {import("./pointing.js").Pointing} pointing
   * @param {{point: (point: Point) => void, zoomed: () => void}} listener
   */
  constructor(sheet, pointing, listener) {
    const projection = new Projection(sheet);
    super({ width: projection.width, height: projection.height, ground: ground(sheet) }, HELP, {
      grab: (event) => pointing.grab(projection.point(this.camera.onMap(event))),
      hover: (spot) => listener.point(projection.point(spot)),
      dragTo: (spot) => pointing.dragTo(projection.point(spot)),
      drop: (isDeliberate) => pointing.drop(isDeliberate),
      zoomed: listener.zoomed,
      tap: (spot) => {
        [this.cursor, this.focus] = [nameOf(projection.point(spot)), spot];
        this.hideCursor();
        pointing.tap(projection.point(spot));
      },
      step: (east, south) => {
        const { x, y } = pointOf(this.cursor ?? "0, 0");
        const to = { x: clamp(x + east * INCH, 0, sheet.table.x), y: clamp(y - south * INCH, 0, sheet.table.y) };
        this.goTo(nameOf(to));
        listener.point(to);
      },
      enter: () => this.cursor && pointing.enter(pointOf(this.cursor)),
    });
    this.sheet = sheet;
    this.projection = projection;
    fill(
      this.layers,
      this.#cover,
      this.#under,
      this.#reach,
      this.#trays,
      this.over,
      this.#ghosts,
      this.#arrows,
      this.#hints,
      this.#ring,
    );
  }

  /** The length of one screen pixel, in table units. */
  get pixel() {
    return SCALE / this.camera.scale;
  }

  /** @param {Layout} layout @param {string | undefined} selected @param {import("../seats.js").Seat | null} seat */
  drawBoard({ board, units, recent }, selected, seat) {
    const { projection, sheet } = this;
    const zones =
      seat && (board.call === "deployment" || board.call === "purchase") && deployment(projection, seat.role, sheet);
    const trays = units.map((unit) => tray(projection, unit, board, unit.key === selected));
    const { lines, tags } = markers(projection, board, units, seat?.notes ?? {});
    fill(this.#under, zones, trails(projection, board, recent, units), lines, coming(projection, board, sheet));
    fill(this.#trays, trays);
    fill(this.over, tags);
  }

  /** Draws the ghosts, and the selected unit's reach and arcs. @param {import("./planner.js").Planner} planner @param {Layout["units"]} units */
  drawPlans({ unit, intent, ghosts, ghost: selected, knobbed, isDeploying }, units) {
    const { projection, pixel } = this;
    const enemies = units.filter(({ isOwn, isGone }) => !isOwn && !isGone);
    fill(
      this.#reach,
      unit && !isDeploying && arcs(projection, unit.troops, (knobbed ?? unit).pose),
      unit && command(projection, unit, this.sheet),
      intent && reach(projection, intent),
      ghosts.laid.flatMap((laid) => ghostLines(projection, laid, enemies)),
    );
    fill(
      this.#ghosts,
      ghosts.laid.flatMap((laid) => abreast(projection, laid, units)),
      ghosts.laid.map((laid) => ghost(projection, laid, enemies, laid === selected)),
      knobbed && knob(projection, knobbed, pixel),
    );
  }

  /** @param {string[]} places */
  hint(places) {
    fill(
      this.#hints,
      places.map((place) => this.projection.circle("hints", pointOf(place), 0.6 * INCH)),
    );
  }

  /** Each place is the middle of a square inch. Those that wake are only dotted. @param {Wire["Cover"][]} cover */
  showCover(cover) {
    const square = (/** @type {string} */ place, /** @type {string} */ stance) =>
      `M${this.projection.pair(pointOf(place))}${stance === "watch" ? "m-4-4h8v8h-8z" : "m-10-10h20v20h-20z"}`;
    fill(this.#cover, covered(cover, square));
  }

  /** @param {Wire["Arrow"][]} arrows */
  showArrows(arrows) {
    const spotOf = (/** @type {string} */ place) => this.projection.spot(pointOf(place));
    fill(this.#arrows, drawArrows(arrows, spotOf));
  }

  hidePlans() {
    for (const layer of [this.#reach, this.#ghosts]) fill(layer);
  }

  /** Shows the whole table, or else as many of these trays as fit. @param {import("./geometry.js").Body[]} trays */
  frame(trays) {
    const spots = trays.map(({ pose }) => this.projection.spot(pose.at));
    this.camera.frame(spots, trays.length > 0 ? OPENING_SCALE[isOnPhone() ? "phone" : "desk"] : 0);
    if (trays.length > 0) this.cursor ??= nameOf(trays[0].pose.at);
  }

  /** @param {string} place */
  goTo(place) {
    this.show(pointOf(place));
    fill(this.#ring, this.projection.circle("cursor", pointOf(place), 0.3 * INCH));
  }

  /** Brings a point into view, and puts the cursor there unseen. @param {Point} point */
  show(point) {
    [this.cursor, this.focus] = [nameOf(point), this.projection.spot(point)];
    this.camera.reveal(this.focus);
    this.hideCursor();
  }

  hideCursor() {
    fill(this.#ring);
  }

  /** Animates a tray along a path. It must already be drawn at the end. @param {string} key @param {Pose[]} path @param {number} duration */
  slide(key, path, duration) {
    if (prefersReducedMotion()) return;
    let { facing } = path[0];
    const frames = path.map((pose) => ({
      transform: this.projection.transform({ ...pose, facing: (facing += turn(facing, pose.facing)) }),
    }));
    this.#trays
      .querySelector(`[data-piece="${CSS.escape(key)}"]`)
      ?.animate(frames, { duration, easing: "ease-in-out" });
  }
}
