// The map that is played on: its layers, its camera, and a cursor that the keyboard moves.

import { button, fill, html, svg } from "../dom.js";
import { Camera } from "./camera.js";
import { cellsOf, centreOf, extentOf, hexAt, nameOf, outline, placeOf, through } from "./geometry.js";
import { ground } from "./ground.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** Pixels to one of the map's units. */
const LEGIBLE = 0.55;
const HELP = "The map. Arrow keys move the cursor, Enter chooses its hex, and plus and minus zoom.";

/** @param {PointerEvent} event */
const pieceUnder = ({ x, y }) =>
  document.elementFromPoint(x, y)?.closest("[data-piece]")?.getAttribute("data-piece") ?? null;

export class MapView {
  /** @type {string | null} */
  #pointedAt = null;
  /** @type {string | null} */
  cursor = null;
  /** @type {string[]} */
  #hexes;
  #shade = svg("path", { class: "unseen" });
  #choices = svg("path", { class: "choices" });
  #way = svg("g");
  #ring = svg("path", { class: "cursor" });
  #hints = svg("path", { class: "hints" });
  under = svg("g");
  counters = svg("g");
  over = svg("g", { class: "labels" });

  /**
   * @param {Sheet} sheet
   * @param {object} listener
   * @param {(hex: string | null) => void} listener.point
   * @param {(hex: string, piece: string | null) => void} listener.choose
   * @param {(piece: string, event: PointerEvent) => boolean} listener.grab Says whether it takes the drag.
   */
  constructor(sheet, listener) {
    this.sheet = sheet;
    this.#hexes = cellsOf(sheet.map).map(nameOf);
    const layers = [
      this.#shade,
      this.#choices,
      this.under,
      this.#ring,
      this.#hints,
      this.counters,
      this.#way,
      this.over,
    ];
    const map = svg(
      "svg",
      { class: "map play", "aria-hidden": "true", pointerleave: () => (this.#pointedAt = null) },
      layers,
    );
    // A picture of its own, so that it is not painted again whenever a counter is.
    const backdrop = svg("svg", { class: "map", "aria-hidden": "true" }, ground(sheet));
    this.camera = new Camera(map, backdrop, extentOf(sheet.map), {
      grab: (event) => listener.grab(pieceUnder(event) ?? "", event),
      hover: (point) => {
        const hex = hexAt(sheet.map, point);
        if (hex !== this.#pointedAt) listener.point((this.#pointedAt = hex));
      },
      tap: (point, event) => {
        const hex = hexAt(sheet.map, point);
        if (hex) listener.choose(hex, pieceUnder(event));
      },
    });
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      const { column, row } = placeOf(this.cursor ?? "A1");
      const [east, south] = ARROWS[event.key] ?? [0, 0];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS) {
        if (sheet.map.rows[row + south]?.[column + east])
          this.goTo(nameOf({ column: column + east, row: row + south }));
        listener.point(this.cursor);
      } else if (event.key === "Enter" && this.cursor) listener.choose(this.cursor, null);
      else if ("+=-".includes(event.key)) this.#zoom(event.key === "-" ? 1 / 1.4 : 1.4);
      else return;
      event.preventDefault();
    };
    const zoom = html(
      "div",
      { class: "zoom" },
      button("−", () => this.#zoom(1 / 1.4), { "aria-label": "Zoom out" }),
      button("+", () => this.#zoom(1.4), { "aria-label": "Zoom in" }),
    );
    /** Above the map, so that nothing covers a hex. */
    this.tools = html("div", { class: "tools" }, zoom);
    this.surface = html("div", { tabindex: 0, role: "application", "aria-label": HELP, keydown }, backdrop, map);
    this.element = html("div", { class: "board" }, this.tools, this.surface);
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.camera.zoom(factor, this.cursor ? centreOf(this.cursor) : undefined);
  }

  /** @param {string} hex */
  goTo(hex) {
    this.cursor = hex;
    this.#ring.setAttribute("d", outline(hex, 1));
    this.camera.reveal(centreOf(hex));
  }

  /** @param {PointerEvent} event */
  hexUnder(event) {
    const isOnMap = this.camera.map.contains(document.elementFromPoint(event.x, event.y));
    return isOnMap ? hexAt(this.sheet.map, this.camera.onMap(event)) : null;
  }

  /** @param {string[]} hexes */
  hint(hexes) {
    this.#hints.setAttribute("d", hexes.map((hex) => outline(hex, 2)).join(""));
  }

  /** Brings a counter, which is drawn at the end of a path, along it. @param {string} key @param {string[]} path @param {number} duration */
  slide(key, path, duration) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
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

  /** On a screen too small to show counters with the whole map, closes in on these hexes. @param {string[]} hexes */
  frame(hexes) {
    const { width, height } = this.camera.extent;
    const scale = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    if (hexes.length === 0 || scale === 0 || scale >= LEGIBLE) return;
    this.camera.zoom(LEGIBLE / scale);
    this.camera.reveal(centreOf(hexes[0]));
  }

  /** With none, nothing is shaded. @param {string[]} hexes */
  shadeAllBut(hexes) {
    const seen = new Set(hexes);
    const shaded = seen.size > 0 ? this.#hexes.filter((hex) => !seen.has(hex)) : [];
    this.#shade.setAttribute("d", shaded.map((hex) => outline(hex)).join(""));
  }

  /** Shows a path, which of it is exposed, and what cannot be seen from its end. @param {string | null} from @param {Forecast | null} forecast */
  foresee(from, forecast) {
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
