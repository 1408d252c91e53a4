// The base class of both games' interactive maps: SVG layers, camera, toolbar and keyboard input.

import { button } from "../controls.js";
import { html, slot, svg } from "../dom.js";
import { Camera } from "./camera.js";
import { Gestures } from "./gestures.js";

/** @typedef {import("./camera.js").Spot} Spot */

/** East and south. @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const ZOOM = 1.4;

/** An attribute's value on the element under the pointer, or on its nearest ancestor that has it. @param {string} name @param {PointerEvent} event */
export const attributeAt = (name, { x, y }) =>
  document.elementFromPoint(x, y)?.closest(`[${name}]`)?.getAttribute(name) ?? null;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Whether the table has its phone layout, as in `phone.css`. */
export const isOnPhone = () => matchMedia("(width < 50rem), (height < 30rem)").matches;

export class Surface {
  /** Where the cursor is, which zooming keeps still. @type {Spot | undefined} */
  focus;

  /**
   * @param {{width: number, height: number, ground: SVGElement | SVGElement[]}} picture
   * @param {string} help
   * @param {import("./gestures.js").Listener & {step: (east: number, south: number) => void, enter: () => void}} listener
   */
  constructor({ width, height, ground }, help, listener) {
    const viewBox = `0 0 ${width} ${height}`;
    this.layers = svg("svg", { class: "map play", viewBox });
    // Terrain has its own SVG, so that redrawing a unit does not repaint it.
    const backdrop = svg("svg", { class: "map", viewBox }, ground);
    const world = html("div", { class: "world", "aria-hidden": "true" }, backdrop, this.layers);
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS) listener.step(...ARROWS[event.key]);
      else if (event.key === "Enter") listener.enter();
      else if ("+=-".includes(event.key)) this.camera.zoom(event.key === "-" ? 1 / ZOOM : ZOOM, this.focus);
      else return;
      event.preventDefault();
    };
    const zoom = (/** @type {string} */ sign, /** @type {string} */ label, /** @type {number} */ factor) =>
      button(sign, () => this.camera.zoom(factor), { "aria-label": label, "data-repeats": true });
    const zooms = html("div", { class: "zoom" }, zoom("−", "Zoom out", 1 / ZOOM), zoom("+", "Zoom in", ZOOM));
    /** A row of buttons over the top of the map. */
    this.tools = slot("div", { class: "tools" }, zooms);
    /** The part of the map that nothing covers. What is put in it floats there, and lets the pointer through. */
    this.clear = slot("div", { class: "clear" });
    this.surface = slot("div", { tabindex: 0, role: "application", "aria-label": help, keydown }, world);
    /** What is appended to it goes below the clear part. */
    this.element = slot("div", { class: "board" }, this.tools, this.surface, this.clear);
    const elements = { window: this.surface, world, clear: this.clear };
    /** @type {Camera} */
    this.camera = new Camera(elements, { width, height }, () => listener.zoomed?.());
    this.gestures = new Gestures(this.surface, this.camera, listener);
  }
}
