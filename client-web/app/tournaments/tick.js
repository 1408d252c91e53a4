// A checkbox that gives an order.

import { act } from "../actions.js";
import { checkbox } from "../forms.js";

/**
 * It changes only when the screen is redrawn, so it never shows what the server has not taken.
 * @param {Parameters<typeof checkbox>[0]} words
 * @param {boolean} checked
 * @param {() => unknown} toggle
 */
export function tick(words, checked, toggle) {
  const click = (/** @type {MouseEvent & {currentTarget: HTMLInputElement}} */ event) => {
    event.preventDefault();
    act(event.currentTarget.closest("label") ?? event.currentTarget, toggle);
  };
  return checkbox(words, { checked, click });
}
