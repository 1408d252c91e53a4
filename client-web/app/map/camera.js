// Which part of the map is on show. It moves one composited layer, so that panning repaints nothing.

/** @typedef {{x: number, y: number}} Spot */

/** In pixels for each map unit. */
const MAX_SCALE = 3;
/** A zoom stretches what is drawn, and draws it afresh once it has rested this long. */
const SHARPEN_MS = 150;
/** How near to the edge of the clear part a spot may be and count as on show, in pixels. */
const EDGE = 24;

/** @param {number} value @param {number} one @param {number} other */
const between = (value, one, other) => Math.min(Math.max(value, Math.min(one, other)), Math.max(one, other));

/** The middle of the box around some spots. @param {Spot[]} spots */
function middleOf(spots) {
  const middle = (/** @type {number[]} */ values) => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: middle(spots.map(({ x }) => x)), y: middle(spots.map(({ y }) => y)) };
}

/** As many of the spots as one box of this size can hold. @param {Spot[]} spots @param {{width: number, height: number}} size */
function mostWithin(spots, { width, height }) {
  const groups = spots.flatMap(({ x: left }) => {
    const column = spots.filter(({ x }) => x >= left && x <= left + width);
    return column.map(({ y: top }) => column.filter(({ y }) => y >= top && y <= top + height));
  });
  return groups.reduce((most, group) => (group.length > most.length ? group : most), spots.slice(0, 1));
}

export class Camera {
  /** Pixels for each map unit. */
  scale = 1;
  /** Where the map's corner is in the window, in pixels. */
  #corner = { x: 0, y: 0 };
  #drawnScale = 0;
  #sharpening = 0;
  /** Puts the view right after the window has changed its size. */
  #refit = () => this.frame([], 0);

  /**
   * @param {{window: HTMLElement, world: HTMLElement, clear: HTMLElement}} elements `world` moves within `window`, of
   *   which `clear` is the part that nothing covers.
   * @param {{width: number, height: number}} extent
   * @param {() => void} zoomed
   */
  constructor(elements, extent, zoomed) {
    this.elements = elements;
    this.extent = extent;
    this.zoomed = zoomed;
    new ResizeObserver(() => elements.window.isConnected && this.#refit()).observe(elements.window);
  }

  /** The clear part, in the window's pixels. */
  get #clear() {
    const [outer, inner] = [this.elements.window, this.elements.clear].map((part) => part.getBoundingClientRect());
    return new DOMRect(inner.x - outer.x, inner.y - outer.y, Math.max(inner.width, 80), Math.max(inner.height, 80));
  }

  /** The scale at which the whole map fits the clear part. */
  get #wholeScale() {
    const { width, height } = this.#clear;
    return Math.min(width / this.extent.width, height / this.extent.height, MAX_SCALE);
  }

  /** How much of the map is well on show, in map units. */
  get #room() {
    const { width, height } = this.#clear;
    return { width: (width - 2 * EDGE) / this.scale, height: (height - 2 * EDGE) / this.scale };
  }

  /** The spot in the middle of the clear part. */
  get #middle() {
    const [{ x, y, width, height }, corner] = [this.#clear, this.#corner];
    return { x: (x + width / 2 - corner.x) / this.scale, y: (y + height / 2 - corner.y) / this.scale };
  }

  /** Shows the whole map or, if that would be under `leastScale`, as many of the spots as fit. @param {Spot[]} spots @param {number} leastScale */
  frame(spots, leastScale) {
    const whole = this.#wholeScale;
    this.scale = Math.max(whole, leastScale);
    const shown = this.scale > whole ? mostWithin(spots, this.#room) : [];
    this.#centreOn(middleOf(shown.length > 0 ? shown : [{ x: this.extent.width / 2, y: this.extent.height / 2 }]));
    this.#sharpen();
    this.#refit = () => this.frame(spots, leastScale);
    this.zoomed();
  }

  /** @param {number} factor @param {Spot} [about] It stays where it is on the screen. */
  zoom(factor, about = this.#middle) {
    const before = this.scale;
    this.scale = between(before * factor, Math.min(this.#wholeScale, before), MAX_SCALE);
    this.pan(about.x * (before - this.scale), about.y * (before - this.scale));
    clearTimeout(this.#sharpening);
    this.#sharpening = setTimeout(() => this.#sharpen(), SHARPEN_MS);
    this.zoomed();
  }

  /** Moves the map by so many pixels, but no further than shows its edge. @param {number} east @param {number} south */
  pan(east, south) {
    const [{ left, top, right, bottom }, { width, height }] = [this.#clear, this.extent];
    this.#corner = {
      x: between(this.#corner.x + east, left, right - width * this.scale),
      y: between(this.#corner.y + south, top, bottom - height * this.scale),
    };
    const middle = this.#middle;
    this.#refit = () => this.#centreOn(middle);
    this.#place();
  }

  /** Moves the view to some spots, if any is covered or off the screen. If not all fit, the first wins a tie. @param {Spot[]} spots */
  reveal(...spots) {
    const [{ width, height }, middle] = [this.#room, this.#middle];
    const isOnShow = (/** @type {Spot} */ { x, y }) =>
      Math.abs(x - middle.x) <= width / 2 && Math.abs(y - middle.y) <= height / 2;
    if (!spots.every(isOnShow)) this.#centreOn(middleOf(mostWithin(spots, this.#room)));
  }

  /** @param {Spot} onScreen @returns {Spot} */
  onMap({ x, y }) {
    const { left, top } = this.elements.window.getBoundingClientRect();
    return { x: (x - left - this.#corner.x) / this.scale, y: (y - top - this.#corner.y) / this.scale };
  }

  /** @param {Spot} spot */
  #centreOn({ x, y }) {
    const middle = this.#middle;
    this.pan((middle.x - x) * this.scale, (middle.y - y) * this.scale);
  }

  #sharpen() {
    const [{ style }, { width, height }] = [this.elements.world, this.extent];
    this.#drawnScale = this.scale;
    [style.width, style.height] = [`${width * this.scale}px`, `${height * this.scale}px`];
    this.#place();
  }

  #place() {
    const [{ x, y }, stretch] = [this.#corner, this.scale / (this.#drawnScale || this.scale)];
    this.elements.world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${stretch})`;
  }
}
