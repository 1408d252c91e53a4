// Bidding for the sides.

import { field } from "../forms.js";

const HIGHEST_BID = 500;

export const HOW_BIDS_WORK =
  "Both bids are sealed. The higher one attacks, and gives up that many victory points. Bid below 0 to ask for points. A tie is drawn by lot.";

/** @param {string} value */
export const bidField = (value) =>
  field("Your bid, in victory points", { name: "bid", type: "number", min: -HIGHEST_BID, max: HIGHEST_BID, value });
