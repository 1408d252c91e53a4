// The dialog in which the desk enters a game's result, or corrects it.

import { FieldRefusal } from "../actions.js";
import { manualLink } from "../controls.js";
import { html } from "../dom.js";
import { choice, field } from "../forms.js";
import { askToGive } from "./questions.js";
import { nameOf } from "./words.js";

const WIDEST_MARGIN = 100;
const BRACKET_STANDS =
  "The next round has begun, so a correction does not change who went through. To undo that, correct the later games too.";

/** Every way for a game to end, by `how` and the winner's number. @param {Tournament} view @param {Pairing} pairing */
function outcomes(view, { players }) {
  const wins = (/** @type {string} */ how, /** @type {string} */ words) =>
    [players.attacker, players.defender].map((player) => [`${how} ${player}`, `${nameOf(view, player)} ${words}`]);
  return Object.fromEntries([
    ...wins("won", "wins"),
    ["won", "A draw"],
    ...wins("conceded", "wins by resignation, or on time"),
    ...wins("forfeit", "wins by forfeit"),
    ["forfeit", "Both forfeit"],
  ]);
}

/** The outcome and the margin that stand. A game with no result has neither. @param {Wire["TournamentGame"]} [game] */
function standing(game) {
  if (!game?.result) return { outcome: "", margin: "" };
  const { winner, forfeit, margin } = game.result;
  const outcome = `${forfeit ? "forfeit" : "won"}${winner ? ` ${game.players[winner]}` : ""}`;
  return { outcome, margin: (!forfeit && margin) || "" };
}

/** The choice of outcome, and a margin where that has one. @param {Record<string, string>} choices @param {ReturnType<typeof standing>} now */
function resultFields(choices, now) {
  const outcome = choice("Result", "outcome", { ...(!now.outcome && { "": "Choose…" }), ...choices }, now.outcome);
  const margin = field("The winner's margin", {
    name: "margin",
    type: "number",
    min: 1,
    max: WIDEST_MARGIN,
    value: now.margin,
    required: false,
    placeholder: `From 1 to ${WIDEST_MARGIN}, if it is known`,
  });
  const widest = html("p", { class: "faint" }, `That counts as a margin of ${WIDEST_MARGIN}.`);
  const showWhatApplies = (/** @type {string} */ chosen) => {
    margin.hidden = Boolean(chosen) && !chosen.startsWith("won ");
    widest.hidden = !/^(conceded|forfeit) /.test(chosen);
  };
  outcome.addEventListener("change", ({ target }) => showWhatApplies(/** @type {HTMLSelectElement} */ (target).value));
  showWhatApplies(now.outcome);
  return [outcome, margin, widest, html("p", {}, manualLink("tournament-rules#tie-breaks", "How margins count"))];
}

/**
 * The order carries the view's `seq`, so the server refuses it if the table changes meanwhile.
 * @param {import("./follower.js").Follower} follower
 * @param {Tournament} view
 * @param {number} round
 * @param {Pairing} pairing
 * @param {number} game
 */
export function askForResult(follower, view, round, pairing, game) {
  const [{ table }, played] = [pairing, pairing.games.at(game - 1)];
  const effect = played?.result
    ? `It stands as: ${played.text}. A correction is logged, and no play resumes.`
    : played?.id && "This ends the game that is in play.";
  const isTooLate = () => view.format === "knock-out" && round < (follower.view?.rounds ?? 0);
  let isWarned = isTooLate();
  const warning = isWarned && html("p", { class: "warning" }, BRACKET_STANDS);

  /** @param {Record<string, string>} values @returns {TournamentOrder} */
  const order = (values) => {
    if (!values.outcome) throw new FieldRefusal("outcome", "Choose how the game ended.");
    if (isTooLate() && !isWarned) {
      isWarned = true;
      throw new Error(`${BRACKET_STANDS} Press again to record it all the same.`);
    }
    const [how, number] = values.outcome.split(" ");
    const winner = Number(number) || null;
    const margin = how === "conceded" ? WIDEST_MARGIN : (how === "won" && winner && Number(values.margin)) || null;
    return { type: "result", seq: view.seq, round, table, game, winner, margin, forfeit: how === "forfeit" };
  };
  const body = [html("p", {}, effect), warning, resultFields(outcomes(view, pairing), standing(played))];
  return askToGive(follower, { title: `The result at table ${table}`, body, yes: "Record it", order });
}
