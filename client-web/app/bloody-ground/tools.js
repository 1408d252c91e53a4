// The tools over the table: what is under the pointer, Snap, and the ruler and sight, which take the pointer while on.

import { button } from "../controls.js";
import { fill, slot, svg } from "../dom.js";
import {
  INCH,
  bearing,
  distance,
  gapBetween,
  gapTo,
  inches,
  leastBy,
  midway,
  nameOf,
  nearestOn,
  pointOf,
} from "./geometry.js";
import { crossedInWords, placeInWords } from "./terrain.js";

const HINTS = { Ruler: "Drag, or tap both ends.", Sight: "Tap where to look from, and then what to look at." };

/** The middle of the square inch that a point is in, by which the server tells sight. @param {Point} point */
const squareOf = ({ x, y }) =>
  nameOf({ x: (Math.floor(x / INCH) + 0.5) * INCH, y: (Math.floor(y / INCH) + 0.5) * INCH });

export class Tools {
  /** @type {"Ruler" | "Sight" | null} */
  active = null;
  #buttons = /** @type {const} */ (["Ruler", "Sight"]).map((name) =>
    button(name, () => this.turn(this.active === name ? null : name), { "aria-pressed": "false" }),
  );
  #shade = svg("path", { class: "unseen" });
  #here = slot("p", { class: "here", role: "status" });
  #tape = svg("g", { class: "labels" });
  /** Where the line starts. @type {Point | null} */
  #from = null;
  /** Where it ends. @type {Point | null} */
  #to = null;
  /** How many of its ends are fixed. The next follows the pointer. */
  #fixed = 0;
  /** The squares that are seen from a place. @type {{from: string, seen: Set<string>} | null} */
  #sight = null;
  /** The last line that was found to be blocked. @type {{from: string, to: string, by: string} | null} */
  #blocked = null;
  #isAsking = false;

  /** @param {import("./controller.js").BattleController} controller */
  constructor(controller) {
    const { map, planner, context } = controller;
    this.controller = controller;
    this.projection = map.projection;
    const toggleSnap = (/** @type {unknown} */ _, /** @type {HTMLElement} */ pressed) =>
      pressed.setAttribute("aria-pressed", String((planner.snaps = !planner.snaps)));
    map.tools.prepend(...this.#buttons, button("Snap", toggleSnap, { "aria-pressed": "true", hidden: !context.seat }));
    map.clear.append(this.#here);
    map.layers.prepend(this.#shade);
    map.layers.append(this.#tape);
    map.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.turn(null));
  }

  /** @param {string | null} words */
  say(words) {
    fill(this.#here, words);
  }

  /** @param {Tools["active"]} name */
  turn(name) {
    if (name || this.active) this.say(name && HINTS[name]);
    [this.active, this.#from, this.#to, this.#fixed, this.#sight] = [name, null, null, 0, null];
    for (const button of this.#buttons) button.setAttribute("aria-pressed", String(button.textContent === name));
    this.#shade.removeAttribute("d");
    fill(this.#tape);
  }

  /** Fixes the next end of the line. After both, a tap begins another. @param {Point} point */
  tap(point) {
    this.#fixed %= 2;
    this.point(point);
    this.#fixed++;
  }

  /** @param {Point} from @param {Point} to */
  stretch(from, to) {
    [this.#from, this.#to, this.#fixed] = [from, to, 2];
    this.#show();
  }

  /** Tells what is at a point, and takes the line's loose end there. @param {Point} point */
  point(point) {
    const { sheet, units } = this.controller;
    this.say(placeInWords(sheet, point, units.findLast((unit) => gapTo(unit, point) === 0)?.name));
    if (this.#fixed === 0) [this.#from, this.#to] = [point, null];
    if (this.#fixed === 1) this.#to = point;
    this.#show();
  }

  #show() {
    if (this.#from && this.active === "Ruler") this.#measure(this.#from, this.#to);
    if (this.#from && this.active === "Sight") this.#look(pointOf(nameOf(this.#from)), this.#to);
  }

  /** @param {Point[]} ends @param {string} kind @param {string} [words] */
  #drawLine(ends, kind, words) {
    const [{ projection }, [from, to]] = [this, ends];
    const pins = ends.map((end) => projection.circle("tape-end", end, 18));
    fill(
      this.#tape,
      projection.line(`tape ${kind}`, ends),
      pins,
      words && projection.tag(kind, midway(from, to), words),
    );
  }

  /** @param {Point} start @param {Point | null} end */
  #measure(start, end) {
    if (!end) return this.#drawLine([start], "");
    const [from, to] = this.#between(start, end);
    const words = `${inches(Math.round(distance(from, to) / 5) * 5)} on ${bearing(from, to)}°`;
    const crossed = crossedInWords(this.controller.sheet.terrain, from, to);
    this.#drawLine([from, to], "yellow", words);
    this.say(crossed ? `${words}, across ${crossed}` : words);
  }

  /** The ruler's ends. An end on or near a tray snaps to its nearest point, since ranges run between trays. @param {Point} from @param {Point} to */
  #between(from, to) {
    const [one, other] = [from, to].map((end) => {
      const off = (/** @type {import("./units.js").Unit} */ unit) => gapTo(unit, end);
      return leastBy(
        this.controller.units.filter((unit) => off(unit) < 0.4 * INCH),
        off,
      );
    });
    if (one && other) return one === other ? [from, to] : gapBetween(one, other);
    return [one ? nearestOn(one.troops, one.pose, to) : from, other ? nearestOn(other.troops, other.pose, from) : to];
  }

  /** @param {Point} from @param {Point | null} toward */
  #look(from, toward) {
    const [place, square] = [nameOf(from), toward && squareOf(toward)];
    this.#ask(place);
    if (!square || this.#sight?.from !== place) {
      this.#drawLine([from], "");
      return this.say(`The shade cannot be seen from (${place})`);
    }
    const [to, isSeen] = [pointOf(square), this.#sight.seen.has(square)];
    this.#drawLine([from, to], isSeen ? "green" : "red", isSeen ? "seen" : "blocked");
    if (isSeen) return this.say(`(${square}) is seen from (${place}).`);
    const isKnown = this.#blocked?.from === place && this.#blocked.to === square;
    this.say(`Blocked${isKnown ? this.#blocked?.by : ""}.`);
    if (!isKnown) this.#askWhatBlocks(place, square);
  }

  /** @param {string} from @param {string} to */
  async #askWhatBlocks(from, to) {
    const answer = await this.#askAlone(() => this.#connection.request("line", { type: "line", from, to }));
    if (answer === undefined) return;
    this.#blocked = { from, to, by: answer ? ` by ${answer.line.blocked_by.join(" and ")}` : "" };
    this.#show();
  }

  get #connection() {
    return this.controller.context.connection;
  }

  /**
   * Keeps one request in flight, however fast the pointer moves. It gives `undefined` if there is nothing to show.
   * @template T @param {() => Promise<T>} ask
   */
  async #askAlone(ask) {
    if (this.#isAsking) return undefined;
    this.#isAsking = true;
    const answer = await ask().catch(() => null);
    this.#isAsking = false;
    return this.active === "Sight" ? answer : undefined;
  }

  /** Asks what is seen from a place. @param {string} from */
  async #ask(from) {
    if (this.#sight?.from === from) return;
    const answer = await this.#askAlone(() => this.#connection.request("sight", { type: "sight", from: `(${from})` }));
    if (answer === undefined) return;
    this.#sight = { from, seen: new Set(answer?.sight.map((place) => nameOf(pointOf(place)))) };
    this.#shadeAllBut(this.#sight.seen);
    this.#show();
  }

  /** @param {Set<string>} seen */
  #shadeAllBut(seen) {
    const [{ table }, squares] = [this.projection, /** @type {string[]} */ ([])];
    for (let y = INCH / 2; seen.size > 0 && y < table.y; y += INCH)
      for (let x = INCH / 2; x < table.x; x += INCH)
        if (!seen.has(nameOf({ x, y }))) squares.push(`M${this.projection.pair({ x, y })}m-10-10h20v20h-20z`);
    this.#shade.setAttribute("d", squares.join(""));
  }
}
