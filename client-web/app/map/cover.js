// Draws the ground that fire orders cover.

import { svg } from "../dom.js";

/**
 * One path for each stance, so that ground which two orders cover is no darker.
 * @param {Wire["Cover"][]} cover
 * @param {(place: string, stance: string) => string} outline
 */
export function covered(cover, outline) {
  return ["cover", "watch"].map((stance) => {
    const places = new Set(cover.filter((it) => it.stance === stance).flatMap(({ places }) => places));
    return svg("path", {
      class: `covered ${stance}`,
      d: Array.from(places, (place) => outline(place, stance)).join(""),
    });
  });
}
