// A published after-action report, which anyone with its link may read.

import { complainButton } from "../club/complain.js";
import { fill, html, slot } from "../dom.js";
import { fetched } from "../lobby/fetched.js";
import { courseOf, turnAt } from "./course.js";
import { linkToStep } from "./links.js";
import { mapsOf } from "./maps.js";

/** @typedef {import("../screen.js").Screen} Screen */

/** Fills a box once it is nearly in view, since a report may have eighty maps. @param {Screen} screen @param {() => HTMLElement} make */
function whenNear(screen, make) {
  const box = slot("div", { class: "maps-to-come" });
  const show = (/** @type {IntersectionObserverEntry[]} */ entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    fill(box, make());
  };
  const observer = new IntersectionObserver(show, { rootMargin: "100% 0px" });
  observer.observe(box);
  screen.signal.addEventListener("abort", () => observer.disconnect());
  return box;
}

/** @param {Screen} screen @param {string} id */
export async function report(screen, id = "") {
  /** @type {Wire["WriteUp"]} */
  const { match_id: match, title, by, notes } = await screen.call(`reports/${encodeURIComponent(id)}`);
  const [scenario, { result }, course] = /** @type {[Scenario, View, Wire["Course"]]} */ (
    await Promise.all(["scenario", "view", "course"].map((part) => screen.call(`matches/${match}/${part}`)))
  );
  /** @type {(step: number, words: string, role?: Side | null) => HTMLElement} */
  const jump = (step, words, role) => html("a", { href: linkToStep(match, step, role) }, words);
  const section = (/** @type {Wire["StepNote"]} */ note) => {
    const [{ step, role, text }, turn] = [note, turnAt(course, note.step)];
    const load = async () => [await mapsOf(screen, match, scenario, note)];
    return html(
      "section",
      {},
      html("h2", {}, `${turn > 0 ? `Turn ${turn}` : "Set-up"}, step ${step}`),
      html("p", { class: "written" }, text),
      whenNear(screen, () => fetched("The maps", load)),
      html("p", {}, jump(step, "Open this step in the replay", role)),
    );
  };
  screen.show(
    title,
    html(
      "article",
      { class: "sheet after-action" },
      html("h1", {}, title),
      html("p", { class: "lead" }, `An after-action report on ${scenario.title}, by ${by}.`),
      html("p", { class: "victory" }, result?.text),
      notes.map(section),
      html("h2", {}, "How it went"),
      courseOf(course, scenario, jump),
      html("p", { class: "row" }, jump(1, "Go over the whole match"), complainButton(screen, { type: "report", id })),
    ),
  );
}
