// The finished matches that are listed. The search and its page are in the address, so that Back and a reload keep them.

import { manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { field, valuesIn } from "../forms.js";
import { fetched } from "../lobby/fetched.js";
import { PAGE, listedMatches } from "./listed.js";
import { recordPicker } from "./upload.js";

/** @typedef {import("../screen.js").Screen} Screen */

const TYPING_MS = 250;
const LEAD = "Tournament and rated matches, and any other whose players all agree. Open one to replay it. ";
const UPLOADS = "A record from any server can be replayed and branched here, once it is verified. It is not listed.";

/** @param {Record<string, string>} search @param {number} [page] From 0. */
const queryOf = (search, page = 0) => `${new URLSearchParams({ ...search, ...(page > 0 && { page: `${page}` }) })}`;

/** @param {Record<string, string>} search @param {number} [page] From 0. */
export const archiveAddress = (search, page) => `./#archive/${queryOf(search, page)}`.replace(/\/$/, "");

/** @param {Screen} screen @param {Record<string, string>} search @param {number} page */
function results(screen, search, page) {
  return fetched("The archive", async () => {
    /** @type {Wire["ArchivedMatch"][]} */
    const found = await screen.call(`archive?${queryOf(search, page)}`);
    const turn = (/** @type {string} */ words, /** @type {number} */ to) =>
      html("a", { class: "button", href: archiveAddress(search, to) }, words);
    const none = queryOf(search) ? "No match fits that." : "No match is listed yet.";
    return [
      found.length > 0 ? listedMatches(found) : html("p", { class: "empty" }, page ? "There are no more." : none),
      html(
        "p",
        { class: "row" },
        page > 0 && turn("Newer", page - 1),
        found.length === PAGE && turn("Older", page + 1),
      ),
    ];
  });
}

/** @param {Screen} screen @param {string[]} parts The search, as a query string. */
export function archive(screen, ...parts) {
  const [asked, list] = [new URLSearchParams(parts.join("/")), slot("div", { "aria-live": "polite" })];
  let timer = 0;
  const show = (page = 0) => {
    if (screen.signal.aborted) return;
    const search = Object.fromEntries(Object.entries(valuesIn(form)).filter(([, value]) => value.trim()));
    history.replaceState(null, "", archiveAddress(search, page));
    fill(list, results(screen, search, page));
  };
  const input = () => (clearTimeout(timer), (timer = setTimeout(show, TYPING_MS)));
  const filter = (/** @type {string} */ label, /** @type {string} */ name, /** @type {string} */ type) =>
    field(label, { name, type, required: false, value: asked.get(name), max: type === "date" && "9999-12-31" });
  const form = slot(
    "form",
    { class: "archive-search", role: "search", input, submit: (/** @type {Event} */ event) => event.preventDefault() },
    filter("Scenario", "scenario", "search"),
    filter("Player's whole name", "player", "search"),
    filter("From", "from", "date"),
    filter("To", "to", "date"),
  );
  const lead = html("p", { class: "lead" }, LEAD, manualLink("after-the-match#the-archive", "What is listed"));
  const upload = [html("h2", {}, "Upload a record"), html("p", {}, UPLOADS), recordPicker(screen)];
  screen.show(
    "The archive",
    html("div", { class: "sheet club" }, html("h1", {}, "The archive"), lead, form, list, upload),
  );
  show(Math.max(parseInt(asked.get("page") ?? "") || 0, 0));
}
