// Draws the counters.

import { svg } from "../dom.js";
import { drawBadge } from "./art/badges.js";
import { layer, line } from "./art/pen.js";
import { SILHOUETTES } from "./art/silhouettes.js";
import { SIZE, layOut } from "./art/stacks.js";

/** @typedef {import("./pieces.js").Piece} Piece */
/** @typedef {import("./geometry.js").Point} Point */

/** @param {string} kind @param {string} transform */
export const silhouette = (kind, transform) =>
  svg("path", { class: "symbol", d: SILHOUETTES[kind] ?? SILHOUETTES.foot, transform });

/** Fire, assault and defence, as on a printed counter. @param {Counter | undefined} counter */
function values(counter) {
  if (!counter || counter.dummy) return counter ? "dummy" : "?";
  const { small_arms: arms, anti_tank: gun, assault, cohesion, armour } = counter;
  const fire = gun && gun.value >= 0 ? gun : arms;
  const shown = [fire?.value, assault, cohesion ?? armour?.av].filter((value) => value != null);
  return shown.join("·").replace("-", "−");
}

/** Text that shrinks to fit its room, even in the monospace of mails. @param {string} text @param {{x: number, y: number, room: number, size: number}} place */
const printed = (text, { x, y, room, size }) =>
  svg(
    "text",
    { class: "print", x, y, "font-size": Math.min(size, Math.floor((16.5 * room) / text.length) / 10) },
    text,
  );

/** A covered counter shows only its top line, so its kind moves there. @param {Piece} piece @param {boolean} isCovered */
const face = ({ label, symbol, counter, isOwn }, isCovered) =>
  isCovered
    ? [printed(label, { x: -7.5, y: -12, room: 21, size: 9 }), silhouette(symbol, "translate(11.5 -15) scale(.44)")]
    : [
        printed(label, { x: 0, y: -12, room: 32, size: 9 }),
        silhouette(symbol, "translate(0 -2.2) scale(.92)"),
        svg("path", {
          class: "strip",
          d: isOwn ? "M-20 7.5h40V18q0 2-2 2h-36q-2 0-2-2z" : "M-20 7.5h40V12a8 8 0 0 1-8 8h-24a8 8 0 0 1-8-8z",
        }),
        printed(values(counter), { x: 0, y: counter?.dummy ? 16.5 : 18, room: 36, size: counter?.dummy ? 9 : 12 }),
      ];

/** @param {Piece} piece @param {{isSelected?: boolean, isCovered?: boolean, badges?: (SVGElement | false)[]}} [how] */
function counter(piece, { isSelected = false, isCovered = false, badges = [] } = {}) {
  const looks = [
    "counter",
    piece.isAxis ? "axis" : "allied",
    !piece.counter && "concealed",
    piece.counter?.dummy && "dummy",
    piece.isSpent && "spent",
    isSelected && "selected",
  ];
  const square = (/** @type {string} */ look, /** @type {number} */ size, shift = 0) => {
    const [corner, rx] = [shift - size / 2, (piece.isOwn ? 3 : 9) + (size - SIZE) / 2];
    return svg("rect", { class: look, x: corner, y: corner, width: size, height: size, rx });
  };
  return svg(
    "g",
    { class: looks.filter(Boolean).join(" "), "data-piece": piece.key },
    svg("title", {}, piece.name),
    isSelected ? [square("halo-rim", SIZE + 4), square("halo", SIZE + 4)] : square("edge", SIZE, 1.8),
    square("face", SIZE),
    face(piece, isCovered),
    square("bevel", SIZE - 2),
    badges,
  );
}

/** Badges, each pinned to its counter so that it is not taken for a neighbour's. @param {(import("./art/badges.js").Badge & Point)[]} badges @param {boolean} isCovered */
function pinned(badges, isCovered) {
  const [top, foot] = [-15.5, isCovered ? -15.5 : 15.5];
  const pins = badges
    .filter(({ bearing }) => bearing === undefined || isCovered)
    .map(({ x, y }) =>
      line([
        { x, y },
        { x: Math.sign(x) * (SIZE / 2 - 1), y: Math.max(top, Math.min(y, foot)) },
      ]),
    );
  return [layer("pin-rim", pins), layer("pin", pins), ...badges.map((badge) => drawBadge(badge, badge.x, badge.y))];
}

/** One counter by itself, off the map. @param {Piece} piece */
export const counterIcon = (piece) =>
  svg("svg", { class: "map", viewBox: "-22.5 -22.5 46 46", "aria-hidden": "true" }, counter(piece));

/**
 * @param {Piece[]} pieces
 * @param {string | null} selected A piece's key.
 * @param {string | null} fanned The hex whose stack is spread out.
 * @param {import("./geometry.js").Extent} extent The map's, within which that stack is kept.
 */
export function counters(pieces, selected, fanned, extent) {
  const { piles, mat, spread } = layOut(pieces, selected, fanned, extent);
  const placed = (/** @type {typeof piles[0]} */ { piece, x, y, depth, badges }) =>
    svg(
      "g",
      { transform: `translate(${x} ${y})`, "data-key": `place of ${piece.key}` },
      counter(piece, {
        isSelected: piece.key === selected,
        isCovered: depth > 0,
        badges: pinned(
          badges.map((badge) => ({ ...badge, x: badge.x - x, y: badge.y - y })),
          depth > 0,
        ),
      }),
    );
  const under = mat
    ? [svg("rect", { class: "mat", ...mat, x: mat.x - mat.width / 2, y: mat.y - mat.height / 2, rx: 7 })]
    : [];
  return [...piles.map(placed), ...under, ...spread.map(placed)];
}
