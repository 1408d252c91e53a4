// The desk's list of players: check-in, late entry, the roster, and giving a seat back.

import { button } from "../controls.js";
import { html } from "../dom.js";
import { field, form } from "../forms.js";
import * as dialogs from "./dialogs.js";
import { nameMeant } from "./names.js";
import { beside } from "./questions.js";
import { rosterForm } from "./roster.js";
import { section } from "./sections.js";
import { tick } from "./tick.js";

/** @typedef {import("./follower.js").Follower} Follower */

/** @param {Follower} follower @param {Tournament} view */
export function playerList(follower, { players, stage }) {
  const count = (/** @type {string} */ state) => players.filter(({ attendance }) => attendance === state).length;
  const [present, away, isOpen] = [count("present"), count("away"), stage !== "over"];
  const everyone = isOpen && away > 0 && button("Check everyone in", () => follower.give({ type: "check-in" }));
  const lines = players.map((entrant) => line(follower, entrant, isOpen));
  return section(
    "entrants card",
    html("h2", {}, "Players"),
    html("p", { class: "row spread" }, `${present} of ${present + away} checked in.`, everyone),
    html("ul", { class: "roll" }, lines),
    isOpen && [lateEntry(follower, players), rosterForm(follower)],
  );
}

/** @param {Follower} follower @param {Wire["Entrant"][]} players */
function lateEntry(follower, players) {
  const name = field("A late entry, or a player with no device", { name: "name", autocomplete: "off" });
  return form([name], "Add", async ({ name: typed }, sent) => {
    const name = await nameMeant(follower.screen, typed, players, true);
    if (name === null) return;
    const listed = players.find((it) => it.name === name && it.attendance === "away");
    const given = follower.give(listed ? { type: "check-in", player: listed.number } : { type: "add", name });
    const { text } = await given.catch(beside("name"));
    // On a slow line he may be typing the next name already.
    if (sent.querySelector("input")?.value === typed) sent.reset();
    return text;
  });
}

/** @param {Follower} follower @param {Wire["Entrant"]} entrant @param {boolean} isOpen */
function line(follower, entrant, isOpen) {
  const { number: player, name, attendance, has_pass: hasPass } = entrant;
  const [isPresent, hasLeft] = [attendance === "present", attendance === "withdrawn"];
  const words = [name, html("span", { class: "faint" }, hasLeft ? " withdrawn" : !hasPass && " no device")];
  const checkIn = () => follower.give({ type: "check-in", player, away: isPresent });
  const tools = [
    button(hasPass ? "Give the seat back" : "Make a link", () => dialogs.reseat(follower, entrant), {
      "data-key": "reseat",
    }),
    button("Rename", () => dialogs.rename(follower, entrant)),
    isOpen && !hasLeft && button("Withdraw", () => dialogs.withdraw(follower, entrant), { class: "danger" }),
  ];
  const more = html("summary", { "aria-label": `More for ${name}` }, "More");
  return html(
    "li",
    { "data-key": `player ${player}` },
    isOpen ? tick(words, isPresent, checkIn) : html("div", {}, words),
    html("details", { name: "player" }, more, html("p", { class: "row" }, tools)),
  );
}
