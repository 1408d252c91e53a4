// The panel beside the map. On a phone it is a sheet over the map, which can be raised and lowered.

import { button } from "../controls.js";
import { html, slot } from "../dom.js";

const HEIGHTS = ["low", "middle", "high"];
/** A drag of the sheet's head by this many pixels raises or lowers it. */
const SWIPE = 24;

export class Panel {
  /** What calls for the player's attention now. */
  now = slot("div", { class: "now" });
  /** The log, the units, and whatever else he looks up. */
  records = slot("div", { class: "records" });
  #body = slot("div", { class: "panel-body" }, this.now, this.records);
  #height = 1;
  #lower = this.#grip("Lower the sheet", -1);
  #raise = this.#grip("Raise the sheet", 1);
  /** @type {PointerEvent | null} */
  #pressed = null;

  /** @param {import("../screen.js").Screen} screen @param {HTMLElement} players @param {HTMLElement} bar */
  constructor(screen, players, bar) {
    const pointerdown = (/** @type {PointerEvent} */ event) => (this.#pressed = event);
    const head = html("div", { class: "panel-head", pointerdown }, players, this.#lower, this.#raise);
    this.element = slot("div", { class: "panel" }, head, html("div", { class: "panel-foot" }, bar), this.#body);
    screen.listen(window, "pointerup", (event) => this.#swipe(event));
  }

  scrollToTop() {
    for (const part of [this.#body, this.now]) part.scrollTo(0, 0);
  }

  /** Brings the sheet to its usual height, at which both it and the map can be seen. */
  settle() {
    this.#move(1 - this.#height);
  }

  /** Gives what calls for attention all the room that there is, or takes that back. @param {boolean} isWanted */
  makeRoom(isWanted) {
    if (isWanted === this.element.classList.contains("roomy")) return;
    this.element.classList.toggle("roomy", isWanted);
    this.#move((isWanted ? 2 : 1) - this.#height);
  }

  /** @param {string} label @param {number} steps */
  #grip(label, steps) {
    const looks = { class: steps > 0 ? "grip up" : "grip down", "aria-label": label, "data-repeats": true };
    return button("", () => this.#move(steps), looks);
  }

  /** @param {PointerEvent} lifted */
  #swipe(lifted) {
    const { x, y } = this.#pressed ?? lifted;
    const [west, north] = [x - lifted.x, y - lifted.y];
    const outward = Math.abs(west) > Math.abs(north) && innerWidth > innerHeight ? west : north;
    this.#pressed = null;
    if (Math.abs(outward) > SWIPE) this.#move(Math.sign(outward));
  }

  /** @param {number} steps */
  #move(steps) {
    this.#height = Math.min(Math.max(this.#height + steps, 0), HEIGHTS.length - 1);
    this.element.parentElement?.setAttribute("data-sheet", HEIGHTS[this.#height]);
    this.#lower.setAttribute("aria-disabled", String(this.#height === 0));
    this.#raise.setAttribute("aria-disabled", String(this.#height === HEIGHTS.length - 1));
  }
}
