// Imports a roster: pasted names, a file, or both.

import { FieldRefusal } from "../actions.js";
import { html } from "../dom.js";
import { field, form } from "../forms.js";
import { routeOf } from "./passes.js";
import { beside } from "./questions.js";

/** A copy of the chosen file. A browser refuses to read one that has been edited since. @param {HTMLInputElement} input */
async function chosenFile(input) {
  try {
    return input.files?.[0] && new Blob([await input.files[0].arrayBuffer()]);
  } catch {
    input.value = "";
    throw new FieldRefusal(input, "That file has changed since you chose it. Choose it again.");
  }
}

/** @param {import("./follower.js").Follower} follower @param {string} pasted @param {HTMLFormElement} sent */
async function importRoster(follower, pasted, sent) {
  const { screen, id, token } = follower;
  const file = await chosenFile(/** @type {HTMLInputElement} */ (sent.elements.namedItem("file")));
  // The server reads each by itself, since a file may have a header and an encoding of its own.
  const sources = [
    ...(pasted.trim() ? [{ field: "names", body: new Blob([pasted]) }] : []),
    ...(file ? [{ field: "file", body: file }] : []),
  ];
  if (sources.length === 0) throw new FieldRefusal("names", "Paste some names, or choose a file.");
  const names = new Set();
  for (const { field, body } of sources) {
    /** @type {Wire["RosterPreview"]} */
    const read = await screen.call(routeOf(id, "/roster/preview"), { body, token }).catch(beside(field));
    for (const name of read.names) names.add(name);
  }
  const items = [...names].map((name) => html("li", {}, name));
  const body = [html("ol", { class: "newcomers", tabindex: 0 }, items)];
  if (!(await screen.ask({ title: "Are these the players?", body, yes: "Add them", no: "Cancel" })))
    return "No one was added.";
  const receipts = [];
  for (const { field, body } of sources) {
    receipts.push((await follower.send("/roster", body).catch(beside(field))).text);
    /** @type {HTMLInputElement} */ (sent.elements.namedItem(field)).value = "";
  }
  return receipts.join(" ");
}

/** @param {import("./follower.js").Follower} follower */
export function rosterForm(follower) {
  const label = html("span", {}, "Paste names, one to a line");
  const pasted = html("label", { class: "field" }, label, html("textarea", { name: "names", rows: 4 }));
  const file = field("Choose a CSV file", { name: "file", type: "file", accept: ".csv,.tsv,.txt", required: false });
  const both = form([pasted, file], "Add the roster", ({ names }, sent) => importRoster(follower, names, sent));
  return html("details", { class: "import" }, html("summary", {}, "Import a roster"), both);
}
