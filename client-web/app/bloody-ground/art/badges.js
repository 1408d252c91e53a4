// The round badges that tell a unit's states. They sit on its own tray, so that they never meet another's.

import { svg } from "../../dom.js";
import { layer, oval, pair, times } from "./pen.js";

/** @typedef {import("./labels.js").Box} Box */

/** Each state's sign, about the origin. */
const SIGNS = {
  shaken: "M0-3.6v4.2M0 3.5v.1",
  melee: "M-3.4-3.4L3.3 3.3M3.4-3.4L-3.3 3.3M.8 3L3 .8M-.8 3L-3 .8",
  ambush: "M-4-1.5Q0 3 4-1.5M0 .8v2.4M-2.5 0l-1.2 2M2.5 0l1.2 2",
  gone: "M-2.2-1.8a2.2 2.2 0 1 1 3.2 2Q0 .7 0 1.5M0 3.8v.1",
  unled: "M-1.8 4V-4L3.2-2.2L-1.8-.4M-4 2.6L4-.2",
  ordered: "M-3.2 .3l2.2 2.4L3.3-2.5",
};
const WIDTH = 13;

/** @typedef {keyof typeof SIGNS} State */

/** @param {State} state @param {string} transform */
export const badge = (state, transform) =>
  svg(
    "g",
    { class: `state-${state}`, transform },
    layer("state-disc", [oval({ x: 0, y: 0 }, WIDTH / 2 - 0.5)]),
    layer("state-sign", [SIGNS[state]]),
  );

/**
 * Upright badges, from the rear corners of an area, where the ranks empty first, clear of the banner.
 * @param {State[]} states @param {Box} area @param {Box} banner @param {number} facing
 * @param {number} rear Where the tray ends. One too small for its badges trails them behind it.
 */
export function badges(states, area, banner, facing, rear) {
  const [columns, rows] = [area.width, area.height].map((length) => Math.max(1, Math.floor(length / WIDTH)));
  const spot = (/** @type {number} */ nth) => ({
    x: (nth % 2 ? -1 : 1) * ((area.width - WIDTH) / 2 - WIDTH * Math.floor((nth % columns) / 2)),
    y: area.y + (area.height - WIDTH) / 2 - WIDTH * Math.floor(nth / columns),
  });
  const clear = times(states.length && columns * rows, spot).filter(
    ({ x, y }) => 2 * Math.abs(x) >= banner.width + WIDTH || 2 * Math.abs(y - banner.y) >= banner.height + WIDTH,
  );
  return states.map((state, nth) => {
    const at = clear.at(nth) ?? { x: WIDTH * (nth - (clear.length + states.length - 1) / 2), y: rear + WIDTH / 2 };
    return badge(state, `translate(${pair(at)}) rotate(${-facing})`);
  });
}
