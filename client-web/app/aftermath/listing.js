// Asks a player whether his finished match may be listed in the archive, and says how that stands.

import { button } from "../controls.js";
import { html } from "../dom.js";
import { seatName } from "../seats.js";

const MEANING = "Anyone can find a listed match by its players' account names, and replay it. Its chat stays private.";

/** @param {Wire["Listing"]} listing @param {boolean} hasAgreed */
function standing({ listed, agreed }, hasAgreed) {
  if (!agreed) return "This match is listed in the archive, as its terms said.";
  if (listed) return "This match is listed in the archive, for as long as all its players agree.";
  if (hasAgreed) return "You have agreed to list this match in the archive. It is listed once all its players have.";
  return agreed.length > 0
    ? "Another player would like to list this match in the archive. That needs your consent."
    : "This match is not in the archive. It is listed only if all its players agree.";
}

/**
 * @param {import("../screen.js").Screen} screen
 * @param {Wire["Listing"]} listing
 * @param {import("../seats.js").Seat[]} own The seats that he answers for, which at one screen are both.
 */
export function listingConsent(screen, listing, own) {
  const hasAgreed = own.every((seat) => listing.agreed?.includes(seatName(seat)));
  const answer = async () => {
    for (const { id, token } of own)
      await screen.call(`matches/${id}/listing`, { token, body: { listed: !hasAgreed } });
  };
  const label = hasAgreed ? "Take my consent back" : "Agree to list it";
  return html(
    "div",
    { class: "listing-consent" },
    html("p", { class: "faint" }, standing(listing, hasAgreed), " ", MEANING),
    listing.agreed && html("p", { class: "row" }, button(label, answer, { "data-key": "consent" })),
  );
}
