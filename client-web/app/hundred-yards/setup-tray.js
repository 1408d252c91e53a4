// Set-up: the counters that have no place yet, and dragging any counter to one.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { isDrag } from "../map/gestures.js";
import { counterIcon } from "./counters.js";

/** @typedef {import("./pieces.js").Piece} Piece */

export class SetupTray {
  element = slot("div", { class: "tray", role: "group", "aria-label": "Counters to place" });
  /** @type {Piece[]} */
  #free = [];

  /** @param {import("./map.js").HexMap} map @param {(key: string) => void} select @param {(order: Order) => void} give */
  constructor(map, select, give) {
    this.map = map;
    this.select = select;
    this.give = give;
  }

  get waiting() {
    return this.#free.filter(({ hex }) => !hex);
  }

  /** @param {Piece[]} free The pieces that may be placed now. */
  setPieces(free) {
    this.#free = free;
    const slot = (/** @type {Piece} */ piece) =>
      button(counterIcon(piece), () => this.select(piece.key), {
        "aria-label": `Place ${piece.name}`,
        "data-key": piece.key,
        pointerdown: (event) => this.grab(piece.key, event),
      });
    fill(this.element, this.waiting.map(slot));
  }

  /** @param {string | null} key */
  mark(key) {
    for (const slot of this.element.children) slot.ariaPressed = String(slot.getAttribute("data-key") === key);
  }

  /** Starts dragging a counter. Returns false if it cannot be dragged. @param {string} key @param {PointerEvent} start */
  grab(key, start) {
    const piece = this.#free.find((piece) => piece.key === key);
    if (!piece || start.button !== 0) return false;
    const [ghost, done] = [html("div", { class: "dragged" }, counterIcon(piece)), new AbortController()];
    const move = (/** @type {PointerEvent} */ { x, y }) => {
      if (!ghost.isConnected && isDrag(start, { x, y })) {
        document.body.append(ghost);
        this.select(key);
      }
      ghost.style.translate = `${x}px ${y}px`;
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      const hex = ghost.isConnected && event.type === "pointerup" && this.map.hexUnder(event);
      ghost.remove();
      done.abort();
      if (hex && hex !== piece.hex) this.give({ type: "place", unit: key, hex });
    };
    addEventListener("pointermove", move, done);
    addEventListener("pointerup", drop, done);
    addEventListener("pointercancel", drop, done);
    return true;
  }
}
