// The organiser's desk. It shows public information only, and nothing from inside a match.

import { button, copyField } from "../controls.js";
import { html } from "../dom.js";
import * as dialogs from "./dialogs.js";
import { Draft } from "./draft.js";
import { Follower } from "./follower.js";
import { pageOf, routeOf } from "./passes.js";
import { playerList } from "./player-list.js";
import { askForResult } from "./result-dialog.js";
import { log, masthead, opening, roundSection, section, standingsSection, termsSection, winner } from "./sections.js";
import { ENTRY_POLICIES } from "./words.js";

const LOG_LINES = 8;

/** @param {import("../screen.js").Screen} screen @param {string} id */
export function desk(screen, id) {
  const follower = new Follower(screen, id, "desk", draw);
  const draft = new Draft(follower);

  function draw() {
    const { view } = follower;
    if (!view) return screen.show("Desk", opening(follower));
    if (!view.organiser) return screen.show(view.name, noDesk(view));
    const play = [
      draft.draw(view),
      roundSection(follower, (view, round, pairing) => tableTools(follower, view, round, pairing)),
      standingsSection(follower, view),
      termsSection(view),
      section(
        "events off-paper",
        html("h2", {}, "Log"),
        log(view.log.slice(-LOG_LINES)),
        button("The whole log", () => dialogs.wholeLog(follower)),
      ),
    ];
    const people = html("div", { class: "people off-paper" }, wayIn(follower, view), playerList(follower, view));
    const page = html(
      "div",
      { class: "tournament desk sheet" },
      masthead(follower, view, "The desk"),
      follower.notices(),
      winner(view),
      commands(follower, view),
      html("div", { class: view.round || view.draft ? "halves" : "halves gathering" }, html("div", {}, play), people),
    );
    screen.show(`${view.name} · Desk`, page);
  }
}

/** @param {Tournament} view */
const noDesk = ({ id, name }) =>
  html(
    "div",
    { class: "sheet narrow" },
    html("h1", {}, name),
    html(
      "p",
      {},
      "This browser does not have that desk. Press “Share the desk” on the one that has, and open its link.",
    ),
    html("a", { class: "button primary", href: pageOf("tournament", id) }, "Players' page"),
  );

/** The orders for the whole hall. The usual next step stands out. @param {Follower} follower @param {Tournament} view */
function commands(follower, view) {
  const { stage, format, draft, paused, rounds, advice } = view;
  const [isBetween, isLadder] = [stage === "gathering" || stage === "between", format === "ladder"];
  const order = (/** @type {string} */ label, /** @type {TournamentOrder} */ order, isNext = false) =>
    button(label, () => follower.give(order), { class: isNext && "primary" });
  const dialog = (/** @type {string} */ label, /** @type {typeof dialogs.finish} */ ask, isNext = false) =>
    button(label, () => ask(follower, view), { class: isNext && "primary" });
  if (stage === "over") return null;
  const buttons = [
    isBetween && !isLadder && order(draft ? "Pair again" : `Pair round ${rounds + 1}`, { type: "pair" }, !draft),
    isBetween && isLadder && order("Open the ladder", { type: "start" }, true),
    isBetween && !isLadder && draft && order(`Start round ${rounds + 1}`, { type: "start" }, true),
    paused && order("Resume play", { type: "resume" }, true),
    stage === "playing" && !paused && order("Pause all", { type: "pause" }),
    stage === "playing" && dialog("Extra time for all", () => dialogs.extraTime(follower)),
    stage === "playing" && isLadder && dialog("A challenge", dialogs.challenge),
    format === "swiss" && dialog("Number of rounds", dialogs.length),
    (stage !== "playing" || isLadder) && dialog("End the tournament", dialogs.finish, stage === "complete"),
  ];
  return section("commands off-paper", html("p", { class: "row" }, buttons), html("p", { class: "victory" }, advice));
}

/** @param {Follower} follower @param {Tournament} view @param {Round} round @param {Pairing} pairing */
function tableTools(follower, view, round, pairing) {
  const { games, done, cardboard } = pairing;
  const result = (/** @type {number} */ at) => {
    const label = `${games[at]?.result ? "Correct" : "Result"}${games.length > 1 ? ` ${at + 1}` : ""}`;
    const ask = () => askForResult(follower, view, round.number, pairing, at + 1);
    return button(label, ask, { "data-key": `result ${at}` });
  };
  const move = () => dialogs.cardboard(follower, view, pairing);
  return [
    ...Array.from({ length: games.length || 1 }, (_, at) => result(at)),
    !done && button("Time", () => dialogs.extraTime(follower, pairing)),
    !done && button(cardboard ? "To the server" : "To cardboard", move, { "data-key": "move" }),
  ];
}

/** @param {Follower} follower @param {Tournament} view */
function wayIn(follower, view) {
  const { id, door, stage } = view;
  /** @type {Wire["Poster"] | null} */
  const poster = follower.lookUp(routeOf(id, "/poster"));
  const policy = html("span", {}, html("b", {}, "Who can enter"), html("br"), ENTRY_POLICIES[door]);
  const change = button("Change", () => dialogs.entryPolicy(follower, view), { "aria-label": "Change who can enter" });
  return section(
    "way-in card",
    html("h2", {}, "The way in"),
    html("div", {}, poster && copyField("The players' link", poster.link)),
    html("p", { class: "faint" }, poster?.warning),
    stage !== "over" && html("p", { class: "row spread", "data-key": "door" }, policy, change),
    html(
      "p",
      { class: "row" },
      html("a", { class: "button", href: pageOf("projector", id), target: "_blank" }, "Projector"),
      html("a", { class: "button", href: pageOf("tournament", id) }, "Players' page"),
      button("Share the desk", () => dialogs.share(follower)),
    ),
  );
}
