// The library: what the club's players have published. The search is in the address, so that Back and a reload keep it.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { choice, field, valuesIn } from "../forms.js";
import { fetched } from "../lobby/fetched.js";
import { lazyCard } from "../lobby/scenarios.js";
import { badgesOf, pinned } from "./entry.js";

const PAGE = 50;
const TYPING_MS = 250;
/** @type {[string, string, Record<string, string>][]} */
const FILTERS = [
  ["Game", "ruleset", { "hundred-yards": "Hundred Yards", "bloody-ground": "Bloody Ground" }],
  ["Map", "size", { small: "Small", medium: "Medium", large: "Large" }],
  ["Length", "length", { short: "Short", medium: "Medium", long: "Long" }],
];

/** One page of results, and a way to the next. @param {import("../screen.js").Screen} screen @param {URLSearchParams} query @returns {HTMLElement} */
function page(screen, query, skip = 0) {
  return fetched("The library", async () => {
    /** @type {Wire["LibraryEntry"][]} */
    const found = await screen.call(`library?${query}&skip=${skip}`);
    const cards = found.map((entry) =>
      lazyCard(screen, { ...entry, id: pinned(entry) }, [`By ${entry.author} `, ...badgesOf(entry)]),
    );
    const rest = slot("div");
    if (found.length === PAGE)
      fill(
        rest,
        html(
          "p",
          { class: "row" },
          button("More", () => fill(rest, page(screen, query, skip + PAGE))),
        ),
      );
    const none = `${query}` ? "No scenario fits that." : "No one has published a scenario yet.";
    return [
      found.length + skip > 0 ? html("div", { class: "cards roomy" }, cards) : html("p", { class: "empty" }, none),
      rest,
    ];
  });
}

/** @param {import("../screen.js").Screen} screen */
export function library(screen, address = "") {
  const [asked, results] = [new URLSearchParams(address), slot("div", { "aria-live": "polite" })];
  let timer = 0;
  const search = () => {
    if (screen.signal.aborted) return;
    const query = new URLSearchParams(Object.entries(valuesIn(form)).filter(([, value]) => value.trim()));
    history.replaceState(null, "", `./#library/${query}`.replace(/\/$/, ""));
    fill(results, page(screen, query));
  };
  const input = () => (clearTimeout(timer), (timer = setTimeout(search, TYPING_MS)));
  const text = (/** @type {string} */ label, /** @type {string} */ name) =>
    field(label, { name, type: "search", required: false, value: asked.get(name) });
  const form = slot(
    "form",
    { class: "filters", role: "search", input, submit: (/** @type {Event} */ event) => event.preventDefault() },
    text("Title, author or words", "q"),
    text("Nation", "nation"),
    FILTERS.map(([label, name, values]) => choice(label, name, { "": "Any", ...values }, asked.get(name) ?? "")),
  );
  const heading = html(
    "div",
    { class: "headline" },
    html("h1", {}, "The library"),
    html("a", { class: "button", href: "./#make" }, "Make a scenario"),
  );
  screen.show("The library", html("div", { class: "sheet" }, heading, form, results));
  search();
}
