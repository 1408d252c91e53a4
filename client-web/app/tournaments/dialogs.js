// The questions that the desk asks before it gives an order. Each opens on what stands now.

import { copyField } from "../controls.js";
import { html } from "../dom.js";
import { choice, field } from "../forms.js";
import { playableTitles } from "../library/entry.js";
import { routeOf } from "./passes.js";
import { askToGive } from "./questions.js";
import { log, qrCode } from "./sections.js";
import { ENTRY_POLICIES, listed, nameOf } from "./words.js";

/** @typedef {import("./follower.js").Follower} Follower */

const MOST_ROUNDS = 64;
const MOST_MINUTES = 90 * 24 * 60;

/** Moves a table that is in play to cardboard, or back. @param {Follower} follower @param {Tournament} view @param {Pairing} pairing */
export function cardboard(follower, view, { table, players, text, cardboard: isCardboard }) {
  const both = `${nameOf(view, players.attacker)} and ${nameOf(view, players.defender)}`;
  const effect = isCardboard
    ? `${both} start a new match, from its set-up. Its clocks run at once, so each needs a device.`
    : `The match of ${both} is called off, and cannot be resumed. You type in the result of their game.`;
  return askToGive(follower, {
    title: `Move table ${table} to ${isCardboard ? "the server" : "cardboard"}?`,
    body: [html("p", {}, effect)],
    yes: isCardboard ? "Start the match" : "Call the match off",
    order: async () => {
      const { rounds, round } = await follower.refresh();
      const isAsItWas = rounds === view.rounds && round?.tables.find((it) => it.table === table)?.text === text;
      if (isAsItWas) return { type: "cardboard", table, on: !isCardboard };
      throw new Error(`Table ${table} has changed since you were asked, so it was not moved. Look at it again.`);
    },
  });
}

/** @param {Follower} follower @param {Pairing} [pairing] Without one, it is for every table. */
export function extraTime(follower, pairing) {
  const [table, left] = [pairing?.table, (pairing ?? follower.view)?.ends_in];
  const now = left == null ? [] : [table ? "This table has " : "The round has ", follower.clock(left), " left. "];
  const where = `Extra time goes on ${table ? "this table's" : "every table's"} round clock, and on both sides' own.`;
  const minutes = field("Minutes", { name: "minutes", type: "number", min: 1, max: MOST_MINUTES, value: 5 });
  return askToGive(follower, {
    title: table ? `Extra time at table ${table}` : "Extra time for all",
    body: [html("p", {}, now, where), minutes],
    yes: "Add it",
    field: "minutes",
    order: ({ minutes }) => ({ type: "extend", table, minutes: Number(minutes) }),
  });
}

/** @param {Follower} follower @param {Tournament} view */
export function length(follower, { rounds: started, planned_rounds: planned }) {
  const range = { min: Math.max(started, 1), max: MOST_ROUNDS };
  return askToGive(follower, {
    title: "The number of rounds",
    body: [field("Rounds in all", { name: "rounds", type: "number", ...range, value: planned })],
    yes: "Change it",
    field: "rounds",
    order: ({ rounds }) => (Number(rounds) === planned ? null : { type: "rounds", rounds: Number(rounds) }),
  });
}

/** @param {Follower} follower @param {Round} draft */
export async function scenario(follower, draft) {
  const titles = { [draft.scenario]: draft.title, ...(await playableTitles(follower.screen)) };
  return askToGive(follower, {
    title: "This round's scenario",
    body: [choice("Scenario", "scenario", titles, draft.scenario)],
    yes: "Change it",
    field: "scenario",
    order: ({ scenario }) => (scenario === draft.scenario ? null : { type: "scenario", scenario }),
  });
}

/** @param {Follower} follower @param {Tournament} view */
export const entryPolicy = (follower, view) =>
  askToGive(follower, {
    title: "Entry",
    body: [choice("Who can enter", "door", ENTRY_POLICIES, view.door)],
    yes: "Change it",
    order: ({ door }) => (door === view.door ? null : { type: "door", door: /** @type {Wire["Door"]} */ (door) }),
  });

