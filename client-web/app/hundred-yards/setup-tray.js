// The counters that have no place yet, at set-up or before a landing, and dragging any counter to one.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { isDrag } from "../map/gestures.js";
import { counterIcon } from "./counters.js";

/** @typedef {import("./pieces.js").Piece} Piece */

export class SetupTray {
  element = slot("div", { class: "tray", role: "group", "aria-label": "Counters to place" });
  /** @type {Piece[]} */
  #free = [];
  /** The counters whose places have been sent, and not yet answered. @type {Set<string>} */
  #held = new Set();
  /** @type {string | null} */
  #marked = null;
  /** What a counter is dragged to do. In a landing it stands for its platoon. @type {"place" | "land"} */
  #verb = "place";

  /**
   * @param {import("../screen.js").Screen} screen
   * @param {import("./map.js").HexMap} map
   * @param {{give: (order: Order) => unknown, select: (key: string) => void}} listener
   */
  constructor(screen, map, listener) {
    this.screen = screen;
    this.map = map;
    this.listener = listener;
  }

  get waiting() {
    return this.#free.filter(({ key, hex }) => !hex && !this.#held.has(key));
  }

  /** The key of the counter to place next. */
  get next() {
    return this.waiting[0]?.key ?? null;
  }

  /** @param {Piece[]} free The pieces that may be placed now. @param {"place" | "land"} verb */
  setPieces(free, verb) {
    [this.#free, this.#verb] = [free, verb];
    this.mark(this.#marked);
  }

  /** Keeps the counter of a placing out of the tray, until the function that this returns is called. @param {Order} order */
  hold(order) {
    const key = order.type === "place" || order.type === "land" ? order.unit : "";
    this.#held.add(key);
    return () => this.#held.delete(key);
  }

  /** @param {string | null} key */
  mark(key) {
    this.#marked = key;
    const counter = (/** @type {Piece} */ piece) =>
      button(counterIcon(piece), () => this.listener.select(piece.key), {
        "aria-label": this.#verb === "land" ? `Land ${piece.group}` : `Place ${piece.name}`,
        "aria-pressed": String(piece.key === key),
        "data-key": piece.key,
        pointerdown: (event) => this.grab(piece.key, event),
      });
    fill(this.element, this.waiting.map(counter));
  }

  /** Starts dragging a counter. Returns false if it cannot be dragged. @param {string} key @param {PointerEvent} start */
  grab(key, start) {
    const piece = this.#free.find((piece) => piece.key === key);
    if (!piece || start.button !== 0) return false;
    const [ghost, drag] = [html("div", { class: "dragged" }, counterIcon(piece)), this.screen.part()];
    const move = (/** @type {PointerEvent} */ { x, y }) => {
      if (!ghost.isConnected && isDrag(start, { x, y })) {
        document.body.append(ghost);
        this.listener.select(key);
      }
      ghost.style.translate = `${x}px ${y}px`;
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      const hex = ghost.isConnected && event.type === "pointerup" && this.map.hexUnder(event);
      drag.end();
      if (hex && hex !== piece.hex) this.listener.give({ type: this.#verb, unit: key, hex });
    };
    drag.signal.addEventListener("abort", () => ghost.remove());
    drag.listen(window, "pointermove", move);
    for (const type of ["pointerup", "pointercancel"]) drag.listen(window, type, drop);
    return true;
  }
}
