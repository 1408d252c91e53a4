// Asks before an order is given. A refusal stays in the dialog, beside its field, and nothing typed is lost.

import { FieldRefusal, errorText } from "../actions.js";
import { isUnanswered, uuid } from "../api.js";

/** Puts the server's refusal beside a field. For `catch`. @param {string | undefined} field */
export const beside = (field) => (/** @type {unknown} */ failure) =>
  Promise.reject(field && !isUnanswered(failure) ? new FieldRefusal(field, errorText(failure)) : failure);

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {import("../dom.js").Children} body
 * @property {string} yes
 * @property {string} [no]
 * @property {string} [field] The field that a refusal would be about.
 * @property {(values: Record<string, string>) => TournamentOrder | null | Promise<TournamentOrder>} order Null if nothing changes.
 */

/**
 * Resolves to the order's receipt, or to null if none was given.
 * @param {import("./follower.js").Follower} follower
 * @param {Question} question
 * @returns {Promise<Wire["TournamentReceipt"] | null>}
 */
export async function askToGive(follower, { field, order: orderOf, ...dialog }) {
  let receipt = null;
  /** An order whose answer was lost keeps its key, so that a second try cannot apply it twice. @type {Record<string, string>} */
  const keys = {};
  const confirm = async (/** @type {Record<string, string>} */ values) => {
    const order = await orderOf(values);
    if (order) receipt = await follower.give(order, (keys[JSON.stringify(order)] ??= uuid())).catch(beside(field));
  };
  await follower.screen.ask({ no: "Cancel", ...dialog, confirm });
  return receipt;
}
