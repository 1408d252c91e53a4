// The entry point and router: shows the screen that the URL names.

import { account } from "./account/account.js";
import { FROM_MAIL, fromMail } from "./account/login.js";
import { onLogOutElsewhere, syncSeats } from "./account/session.js";
import { call } from "./api.js";
import { button, closeDialogs, errorText, fill, html } from "./dom.js";
import { home } from "./lobby/home.js";
import { invitation, matchOf } from "./lobby/invitation.js";
import { addressOf, seats } from "./seats.js";
import { hotSeat, isOnOneScreen } from "./table/hot-seat.js";
import { table } from "./table/table.js";
import { desk } from "./tournaments/desk.js";
import { organise } from "./tournaments/organise.js";
import { passLink, playersPage } from "./tournaments/player.js";
import { projector } from "./tournaments/projector.js";

const screen = document.getElementById("screen") ?? document.body;
let navigation = new AbortController();

/** The seats of a match that this browser or its account holds. @param {string | null} id */
async function seatsIn(id) {
  await syncSeats().catch(() => null);
  return seats().filter((seat) => seat.id.replaceAll("-", "") === id?.replaceAll("-", ""));
}

/** @param {HTMLElement} page @param {AbortSignal} signal */
async function show(page, signal) {
  const [name, fragment] = [location.pathname.split("/").at(-1) ?? "", location.hash.slice(1)];
  if (name in FROM_MAIL) return fromMail(page, name);
  if (name === "join") return invitation(page, fragment, false);
  if (name === "pass") return passLink(page, fragment);
  if (name === "seat") {
    const held = await seatsIn(matchOf(fragment));
    const works = held.length === 1 && (await call(`matches/${held[0].id}/view`, held[0]).catch(() => null));
    return works ? location.replace(addressOf(held[0])) : invitation(page, fragment, true);
  }
  const [id, role] = fragment.split("/");
  if (!id) return home(page);
  if (id === "account") return account(page);
  if (id === "organise") return organise(page);
  if (id === "tournament") return playersPage(page, role, signal);
  if (id === "desk") return desk(page, role, signal);
  if (id === "projector") return projector(page, role, signal);
  const own = await seatsIn(id);
  if (own.length === 2 && (role === "hot-seat" || (role !== "watch" && isOnOneScreen(own[0].id))))
    return hotSeat(page, own, signal);
  return table(page, id, own.find((seat) => seat.role === role) ?? null, signal);
}

function clear() {
  navigation.abort();
  closeDialogs();
  fill(screen);
  document.title = "Defilade";
}

async function route() {
  clear();
  navigation = new AbortController();
  // Each route gets a new element, so a screen that finishes loading after it is left draws into a detached one.
  const page = html("div");
  fill(screen, page);
  try {
    await show(page, navigation.signal);
  } catch (failure) {
    const ways = html("p", { class: "row" }, button("Try again", route), html("a", { href: "./" }, "Home"));
    fill(
      page,
      html(
        "div",
        { class: "sheet" },
        html("h1", {}, "Defilade"),
        html("p", { role: "alert" }, errorText(failure)),
        ways,
      ),
    );
  }
}

addEventListener("hashchange", route);
// The back/forward cache could otherwise restore a page after a logout or a change of player.
addEventListener("pagehide", clear);
addEventListener("pageshow", ({ persisted }) => persisted && route());
onLogOutElsewhere(route);
route();
