// Turns what pointers do on the map into taps, drags, pans and pinches.

/** @typedef {import("./camera.js").Spot} Spot */

/**
 * @typedef {object} Listener
 * @property {(point: Spot, event: PointerEvent) => void} tap Gets where the pointer went down, however it then slipped.
 * @property {(point: Spot) => void} hover
 * @property {(event: PointerEvent) => boolean} grab Returns true to handle the drag. Otherwise the drag pans.
 * @property {() => void} [zoomed]
 * @property {(point: Spot) => void} [dragTo]
 * @property {(isDeliberate: boolean) => void} [drop] `isDeliberate` is false if the browser or a second finger cancelled the drag.
 */

/** How far a tap may slip, in pixels. */
const SLOP = { mouse: 6, finger: 16 };

/** @param {Spot} one @param {Spot} other */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Whether a pointer has gone too far for a tap. @param {PointerEvent} down @param {Spot} now */
export const isDrag = (down, now) => apart(down, now) >= (down.pointerType === "mouse" ? SLOP.mouse : SLOP.finger);

export class Gestures {
  isDragging = false;
  /** Each pointer that is down, by its last event that moved anything. @type {Map<number, PointerEvent>} */
  #pointers = new Map();
  /** Whether the listener is handling this drag, so that it does not pan. */
  #holds = false;

  /** @param {HTMLElement} surface @param {import("./camera.js").Camera} camera @param {Listener} listener */
  constructor(surface, camera, listener) {
    this.camera = camera;
    this.listener = listener;
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      camera.zoom(Math.exp(-Math.sign(event.deltaY) * 0.15), camera.onMap(event));
    };
    surface.addEventListener("wheel", wheel, { passive: false });
    // Chromium takes a quick drag for a fling, though nothing scrolls, and would swallow the next tap to stop it.
    surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    surface.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.#release(false);
      this.isDragging = this.#pointers.size > 0;
      this.#holds = !this.isDragging && listener.grab(event);
      this.#pointers.set(event.pointerId, event);
      surface.setPointerCapture(event.pointerId);
    });
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#lift(event, true));
    surface.addEventListener("pointercancel", (event) => this.#lift(event, false));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [{ camera, listener }, before] = [this, this.#pointers.get(event.pointerId)];
    if (!before) return listener.hover(camera.onMap(event));
    if (!(this.isDragging ||= isDrag(before, event))) return;
    this.#pointers.set(event.pointerId, event);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
    if (this.#holds) listener.dragTo?.(camera.onMap(event));
    else if (other) camera.zoom(apart(event, other) / (apart(before, other) || 1), camera.onMap(other));
    else camera.pan(event.x - before.x, event.y - before.y);
  }

  /** @param {PointerEvent} event @param {boolean} isDeliberate */
  #lift({ pointerId }, isDeliberate) {
    const [down, isTap] = [this.#pointers.get(pointerId), isDeliberate && !this.isDragging];
    this.#release(isDeliberate);
    this.#pointers.delete(pointerId);
    this.isDragging &&= this.#pointers.size > 0;
    if (down && isTap) this.listener.tap(this.camera.onMap(down), down);
  }

  /** @param {boolean} isDeliberate */
  #release(isDeliberate) {
    if (this.#holds && this.isDragging) this.listener.drop?.(isDeliberate);
    this.#holds = false;
  }
}
