// The bots' games of a scenario, and how any results are shown.

import { callWithAccount } from "../account/session.js";
import { isUnanswered } from "../api.js";
import { html } from "../dom.js";

/** How often a request is sent again, when the bots are busy or the line is down. */
const RETRIES = 8;

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

/**
 * Asks for a moment's play after another, until the trial is whole or `screen` ends.
 * @param {import("../screen.js").Screen} screen @param {{scenario: string} | {source: string}} subject
 * @param {(trial: Wire["BotTrial"]) => void} progress @param {Wire["BotTrial"]} [trial] To go on from.
 */
export async function runTrial(screen, subject, progress, trial) {
  for (let failures = 0; !trial || trial.results.games < trial.of;) {
    try {
      const body = "source" in subject ? { ...subject, so_far: trial } : subject;
      progress((trial = /** @type {Wire["BotTrial"]} */ (await screen.wait(callWithAccount("trial", { body })))));
      failures = 0;
    } catch (failure) {
      if (!isUnanswered(failure) || ++failures > RETRIES) throw failure;
      await screen.sleep(1000);
    }
  }
}

/** @param {Wire["BotTrial"] | undefined} trial */
export const progressBar = (trial) =>
  html("progress", { "aria-label": "The bots' games", max: trial?.of, value: trial?.results.games });

/** The attacker's score with its interval, as a bar and in words. @param {Wire["PlayResults"]} results @param {string[]} sides @param {string} noun */
export function balance({ games, wins, score, interval: [least, most], turns }, [attacker, defender], noun) {
  const drawn = games - wins.attacker - wins.defender;
  const bar = [
    html("span", { class: "interval", style: `left: ${percent(least)}; right: ${percent(1 - most)}` }),
    html("span", { class: "score", style: `left: ${percent(score)}` }),
  ];
  return html(
    "div",
    { class: "balance" },
    html(
      "p",
      {},
      `The ${attacker} score `,
      html("b", {}, percent(score)),
      `, and very likely ${percent(least)} to ${percent(most)}.`,
    ),
    html("div", { class: "scale", "aria-hidden": "true" }, bar),
    html(
      "p",
      { class: "faint" },
      `${games} ${noun}: ${attacker} ${wins.attacker}, ${defender} ${wins.defender}, drawn ${drawn}. A game lasts ${turns.toFixed(1)} turns on average.`,
    ),
  );
}
