// Pans and zooms the map, and tells taps from drags.

/** @typedef {{x: number, y: number}} Spot */

/**
 * @typedef {object} Listener
 * @property {(point: Spot, event: PointerEvent) => void} tap
 * @property {(point: Spot) => void} hover
 * @property {(event: PointerEvent) => boolean} grab Returns true to handle the drag. Otherwise the drag pans.
 * @property {() => void} [zoomed]
 * @property {(point: Spot) => void} [dragTo]
 * @property {(isDeliberate: boolean) => void} [drop] `isDeliberate` is false if the browser or a second finger cancelled the drag.
 */

/** A pointer that moves fewer pixels than this is a tap. */
export const DRAG_THRESHOLD = 6;
/** The view's width at full zoom, in map units: a few hexes, or a foot of table. */
const MIN_VIEW_WIDTH = 240;

export class Camera {
  /** @type {Map<number, Spot>} */
  #pointers = new Map();
  #dragged = 0;
  /** Whether the listener is handling this drag, so that it does not pan. */
  #holds = false;

  /**
   * @param {SVGSVGElement} map
   * @param {SVGSVGElement} backdrop It moves with the map.
   * @param {{width: number, height: number}} extent
   * @param {Listener} listener
   */
  constructor(map, backdrop, extent, listener) {
    this.map = map;
    this.backdrop = backdrop;
    this.extent = extent;
    this.listener = listener;
    this.view = { x: 0, y: 0, ...extent };
    this.#show();
    map.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoom(Math.exp(-Math.sign(event.deltaY) * 0.15), this.onMap(event));
      },
      { passive: false },
    );
    // Chromium takes a quick drag for a fling, though nothing scrolls, and would swallow the next tap to stop it.
    map.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    map.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.#release(false);
      this.#dragged = this.#pointers.size > 0 ? DRAG_THRESHOLD : 0;
      this.#holds = this.#pointers.size === 0 && listener.grab(event);
      this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
      map.setPointerCapture(event.pointerId);
    });
    map.addEventListener("pointermove", (event) => {
      if (this.#pointers.has(event.pointerId)) this.#drag(event);
      else listener.hover(this.onMap(event));
    });
    map.addEventListener("pointerup", (event) => {
      this.#release(true);
      if (this.#pointers.delete(event.pointerId) && this.#dragged < DRAG_THRESHOLD)
        listener.tap(this.onMap(event), event);
    });
    map.addEventListener("pointercancel", (event) => {
      this.#release(false);
      this.#pointers.delete(event.pointerId);
    });
  }

  /** @param {boolean} isDeliberate */
  #release(isDeliberate) {
    if (this.#holds && this.isDragging) this.listener.drop?.(isDeliberate);
    this.#holds = false;
  }

  get isDragging() {
    return this.#pointers.size > 0 && this.#dragged >= DRAG_THRESHOLD;
  }

  /** @param {number} factor @param {Spot} [about] */
  zoom(factor, about = { x: this.view.x + this.view.width / 2, y: this.view.y + this.view.height / 2 }) {
    const { x, y, width, height } = this.view;
    const scale =
      Math.min(Math.max(width / factor, Math.min(MIN_VIEW_WIDTH, this.extent.width)), this.extent.width) / width;
    this.view = {
      x: about.x - (about.x - x) * scale,
      y: about.y - (about.y - y) * scale,
      width: width * scale,
      height: height * scale,
    };
    this.#show();
    this.listener.zoomed?.();
  }

  /** Centres the view on a point, if that is off screen or near the edge. @param {Spot} point */
  reveal({ x, y }) {
    const { view } = this;
    if (
      Math.abs(x - view.x - view.width / 2) < view.width * 0.45 &&
      Math.abs(y - view.y - view.height / 2) < view.height * 0.45
    )
      return;
    this.view = { ...view, x: x - view.width / 2, y: y - view.height / 2 };
    this.#show();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId) ?? event;
    const [other] = [...this.#pointers].filter(([id]) => id !== event.pointerId).map(([, point]) => point);
    const apart = (/** @type {Spot} */ one, /** @type {Spot} */ two) => Math.hypot(one.x - two.x, one.y - two.y);
    this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
    this.#dragged += apart(before, event);
    if (this.#holds) return void (this.isDragging && this.listener.dragTo?.(this.onMap(event)));
    if (other) return this.zoom(apart(event, other) / (apart(before, other) || 1), this.onMap(other));
    const [from, to] = [this.onMap(before), this.onMap(event)];
    this.view = { ...this.view, x: this.view.x + from.x - to.x, y: this.view.y + from.y - to.y };
    this.#show();
  }

  /** @param {Spot} onScreen */
  onMap({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.map.getScreenCTM()?.inverse());
  }

  #show() {
    const { view, extent } = this;
    view.x = Math.min(Math.max(view.x, 0), extent.width - view.width);
    view.y = Math.min(Math.max(view.y, 0), extent.height - view.height);
    const box = `${view.x} ${view.y} ${view.width} ${view.height}`;
    for (const layer of [this.map, this.backdrop]) layer.setAttribute("viewBox", box);
  }
}
