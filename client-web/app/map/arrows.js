// Draws the arrows and pings that players put on a map. The server runs this too, with no DOM.

import { svg } from "../dom.js";

/** @typedef {import("./camera.js").Spot} Spot */

/** In map units. */
const [SHAFT, HEAD_WIDTH, HEAD_LENGTH, PING] = [4, 14, 28, 26];

/** An arrow's outline. A short one has a smaller head. @param {Spot} from @param {Spot} to */
function arrow(from, to) {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(east, south);
  const share = Math.min(1, length / (1.5 * HEAD_LENGTH));
  const [neck, shaft, head] = [length - share * HEAD_LENGTH, share * SHAFT, share * HEAD_WIDTH];
  return svg("path", {
    class: "drawn-arrow",
    d: `M0 ${-shaft}H${neck}V${-head}L${length} 0L${neck} ${head}V${shaft}H0z`,
    transform: `translate(${from.x} ${from.y}) rotate(${(Math.atan2(south, east) * 180) / Math.PI})`,
  });
}

/** @param {Spot} spot */
function ping({ x, y }) {
  const ring = (/** @type {string} */ look) => svg("circle", { class: look, cx: x, cy: y, r: PING });
  return svg("g", {}, ring("ping-casing"), ring("ping"));
}

/** @param {Wire["Arrow"][]} arrows @param {(place: string) => Spot} spotOf */
export const drawArrows = (arrows, spotOf) =>
  arrows.map(({ from, to }) => (to && to !== from ? arrow(spotOf(from), spotOf(to)) : ping(spotOf(from))));
