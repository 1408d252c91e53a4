// The match menu.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { formatDuration } from "../time.js";
import { devices, inviteAgain, note, otherDevice, resign, spectators } from "./dialogs.js";
import { showBriefing } from "./goal.js";
import { spareKey } from "./keep-seat.js";
import { notices } from "./notices.js";
import { acceptDraw, isOffered, offerDraw, propose } from "./offers.js";
import { downloadRecord } from "./record.js";
import { isSoundOn, toggleSound } from "./sound.js";

/** @typedef {import("./table.js").Table} Table */

export const siteLinks = () => [
  html("a", { href: "./#games" }, "My games"),
  html("a", { href: "manual/", target: "manual" }, "Manual"),
];

/** The items by their labels, in groups. One that does not apply is no function. @param {Table} table */
function groupsOf(table) {
  const { screen, seat, captain, team, game, connection, view } = table;
  const isLive = seat && !view?.result;
  const isInCommand = captain && !view?.result;
  const hasOpponent = isInCommand && !view?.vacant && !view?.computer;
  const vacation = captain && !view?.clocks?.away.includes(captain.role) && view?.clocks?.vacation[captain.role];
  const looking = {
    Briefing: () => showBriefing(table),
    "Key to the map": () => screen.ask({ title: "Key to the map", body: [game.legend()], yes: "Close" }),
    "Plan ahead": table.planning.hasRoom && (() => table.planning.next()),
    "Show what happened": !view?.umpire && (() => table.recap.again(table.log.handedOverAt)),
    [`Note on ${game.placeWord}`]: seat && team && (() => note(table, seat)),
  };
  const seating = {
    [`Turn sound ${isSoundOn() ? "off" : "on"}`]: isLive && toggleSound,
    "Turn notices": isLive && (() => notices(screen, seat)),
    Spectators: () => spectators(table),
    [view?.muted ? "Unmute the enemy's chat" : "Mute the enemy's chat"]:
      team && !view?.computer && (() => connection.request("view", { type: "mute", muted: !view?.muted })),
    "New invitation":
      isInCommand && view?.vacant && !view.tournament && !view.pace?.umpire && (() => inviteAgain(table, captain)),
    "Other device": seat && (() => otherDevice(table)),
    "New spare key":
      isLive && (async () => screen.ask({ title: "Your spare key", body: await spareKey(table), yes: "Close" })),
    "Who holds your seat": seat && (() => devices(table)),
    "Save the record": () => downloadRecord(connection),
  };
  const offering = {
    "Offer a draw": hasOpponent && !isOffered(view, "draw") && (() => offerDraw(table)),
    "Accept the draw": hasOpponent && isOffered(view, "draw") && (() => acceptDraw(table)),
    [isOffered(view, "pause") ? "Accept the pause" : "Offer a pause"]:
      hasOpponent && !view?.tournament && view?.clocks?.paused === false && (() => propose(table, "pause", true)),
    [`Go on vacation (${formatDuration(vacation || 0)} left)`]:
      hasOpponent && vacation && (() => propose(table, "vacation", true)),
    Resign: isInCommand && (() => resign(table)),
  };
  return [looking, seating, offering];
}

export class Menu {
  #list = slot("div", { class: "menu", hidden: true });
  #opener = button("Menu", () => (this.#list.hidden ? this.#open() : this.#close()), { "aria-expanded": "false" });
  element = slot("div", { keydown: (event) => this.#escape(event) }, this.#opener, this.#list);

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const closeIfOutside = (/** @type {Event} */ { target }) => {
      if (this.#list.hidden || !(target instanceof Element) || target.matches(".shield")) return;
      if (!this.element.contains(target)) this.#close();
    };
    for (const type of ["pointerdown", "focusin"]) table.screen.listen(window, type, closeIfOutside);
  }

  #open() {
    const item = (/** @type {[string, unknown]} */ [label, work]) =>
      typeof work === "function" && button(label, () => (this.#close(), work()));
    const groups = groupsOf(this.table).map((group) => html("div", {}, Object.entries(group).map(item)));
    fill(this.#list, html("div", { class: "links" }, siteLinks()), groups).hidden = false;
    this.#opener.setAttribute("aria-expanded", "true");
    // Safari gives a button no focus when it is clicked, and Escape would then go unheard.
    this.#opener.focus();
  }

  #close() {
    if (this.#list.contains(document.activeElement)) this.#opener.focus();
    fill(this.#list).hidden = true;
    this.#opener.setAttribute("aria-expanded", "false");
  }

  /** @param {KeyboardEvent} event */
  #escape(event) {
    if (event.key !== "Escape" || this.#list.hidden) return;
    event.stopPropagation();
    this.#close();
  }
}
