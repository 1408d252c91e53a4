// Every screen's address. A screen's code is fetched when it is first opened.

import { imported } from "./api.js";

/** @typedef {import("./screen.js").Screen} Screen */
/**
 * @typedef {object} Route
 * @property {string | null} section Its link in the header. With none, it has the whole window.
 * @property {(screen: Screen, ...parts: string[]) => Promise<unknown>} show
 */

/**
 * @template {string} Name
 * @param {string | null} section
 * @param {() => Promise<Record<Name, (screen: Screen, ...parts: string[]) => unknown>>} load
 * @param {Name} name
 * @returns {Route}
 */
const route = (section, load, name) => ({
  section,
  show: async (screen, ...parts) => (await screen.wait(imported(load())))[name](screen, ...parts),
});

const mailPage = route("account", () => import("./account/login.js"), "fromMail");

/** Links that are sent to people, by their path. Their secret is the fragment. @type {Map<string, Route>} */
const LINKS = new Map([
  ["join", route("play", () => import("./lobby/invitation.js"), "invitation")],
  ["seat", route("games", () => import("./lobby/invitation.js"), "seatLink")],
  ["pass", route("tournaments", () => import("./tournaments/pass-link.js"), "passLink")],
  ["confirm", mailPage],
  ["unsubscribe", mailPage],
  ["reset", mailPage],
]);

/** By the first part of the fragment. Any other is a match's id. @type {Map<string, Route>} */
const SCREENS = new Map([
  ["", route("play", () => import("./lobby/home.js"), "home")],
  ["challenge", route("play", () => import("./lobby/challenge.js"), "challenge")],
  ["quick", route("play", () => import("./lobby/generated.js"), "quickMission")],
  ["pitched", route("play", () => import("./lobby/generated.js"), "pitchedBattle")],
  ["ratings", route("play", () => import("./lobby/ratings.js"), "ratings")],
  ["games", route("games", () => import("./lobby/my-games.js"), "myGames")],
  ["archive", route("games", () => import("./club/archive.js"), "archive")],
  ["player", route("games", () => import("./club/profile.js"), "profile")],
  ["report", route("games", () => import("./aftermath/report.js"), "report")],
  ["scenarios", route("scenarios", () => import("./lobby/scenarios.js"), "scenarios")],
  ["scenario", route("scenarios", () => import("./lobby/scenario.js"), "scenario")],
  ["own-scenario", route("scenarios", () => import("./lobby/own-scenario.js"), "ownScenario")],
  ["library", route("scenarios", () => import("./library/search.js"), "library")],
  ["print", route("scenarios", () => import("./library/print.js"), "print")],
  ["make", route("scenarios", () => import("./editor/start.js"), "make")],
  ["edit", route(null, () => import("./editor/editor.js"), "edit")],
  ["account", route("account", () => import("./account/account.js"), "account")],
  ["operator", route("account", () => import("./club/operator.js"), "operator")],
  ["tournaments", route("tournaments", () => import("./tournaments/list.js"), "tournaments")],
  ["organise", route("tournaments", () => import("./tournaments/organise.js"), "organise")],
  ["tournament", route("tournaments", () => import("./tournaments/player.js"), "playersPage")],
  ["desk", route("tournaments", () => import("./tournaments/desk.js"), "desk")],
  ["projector", route(null, () => import("./tournaments/projector.js"), "projector")],
]);

const MATCH = route(null, () => import("./table/open.js"), "openMatch");

/** @param {Location} address @returns {{section: string | null, show: (screen: Screen) => Promise<unknown>}} */
export function screenAt({ pathname, hash }) {
  const [path, fragment] = [pathname.split("/").at(-1) ?? "", hash.slice(1)];
  const [name, ...parts] = fragment.split("/");
  const at = (/** @type {Route} */ { section, show }, /** @type {string[]} */ parts) => ({
    section,
    show: (/** @type {Screen} */ screen) => show(screen, ...parts),
  });
  const [link, named] = [LINKS.get(path), SCREENS.get(name)];
  return link ? at(link, [fragment, path]) : named ? at(named, parts) : at(MATCH, [name, ...parts]);
}
