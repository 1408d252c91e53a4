// The entry point and router: shows the screen that the address names.

import { onLogOutElsewhere } from "./account/session.js";
import { clearRefusal, errorText, shieldLastPress, watchPresses } from "./actions.js";
import { Unreachable } from "./api.js";
import { button } from "./controls.js";
import { html, slot } from "./dom.js";
import { markHeader } from "./header.js";
import { screenAt } from "./routes.js";
import { Screen } from "./screen.js";

const RETRY_MS = 3000;

const main = document.getElementById("screen") ?? document.body;
/** @type {Screen | undefined} */
let screen;

function leave() {
  screen?.end();
  clearRefusal();
  main.replaceChildren();
}

/**
 * Tries again unasked, since a match may have opened by itself and its clock be running. It reloads, because a browser
 * does not fetch again a module that has failed.
 * @param {Screen} failed
 */
async function reloadOnceReachable(failed) {
  do await failed.sleep(RETRY_MS);
  while (!(await failed.call("scenarios").catch(() => null)));
  location.reload();
}

async function route() {
  leave();
  const current = (screen = new Screen(main.appendChild(slot("div"))));
  const { section, show } = screenAt(location);
  current.title = "";
  markHeader(section);
  shieldLastPress();
  scrollTo(0, 0);
  try {
    await show(current);
  } catch (failure) {
    markHeader(section ?? "");
    const ways = html(
      "p",
      { class: "row" },
      button("Try again", () => location.reload()),
      html("a", { href: "./" }, "Home"),
    );
    const words = [html("h1", {}, "That did not open"), html("p", { role: "alert" }, errorText(failure))];
    current.show("", html("div", { class: "sheet narrow" }, words, ways));
    if (failure instanceof Unreachable) reloadOnceReachable(current);
  }
}

watchPresses();
addEventListener("hashchange", route);
// The back/forward cache could otherwise restore a page after a logout or a change of player.
addEventListener("pagehide", leave);
addEventListener("pageshow", ({ persisted }) => persisted && route());
onLogOutElsewhere(route);
route();
