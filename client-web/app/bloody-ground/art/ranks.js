// The troops on a tray, seen from above and facing up. They stand in the ranks that the rules count.

import { svg } from "../../dom.js";
import { INCH, clamp } from "../geometry.js";
import { layer, moved, noise, stamped, times } from "./pen.js";

/** @typedef {import("./labels.js").Box} Box */

// Each mark is relative path data, drawn from a man's head.
const SHOULDERS = "m-3.3 .9a3.3 2.1 0 0 1 6.6 0a3.3 1.7 0 0 1-6.6 0";
const HEAD = "m-1.6 0a1.6 1.6 0 0 1 3.2 0a1.6 1.6 0 0 1-3.2 0";
const HORSE =
  "m0-9.6q.8 0 1.2 2.5l.5 .5-.8 .2q0 1.4 .9 2.4t.4 3.4q.8 2.5 .2 4.5-.5 1.6-2.4 1.6t-2.4-1.6q-.6-2 .2-4.5-.5-2.4 .4-3.4t.9-2.4l-.8-.2 .5-.5q.4-2.5 1.2-2.5z";
const MANE_AND_TAIL = "m0-6.4v3.6m0 7.6q.6 1.4-.2 2.8";
const SHIELD = "m-3.9-1.5q.8-3.1 5-1.7q-1.9 .5-2.6 .9t-2.4 .8z";

/** @type {Record<string, string>} */
const WEAPONS = {
  swords: "m2.8-.8l1-3.6m-1.7 2.2l2 .6",
  spears: "m2.3 2l1.1-10m0 0l-.5 1.4h.7z",
  pikes: "m2.3 2l.7-14m0 0l-.5 1.4h.7z",
  engines: "m3.5 4v-11h2.2v11zm-1.6-4.5v3.4m5.4-3.4v3.4",
  lances: "m2.9 2.5l.8-10.5",
  bows: "m-3.4-2q3.4-4 6.8 0m-3.4 0v-3.8",
  crossbows: "m0-1.5v-4.5m-3 2q3-2 6 0",
  javelins: "m2.6 3l1.4-8.5",
  slings: "m2.8-.5l1.4-3a1.1 1.1 0 1 1 .1 0",
};

/** What a unit is shown carrying. @param {Troops} troops */
export function weaponOf({ missile, mounted, keywords }) {
  if (keywords.includes("engine")) return "engines";
  if (keywords.includes("pikes")) return "pikes";
  if (keywords.includes("spears")) return "spears";
  if (!missile) return mounted ? "lances" : "swords";
  if (/sling/i.test(missile.name)) return "slings";
  if (/crossbow/i.test(missile.name)) return "crossbows";
  return /bow/i.test(missile.name) || missile.range > 8 * INCH ? "bows" : "javelins";
}

/** What a unit rides, or else "foot". @param {Troops} troops */
export const mountOf = ({ mounted, keywords }) =>
  keywords.find((keyword) => ["elephants", "chariots"].includes(keyword)) ?? (mounted ? "horse" : "foot");

/** @type {Record<string, string>} */
const MOUNTS = {
  horse: HORSE,
  chariots: `${HORSE}m-3.2 10.4h6.4v4.4h-6.4zm-.7 0v4.4m7.8-4.4v4.4`,
  elephants:
    "m0-10.5q.7 0 .7 2.6q1.3 .2 1.5 1.2q1.9-.4 1.7 1.6-.2 1.2-1.3 1.3q1.2 1.4 1.1 4.6-.1 4.6-3.7 4.6t-3.7-4.6q-.1-3.2 1.1-4.6-1.1-.1-1.3-1.3-.2-2 1.7-1.6q.2-1 1.5-1.2q0-2.6 .7-2.6z",
};

/** The room that one figure takes, at its usual size. */
const [FOOT, MOUNTED] = [
  { width: 7.6, height: 7.4 },
  { width: 7.6, height: 15.5 },
];
/** Bounds on a tray's figures. One with room for more has larger ones. */
const [MOST_FILES, MOST_RANKS] = [15, 4];

/**
 * Close ranks, clear of the banner. Each place has the strength at which it is left empty.
 * @param {Troops} troops @param {Box} area @param {Box} banner
 */
