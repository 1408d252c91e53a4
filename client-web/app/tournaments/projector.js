// The projector page: the clock, pairings, standings and the QR code for joining. It needs no input.

import { call } from "../api.js";
import { fill, html } from "../dom.js";
import { repeat } from "../time.js";
import { byes, pageHeader, pairings, qrCode, standings, titleOf } from "./components.js";
import { Countdown, pollTournament } from "./poll.js";
import { routeOf } from "./passes.js";

/** Longer lists are shown so many at a time, in turn. */
const ROWS = 16;
const NAMES = 60;
const TURN_EVERY_MS = 10_000;

/** @template Item @param {Item[]} all @param {number} size @param {number} turn */
function pageOf(all, size, turn) {
  const first = (turn % Math.max(Math.ceil(all.length / size), 1)) * size;
  return all.slice(first, first + size);
}

/** @param {import("../screen.js").Screen} screen @param {string} id */
export async function projector(screen, id) {
  const { element: page, signal } = screen;
  /** @type {Wire["Poster"]} */
  const poster = await call(routeOf(id, "/poster"));
  const [head, body, connectionError] = [
    html("header", { class: "masthead" }),
    html("div", { class: "wall" }),
    html("p", { role: "alert" }),
  ];
  const [roundClock, tableClocks] = [new Countdown(signal), new Countdown(signal)];
  const joinLink = html(
    "aside",
    {},
    qrCode(poster),
    html("p", {}, "Scan this, or open ", html("b", {}, poster.link.split("/#")[0])),
  );
  let [turn, draw] = [0, () => {}];
  repeat(TURN_EVERY_MS, signal, () => (turn++, draw()));

  const show = (/** @type {Tournament} */ view) => {
    const [{ round }, seenAt] = [view, Date.now()];
    document.title = `${view.name} · Projector`;
    roundClock.clear();
    fill(head, pageHeader(view, roundClock));
    body.classList.toggle("gathering", !round);
    draw = () => {
      tableClocks.clear();
      const clock = {
        of: (/** @type {number} */ left, /** @type {boolean} */ runs) =>
          tableClocks.of(left - (runs ? Date.now() - seenAt : 0), runs),
      };
      const tables = view.format === "ladder" ? round?.tables.slice(-ROWS) : pageOf(round?.tables ?? [], ROWS, turn);
      const names = pageOf(view.standings, NAMES, turn).map(({ name }) => html("li", {}, name));
      const lists = round
        ? [
            html(
              "section",
              {},
              html("h2", {}, titleOf(view, round)),
              pairings(view, tables ?? [], clock),
              byes(view, round),
            ),
            html(
              "section",
              {},
              html("h2", {}, "Standings"),
              standings(view, pageOf(view.standings, ROWS, turn), false),
            ),
          ]
        : [html("section", {}, html("h2", {}, "Checked in"), html("ul", { class: "names" }, names))];
      fill(body, lists, joinLink);
    };
    draw();
  };
  fill(page, html("div", { class: "projector" }, head, connectionError, body));
  await pollTournament(id, undefined, signal, show, (text) => fill(connectionError, text));
}
