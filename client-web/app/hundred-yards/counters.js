// Draws the counters.

import { svg } from "../dom.js";
import { drawBadge } from "./art/badges.js";
import { SILHOUETTES } from "./art/silhouettes.js";
import { SIZE, layOut } from "./art/stacks.js";

/** @typedef {import("./pieces.js").Piece} Piece */

const BOUNDLESS = { width: Infinity, height: Infinity };
/** Where fire, assault and defence are printed. */
const COLUMNS = [-12.5, 0, 12];

/** @param {string} kind */
export const silhouette = (kind, transform = "") =>
  svg("path", { class: "symbol", d: SILHOUETTES[kind] ?? SILHOUETTES.foot, transform: transform || null });

/** Fire, assault and defence, as on a printed counter. @param {Counter | undefined} counter */
function values(counter) {
  if (!counter || counter.dummy) return svg("text", { class: "word", y: 17 }, counter ? "dummy" : "? ? ?");
  const { small_arms: arms, anti_tank: gun, assault, cohesion, armour } = counter;
  const fire = gun && gun.value >= 0 ? gun : arms;
  return [fire?.value, assault, cohesion ?? armour?.av].map((value, nth) =>
    svg("text", { class: "value", x: COLUMNS[nth], y: 18 }, String(value ?? "–").replace("-", "−")),
  );
}

/** A covered counter shows only its top line, so its kind is there too. @param {Piece} piece @param {boolean} isCovered */
function topLine({ label, symbol }, isCovered) {
  const room = isCovered ? 23 : 36;
  const size = Math.min(9, Math.floor((15 * room) / label.length) / 10);
  return [
    svg("text", { class: "name", x: isCovered ? -7.5 : 0, y: -12, "font-size": size }, label),
    isCovered ? silhouette(symbol, "translate(11.5 -15) scale(.44)") : silhouette(symbol, "translate(0 -1.5) scale(.98)"),
  ];
}

/** @param {Piece} piece @param {{isSelected?: boolean, isCovered?: boolean, badges?: SVGElement[]}} [how] */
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
    square("bevel", SIZE - 2),
    topLine(piece, isCovered),
    !isCovered && values(piece.counter),
    badges,
  );
}

/** One counter by itself, off the map. @param {Piece} piece */
export const counterIcon = (piece) =>
  svg("svg", { class: "map", viewBox: "-22.5 -22.5 46 46", "aria-hidden": "true" }, counter(piece));

/**
 * @param {Piece[]} pieces
 * @param {string | null} selected A piece's key.
 * @param {string | null} fanned The hex whose stack is spread out.
 * @param {{width: number, height: number}} extent The map's, within which that stack is kept.
 */
export function counters(pieces, selected, fanned, extent = BOUNDLESS) {
  const { piles, mat, spread } = layOut(pieces, selected, fanned, extent);
  const placed = (/** @type {typeof piles[0]} */ { piece, x, y, depth, badges }) =>
    svg(
      "g",
      { transform: `translate(${x} ${y})`, "data-key": `place of ${piece.key}` },
      counter(piece, {
        isSelected: piece.key === selected,
        isCovered: depth > 0,
        badges: badges.map((badge) => drawBadge(badge, badge.x - x, badge.y - y)),
      }),
    );
  const under = mat ? [svg("rect", { class: "mat", ...mat, x: mat.x - mat.width / 2, y: mat.y - mat.height / 2, rx: 7 })] : [];
  return [...piles.map(placed), ...under, ...spread.map(placed)];
}
