// The layout of simple pages, such as the account page and forms.

import { html } from "../dom.js";

/** @param {string} title @param {(import("../dom.js").Child | import("../dom.js").Child[])[]} parts */
export const narrowPage = (title, ...parts) => html("div", { class: "sheet narrow" }, html("h1", {}, title), ...parts);

/** @param {string} title @param {(import("../dom.js").Child | import("../dom.js").Child[])[]} parts */
export const section = (title, ...parts) => html("section", { "aria-label": title }, html("h2", {}, title), ...parts);

export const NO_MAIL = "This server sends no mail. Whoever runs it can reset a forgotten password.";
