// The form that starts a match. Each scenario's choices are its own, and last as long as the tab.

import { asAccount } from "../account/session.js";
import { FieldRefusal } from "../actions.js";
import { ApiError, call } from "../api.js";
import { fill, slot } from "../dom.js";
import { form } from "../forms.js";
import { amendSeat, goToSeat, takeSeat } from "../seats.js";
import { DEFAULTS, fieldsFor, requestFor } from "./terms.js";

/** @typedef {import("./terms.js").Playable} Playable */
/** @typedef {import("./terms.js").Choices} Choices */

/** The typed field that each code of refusal is about, if that field is on show. @type {Record<string, string>} */
const FIELD_AT_FAULT = { "not-found": "name", malformed: "custom" };

/** Makes the match, and gives the seat to go to. @param {Choices} choices @param {Playable} playable */
async function create(choices, playable) {
  const { title, source } = await playable.read();
  const [request, isShared] = [{ ...requestFor(choices, playable), source }, choices.opponent === "screen"];
  // An account holds one seat of a match, so two players at one screen are guests.
  const seat = await asAccount((token) => takeSeat("matches", request, title, isShared ? undefined : token));
  const all = isShared ? [seat, await takeSeat("join", { invite: seat.invite }, title)] : [seat];
  // The match is made by now, so the file's name will do if its title cannot be fetched.
  const titled = source && (await call(`matches/${seat.id}/scenario`).catch(() => null));
  if (titled) for (const held of all) amendSeat(held, { title: titled.title });
  return isShared ? { id: seat.id, role: /** @type {const} */ ("hot-seat") } : seat;
}

/** @param {import("../screen.js").Screen} screen @param {Playable} playable */
export function newMatchForm(screen, playable) {
  const key = `defilade.terms.${playable.id ?? playable.keptAs ?? ""}`;
  /** @type {Choices} */
  const choices = { ...DEFAULTS, ...JSON.parse(sessionStorage.getItem(key) ?? "{}") };
  const input = (/** @type {Event & {target: HTMLInputElement}} */ { target }) => {
    choices[target.name] = target.type === "checkbox" ? target.checked : target.value;
    sessionStorage.setItem(key, JSON.stringify(choices));
    fill(fields, fieldsFor(choices, playable));
  };
  const fields = slot("div", { class: "terms", input }, fieldsFor(choices, playable));
  const play = async () => {
    try {
      await goToSeat(screen, await create({ ...choices }, playable));
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      const typed = fields.querySelector(`[name="${FIELD_AT_FAULT[failure.code]}"]`);
      throw typed instanceof HTMLElement ? new FieldRefusal(typed, failure.message) : failure;
    }
  };
  return form([fields], "Play", play);
}
