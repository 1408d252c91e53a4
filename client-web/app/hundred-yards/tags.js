// Draws the words that lie over the map: dice, notes, and the names of what is under the counters.

import { svg } from "../dom.js";
import { WEAPONS } from "./art/badges.js";
import { layer } from "./art/pen.js";
import { Space, clamped, overlap, within } from "./art/space.js";
import { SIZE, boxOf } from "./art/stacks.js";
import { at, centreOf } from "./geometry.js";
import { signed } from "./sheet.js";

/** @typedef {import("./geometry.js").Extent} Extent */
/** Each tag's look and text. @typedef {[string, string][]} Line */

const HEIGHT = 14;
/** The size of a mark that lies in a hex with no counter. */
const MARK = 28;
/** East and south of a hex, in the order that they are tried. */
// prettier-ignore
const SIDES = [[0, 1], [0, -1], [1, 0], [-1, 0]];

/** @param {string} text */
const widthOf = (text) => Math.round(8 + 5.8 * text.length);

/** @param {Line} line */
const lengthOf = (line) => line.reduce((sum, [, text]) => sum + widthOf(text), 0);

/** Tags end to end, about a point. @param {Line} line @param {number} x @param {number} y */
export function tags(line, x, y) {
  const tag = (/** @type {Line[0]} */ [look, text], /** @type {number} */ nth) => {
    const width = widthOf(text);
    const middle = x - lengthOf(line) / 2 + lengthOf(line.slice(0, nth)) + width / 2;
    const box = svg("rect", { x: -width / 2, y: -6.5, width, height: 13, rx: 3 });
    return svg(
      "g",
      { class: `tag ${look}`, transform: `translate(${middle} ${y})` },
      box,
      svg("text", { y: 3.4 }, text),
    );
  };
  return line.length > 1 ? svg("g", { class: "roll" }, line.map(tag)) : tag(line[0], 0);
}

/** The marker, its die, and their total with what that had to beat. @param {Omit<Wire["FireRoll"], "enfilade">} roll @returns {Line} */
export function rollLine({ colour, net, die, leader, against }) {
  const sum = [
    leader && signed(leader),
    "=",
    String(die + net + leader).replace("-", "−"),
    against != null && `v ${against}`,
  ];
  return [
    [colour, `${WEAPONS[colour]} ${signed(net)}`],
    ["die", String(die)],
    ["plain", sum.filter(Boolean).join(" ")],
  ];
}

/**
 * Gives a function that writes lines by a hex, where they cover no others and, if there is such a place, no counter.
 * @param {Board} board @param {Extent} extent The map's, within which they are kept.
 */
function writerOn({ units, contacts }, extent) {
  const space = new Space();
  const hexes = [...units.filter(({ aboard }) => !aboard), ...contacts].flatMap(({ hex }) => hex ?? []);
  const stacks = new Map(hexes.map((hex) => [hex, boxOf(hex, hexes.filter((other) => other === hex).length)]));
  return (/** @type {string} */ hex, /** @type {Line[]} */ ...lines) => {
    const [width, height] = [Math.max(...lines.map(lengthOf)), HEIGHT * lines.length];
    const own = stacks.get(hex) ?? { ...centreOf(hex), width: MARK, height: MARK };
    const [wide, high] = [(own.width + width) / 2 + 1, (own.height + height) / 2 + 1];
    const ring = (/** @type {number} */ out) =>
      SIDES.map(([east, south]) => ({
        x: within(own.x + east * (wide + out), width, extent.width),
        y: within(own.y + south * (high + out), height, extent.height),
        width,
        height,
      }));
    const places = [0, 1, 2, 3, 4, 6, 8].flatMap((nth) => ring(HEIGHT * nth));
    const clear = places
      .slice(0, 3 * SIDES.length)
      .filter((place) => ![...stacks.values()].some((box) => overlap(box, place)));
    const { x, y } = space.claim([...clear, ...places]);
    const isAway = Math.abs(x - own.x) > 1 || Math.abs(y - own.y - high) > 1;
    const edge = {
      x: own.x + clamped(x - own.x, Math.min(own.width, SIZE) / 2),
      y: own.y + clamped(y - own.y, own.height / 2),
    };
    const pin = isAway ? [`M${x} ${y} ${at(edge)}`] : [];
    const rows = lines.map((line, nth) => tags(line, x, y + HEIGHT * (nth + 0.5) - height / 2));
    return svg("g", { class: "caption" }, layer("pin-rim", pin), layer("pin", pin), rows);
  };
}

/** The names of what lies under the counters. @param {Board} board @param {Extent} extent */
export function captions(board, extent, write = writerOn(board, extent)) {
  const nameOf = (/** @type {Wire["Contact"]} */ { unit, id }) => unit ?? `?${id}`;
  return [
    ...board.bursts.map(({ hex, smoke, net }) =>
      write(hex, [smoke ? ["plain", "smoke"] : ["red", `M ${signed(net)}`]]),
    ),
    ...board.wrecks.map(({ hex, unit }) => write(hex, [["lost", unit]])),
    ...board.last_seen.map(({ contact, turn }) =>
      write(contact.hex, [["last-seen", `${nameOf(contact)}, turn ${turn}`]]),
    ),
  ];
}

/** What lies over the counters. @param {Board} board @param {Fact[]} facts @param {Record<string, string>} notes @param {Extent} extent */
export function labels(board, facts, notes, extent) {
  const write = writerOn(board, extent);
  // The captions are in a lower layer, but their room is taken all the same.
  captions(board, extent, write);
  const dice = (/** @type {Fact} */ fact) =>
    fact.type === "resolved"
      ? write(fact.hex, ...fact.rolls.map(rollLine), [
          fact.effect === "none" ? ["plain", "no effect"] : ["alarm", fact.effect],
        ])
      : [];
  return [...facts.flatMap(dice), ...Object.entries(notes).map(([hex, note]) => write(hex, [["note", note]]))];
}
