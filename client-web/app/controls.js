// Buttons, and the other small parts that every screen uses.

import { act } from "./actions.js";
import { html } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A button that is busy until `work` is done, and shows what that throws. One that may be pressed again and again,
 * such as a zoom, has `data-repeats`.
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent, button: HTMLElement) => unknown} work
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function button(label, work, attributes = {}) {
  const click = (/** @type {MouseEvent & {currentTarget: HTMLElement}} */ event) => {
    const pressed = event.currentTarget;
    act(pressed, () => work(event, pressed));
  };
  const key = typeof label === "string" && label;
  return html("button", { type: "button", click, "data-key": key, ...attributes }, label);
}

/**
 * A link to copy. Over plain HTTP the clipboard API is unavailable, so the text is selected as well.
 * @param {string} label
 * @param {string} link
 */
export function copyField(label, link) {
  const copy = button("Copy", async (_, pressed) => {
    pressed.parentElement?.querySelector("input")?.select();
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    pressed.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
  });
  return html("p", { class: "row" }, html("input", { readonly: true, value: link, "aria-label": label }), copy);
}

/** A plain table with a header row. @param {readonly string[]} titles @param {Child[][]} rows */
export function textTable(titles, rows) {
  const cell = (/** @type {"th" | "td"} */ tag) => (/** @type {Child} */ text) => html(tag, {}, text);
  const body = rows.map((row) => html("tr", {}, row.map(cell("td"))));
  return html("table", {}, html("tr", {}, titles.map(cell("th"))), body);
}

/** A link to a page of the manual, such as `hundred-yards#fire`. It leaves the game open. @param {string} page @param {Child} words */
export const manualLink = (page, words) =>
  html("a", { class: "rule", href: `manual/${page}`, target: "manual" }, words);
