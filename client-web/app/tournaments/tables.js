// The pairings and the standings, as tables.

import { html } from "../dom.js";
import { SIDES } from "../sides.js";
import { TIE_BREAKS, nameOf, score } from "./words.js";

/** @typedef {import("../dom.js").Child} Child */

/** @param {string} label @param {string[]} titles @param {HTMLElement[]} rows */
export function grid(label, titles, rows) {
  const headings = titles.map((title) => html("th", { scope: "col" }, title));
  const head = html("thead", {}, html("tr", {}, headings));
  const table = html("table", { class: label.toLowerCase() }, head, html("tbody", {}, rows));
  return html("div", { class: "grid", role: "region", "aria-label": label, tabindex: 0 }, table);
}

/** @param {string} key @param {(Child | Child[])[]} cells @param {boolean} [isOwn] */
export function row(key, cells, isOwn) {
  const columns = cells.map((cell) => html("td", {}, cell));
  return html("tr", { "data-key": key, class: isOwn && "own" }, columns);
}

/** @param {Pairing} pairing @param {number | undefined} player */
export const isAt = ({ players }, player) => SIDES.some((side) => players[side] === player);

/**
 * A round's tables, and then its byes. A ladder's newest game comes first.
 * @param {import("./follower.js").Follower} follower
 * @param {Tournament} view
 * @param {Round} round
 * @param {(pairing: Pairing) => Child[]} [tools]
 */
export function pairings(follower, view, round, tools) {
  const you = follower.view?.you?.player;
  const line = (/** @type {Pairing} */ pairing) => {
    const { table, players, text, done, ends_in: left } = pairing;
    const ownClock = left != null && left !== view.ends_in;
    const state = [
      html("span", { class: done ? "outcome" : "outcome awaited" }, text),
      ...(ownClock ? [" ", html("span", { class: "badge own-clock" }, follower.clock(left), " left here")] : []),
    ];
    const cells = [table, ...SIDES.map((side) => nameOf(view, players[side])), state];
    return row(`table ${table}`, tools ? [...cells, tools(pairing)] : cells, isAt(pairing, you));
  };
  const bye = (/** @type {number} */ player) =>
    row(`bye ${player}`, ["Bye", nameOf(view, player), null, null, ...(tools ? [null] : [])], player === you);
  const tables = view.format === "ladder" ? round.tables.toReversed() : round.tables;
  if (tables.length + round.byes.length === 0) return html("p", { class: "empty" }, "No game has been played yet.");
  const titles = ["Table", "Attacker", "Defender", "Result", ...(tools ? ["Actions"] : [])];
  return grid("Pairings", titles, [...tables.map(line), ...round.byes.map(bye)]);
}

/** @param {Tournament} view @param {{brief?: boolean}} [options] A brief table has no sides or tie-breaks. */
export function standings(view, { brief = false } = {}) {
  const line = (/** @type {Wire["Placing"]} */ it) => {
    const name = `${it.name}${it.withdrawn ? " (left)" : ""}`;
    const more = [`${it.won}-${it.drawn}-${it.lost}`, `${it.attacks}-${it.defences}`, ...it.tie_breaks];
    const cells = [it.rank, name, score(it.points), it.byes, ...(brief ? [] : more)];
    return row(`player ${it.player}`, cells, it.player === view.you?.player);
  };
  const more = ["Won-drawn-lost", "Attacked-defended", ...view.tie_breaks.map((it) => TIE_BREAKS[it] ?? it)];
  return grid("Standings", ["Rank", "Player", "Points", "Byes", ...(brief ? [] : more)], view.standings.map(line));
}
