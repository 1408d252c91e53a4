// The chat input. Messages are shown in the log.

import { clearRefusal, refuse } from "../actions.js";
import { uuid } from "../api.js";
import { html, slot } from "../dom.js";

/** @param {import("./connection.js").Connection} connection */
export function chat(connection) {
  const hint = "Chat, which spectators read too";
  const field = slot("input", { "aria-label": "Chat", placeholder: hint, autocomplete: "off" });
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (!text) return;
    // The field is emptied at once, so that a second press says nothing and the next line need not wait.
    field.value = "";
    clearRefusal();
    connection.request("view", { type: "chat", key: uuid(), text }).catch((failure) => {
      field.value ||= text;
      refuse(field, failure);
    });
  };
  return html("form", { submit }, html("p", { class: "row" }, field, html("button", {}, "Say")));
}
