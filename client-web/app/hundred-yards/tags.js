// Draws the words that lie over the map: dice, notes, and the names of what is under the counters.

import { svg } from "../dom.js";
import { WEAPONS } from "./art/badges.js";
import { Space } from "./art/space.js";
import { footOf } from "./art/stacks.js";
import { centreOf } from "./geometry.js";
import { signed } from "./sheet.js";

/** Each tag's look and text. @typedef {[string, string][]} Line */

const HEIGHT = 14;
/** How far south of an empty hex's centre its first line begins. */
const FIRST_LINE = 14;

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
 * What lies over the counters. Each line is under its hex's stack, or as far below that as it takes to find room.
 * @param {Board} board @param {Fact[]} facts @param {Record<string, string>} notes
 * @param {{width: number, height: number}} extent The map's, within which they are kept.
 */
export function labels(
  { units, contacts, bursts, wrecks, last_seen: marks },
  facts,
  notes,
  extent = { width: Infinity, height: Infinity },
) {
  const space = new Space();
  const standing = [...units.filter(({ aboard }) => !aboard), ...contacts];
  const under = (/** @type {string} */ hex, /** @type {Line} */ ...line) => {
    const [centre, width] = [centreOf(hex), lengthOf(line)];
    const count = standing.filter((piece) => piece.hex === hex).length;
    const x = Math.max(width / 2, Math.min(centre.x, extent.width - width / 2));
    const first = Math.round(centre.y + (count > 0 ? footOf(count) : FIRST_LINE)) + HEIGHT / 2;
    const below = Array.from({ length: 16 }, (_, nth) => first + HEIGHT * nth);
    const rows = [...below, ...below.map((y) => Math.round(2 * centre.y) - y)].filter(
      (y) => y + HEIGHT / 2 <= extent.height,
    );
    return tags(line, x, space.claim(rows.map((y) => ({ x, y, width, height: HEIGHT }))).y);
  };
  const dice = (/** @type {Fact} */ fact) =>
    fact.type === "resolved"
      ? [
          ...fact.rolls.map((roll) => under(fact.hex, ...rollLine(roll))),
          under(fact.hex, fact.effect === "none" ? ["plain", "no effect"] : ["alarm", fact.effect]),
        ]
      : [];
  return [
    ...facts.flatMap(dice),
    ...bursts.map(({ hex, smoke, net }) => under(hex, smoke ? ["plain", "smoke"] : ["red", `M ${signed(net)}`])),
    ...wrecks.map(({ hex, unit }) => under(hex, ["lost", unit])),
    ...marks.map(({ contact, turn }) =>
      under(contact.hex, ["last-seen", `${contact.unit ?? `?${contact.id}`}, turn ${turn}`]),
    ),
    ...Object.entries(notes).map(([hex, note]) => under(hex, ["note", note])),
  ];
}
