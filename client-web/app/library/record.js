// A scenario's record of play: its matches between people, and apart from those the bots' games.

import { readWithAccountIfNeeded, session } from "../account/session.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { fetched } from "../lobby/fetched.js";
import { balance, progressBar, runTrial } from "./trial.js";

/** @param {import("../screen.js").Screen} screen @param {string} id @param {string[]} sides */
export function recordOfPlay(screen, id, sides) {
  const bots = slot("div");
  /** @param {Wire["BotTrial"]} trial */
  function drawBots(trial, isRunning = false) {
    const run = () => runTrial(screen, { scenario: id }, (next) => drawBots(next, true), trial);
    const isWhole = trial.results.games >= trial.of;
    fill(
      bots,
      trial.results.games > 0
        ? balance(trial.results, sides, "games")
        : html("p", { class: "empty" }, "The bots have not played it yet."),
      !isWhole &&
        session() &&
        html("p", { class: "row" }, button("Have bots play it", run), isRunning && progressBar(trial)),
    );
  }
  const load = async () => {
    /** @type {Wire["RecordOfPlay"]} */
    const { people, bots: trial } = await screen.wait(readWithAccountIfNeeded(`scenarios/${id}/record`));
    drawBots(trial);
    return [
      html("h3", {}, "Between people"),
      people.games > 0
        ? balance(people, sides, people.games === 1 ? "match" : "matches")
        : html("p", { class: "empty" }, "No two people have finished it here yet."),
      html("h3", {}, "Between bots"),
      bots,
    ];
  };
  return html(
    "section",
    { "aria-label": "The record of play" },
    html("h2", {}, "The record of play"),
    fetched("The record", load),
  );
}
