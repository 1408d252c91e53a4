// The server's scenarios, by game.

import { manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { fetched } from "./fetched.js";
import { card } from "./pictures.js";
import { nameOfGame } from "./words.js";

/** @typedef {import("../screen.js").Screen} Screen */

/** @type {Record<string, string>} */
const BLURBS = {
  "hundred-yards":
    "The Second World War, on hexes. Squads, guns and tanks, against an enemy that you have yet to find.",
  "bloody-ground": "Massed battles, on a measured table. Spears, bows and horse, and ambushes in the woods.",
};

/**
 * A card that fetches its map when it comes into view, since a server may offer hundreds.
 * @param {Screen} screen @param {import("./pictures.js").Named} summary @param {import("../dom.js").Child[]} [note]
 */
export function lazyCard(screen, summary, note) {
  const place = slot("div", {}, card(summary, note));
  const draw = async () => {
    watcher.disconnect();
    // Without its map, the card still leads to the scenario.
    /** @type {object} */
    const whole = await screen.call(`scenarios/${summary.id}`).catch(() => null);
    fill(place, card({ ...summary, ...whole, id: summary.id }, note));
  };
  const watcher = new IntersectionObserver((seen) => seen.some((it) => it.isIntersecting) && draw(), {
    rootMargin: "400px",
  });
  watcher.observe(place);
  screen.signal.addEventListener("abort", () => watcher.disconnect());
  return place;
}

/** @param {Screen} screen */
export function scenarios(screen) {
  const load = async () => {
    /** @type {Wire["ScenarioSummary"][]} */
    const all = await screen.call("scenarios");
    return [...new Set(all.map(({ ruleset }) => ruleset))].map((ruleset) => {
      const cards = all.filter((it) => it.ruleset === ruleset).map((it) => lazyCard(screen, it));
      return html(
        "section",
        {},
        html("div", { class: "headline" }, html("h2", {}, nameOfGame(ruleset)), manualLink(ruleset, "The rules")),
        html("p", { class: "blurb" }, BLURBS[ruleset]),
        html("div", { class: "cards roomy" }, cards),
      );
    });
  };
  const own = html("a", { class: "button", href: "./#own-scenario" }, "A scenario of your own");
  const quick = html("a", { class: "button", href: "./#quick" }, "Quick mission");
  const pitched = html("a", { class: "button", href: "./#pitched" }, "Pitched battle");
  const library = html("a", { class: "button primary", href: "./#library" }, "The library");
  const make = html("a", { class: "button", href: "./#make" }, "Make a scenario");
  const heading = html(
    "div",
    { class: "headline" },
    html("h1", {}, "Scenarios"),
    html("p", { class: "row" }, library, make, quick, pitched, own),
  );
  screen.show("Scenarios", html("div", { class: "sheet" }, heading, fetched("The scenarios", load)));
}
