// The map that is being edited. It turns a pointer or the keys into strokes for the tool in hand.

import { errorText } from "../actions.js";
import { fill, html, slot, svg } from "../dom.js";
import { Surface } from "../map/surface.js";
import { isSame } from "./document.js";

/** @typedef {import("../map/camera.js").Spot} Spot */

const HELP = "The map. Arrows move the cursor, Enter uses the tool there, and Space begins and ends a stroke.";
/** The most that two spots of a stroke lie apart, in the map's units. */
const SPACING = 6;
/** How far a tap may fall from what it is meant for, in pixels. */
const REACH = { mouse: 6, finger: 18 };

export class Canvas {
  element = slot("div", { class: "canvas" });
  /** The picture that is traced, and the grid over it. */
  tracing = svg("g");
  /** What can be done with the thing that is chosen. */
  actions = slot("div", { class: "row" });
  #ground = svg("g");
  #pieces = svg("g");
  #marks = svg("g");
  #preview = svg("g", { class: "stroke" });
  #status = slot("p", { class: "here", role: "status" });
  /** @type {Surface | undefined} */
  #surface;
  /** What each layer was last drawn from. @type {Record<string, unknown[]>} */
  #drawn = {};
  /** @type {Spot[] | null} */
  #stroke = null;
  /** @type {string | null} */
  #cursor = null;
  #frame = 0;

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  get #document() {
    return this.editor.work.document;
  }

  /** @param {string} words */
  say(words) {
    fill(this.#status, words);
  }

  /** Scrolls to what a piece of path data outlines. @param {string} d */
  reveal(d) {
    const probe = this.#marks.appendChild(svg("path", { d }));
    const { x, y, width, height } = probe.getBBox();
    probe.remove();
    if (d) this.#surface?.camera.reveal({ x: x + width / 2, y: y + height / 2 });
  }

  /** The art takes longer than a frame on a large map, so the stroke's preview stays until it is ready. */
  draw() {
    cancelAnimationFrame(this.#frame);
    if (this.#surface) this.#frame = requestAnimationFrame(() => setTimeout(() => this.#drawNow()));
    else this.#drawNow();
  }

  /** @param {string} layer @param {unknown[]} parts */
  #isStale(layer, parts) {
    const before = this.#drawn[layer];
    this.#drawn[layer] = parts;
    return !before || parts.some((part, nth) => part !== before[nth] && !isSame(part, before[nth]));
  }

  #drawNow() {
    const [{ game, selected, faults, lastSound, toolInHand: tool }, document] = [this.editor, this.#document];
    const extent = game.extent(document);
    if (this.#isStale("surface", [extent])) this.#layOut(extent);
    if (this.#isStale("ground", [this.editor.work.kit.ruleset, ...game.groundParts(document)]))
      this.#ground.replaceChildren(game.ground(document));
    fill(this.#pieces, game.pieces(document, lastSound));
    const faulty = faults.slice(0, 50).map(({ path, message }) => game.outline(document, path, message));
    fill(
      this.#marks,
      this.editor.overlay(),
      tool.overlay?.(),
      selected && svg("path", { class: "chosen", d: game.outline(document, selected) }),
      svg("path", { class: "at-fault", d: faulty.join("") }),
    );
    this.#drawPreview();
  }

  #drawPreview() {
    const { toolInHand: tool, game } = this.editor;
    const cursor = this.#cursor && svg("path", { class: "pen", d: game.cell(this.#document, this.#cursor) });
    fill(this.#preview, this.#stroke && tool.preview?.(this.#stroke), cursor);
  }

  /** @param {{width: number, height: number}} extent */
  #layOut(extent) {
    const hadFocus = this.#surface?.surface === document.activeElement;
    /** @type {Surface} */
    const surface = new Surface({ ...extent, ground: [this.#ground, this.tracing] }, HELP, {
      grab: (event) => {
        const spot = surface.camera.onMap(event);
        [this.#cursor, this.#stroke] = [null, (this.editor.toolInHand.grabs?.(spot) ?? true) ? [spot] : null];
        this.#drawPreview();
        return Boolean(this.#stroke);
      },
      dragTo: (spot) => this.#extend(spot),
      drop: (isDeliberate) => (isDeliberate && this.#stroke ? this.#finish(this.#stroke) : this.#cancel()),
      tap: (spot, { pointerType }) =>
        this.#finish([spot], REACH[pointerType === "mouse" ? "mouse" : "finger"] / surface.camera.scale),
      hover: (spot) => this.#name(this.editor.game.placeAt(this.#document, spot)),
      step: (east, south) => this.#step(east, south),
      enter: () => this.#cursor && this.#finish(this.#stroke ?? [this.#spotOf(this.#cursor)]),
    });
    // A second finger makes a pinch of what began as a stroke.
    surface.surface.addEventListener("pointerdown", ({ isPrimary }) => isPrimary || this.#cancel());
    surface.surface.addEventListener("pointercancel", () => this.#cancel());
    surface.surface.addEventListener("keydown", (event) => this.#press(event));
    // The stroke has a layer of its own, so that showing it repaints nothing else.
    surface.layers.append(this.#pieces, this.#marks);
    surface.layers.after(
      svg("svg", { class: "map play", viewBox: surface.layers.getAttribute("viewBox") }, this.#preview),
    );
    surface.tools.prepend(this.actions);
    fill(surface.clear, this.#status);
    [this.#surface, this.#cursor, this.#stroke] = [surface, null, null];
    this.element.replaceChildren(surface.element);
    if (hadFocus) surface.surface.focus();
  }

  /** @param {string | null} place */
  #name(place) {
    if (!this.editor.toolInHand.overlay?.()) this.say(place ?? "");
  }

  /** @param {string} place */
  #spotOf(place) {
    return this.editor.game.spotOf(this.#document, place);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const selected = this.editor.tab === "Map" && this.editor.selected;
    if (event.key === "Escape") this.#cancel();
    else if (["Delete", "Backspace"].includes(event.key) && selected) this.#attempt(() => this.editor.remove(selected));
    else if (event.key !== " " || !this.#cursor) return;
    else if (this.#stroke) this.#finish(this.#stroke);
    else this.#extend(this.#spotOf(this.#cursor));
    event.preventDefault();
  }

  /** @param {number} east @param {number} south */
  #step(east, south) {
    const [{ game }, document] = [this.editor, this.#document];
    const { width, height } = game.extent(document);
    this.#cursor = this.#cursor
      ? game.step(document, this.#cursor, east, south)
      : game.placeAt(document, { x: width / 2, y: height / 2 });
    if (!this.#cursor || !this.#surface) return;
    this.#surface.focus = this.#spotOf(this.#cursor);
    this.#surface.camera.reveal(this.#surface.focus);
    this.say(this.#cursor);
    if (this.#stroke) this.#extend(this.#surface.focus);
    else this.#drawPreview();
  }

  /** @param {Spot} to */
  #extend(to) {
    const stroke = (this.#stroke ??= []);
    const from = stroke.at(-1) ?? to;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SPACING) || 1;
    for (let nth = 1; nth <= steps; nth++)
      stroke.push({ x: from.x + ((to.x - from.x) * nth) / steps, y: from.y + ((to.y - from.y) * nth) / steps });
    this.#drawPreview();
  }

  #cancel() {
    this.#stroke = null;
    this.#drawPreview();
  }

  /** @param {Spot[]} stroke */
  #finish(stroke, reach = 0) {
    this.#stroke = null;
    this.#attempt(() => this.editor.toolInHand.use(stroke, reach));
    this.editor.draw();
  }

  /** @param {() => void} work */
  #attempt(work) {
    try {
      work();
    } catch (failure) {
      fill(this.#status, html("b", {}, errorText(failure)));
    }
  }
}