/** @param {Follower} follower @param {Tournament} view */
export function challenge(follower, { standings }) {
  // Bare numbers as keys would be sorted, and lose the ladder's order.
  const players = Object.fromEntries(standings.map(({ player, name }) => [`#${player}`, name]));
  const [first, second] = Object.keys(players);
  return askToGive(follower, {
    title: "A challenge",
    body: [choice("By", "by", players, second), choice("To", "to", players, first)],
    yes: "Start the game",
    field: "to",
    order: ({ by, to }) => ({ type: "challenge", player: Number(by.slice(1)), opponent: Number(to.slice(1)) }),
  });
}

/** @param {Follower} follower @param {Tournament} view */
export function finish(follower, { stage, format, rounds, planned_rounds: planned, standings }) {
  const isEarly = stage === "gathering" || (stage === "between" && format !== "ladder");
  const leaders = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const shortfall =
    rounds === 0
      ? "No round has been played, so there will be no winner."
      : `Round ${rounds + 1}${planned ? ` of ${planned}` : ""} has not been played, and never will be. ` +
        `First place goes to ${listed(leaders)}.`;
  return askToGive(follower, {
    title: isEarly ? "End the tournament early?" : "End the tournament?",
    body: [
      isEarly && html("p", { class: "warning" }, shortfall),
      html("p", {}, "It cannot be reopened. Its matches open to everyone, and results can still be corrected."),
    ],
    yes: isEarly ? "End it early" : "End it",
    order: () => ({ type: "finish" }),
  });
}

/** @param {Follower} follower @param {Wire["Entrant"]} entrant */
export const rename = (follower, { number: player, name: old }) =>
  askToGive(follower, {
    title: `Rename ${old}`,
    body: [field("Name", { name: "name", value: old, autocomplete: "off" })],
    yes: "Rename",
    field: "name",
    order: ({ name }) => (name === old ? null : { type: "rename", player, name }),
  });

/** @param {Follower} follower @param {Wire["Entrant"]} entrant */
export const withdraw = (follower, { number: player, name }) =>
  askToGive(follower, {
    title: `Withdraw ${name}?`,
    body: [html("p", {}, "A game that is not over is forfeited.")],
    yes: "Withdraw",
    order: () => ({ type: "withdraw", player }),
  });

/** Makes a link to a player's pass. If he has one, it asks before revoking it. @param {Follower} follower @param {Wire["Entrant"]} entrant */
export async function reseat(follower, { number: player, name, has_pass: hasPass }) {
  /** @type {TournamentOrder} */
  const order = { type: "reseat", player };
  const effect =
    "The old device loses its pass and its seats, and the opponent is told. Whoever opens the new link sees that side of the match.";
  const question = { title: `Give ${name} the seat back?`, body: [html("p", {}, effect)], order: () => order };
  const receipt = await (hasPass
    ? askToGive(follower, { ...question, yes: "Revoke, and make a link" })
    : follower.give(order));
  if (receipt) await showLink(follower, `A link for ${name}`, receipt);
}

/** @param {Follower} follower */
export const share = async (follower) =>
  showLink(follower, "A link to the desk", await follower.give({ type: "share" }));

/** @param {Follower} follower @param {string} title @param {Wire["TournamentReceipt"]} receipt */
function showLink({ screen }, title, { link: poster }) {
  if (!poster) throw new Error("That link has been used or replaced already. Make another.");
  const caution = html("p", {}, "Have it scanned, or send it. It works once, so keep it off the projector.");
  return screen.ask({ title, body: [caution, qrCode(poster), copyField("The link", poster.link)], yes: "Close" });
}

/** @param {Follower} follower */
export async function wholeLog({ screen, id }) {
  /** @type {Wire["Results"]} */
  const { tournament } = await screen.call(routeOf(id, "/results"));
  await screen.ask({ title: "The whole log", body: [html("div", { tabindex: 0 }, log(tournament.log))], yes: "Close" });
}
