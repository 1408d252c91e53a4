// The badges that lie beside a counter: its front, its state, and the fire markers on it.

import { svg } from "../../dom.js";
import { bearingOf } from "../facing.js";
import { signed } from "../sheet.js";
import { star } from "./pen.js";

/** @typedef {import("../pieces.js").Piece} Piece */
/**
 * `side` is the side of the counter that it prefers: -1 for the west. With a `bearing`, it prefers to lie that way.
 * @typedef {{look: string, width: number, height: number, side: number, bearing?: number, draw: () => (SVGElement | false)[]}} Badge
 */

/** A label for each marker colour, so that colour is never the only signal. @type {Record<string, string>} */
export const WEAPONS = { green: "SA", yellow: "AT", red: "M" };

/** @type {Record<string, string>} */
const LETTERS = { disrupted: "D", regrouping: "R", shocked: "S" };
/** @type {Record<string, string>} */
const SIGNS = {
  heroic: `M0 .4${star(3.6)}`,
  moving: "M-3.8-2.8l3 2.8-3 2.8M1-2.8l3 2.8-3 2.8",
  spent: "M-3.2.2l2.2 2.4 4.4-5.2",
  carries: "M-3 0h6M0-3v6",
  "out-of-command": "M-4.2 0h1.8M2.4 0h1.8M1.2-3l-2.4 6",
};

/** @param {number} width @param {number} height @param {number} rx */
const plate = (width, height, rx) => svg("rect", { x: -width / 2, y: -height / 2, width, height, rx });

/** @param {string} state A condition, or one of the `SIGNS`. @returns {Badge} */
export function stateBadge(state) {
  const sign = () =>
    state in SIGNS ? svg("path", { d: SIGNS[state] }) : svg("text", { y: 3.4 }, LETTERS[state] ?? "?");
  return { look: `state ${state}`, width: 14, height: 11, side: -1, draw: () => [plate(13.4, 10.4, 2.5), sign()] };
}

/** @param {Wire["Front"]} front @returns {Badge} */
export function frontBadge(front) {
  const bearing = bearingOf(front);
  const dart = () =>
    svg("path", {
      d: "M6 0l-9.5 5 2-5-2-5z",
      transform: `rotate(${Math.round((bearing * 180) / Math.PI)})`,
    });
  return { look: "front", width: 11, height: 11, side: -1, bearing, draw: () => [dart()] };
}

/** @param {Pick<Wire["Marker"], "colour" | "net" | "enfilade">} marker @returns {Badge} */
export function markerBadge({ colour, net, enfilade }) {
  const height = enfilade ? 30 : 21;
  const [top, value] = [-height / 2, signed(net)];
  const draw = () => [
    plate(16.4, height - 0.6, 3.5),
    svg("text", { y: top + 8.5, "font-size": 8 }, WEAPONS[colour] ?? "?"),
    svg("text", { y: top + 18, "font-size": value.length > 2 ? 7.5 : 10.5 }, value),
    enfilade && svg("text", { y: top + 27 }, "E"),
  ];
  return { look: `tag ${colour}`, width: 17, height, side: 1, draw };
}

/** @param {Piece} piece @param {Wire["Marker"][]} markers Those of its markers that it shows. */
export function badgesOf({ front, condition, motion, isSpent, carries, isOutOfCommand }, markers) {
  const states = [
    condition !== "good" && condition,
    motion === "moving" && motion,
    isSpent && "spent",
    carries && "carries",
    isOutOfCommand && "out-of-command",
  ];
  return [
    ...(front ? [frontBadge(front)] : []),
    ...states.flatMap((state) => (state ? stateBadge(state) : [])),
    ...markers.map(markerBadge),
  ];
}

/** @param {Badge} badge @param {number} x @param {number} y */
export const drawBadge = ({ look, draw }, x, y) => svg("g", { class: look, transform: `translate(${x} ${y})` }, draw());
