// Clocks that count down between two views.

import { fill, html } from "../dom.js";
import { formatDuration } from "../time.js";

/** @param {number} left In milliseconds. @param {number | null} at When that was so, or null if the clock is stopped. */
export function countdown(left, at) {
  const ends = at && at + left;
  return html("span", { class: "countdown", "data-ends": ends }, formatDuration(ends ? ends - Date.now() : left));
}

/** Keeps every countdown running, those in dialogs too, for as long as a screen lasts. @param {import("../screen.js").Screen} screen */
export function runCountdowns(screen) {
  screen.every(500, () => {
    for (const clock of document.querySelectorAll(".countdown[data-ends]"))
      fill(clock, formatDuration(Number(clock.getAttribute("data-ends")) - Date.now()));
  });
}
