// The projector page: the clock, pairings, standings, the winner and the QR code for joining. It needs no input.

import { fill, html, slot } from "../dom.js";
import { Follower } from "./follower.js";
import { Pager } from "./pager.js";
import { routeOf } from "./passes.js";
import { masthead, opening, qrCode, winner } from "./sections.js";
import { pairings, standings } from "./tables.js";
import { titleOf } from "./words.js";

const TURN_EVERY_MS = 10_000;

/** @param {Wire["Poster"]} poster */
function invitation(poster) {
  const address = html("b", {}, poster.link.split("/#")[0]);
  const words = html("p", {}, "Scan this, or open ", address, " and choose Tournaments");
  return html("aside", { class: "invitation" }, qrCode(poster), words);
}

/** @param {import("../screen.js").Screen} screen @param {string} id */
export function projector(screen, id) {
  const follower = new Follower(screen, id, null, draw);
  const [wall, tables, players] = [slot("div", { class: "projector" }), new Pager(), new Pager()];
  let turn = 0;
  screen.every(TURN_EVERY_MS, () => (turn++, follower.redraw()));
  screen.listen(window, "resize", follower.redraw);

  function draw() {
    const { view } = follower;
    if (!view) return screen.show("Projector", opening(follower));
    const [{ round }, poster] = [view, follower.lookUp(routeOf(id, "/poster"))];
    if (round) {
      tables.fill(titleOf(view, round), pairings(follower, view, round));
      players.fill("Standings", standings(view, { brief: true }));
    } else {
      const names = view.standings.map(({ name }) => html("li", {}, name));
      players.fill("Checked in", html("ul", { class: "names" }, names));
    }
    wall.classList.toggle("gathering", !round);
    const top = [masthead(follower, view), winner(view), poster && invitation(poster)];
    fill(wall, top, follower.notices(), round && tables.element, players.element);
    screen.show(`${view.name} · Projector`, wall);
    for (const pager of [tables, players]) pager.turnTo(turn);
  }
}
