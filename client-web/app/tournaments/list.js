// The Tournaments screen: the visitor's own, those that are open, those that are over, and the way to run one.

import { session } from "../account/session.js";
import { html } from "../dom.js";
import { OUT_OF_TOUCH, POLL_MS } from "./follower.js";
import { heldTournaments, pageOf, passFor, routeOf } from "./passes.js";
import { section } from "./sections.js";
import { FORMATS } from "./words.js";

/** @typedef {Wire["TournamentSummary"] & {hasDesk: boolean, isPlayer: boolean}} Listing */

const REFRESH_MS = 15_000;

/**
 * The server's list, with any older tournament that this browser has a pass to.
 * @param {import("../screen.js").Screen} screen
 * @param {Map<string, Tournament | null>} views Those that have been fetched, to learn what the list does not say.
 * @returns {Promise<Listing[]>}
 */
async function listings(screen, views) {
  /** @type {Wire["TournamentSummary"][]} */
  const recent = await screen.call("tournaments");
  const token = session()?.token;
  const older = heldTournaments().filter((id) => recent.every((it) => it.id !== id));
  // An account holds no pass, so only a tournament's own view says whether it takes part.
  const wanted = [...older, ...(token ? recent.map(({ id }) => id) : [])].filter((id) => !views.has(id));
  const fetchView = async (/** @type {string} */ id) => views.set(id, await screen.call(routeOf(id), { token }));
  await Promise.allSettled(wanted.map(fetchView));
  return [...recent, ...older.flatMap((id) => views.get(id) ?? [])].map((it) => ({
    ...it,
    hasDesk: Boolean(passFor(it.id, "desk") || views.get(it.id)?.organiser),
    isPlayer: Boolean(passFor(it.id, "player") || views.get(it.id)?.you),
  }));
}

/** @param {Listing} listing */
function line({ id, name, format, status, hasDesk, isPlayer }) {
  const title = html("a", { href: pageOf("tournament", id) }, name);
  return html(
    "li",
    { "data-key": id },
    html("div", {}, title, html("p", { class: "faint" }, `${FORMATS[format]} · ${status}`)),
    isPlayer && html("span", { class: "badge" }, "Entered"),
    hasDesk && html("a", { class: "button", href: pageOf("desk", id) }, "Your desk"),
  );
}

/** @param {Listing[]} all */
function groups(all) {
  const own = all.filter(({ hasDesk, isPlayer }) => hasDesk || isPlayer);
  const isOver = (/** @type {Listing} */ { stage }) => stage === "over";
  const others = all.filter((it) => !own.includes(it));
  const [open, over] = [others.filter((it) => !isOver(it)), others.filter(isOver)];
  const list = (/** @type {Listing[]} */ some) => html("ul", { class: "list" }, some.map(line));
  const none = html("p", { class: "empty" }, `No ${own.length > 0 ? "other " : ""}tournament is open just now.`);
  const ownInOrder = own.toSorted((one, other) => Number(isOver(one)) - Number(isOver(other)));
  return [
    own.length > 0 && section("yours", html("h2", {}, "Yours"), list(ownInOrder)),
    section("under-way", html("h2", {}, "Open"), open.length > 0 ? list(open) : none),
    over.length > 0 && section("ended", html("h2", {}, "Over"), list(over)),
  ];
}

/** @param {import("../screen.js").Screen} screen */
export async function tournaments(screen) {
  const views = new Map();
  /** @type {Listing[] | null} */
  let all = null;
  const draw = (isOutOfTouch = false) => {
    const run = html("a", { class: "button primary", href: "./#organise" }, "Run a tournament");
    const page = html(
      "div",
      { class: "tournaments sheet" },
      html("div", { class: "heading" }, html("h1", {}, "Tournaments"), run),
      html("p", { class: "lead" }, "A Swiss, a round robin, a knock-out or a ladder, in one hall or over weeks."),
      isOutOfTouch && html("p", { class: "out-of-touch", role: "alert" }, OUT_OF_TOUCH),
      all && groups(all),
    );
    screen.show("Tournaments", page);
  };
  draw();
  for (;;) {
    /** @type {Listing[] | null} */
    const fresh = await listings(screen, views).catch(() => null);
    all = fresh ?? all;
    draw(!fresh);
    await screen.sleep(fresh ? REFRESH_MS : POLL_MS);
  }
}
