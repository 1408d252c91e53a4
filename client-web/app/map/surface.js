// The base class of both games' interactive maps: SVG layers, camera, toolbar and keyboard input.

import { button } from "../controls.js";
import { html, svg } from "../dom.js";
import { Camera } from "./camera.js";

/** @typedef {import("./camera.js").Spot} Spot */

/** East and south. @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** The smallest scale at which units are legible, in pixels per map unit. */
const LEGIBLE = 0.55;
const ZOOM = 1.4;

/** An attribute's value on the element under the pointer, or on its nearest ancestor that has it. @param {string} name @param {PointerEvent} event */
export const attributeAt = (name, { x, y }) =>
  document.elementFromPoint(x, y)?.closest(`[${name}]`)?.getAttribute(name) ?? null;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Surface {
  /** Where the cursor is, which zooming keeps still. @type {Spot | undefined} */
  focus;

  /**
   * @param {{width: number, height: number, ground: SVGElement | SVGElement[]}} picture
   * @param {string} help
   * @param {import("./camera.js").Listener & {step: (east: number, south: number) => void, enter: () => void}} listener
   */
  constructor({ width, height, ground }, help, listener) {
    this.layers = svg("svg", { class: "map play", "aria-hidden": "true" });
    // Terrain has its own SVG, so that redrawing a unit does not repaint it.
    const backdrop = svg("svg", { class: "map", "aria-hidden": "true" }, ground);
    this.camera = new Camera(this.layers, backdrop, { width, height }, listener);
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS) listener.step(...ARROWS[event.key]);
      else if (event.key === "Enter") listener.enter();
      else if ("+=-".includes(event.key)) this.camera.zoom(event.key === "-" ? 1 / ZOOM : ZOOM, this.focus);
      else return;
      event.preventDefault();
    };
    const zoom = html(
      "div",
      { class: "zoom" },
      button("−", () => this.camera.zoom(1 / ZOOM, this.focus), { "aria-label": "Zoom out" }),
      button("+", () => this.camera.zoom(ZOOM, this.focus), { "aria-label": "Zoom in" }),
    );
    /** Above the map, so that they cover none of it. */
    this.tools = html("div", { class: "tools" }, zoom);
    this.surface = html(
      "div",
      { tabindex: 0, role: "application", "aria-label": help, keydown },
      backdrop,
      this.layers,
    );
    this.element = html("div", { class: "board" }, this.tools, this.surface);
  }

  /** On a screen too small to show units with the whole map, zooms in on a spot. @param {Spot} spot */
  zoomInOn(spot, legible = LEGIBLE) {
    const { width, height } = this.camera.extent;
    const scale = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    if (scale === 0 || scale >= legible) return;
    this.camera.zoom(legible / scale);
    this.camera.reveal(spot);
  }
}
