// Shows the screen that the address names.

import { button, fill, html, why } from "./dom.js";
import { home } from "./lobby/home.js";
import { invitation } from "./lobby/invitation.js";
import { hotSeat } from "./table/hot-seat.js";
import { table } from "./table/table.js";
import { seats } from "./seats.js";

const screen = document.getElementById("screen") ?? document.body;
let leaving = new AbortController();

/** @param {HTMLElement} page @param {AbortSignal} signal */
function show(page, signal) {
  if (location.pathname.endsWith("/join")) return invitation(page, location.hash.slice(1));
  const [id, role] = location.hash.slice(1).split("/");
  if (!id) return home(page);
  const own = seats().filter((seat) => seat.id === id);
  if (role === "hot-seat" && own.length === 2) return hotSeat(page, own, signal);
  return table(page, id, own.find((seat) => seat.role === role) ?? null, signal);
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  document.title = "Defilade";
  // A screen that is still loading when it is left then draws into nothing.
  const page = html("div");
  fill(screen, page);
  try {
    await show(page, leaving.signal);
  } catch (failure) {
    const ways = html("p", { class: "row" }, button("Try again", route), html("a", { href: "./" }, "Home"));
    fill(
      page,
      html("div", { class: "sheet" }, html("h1", {}, "Defilade"), html("p", { role: "alert" }, why(failure)), ways),
    );
  }
}

addEventListener("hashchange", route);
route();
