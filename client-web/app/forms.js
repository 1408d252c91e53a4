// Form fields, and forms that show their result or error.

import { errorText, fill, html } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {string} label @param {import("./dom.js").Attributes} attributes */
export const field = (label, attributes) =>
  html("label", { class: "field" }, html("span", {}, label), html("input", { required: true, ...attributes }));

/** @param {string} label @param {string} name @param {Record<string, string>} choices Labels by value. */
export function choice(label, name, choices) {
  const options = Object.entries(choices).map(([value, words]) => html("option", { value }, words));
  return html("label", { class: "field" }, html("span", {}, label), html("select", { name }, options));
}

/** @param {Child | Child[]} words @param {import("./dom.js").Attributes} attributes */
export const checkbox = (words, attributes) =>
  html("label", {}, html("input", { type: "checkbox", ...attributes }), html("span", {}, words));

/** @param {HTMLFormElement} form @returns {Record<string, string>} */
export const valuesIn = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/**
 * @param {Child[]} fields
 * @param {string} label
 * @param {(values: Record<string, string>) => Promise<Child | void>} act Runs on submit. Its result or error is shown.
 */
export function form(fields, label, act) {
  const [done, refusal] = [html("div", { role: "status" }), html("p", { role: "alert" })];
  const send = html("button", { class: "primary" }, label);
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (send.ariaDisabled) return;
    send.ariaDisabled = "true";
    [done, refusal].forEach((part) => fill(part));
    await act(valuesIn(element)).then(
      (said) => {
        for (const input of element.querySelectorAll("input")) if (input.type === "password") input.value = "";
        fill(done, said ?? null);
      },
      (failure) => fill(refusal, errorText(failure)),
    );
    send.ariaDisabled = null;
  };
  /** @type {HTMLFormElement} */
  const element = html("form", { submit }, fields, html("p", {}, send), done, refusal);
  return element;
}

/** @param {string} name @param {object} json */
export function save(name, json) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(json)], { type: "application/json" }));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
