// The table that is played on: its layers, and a cursor that the keyboard moves.

import { fill, svg } from "../dom.js";
import { Surface, attributeAt, prefersReducedMotion } from "../map/surface.js";
import { INCH, clamp, nameOf, pointOf, turn } from "./geometry.js";
import { ground } from "./ground.js";
import { Projection, SCALE } from "./projection.js";

const HELP = "The table. Arrow keys move the cursor by an inch, Enter taps there, and plus and minus zoom.";

/** @typedef {{piece: string | null, grip: string | null}} Hit */

/** @param {PointerEvent} event @returns {Hit} */
const hitBy = (event) => ({ piece: attributeAt("data-piece", event), grip: attributeAt("data-grip", event) });

export class BattleMap extends Surface {
  /** @type {string | null} */
  cursor = null;
  #ring = svg("g", { class: "labels" });
  under = svg("g", { class: "labels" });
  reach = svg("g", { class: "labels" });
  trays = svg("g");
  over = svg("g", { class: "labels" });
  ghost = svg("g");

  /**
   * @param {BattleSheet} sheet
   * @param {object} listener
   * @param {(point: Point) => void} listener.point
   * @param {(point: Point, hit: Hit | null) => void} listener.tap `hit` is null for a tap by keyboard.
   * @param {(point: Point, hit: Hit) => boolean} listener.grab
   * @param {(point: Point) => void} listener.dragTo
   * @param {(isDeliberate: boolean) => void} listener.drop
   * @param {() => void} listener.zoomed
   */
  constructor(sheet, listener) {
    const projection = new Projection(sheet);
    super({ width: projection.width, height: projection.height, ground: ground(sheet) }, HELP, {
      grab: (event) => listener.grab(projection.point(this.camera.onMap(event)), hitBy(event)),
      hover: (spot) => listener.point(projection.point(spot)),
      dragTo: (spot) => listener.dragTo(projection.point(spot)),
      drop: listener.drop,
      zoomed: listener.zoomed,
      tap: (spot, event) => {
        [this.cursor, this.focus] = [nameOf(projection.point(spot)), spot];
        this.hideCursor();
        listener.tap(projection.point(spot), hitBy(event));
      },
      step: (east, south) => {
        const { x, y } = pointOf(this.cursor ?? "0, 0");
        const to = { x: clamp(x + east * INCH, 0, sheet.table.x), y: clamp(y - south * INCH, 0, sheet.table.y) };
        this.goTo(nameOf(to));
        listener.point(to);
      },
      enter: () => this.cursor && listener.tap(pointOf(this.cursor), null),
    });
    this.projection = projection;
    fill(this.layers, this.under, this.reach, this.trays, this.over, this.ghost, this.#ring);
  }

  /** The length of one screen pixel, in table units. */
  get pixel() {
    return SCALE / this.camera.scale;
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
    this.trays.querySelector(`[data-piece="${CSS.escape(key)}"]`)?.animate(frames, { duration, easing: "ease-in-out" });
  }
}