function closeOrder({ width, strength, mounted }, area, banner) {
  const figure = mounted ? MOUNTED : FOOT;
  const most = clamp(Math.round(area.height / figure.height), 1, MOST_RANKS);
  const abreast = Math.max(Math.floor(width / INCH), strength / most);
  const ranks = Math.ceil(strength / abreast);
  const snug = area.height / ranks / figure.height;
  const size = Math.min(snug, area.width / figure.width / 2.1, clamp(snug / 1.55, 1, 2));
  const files = Math.min(MOST_FILES, Math.floor(area.width / figure.width / Math.max(1, size)));
  const pitch = figure.height * Math.min(snug, 1.55 * size);
  const rank = (/** @type {number} */ nth) => {
    const y = area.y - area.height / 2 + pitch * (nth + 0.5);
    const lane = 2 * Math.abs(y - banner.y) < banner.height + (size * figure.height) / 2 ? banner.width : 0;
    const wing = (area.width - lane) / 2;
    const count = Math.floor((files * wing) / area.width + 0.3);
    return times(2 * count, (file) => ({
      x: (file % 2 ? 1 : -1) * (lane / 2 + (wing * (Math.floor(file / 2) + 0.5)) / count),
      y,
      emptyAt: abreast * (nth + file / (2 * count)),
    }));
  };
  return { size, places: times(ranks, rank).flat() };
}

/** Open order: staggered on each side of the banner, and ragged for skirmishers. @param {Troops} troops @param {Box} area @param {Box} banner */
function openOrder({ id, strength, mounted, formation }, area, banner) {
  const [figure, random, wing] = [mounted ? MOUNTED : FOOT, noise(id), (area.width - banner.width) / 2];
  if (wing < figure.width) return null;
  const size = clamp(area.height / figure.height / 1.4, 0.8, 1.25);
  const lines = clamp(Math.floor(area.height / figure.height / 3), 1, MOST_RANKS / 2);
  const depth = area.height / lines;
  const count = Math.min(Math.ceil(strength / 2 / lines), Math.floor(wing / (mounted ? 8 : 5.5)));
  const [slack, disorder] = [Math.max(0, depth - figure.height * size * 1.25), formation === "light" ? 0.1 : 0.4];
  const places = times(2 * count * lines, (nth) => {
    const [line, file] = [Math.floor(nth / 2 / count), Math.floor(nth / 2) % count];
    const middle = area.y - area.height / 2 + depth * (line + 0.5);
    return {
      x: (nth % 2 ? 1 : -1) * (banner.width / 2 + 3 + ((wing - 7) * (file + 0.3)) / (count - 0.4)),
      y: middle + Math.min(slack, depth / 1.8) * (file % 2 ? 1 : -1) * (0.45 - disorder * random()),
      emptyAt: (strength * nth) / (2 * count * lines),
    };
  });
  return { size, places };
}

/** @param {Troops} troops @param {Tray} tray @param {Box} area @param {Box} banner */
export function ranks(troops, { strength, shaken }, area, banner) {
  const isFormed = troops.formation === "formed";
  const { size, places } = (!isFormed && openOrder(troops, area, banner)) || closeOrder(troops, area, banner);
  const random = noise(troops.id);
  const stumble = () => (shaken ? 3.6 * (random() - 0.5) : 0);
  const spotsOf = (/** @type {typeof places} */ some) =>
    some.map(({ x, y }) => moved({ x: x / size, y: y / size + (troops.mounted ? 1 : 1.4) }, stumble(), stumble()));
  const men = spotsOf(places.filter(({ emptyAt }) => emptyAt < strength));
  const fallen = spotsOf(places.filter(({ emptyAt }) => emptyAt >= strength && emptyAt < troops.strength));
  const [weapon, mount] = [weaponOf(troops), mountOf(troops)];
  const hasShields = !troops.mounted && ["swords", "spears", "javelins"].includes(weapon);
  return svg(
    "g",
    { class: "rank-and-file", transform: `scale(${size.toFixed(3)})` },
    layer("fallen", stamped(fallen, "m-1.2-1.2l2.4 2.4m0-2.4l-2.4 2.4")),
    layer(`mounts ${mount}`, troops.mounted ? stamped(men, MOUNTS[mount]) : []),
    layer("manes", mount === "horse" ? stamped(men, MANE_AND_TAIL) : []),
    layer("shoulders", stamped(men, SHOULDERS)),
    layer("heads", stamped(men, HEAD)),
    layer("weapons", stamped(men, WEAPONS[weapon])),
    layer("shields", hasShields ? stamped(men, SHIELD) : []),
  );
}
