// The hex map that is played on: its layers, and a cursor that the keyboard moves.

import { fill, slot, svg } from "../dom.js";
import { drawArrows } from "../map/arrows.js";
import { covered } from "../map/cover.js";
import { Surface, attributeAt, prefersReducedMotion } from "../map/surface.js";
import { cellsOf, centreOf, extentOf, hexAt, nameOf, outline, placeOf, through } from "./geometry.js";
import { ground } from "./ground.js";

const HELP = "The map. Arrow keys move the cursor, Enter chooses its hex, and plus and minus zoom.";

export class HexMap extends Surface {
  /** The hex under the mouse. @type {string | null} */
  pointedAt = null;
  /** @type {string | null} */
  cursor = null;
  /** @type {string[]} */
  #hexes;
  #shade = svg("path", { class: "unseen" });
  #cover = svg("g");
  #choices = svg("path", { class: "choices" });
  #way = svg("g");
  #ring = svg("path", { class: "cursor" });
  #hints = svg("path", { class: "hints" });
  #line = svg("g", { class: "labels" });
  #arrows = svg("g", { class: "labels" });
  #here = slot("p", { class: "here", role: "status" });
  #leave;
  under = svg("g");
  counters = svg("g");
  over = svg("g", { class: "labels" });

  /**
   * @param {Sheet} sheet
   * @param {object} listener
   * @param {(hex: string | null) => void} listener.point
   * @param {() => void} listener.leave The cursor has been sent away from the hex that it was on.
   * @param {(hex: string, piece: string | null) => void} listener.choose
   * @param {(piece: string, event: PointerEvent) => boolean} listener.grab Returns true to handle the drag.
   */
  constructor(sheet, listener) {
    super({ ...extentOf(sheet.map), ground: ground(sheet) }, HELP, {
      grab: (event) => listener.grab(attributeAt("data-piece", event) ?? "", event),
      hover: (point) => {
        const hex = hexAt(sheet.map, point);
        if (hex !== this.pointedAt) listener.point((this.pointedAt = hex));
      },
      tap: (point, event) => {
        const hex = hexAt(sheet.map, point);
        // The view stays still, so that a second tap falls on the same hex.
        if (hex) listener.choose(this.#putCursor(hex), attributeAt("data-piece", event));
      },
      step: (east, south) => {
        const { column, row } = placeOf(this.cursor ?? "A1");
        if (sheet.map.rows[row + south]?.[column + east])
          this.goTo(nameOf({ column: column + east, row: row + south }));
        listener.point(this.cursor);
      },
      enter: () => this.cursor && listener.choose(this.cursor, null),
    });
    this.sheet = sheet;
    this.#leave = listener.leave;
    this.#hexes = cellsOf(sheet.map).map(nameOf);
    fill(
      this.layers,
      this.#shade,
      this.#cover,
      this.#choices,
      this.under,
      this.#ring,
      this.#hints,
      this.counters,
      this.#way,
      this.#line,
      this.over,
      this.#arrows,
    );
    this.clear.append(this.#here);
    this.surface.addEventListener("pointerleave", () => (this.pointedAt = null));
  }

  /** @param {string} hex */
  #putCursor(hex) {
    [this.cursor, this.focus] = [hex, centreOf(hex)];
    this.#ring.setAttribute("d", outline(hex, 1));
    return hex;
  }

  /** @param {string} hex */
  goTo(hex) {
    if (hex !== this.cursor) this.#leave();
    this.reveal([this.#putCursor(hex)]);
  }

  /** @param {string[]} hexes */
  reveal(hexes) {
    this.camera.reveal(...hexes.map(centreOf));
  }

  /** Shows a line of text over the map's corner. @param {import("../dom.js").Child} words */
  say(words) {
    fill(this.#here, words);
  }

  /** @param {PointerEvent} event */
  hexUnder(event) {
    const isOnMap = this.surface.contains(document.elementFromPoint(event.x, event.y));
    return isOnMap ? hexAt(this.sheet.map, this.camera.onMap(event)) : null;
  }

  /** @param {string[]} hexes */
  hint(hexes) {
    this.#hints.setAttribute("d", hexes.map((hex) => outline(hex, 2)).join(""));
  }

  /** @param {Wire["Cover"][]} cover */
  showCover(cover) {
    fill(
      this.#cover,
      covered(cover, (hex, stance) => outline(hex, stance === "watch" ? 7 : 3)),
    );
  }

  /** @param {Wire["Arrow"][]} arrows */
  showArrows(arrows) {
    fill(this.#arrows, drawArrows(arrows, centreOf));
  }

  /** Animates a counter along a path. It must already be drawn at the end. @param {string} key @param {string[]} path @param {number} duration */
  slide(key, path, duration) {
    if (prefersReducedMotion()) return;
    const centres = path.map(centreOf);
    const end = centres[centres.length - 1];
    const frames = centres.map(({ x, y }) => ({ translate: `${x - end.x}px ${y - end.y}px` }));
    this.counters
      .querySelector(`[data-piece="${CSS.escape(key)}"]`)
      ?.animate(frames, { duration, easing: "ease-in-out" });
  }

  /** @param {Iterable<string>} hexes */
  offer(hexes) {
    this.#choices.setAttribute("d", Array.from(hexes, (hex) => outline(hex, 2.5)).join(""));
  }

  /** Shades every hex but these. An empty list clears the shading. @param {string[]} hexes */
  shadeAllBut(hexes) {
    const seen = new Set(hexes);
    const shaded = seen.size > 0 ? this.#hexes.filter((hex) => !seen.has(hex)) : [];
    this.#shade.setAttribute("d", shaded.map((hex) => outline(hex)).join(""));
  }

  /** Shows a line of sight, and the hexes that block it. @param {{from: string, to: string, blockers: string[]} | null} line */
  showLine(line) {
    if (!line) return void fill(this.#line);
    const { from, to, blockers } = line;
    fill(
      this.#line,
      blockers.map((hex) => svg("path", { class: "blocker", d: outline(hex, 2) })),
      svg("path", { class: blockers.length > 0 ? "sight-line blocked" : "sight-line", d: through([from, to]) }),
    );
  }

  /** Shows a path, which of it is exposed, and what cannot be seen from its end. @param {string | null} from @param {Forecast | null} forecast */
  showPreview(from, forecast) {
    const { path = [], exposed = [], sees = [] } = forecast ?? {};
    this.shadeAllBut(sees);
    const step = (/** @type {string} */ hex) => {
      const { x, y } = centreOf(hex);
      const isExposed = exposed.includes(hex);
      const dot = svg("circle", { cx: x, cy: y, r: isExposed ? 9 : 5 });
      return svg(
        "g",
        { class: isExposed ? "step exposed" : "step" },
        dot,
        isExposed && svg("text", { x, y: y + 4.5 }, "!"),
      );
    };
    fill(
      this.#way,
      from && path.length > 0 && svg("path", { class: "way", d: through([from, ...path]) }),
      path.map(step),
    );
  }
}
