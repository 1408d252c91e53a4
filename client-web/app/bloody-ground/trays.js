// Draws a tray: its front, its ranks, the banner that bears its strength, and its name along the rear.

import { svg } from "../dom.js";
import { badges } from "./art/badges.js";
import { captionOf } from "./art/lettering.js";
import { around, layer, pair, rounded, star, times } from "./art/pen.js";
import { ranks } from "./art/ranks.js";
import { SCALE } from "./projection.js";
import { troopsOf } from "./units.js";

/** @typedef {import("./projection.js").Projection} Projection */
/** @typedef {import("./units.js").Unit} Unit */
/** @typedef {import("./art/labels.js").Box} Box */
/** @typedef {import("./art/badges.js").State} State */

/** The depth of the band along the front. */
const FRONT = 2.4;
const BANNER = { width: 24, height: 16 };
/** The attacker's is swallow-tailed and the defender's is a shield, so that colour is not all that tells them apart. */
const FLAGS = { attacker: "M-10-7H12L8.5 0L12 7H-10Z", defender: "M-10-7.5H10V2Q10 6.5 0 8.5Q-10 6.5-10 2Z" };

/** A tray's exact outline, grown by a margin. @param {string} kind @param {Troops} troops */
function slab(kind, { width, depth }, margin = 0) {
  const [x, y] = [width / SCALE / 2 + margin, depth / SCALE / 2 + margin];
  return svg("rect", { class: kind, x: -x, y: -y, width: 2 * x, height: 2 * y });
}

/** @param {Troops} troops */
function front({ width, depth }) {
  const [x, y] = [width / SCALE / 2, depth / SCALE / 2];
  return svg("path", { class: "van", d: `M${-x} ${-y}H-6L0 ${-y - 5.5}L6 ${-y}H${x}v${FRONT}H${-x}Z` });
}

/** Breaks in the front of light troops, and more in that of skirmishers. @param {Troops} troops */
function gaps({ width, depth, formation }) {
  if (formation === "formed") return [];
  const [x, y, apart] = [width / SCALE / 2, FRONT / 2 - depth / SCALE / 2, formation === "light" ? 13 : 6];
  const gap = (/** @type {number} */ nth) => `M${7 + nth * apart} ${y}h3M${-7 - nth * apart} ${y}h-3`;
  return layer("van-gaps", times(Math.ceil((x - 10) / apart), gap));
}

/** A bare tray. @param {Projection} projection @param {Troops} troops @param {Pose} pose @param {import("../dom.js").Attributes} attributes */
export const outline = (projection, troops, pose, attributes) =>
  svg("g", { ...attributes, transform: projection.placing(pose) }, slab("base", troops), front(troops));

/** @param {Troops} troops @param {Tray} tray @param {Box} box @param {number} upright */
function banner({ keywords }, { side, strength, leader }, box, upright) {
  const isGeneral = keywords.includes("general") || leader === "general";
  const transform = `translate(${pair(box)}) rotate(${upright}) scale(${(box.height / BANNER.height).toFixed(2)})`;
  return svg(
    "g",
    { class: isGeneral ? "standard of-general" : "standard", transform },
    layer("standard-cloth", [FLAGS[side]]),
    layer("standard-staff", side === "attacker" ? ["M-10.3-8V8.5"] : []),
    layer("standard-star", isGeneral ? [star({ x: -11.5, y: -4 }, 5.4)] : []),
    layer("standard-pennon", leader === "captain" ? ["M-11.5-9.5l4.6 5.5-4.6 5.5-4.6-5.5z"] : []),
    svg("text", { x: side === "attacker" ? -0.5 : 0, y: 4 }, String(strength)),
  );
}

/** A tray about its centre, facing up. @param {Troops} troops @param {Tray} tray @param {State[]} states @param {boolean} [isSelected] */
export function trayParts(troops, tray, states, isSelected = false) {
  const [width, depth, { facing }] = [troops.width / SCALE, troops.depth / SCALE, tray.pose];
  const { lines, size } = captionOf(troops, width - 3, depth >= 40);
  const strip = lines.length > 1 ? 17 : Math.min(11, depth * 0.4);
  const area = { x: 0, y: (FRONT - strip) / 2, width: width - 3, height: depth - FRONT - strip };
  const fit = Math.min(1, area.height / BANNER.height, width / BANNER.width);
  const flag = { x: 0, y: area.y, width: BANNER.width * fit, height: BANNER.height * fit };
  const upright = facing > 90 && facing <= 270 ? 180 : 0;
  const lettering = Math.min(size, strip - 0.5);
  const words = lines.map((line, nth) =>
    svg("text", { y: rounded(lettering * (nth + 0.83 - lines.length / 2)) }, line),
  );
  const shadow = pair(around({ x: 0, y: 0 }, 2.2, (140 - facing) / 360));
  return [
    svg("g", { class: "tray-shadow", transform: `translate(${shadow})` }, slab("", troops)),
    isSelected && slab("halo-rim", troops, 1.8),
    isSelected && slab("halo", troops, 1.8),
    slab("base", troops),
    !states.includes("gone") && ranks(troops, tray, area, flag),
    svg("rect", { class: "nameplate", x: -width / 2, y: depth / 2 - strip, width, height: strip }),
    front(troops),
    ...gaps(troops),
    slab("rim", troops),
    svg(
      "g",
      {
        class: "tray-name",
        transform: `translate(0 ${(depth - strip) / 2}) rotate(${upright})`,
        "font-size": rounded(lettering),
      },
      words,
    ),
    banner(troops, tray, flag, upright),
    ...badges(states, area, flag, facing, depth / 2),
  ];
}

/** @param {Tray} tray @param {State[]} states */
export const trayClass = ({ side }, states) => ["troops", side, ...states.map((state) => `is-${state}`)].join(" ");

/** @param {Projection} projection @param {Unit} unit @param {BattleBoard} board @param {boolean} isSelected */
export function tray(projection, { key, troops, tray, pose, isGone }, board, isSelected) {
  const holds = {
    gone: isGone,
    shaken: tray.shaken,
    melee: board.in_melee.includes(key),
    ambush: board.in_ambush.includes(key),
    ordered: board.ordered.includes(key),
    unled: Boolean(board.out_of_reach?.includes(key)),
  };
  const states = /** @type {State[]} */ (Object.keys(holds)).filter((state) => holds[state]);
  return svg(
    "g",
    {
      class: `${trayClass(tray, states)}${isSelected ? " selected" : ""}`,
      "data-piece": key,
      transform: projection.placing(pose),
    },
    trayParts(troops, { ...tray, pose }, states, isSelected),
  );
}

/** The units that are on their way, each where it is to come on. @param {Projection} projection @param {BattleBoard} board @param {BattleSheet} sheet */
export function coming(projection, { away = [] }, sheet) {
  return away.flatMap(({ tray, duty }) => {
    const troops = duty !== "reserve" && troopsOf(sheet, tray);
    const looks = { class: `${trayClass(tray, [])} coming`, transform: projection.placing(tray.pose) };
    return troops ? svg("g", looks, trayParts(troops, tray, [])) : [];
  });
}
