// Form fields, and forms that show their result or error.

import { FieldRefusal, act } from "./actions.js";
import { companions, fill, html, slot } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {string} label @param {import("./dom.js").Attributes} attributes */
export const field = (label, attributes) =>
  html("label", { class: "field" }, html("span", {}, label), html("input", { required: true, ...attributes }));

/** @param {string} label @param {string} name @param {Record<string, string>} choices Labels by value. @param {string} [chosen] */
export function choice(label, name, choices, chosen) {
  const option = (/** @type {string[]} */ [value, words]) =>
    html("option", { value, selected: value === chosen }, words);
  const options = Object.entries(choices).map(option);
  return html("label", { class: "field" }, html("span", {}, label), html("select", { name }, options));
}

/** @param {Child | Child[]} words @param {import("./dom.js").Attributes} attributes */
export const checkbox = (words, attributes) =>
  html("label", {}, html("input", { type: "checkbox", ...attributes }), html("span", {}, words));

/** @param {HTMLFormElement} form @returns {Record<string, string>} */
export const valuesIn = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/** What to do about a field that is not valid. A browser's own words for a number are hard to act on. @param {HTMLInputElement} input */
function remedyFor({ type, step, min, max, required, validationMessage }) {
  if (type !== "number" || step) return validationMessage;
  const range = min && max ? ` from ${min} to ${max}` : min && ` of at least ${min}`;
  return `Give a whole number${range}${required ? "" : ", or leave it empty"}.`;
}

/** Throws for the first field on show that is not valid. One that is hidden does not apply. @param {HTMLFormElement} form */
export function checkFields(form) {
  for (const input of form.querySelectorAll("input")) {
    if (input.form !== form || input.validity.valid || input.getClientRects().length === 0) continue;
    const label = input.labels?.[0]?.textContent ?? input.getAttribute("aria-label");
    throw new FieldRefusal(input, `${label}: ${remedyFor(input)}`);
  }
}

/**
 * A form with one button. It keeps what has been typed, through an update or a refusal, but for a password that worked.
 * @param {Child[]} fields
 * @param {string} label
 * @param {(values: Record<string, string>, form: HTMLFormElement) => Promise<Child | void>} work Its result is shown.
 */
export function form(fields, label, work) {
  const submit = (/** @type {SubmitEvent & {currentTarget: HTMLFormElement}} */ event) => {
    const sent = event.currentTarget;
    event.preventDefault();
    act(sent.querySelector(".send > button") ?? sent, async () => {
      companions.get(sent)?.remove();
      companions.delete(sent);
      checkFields(sent);
      const said = await work(valuesIn(sent), sent);
      for (const input of sent.querySelectorAll("input")) if (input.type === "password") input.value = "";
      if (!said) return;
      const receipt = slot("div", { class: "receipt", role: "status" });
      companions.set(sent, receipt);
      sent.after(receipt);
      fill(receipt, said);
    });
  };
  const send = html("p", { class: "row send" }, html("button", { class: "primary" }, label));
  return html("form", { submit, novalidate: true, "data-key": label }, fields, send);
}

/** Offers JSON for download. @param {string} name @param {object} json */
export const save = (name, json) => saveText(name, JSON.stringify(json), "application/json");

/** Offers a file for download. @param {string} name @param {string | Blob} content @param {string} type */
export function saveText(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  // Safari reads the address only once its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
}
