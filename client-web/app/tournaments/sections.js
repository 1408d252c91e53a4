// The parts that a tournament's screens share: the masthead, the winner, a round, the standings, the log and a QR code.

import { BASE_URL } from "../api.js";
import { button, manualLink } from "../controls.js";
import { html, svg } from "../dom.js";
import { save } from "../forms.js";
import { routeOf } from "./passes.js";
import { pairings, standings } from "./tables.js";
import { FORMATS, listed, pointsInWords, titleOf } from "./words.js";

/** @typedef {import("./follower.js").Follower} Follower */

/** More names than this would not fit a banner. */
const MOST_WINNERS = 4;

/** A section that keeps its place, and what is typed in it, as others come and go. @param {string} name @param {import("../dom.js").Children} children */
export const section = (name, ...children) => html("section", { class: name }, ...children);

/** What a page shows until its first view has come. @param {Follower} follower */
export const opening = (follower) =>
  html(
    "div",
    { class: "sheet opening" },
    html("h1", {}, "Tournament"),
    follower.trouble ? follower.notices() : html("p", { class: "lead", role: "status" }, "Opening…"),
    follower.trouble && html("a", { href: "./#tournaments" }, "All tournaments"),
  );

/** @param {Follower} follower @param {Tournament} view @param {string} [page] */
export function masthead(follower, { name, format, status, ends_in: left, paused }, page) {
  const kind = html("p", { class: "eyebrow" }, page && `${page} · `, FORMATS[format]);
  const label = html("span", { class: "eyebrow" }, paused ? "Paused" : "Round clock");
  return html(
    "header",
    { class: "masthead" },
    html("div", {}, kind, html("h1", {}, name), html("p", { class: "stage", role: "status" }, status)),
    left != null && html("div", { class: "round-clock", role: "timer" }, label, follower.clock(left)),
  );
}

const cup = () =>
  svg(
    "svg",
    { class: "cup", viewBox: "0 0 48 48", "aria-hidden": "true" },
    svg("path", { d: "M13 5h22v13c0 6-4 10-9 11v7h5l2 7H15l2-7h5v-7c-5-1-9-5-9-11z" }),
    svg("path", { class: "handles", d: "M13 10H6c0 8 3 12 9 13M35 10h7c0 8-3 12-9 13" }),
  );

/** Names the winner, once the tournament is over and if anything was played. @param {Tournament} view */
export function winner({ stage, round, standings, tie_breaks: tieBreaks }) {
  const first = standings.filter(({ rank }) => rank === 1);
  if (stage !== "over" || !round?.tables.length || first.length === 0) return null;
  const names = first.length > MOST_WINNERS ? `${first.length} players` : listed(first.map(({ name }) => name));
  const label = html("p", { class: "eyebrow" }, first.length > 1 ? "Joint winners" : "The winner");
  const wasClose = tieBreaks.length > 0 && standings[first.length]?.points === first[0].points;
  const points = html("p", {}, pointsInWords(first[0].points), wasClose && ", and ahead on tie-breaks");
  return section("winner", cup(), html("div", {}, label, html("p", { class: "name" }, names), points));
}

/**
 * The round on show, with buttons that turn to the others.
 * @param {Follower} follower
 * @param {(view: Tournament, round: Round, pairing: Pairing) => import("../dom.js").Child[]} tools
 */
export function roundSection(follower, tools) {
  const view = follower.turnedTo;
  if (!view?.round) return null;
  const { round, rounds } = view;
  const tab = (/** @type {number} */ number) =>
    button(String(number), () => follower.turnTo(number), {
      "aria-label": `Round ${number}`,
      "aria-pressed": String(number === round.number),
    });
  const tabs = Array.from({ length: rounds > 1 ? rounds : 0 }, (_, at) => tab(at + 1));
  return section(
    "round off-paper",
    html("div", { class: "heading" }, html("h2", {}, titleOf(view, round)), html("p", { class: "row" }, tabs)),
    pairings(follower, view, round, (pairing) => tools(view, round, pairing)),
  );
}

/** The whole standings, and the ways to take them home. @param {Follower} follower @param {Tournament} view */
export function standingsSection({ screen }, view) {
  if (!view.round) return null;
  const link = (/** @type {string} */ file, /** @type {string} */ words) => {
    const { href } = new URL(`api/v1/${routeOf(view.id, `/${file}`)}`, BASE_URL);
    return html("a", { class: "button quiet", href, download: file, "data-key": file }, words);
  };
  const saveJson = async () => save("results.json", await screen.call(routeOf(view.id, "/results")));
  const files = [
    button("Print", () => print(), { class: "quiet" }),
    link("standings.csv", "Standings as CSV"),
    button("Save as JSON", saveJson, { class: "quiet" }),
    view.stage === "over" && link("archive.zip", "All records"),
  ];
  const heading = html("h2", {}, "Standings");
  return section("ranking", heading, standings(view), html("p", { class: "row links off-paper" }, files));
}

/** @param {Tournament} view */
export const termsSection = ({ terms }) =>
  section(
    "conditions",
    html("h2", {}, "The terms"),
    html("p", {}, terms),
    html("p", { class: "off-paper" }, manualLink("tournament-rules", "The tournament rules")),
  );

/** The tournament's log, newest first. @param {Wire["LogLine"][]} lines */
export function log(lines) {
  const when = (/** @type {number} */ at) =>
    new Date(at * 1000).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  const items = lines.map(({ at, text }) => html("li", {}, html("span", { class: "faint" }, when(at)), ` ${text}`));
  return html("ul", { class: "diary" }, items.reverse());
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
