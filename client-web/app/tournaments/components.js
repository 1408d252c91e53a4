// The parts that every page of a tournament is made of: pairings, standings, the log and a QR code.

import { BASE_URL, call } from "../api.js";
import { button } from "../controls.js";
import { html, svg } from "../dom.js";
import { save } from "../forms.js";
import { routeOf } from "./passes.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {Pick<import("./poll.js").Countdown, "of">} Countdown */

/** @type {Record<string, string>} */
export const TIE_BREAKS = {
  buchholz: "Buchholz",
  "sonneborn-berger": "Sonneborn-Berger",
  "head-to-head": "Head to head",
  margin: "Margin",
};

/** @param {Tournament} view @param {number} player */
export const nameOf = ({ players }, player) => players[player - 1].name;

/** @param {string} label @param {string[]} titles @param {HTMLElement[]} rows */
export function grid(label, titles, rows) {
  const head = html(
    "thead",
    {},
    html(
      "tr",
      {},
      titles.map((title) => html("th", { scope: "col" }, title)),
    ),
  );
  const table = html("table", { class: label.toLowerCase() }, head, html("tbody", {}, rows));
  return html("div", { class: "grid", role: "region", "aria-label": label, tabindex: 0 }, table);
}

/** @param {(Child | Child[])[]} cells @param {boolean} [isOwn] */
export const row = (cells, isOwn) =>
  html(
    "tr",
    { class: isOwn && "own" },
    cells.map((cell) => html("td", {}, cell)),
  );

/** @param {Tournament} view @param {Round} round */
export const titleOf = ({ format }, { number, title }) => (format === "ladder" ? "Games" : `Round ${number}: ${title}`);

/** @param {Tournament} view @param {Round} round */
export const byes = (view, round) =>
  round.byes.length > 0 && html("p", {}, `Bye: ${round.byes.map((player) => nameOf(view, player)).join(", ")}`);

/**
 * @param {Tournament} view
 * @param {Pairing[]} tables
 * @param {Countdown} clock
 * @param {(table: Pairing) => Child[]} [tools]
 */
export function pairings(view, tables, clock, tools) {
  const line = (/** @type {Pairing} */ pairing) => {
    const { table, players, text, ends_in: left } = pairing;
    const [attacker, defender] = [players.attacker, players.defender];
    const state = [text, ...(left != null && left !== view.ends_in ? [" ", clock.of(left, !view.paused)] : [])];
    const cells = [table, nameOf(view, attacker), nameOf(view, defender), state, ...(tools ? [tools(pairing)] : [])];
    return row(cells, [attacker, defender].includes(view.you?.player ?? 0));
  };
  return grid("Pairings", ["Table", "Attacker", "Defender", "Result", ...(tools ? ["Actions"] : [])], tables.map(line));
}

/** @param {Tournament} view @param {Wire["Placing"][]} placings @param {boolean} isFull */
export function standings(view, placings, isFull) {
  const line = (/** @type {Wire["Placing"]} */ it) => {
    const more = [`${it.won}-${it.drawn}-${it.lost}`, `${it.attacks}-${it.defences}`, ...it.tie_breaks];
    return row(
      [it.rank, `${it.name}${it.withdrawn ? " (left)" : ""}`, it.points, ...(isFull ? more : [])],
      it.player === view.you?.player,
    );
  };
  const more = [
    "Won-drawn-lost",
    "Attacked-defended",
    ...view.tie_breaks.map((tieBreak) => TIE_BREAKS[tieBreak] ?? tieBreak),
  ];
  return grid("Standings", ["Rank", "Player", "Points", ...(isFull ? more : [])], placings.map(line));
}

/** The tournament's log, newest first. @param {Wire["LogLine"][]} lines */
export function log(lines) {
  const when = (/** @type {number} */ at) =>
    new Date(at * 1000).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  const items = lines.map(({ at, text }) => html("li", {}, html("span", { class: "faint" }, when(at)), ` ${text}`));
  return html("ul", { class: "diary" }, items.reverse());
}

/**
 * A round's pairings and byes, under buttons that switch to the other rounds.
 * @param {Tournament} view
 * @param {Round} round
 * @param {Countdown} clock
 * @param {(round: number) => void} turnTo
 * @param {(table: Pairing) => Child[]} tools
 */
export function roundSection(view, round, clock, turnTo, tools) {
  const numbers = Array.from({ length: view.rounds > 1 ? view.rounds : 0 }, (_, at) => at + 1);
  const buttons = numbers.map((n) =>
    button(`Round ${n}`, () => turnTo(n), { "aria-pressed": String(n === round.number) }),
  );
  return html(
    "section",
    { class: "off-paper" },
    html("h2", {}, titleOf(view, round)),
    html("p", { class: "row off-paper" }, buttons),
    pairings(view, round.tables, clock, tools),
    byes(view, round),
  );
}

/** @param {Tournament} view */
export function exports({ id, stage }) {
  const link = (/** @type {string} */ file, /** @type {string} */ words) =>
    html(
      "a",
      { href: new URL(`api/v1/${routeOf(id, `/${file}`)}`, BASE_URL).href, download: file, "data-key": file },
      words,
    );
  return html(
    "p",
    { class: "row files off-paper" },
    button("Print", () => print()),
    button("Save as JSON", async () => save("results.json", await call(routeOf(id, "/results")))),
    link("standings.csv", "Standings as CSV"),
    stage === "over" && link("archive.zip", "All records"),
  );
}

/** @param {Wire["Poster"]} poster */
export function qrCode({ qr, link }) {
  const squares = qr.flatMap((line, y) => [...line].map((square, x) => (square === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = qr.length + 8;
  return svg(
    "svg",
    { class: "qr", viewBox: `-4 -4 ${side} ${side}`, role: "img", "aria-label": `The QR code of ${link}` },
    svg("path", { d: squares.join("") }),
  );
}

/** @param {Tournament} view @param {Countdown} clock */
export function pageHeader({ name, status, ends_in: left, paused }, clock) {
  return [
    html("div", {}, html("h1", {}, name), html("p", { role: "status" }, status)),
    left != null && html("div", { class: "round-clock", role: "timer" }, paused && "‖ ", clock.of(left, !paused)),
  ];
}
