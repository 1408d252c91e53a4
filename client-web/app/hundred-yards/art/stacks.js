// Lays counters out in stacks, and finds each badge a place where it covers nothing.

import { centreOf } from "../geometry.js";
import { badgesOf } from "./badges.js";
import { Space, within } from "./space.js";

/** @typedef {import("../pieces.js").Piece} Piece */
/** @typedef {import("../geometry.js").Extent} Extent */
/** @typedef {import("./space.js").Box} Box */
/** @typedef {import("./badges.js").Badge} Badge */
/** A counter's place. `depth` is how many of its stack lie on it. @typedef {Box & {piece: Piece, depth: number, markers: Wire["Marker"][]}} Place */

export const SIZE = 42;
/** How far each counter of a stack is from the one under it, which leaves that one's top line in sight. */
const FAN = { east: 2, south: 11 };
/** A stack lies a little south of its hex's centre, clear of the name. */
const DROP = 2;
/** A spread stack has up to this many in a row, this far apart, and further if they have badges. */
const SPREAD = { across: 3, gap: 6, gutter: 34 };

/** The room that a stack takes, with a badge on each side. @param {string} hex @param {number} count @returns {Box} */
export const boxOf = (hex, count) => ({
  x: centreOf(hex).x,
  y: Math.round(centreOf(hex).y) + DROP,
  width: SIZE + SPREAD.gutter,
  height: SIZE + FAN.south * (count - 1),
});

/** @param {string} hex @param {Piece[]} stack @returns {Place[]} */
function piled(hex, stack) {
  const { x, y } = centreOf(hex);
  return stack.map((piece, nth) => {
    const [step, above] = [nth - (stack.length - 1) / 2, stack.slice(nth + 1)];
    // A marker that lies on several of a stack is shown once.
    const markers = piece.markers.filter((marker) => !above.some((other) => other.markers.includes(marker)));
    const centre = { x: x + FAN.east * step, y: Math.round(y) + DROP + FAN.south * step };
    return { ...centre, width: SIZE, height: SIZE, piece, depth: above.length, markers };
  });
}

/** A stack side by side on a mat, which stays on the map. @param {string} hex @param {Piece[]} stack @param {Extent} extent */
function spread(hex, stack, extent) {
  const hasBadges = stack.some((piece) => badgesOf(piece, piece.markers).length > 0);
  const [pitch, rise] = [SIZE + (hasBadges ? SPREAD.gutter : SPREAD.gap), SIZE + SPREAD.gap * (hasBadges ? 3 : 1)];
  const across = Math.ceil(stack.length / Math.ceil(stack.length / SPREAD.across));
  const [width, height] = [pitch * across + SPREAD.gap, rise * Math.ceil(stack.length / across) + SPREAD.gap];
  const [x, y] = [within(centreOf(hex).x, width, extent.width), within(centreOf(hex).y, height, extent.height)];
  const places = stack.map((piece, nth) => ({
    x: x + pitch * ((nth % across) - (across - 1) / 2),
    y: y + (SPREAD.gap - height) / 2 + rise * (Math.floor(nth / across) + 0.5),
    width: SIZE,
    height: SIZE,
    piece,
    depth: 0,
    markers: piece.markers,
  }));
  return { mat: { x, y, width, height }, places };
}

/**
 * The spots beside a counter, best first. `hand` is 1 on the side that a badge prefers.
 * @param {number} inSight How far down the counter a badge can go and still be beside it.
 */
function spotsBeside(inSight) {
  const spots = [1, -1].flatMap((hand) =>
    [0, 2, 4, 14, 17, 28, 34, 51].flatMap((out) =>
      [0, 1, 2, 3, 4, 5, 6, -2, -4].map((halfRows) => ({ hand, out, down: (halfRows * FAN.south) / 2 })),
    ),
  );
  const cost = (/** @type {typeof spots[0]} */ { hand, out, down }) =>
    2 * out + 6 * Math.max(-down, down - inSight, 0) + down / 8 + (hand < 0 ? 12 : 0);
  return spots.sort((one, other) => cost(one) - cost(other));
}

const SPOTS = { covered: spotsBeside(0), onTop: spotsBeside(2.5 * FAN.south) };

/** Where a badge could lie, best first. @param {Badge} badge @param {Place} place @returns {Iterable<Box>} */
function* placesFor({ width, height, side, bearing }, { x, y, depth }) {
  if (bearing !== undefined && depth === 0) {
    const [east, south] = [Math.cos(bearing), Math.sin(bearing)];
    const reach = ((SIZE + width) / 2 + 0.5) / Math.max(Math.abs(east), Math.abs(south));
    yield { x: x + Math.round(east * reach), y: y + Math.round(south * reach), width, height };
  }
  for (const { hand, out, down } of depth > 0 ? SPOTS.covered : SPOTS.onTop)
    yield { x: x + side * hand * ((SIZE + width) / 2 + out), y: y + (height - SIZE) / 2 + down, width, height };
}

/** Covered counters choose first, since only one row is theirs. @param {Place[]} places */
function withBadges(places) {
  const space = new Space(places);
  const laid = places.map((place) => ({ ...place, badges: /** @type {(Badge & Box)[]} */ ([]) }));
  for (const place of [...laid].sort((one, other) => other.depth - one.depth)) {
    for (const badge of badgesOf(place.piece, place.markers))
      place.badges.push({ ...badge, ...space.claim(placesFor(badge, place)) });
  }
  return laid;
}

/**
 * @param {Piece[]} pieces
 * @param {string | null} selected A piece's key. It comes to the top of its stack.
 * @param {string | null} fanned The hex whose stack is spread out, with its passengers.
 * @param {Extent} extent
 */
export function layOut(pieces, selected, fanned, extent) {
  /** @type {Map<string, Piece[]>} */
  const stacks = new Map();
  for (const piece of [...pieces].sort((one, other) => Number(one.key === selected) - Number(other.key === selected))) {
    if (piece.hex && piece.hex !== fanned && !piece.isAboard)
      stacks.set(piece.hex, [...(stacks.get(piece.hex) ?? []), piece]);
  }
  // From north to south, so that a tall stack hides no neighbour's top line.
  const piles = [...stacks].flatMap(([hex, stack]) => piled(hex, stack)).sort((one, other) => one.y - other.y);
  const opened = fanned ? pieces.filter(({ hex }) => hex === fanned) : [];
  const { mat, places } = fanned && opened.length > 0 ? spread(fanned, opened, extent) : { mat: null, places: [] };
  return { piles: withBadges(piles), mat, spread: withBadges(places) };
}
