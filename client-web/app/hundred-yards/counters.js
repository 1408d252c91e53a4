// Draws the counters, and the markers that lie on them.

import { svg } from "../dom.js";
import { signed } from "./sheet.js";
import { at, centreOf } from "./geometry.js";

/** @typedef {import("./pieces.js").Piece} Piece */

const BOX = "M-11-7h22v13h-22z";
const INFANTRY = `${BOX}m0 0l22 13m0-13l-22 13`;
const TRACKS = "M-6-5h12a4.5 4.5 0 0 1 0 9h-12a4.5 4.5 0 0 1 0-9z";

/** @type {Record<string, string>} */
const SYMBOLS = {
  squad: INFANTRY,
  section: `${BOX}m0 13l22-13`,
  "machine-gun": "M0 7v-14m-4 5l4-5 4 5m-9 5h10",
  leader: "M0-8l2.3 5 5.4.6-4 3.7 1.1 5.4L0 4l-4.8 2.7 1.1-5.4-4-3.7 5.4-.6z",
  team: `${BOX}m0 13l11-13 11 13`,
  gun: "M0 7v-15m-5 4v8m10-8v8m-9 4l4-4 4 4",
  tank: `${BOX}${TRACKS}`,
  halftrack: `${TRACKS}M-11 6l22-13`,
  truck: "M-11-6h14v9h-14zm14 3h5l3 3v3h-8M-8 5.5a1.5 1.5 0 1 0 3 0M5 5.5a1.5 1.5 0 1 0 3 0",
  foot: INFANTRY,
  vehicle: TRACKS,
};

/** A label for each marker colour, so that colour is never the only signal. @type {Record<string, string>} */
export const WEAPONS = { green: "SA", yellow: "AT", red: "M" };

/** The width of a tag with this text. @param {string} text */
export const widthOf = (text) => 8 + 5.6 * text.length;

/** @param {string} look @param {string} text @param {number} x @param {number} y */
export function tag(look, text, x, y) {
  const width = widthOf(text);
  const box = svg("rect", { x: -width / 2, y: -6.5, width, height: 13, rx: 3 });
  return svg("g", { class: `tag ${look}`, transform: `translate(${x} ${y})` }, box, svg("text", { y: 3.3 }, text));
}

/** Fire, assault and defence, as on a printed counter. @param {Counter} counter */
function printed({ dummy, small_arms: arms, anti_tank: gun, assault, cohesion, armour }) {
  const fire = gun && gun.value >= 0 ? gun : arms;
  return dummy ? "dummy" : `${fire?.value ?? "–"}·${assault}·${cohesion ?? armour?.av}`;
}

/** @param {Piece} piece @param {boolean} isSelected */
function counter(piece, isSelected) {
  const { front, condition, markers } = piece;
  const angle = front && (Math.atan2(front.east * Math.sqrt(3), -front.south) * 180) / Math.PI;
  const looks = [
    "counter",
    piece.isAxis ? "axis" : "allied",
    !piece.counter && "concealed",
    piece.isSpent && "spent",
    isSelected && "selected",
  ];
  const state = condition === "good" ? piece.motion === "moving" && "moving" : condition;
  return svg(
    "g",
    { class: looks.filter(Boolean).join(" "), "data-piece": piece.key },
    svg("title", {}, piece.name),
    angle != null && svg("path", { class: "front", d: "M-6-26l6-8 6 8z", transform: `rotate(${angle})` }),
    svg("rect", { class: "edge", x: -19.5, y: -19, width: 42, height: 42, rx: piece.isOwn ? 4 : 11 }),
    svg("rect", { x: -21, y: -21, width: 42, height: 42, rx: piece.isOwn ? 4 : 11 }),
    svg("text", { y: -10.5 }, piece.label, piece.isSpent && " ✓", piece.carries && " +"),
    svg("path", { class: "symbol", d: SYMBOLS[piece.symbol] ?? BOX }),
    svg("text", { y: 17 }, piece.counter ? printed(piece.counter) : "?"),
    state && tag(state === "moving" ? "plain" : "alarm", state, 0, 26),
    markers.map(({ colour, net, enfilade }, nth) =>
      tag(colour, `${WEAPONS[colour]} ${signed(net)}${enfilade ? " E" : ""}`, 24, -20 + 13 * nth),
    ),
  );
}

/** One counter by itself, off the map. @param {Piece} piece */
export const counterIcon = (piece) =>
  svg(
    "svg",
    { class: "map", viewBox: "-23 -23 46 46", "aria-hidden": "true" },
    counter({ ...piece, motion: "halted", front: null }, false),
  );

/**
 * @param {Piece[]} pieces
 * @param {string | null} selected A piece's key.
 * @param {string | null} fanned The hex whose stack is spread out.
 */
export function counters(pieces, selected, fanned) {
  /** @type {Map<string, Piece[]>} */
  const stacks = new Map();
  for (const piece of pieces) {
    if (piece.hex && (!piece.isAboard || piece.hex === fanned))
      stacks.set(piece.hex, [...(stacks.get(piece.hex) ?? []), piece]);
  }
  const inOrder = [...stacks].sort(([one], [other]) => Number(one === fanned) - Number(other === fanned));
  return inOrder.flatMap(([hex, stack]) => {
    const { x, y } = centreOf(hex);
    const across = Math.min(stack.length, 3);
    const place = (/** @type {number} */ nth) => {
      if (hex !== fanned)
        return { x: x + 4 * (nth - (stack.length - 1) / 2), y: y + 3 - 4 * (nth - (stack.length - 1) / 2) };
      return { x: Math.max(x - 23 * (across - 1), 24) + 46 * (nth % across), y: y + 3 + 48 * Math.floor(nth / across) };
    };
    if (hex !== fanned) stack.sort((one, other) => Number(one.key === selected) - Number(other.key === selected));
    return stack.map((piece, nth) =>
      svg("g", { transform: `translate(${at(place(nth))})` }, counter(piece, piece.key === selected)),
    );
  });
}
