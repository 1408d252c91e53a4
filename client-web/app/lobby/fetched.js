// A part of a screen that is fetched by itself, so that it can fail, and be tried again, without the rest.

import { errorText } from "../actions.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";

const REFRESH_MS = 30_000;

/**
 * A failure is shown above whatever was fetched before.
 * @param {string} what Its name, to begin a sentence.
 * @param {(refresh: () => Promise<void>) => Promise<import("../dom.js").Children>} load
 * @param {{liveOn?: import("../screen.js").Screen}} [options] With a screen, it is kept up to date while that is in view.
 */
export function fetched(what, load, { liveOn: screen } = {}) {
  const [trouble, content] = [slot("div"), slot("div", {}, html("p", { class: "loading" }, "Loading…"))];
  const part = slot("div", {}, trouble, content);
  let latest = 0;
  /** @returns {Promise<void>} */
  async function refresh() {
    const attempt = ++latest;
    try {
      const children = await load(refresh);
      if (attempt !== latest) return;
      fill(trouble);
      fill(content, ...children);
    } catch (failure) {
      if (attempt !== latest) return;
      const words = html("span", { class: "grow" }, `${what} could not be fetched. ${errorText(failure)}`);
      fill(trouble, html("p", { class: "row", role: "alert" }, words, button("Try again", refresh)));
      content.querySelector(":scope > .loading")?.remove();
    }
  }
  screen?.listen(document, "visibilitychange", () => document.hidden || refresh());
  // Rows must not move under a pointer that is about to press one.
  screen?.every(REFRESH_MS, () => document.hidden || part.matches(":hover") || refresh());
  refresh();
  return part;
}
