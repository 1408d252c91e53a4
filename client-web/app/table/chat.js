// The chat input. Messages are shown in the log.

import { uuid } from "../api.js";
import { errorText } from "../actions.js";
import { fill, html } from "../dom.js";

/** @param {import("./connection.js").Connection} connection */
export function chat(connection) {
  const hint = "Chat, which spectators read too";
  const field = html("input", { "aria-label": "Chat", placeholder: hint, autocomplete: "off" });
  const refusal = html("p", { class: "warning", role: "alert" });
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (!text) return;
    field.value = "";
    fill(refusal);
    connection.request("view", { type: "chat", key: uuid(), text }).catch((failure) => {
      field.value ||= text;
      fill(refusal, errorText(failure));
    });
  };
  return html("form", { submit }, html("p", { class: "row" }, field, html("button", {}, "Say")), refusal);
}
