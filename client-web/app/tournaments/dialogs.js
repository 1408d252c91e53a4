// The questions that the desk asks before it gives an order.

import { copyField } from "../controls.js";
import { html } from "../dom.js";
import { showDialog } from "../interim.js";
import { choice, field, valuesIn } from "../forms.js";
import { nameOf, qrCode } from "./components.js";

/** @typedef {import("../dom.js").Child} Child */

/** Shows a form in a dialog. Resolves to its values, or to null if cancelled. @param {string} title @param {Child[]} fields @param {string} yes */
async function formDialog(title, fields, yes) {
  const submit = (/** @type {SubmitEvent} */ event) => (
    event.preventDefault(),
    questions.closest("dialog")?.close("yes")
  );
  /** @type {HTMLFormElement} */
  const questions = html("form", { submit, novalidate: true }, fields);
  return (await showDialog(title, [questions], yes, "Cancel")) ? valuesIn(questions) : null;
}

const WIDEST_MARGIN = 100;

/**
 * Asks for a result. The order carries the view's `seq`, so the server refuses it if the table changes meanwhile.
 * @param {Tournament} view
 * @param {number} round
 * @param {Pairing} pairing
 * @param {number} game
 * @returns {Promise<TournamentOrder | null>}
 */
export async function result(view, round, { table, players, games }, game) {
  const both = [players.attacker, players.defender];
  const wins = (/** @type {string} */ how, /** @type {string} */ words) =>
    both.map((player) => [`${how} ${player}`, `${nameOf(view, player)} ${words}`]);
  const results = Object.fromEntries([
    ...wins("won", "wins"),
    ["won", "A draw"],
    ...wins("conceded", "wins by resignation, or on time"),
    ...wins("forfeit", "wins by forfeit"),
    ["forfeit", "Both forfeit"],
  ]);
  const { result: before, text, id } = games[game - 1] ?? {};
  const effect = before
    ? `It stands as: ${text}. A correction is logged, and no play resumes.`
    : id && "This ends the game that is in play.";
  const margin = field("The winner's margin, from 1 to 100", {
    name: "margin",
    type: "number",
    min: 1,
    max: 100,
    required: false,
    placeholder: "If it is known",
  });
  const forfeited = html("p", { class: "faint", hidden: true }, `That counts as a margin of ${WIDEST_MARGIN}.`);
  const outcome = choice("Result", "result", results);
  outcome.addEventListener("change", () => {
    const [how, winner] = outcome.querySelector("select")?.value.split(" ") ?? [];
    margin.hidden = how !== "won" || !winner;
    forfeited.hidden = how === "won" || !winner;
  });
  const answers = await formDialog(
    `The result at table ${table}`,
    [html("p", {}, effect), outcome, margin, forfeited],
    "Record it",
  );
  if (!answers) return null;
  if (!margin.hidden && !margin.querySelector("input")?.validity.valid)
    throw new Error(
      "Nothing was recorded. A margin is a whole number from 1 to 100. If it is not known, leave it empty.",
    );
  const [how, winner] = answers.result.split(" ");
  return {
    type: "result",
    seq: view.seq,
    round,
    table,
    game,
    forfeit: how === "forfeit",
    winner: Number(winner) || null,
    ...(!margin.hidden && answers.margin && { margin: Number(answers.margin) }),
    ...(how === "conceded" && { margin: WIDEST_MARGIN }),
  };
}

/** Moves a table that is in play to cardboard, or back. @param {Tournament} view @param {Pairing} pairing */
export function cardboard(view, { table, players, cardboard: isCardboard }) {
  const both = `${nameOf(view, players.attacker)} and ${nameOf(view, players.defender)}`;
  /** @type {TournamentOrder} */
  const order = { type: "cardboard", table, on: !isCardboard };
  return isCardboard
    ? confirmOrder(
        `Move table ${table} to the server?`,
        `${both} start a new match, from its set-up. Its clocks run at once, so each needs a device.`,
        "Start the match",
        order,
      )
    : confirmOrder(
        `Move table ${table} to cardboard?`,
        `The match of ${both} is called off, and cannot be resumed. You type in the result of their game.`,
        "Call the match off",
        order,
      );
}

/** @param {number} [table] @returns {Promise<TournamentOrder | null>} */
export async function extraTime(table) {
  const fields = [
    html("p", {}, "It goes on the round clock, and on both sides' own."),
    field("Minutes", { name: "minutes", type: "number", value: 5 }),
  ];
  const answers = await formDialog(table ? `Extra time at table ${table}` : "Extra time for all", fields, "Add it");
  return answers && { type: "extend", table, minutes: Number(answers.minutes) };
}

/** @param {Tournament} view @returns {Promise<TournamentOrder | null>} */
export async function length({ rounds }) {
  const answers = await formDialog(
    "The number of rounds",
    [field("Rounds in all", { name: "rounds", type: "number", value: rounds + 1 })],
    "Change it",
  );
  return answers && { type: "rounds", rounds: Number(answers.rounds) };
}

/** @param {Record<string, string>} titles @returns {Promise<TournamentOrder | null>} */
export async function scenario(titles) {
  const answers = await formDialog("This round's scenario", [choice("Scenario", "scenario", titles)], "Change it");
  return answers && { type: "scenario", scenario: answers.scenario };
}

/** @param {Tournament} view @returns {Promise<TournamentOrder | null>} */
export async function challenge({ standings }) {
  const players = Object.fromEntries(standings.map(({ player, name }) => [`player ${player}`, name]));
  const answers = await formDialog(
    "A challenge",
    [choice("By", "by", players), choice("To", "to", players)],
    "Start the game",
  );
  return (
    answers && {
      type: "challenge",
      player: Number(answers.by.split(" ")[1]),
      opponent: Number(answers.to.split(" ")[1]),
    }
  );
}

/** @param {Wire["Entrant"]} entrant @returns {Promise<TournamentOrder | null>} */
export async function rename({ number, name }) {
  const answers = await formDialog(`Rename ${name}`, [field("Name", { name: "name", value: name })], "Rename");
  return answers && { type: "rename", player: number, name: answers.name };
}

/** @param {string} title @param {string} words @param {string} yes @param {TournamentOrder} order */
export const confirmOrder = async (title, words, yes, order) =>
  (await showDialog(title, [html("p", {}, words)], yes, "Cancel")) ? order : null;

/** @param {Wire["Poster"]} poster */
export function showLink(poster) {
  const caution = html("p", {}, "Have it scanned, or send it. It works once, so keep it off the projector.");
  return showDialog("A link for one device", [caution, qrCode(poster), copyField("The link", poster.link)], "Close");
}
