// The layout of simple pages, such as the account page and forms.

import { html } from "../dom.js";

/** @typedef {import("../dom.js").Children} Children */

/** @param {string} title @param {Children} parts */
export const narrowPage = (title, ...parts) => html("div", { class: "sheet narrow" }, html("h1", {}, title), ...parts);

/** @param {string} title @param {Children} parts */
export const section = (title, ...parts) =>
  html("section", { class: "card", "aria-label": title, "data-key": title }, html("h2", {}, title), ...parts);

export const NO_MAIL = "This server sends no mail. Whoever runs it can reset a forgotten password.";
