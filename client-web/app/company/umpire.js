// The umpire's panel: the sides' seats and views, the clocks, and the result.

import { uuid } from "../api.js";
import { button, copyField, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { choice, field } from "../forms.js";
import { LEVELS } from "../lobby/terms.js";
import { addressOf, keepInvite } from "../seats.js";
import { SIDES, nameOf } from "../sides.js";
import { Rulings } from "./rulings.js";

/** @typedef {import("../table/table.js").Table} Table */
/** @typedef {import("../seats.js").Seat} Seat */

export class Umpire {
  element = slot("section", { class: "umpire", "aria-label": "The umpire's panel" });
  /** @type {Side[]} */
  #empty = [];

  /** @param {Table} table @param {Seat} seat */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
    this.rulings = new Rulings(table, (ruling) => this.#do({ type: "rule", ruling }));
  }

  /** @param {Wire["UmpireAction"]} action */
  #do(action) {
    return this.table.connection.request("link", { type: "umpire", key: uuid(), action });
  }

  /** The sides' names by their roles. */
  get #sides() {
    return Object.fromEntries(SIDES.map((side) => [side, `The ${nameOf(this.table.scenario, side)}`]));
  }

  /** @param {View} view */
  show(view) {
    if (view.role) return void fill(this.element, this.#forASideView(view.role));
    if (view.result) return void fill(this.element);
    const { paused, clocks, board, empty_seats: empty = [] } = view;
    for (const side of this.#empty) if (!empty.includes(side)) keepInvite(this.seat, side, "");
    this.#empty = empty;
    const invitation = (/** @type {Side} */ side) => {
      const [name, invite] = [nameOf(this.table.scenario, side), this.seat.invites?.[side]];
      const again = button(`Invite the ${name}`, () => this.#invite(side));
      return invite
        ? [html("h3", {}, `Send this to the ${name}`), copyField(`The invitation for the ${name}`, invite)]
        : [html("p", { class: "row verbs" }, again)];
    };
    const look = (/** @type {Side} */ side) =>
      html(
        "a",
        { class: "button", href: `${addressOf(this.seat)}/${side}`, target: `${this.seat.id}.${side}` },
        `As the ${nameOf(this.table.scenario, side)}`,
      );
    fill(
      this.element,
      html("h2", {}, "You are the umpire"),
      html(
        "p",
        { class: "faint" },
        "This screen shows everything. ",
        manualLink("umpires-and-teams#the-umpire", "What you can do"),
      ),
      empty.flatMap(invitation),
      html("h3", {}, "A side's view, in a window of its own"),
      html("p", { class: "row verbs" }, SIDES.map(look)),
      html("h3", {}, "The match"),
      html(
        "p",
        { class: "row verbs" },
        button(paused ? "Resume play" : "Pause play", () => this.#do({ type: paused ? "resume" : "pause" })),
        clocks && button("Give time", () => this.#giveTime()),
        button("Change a player", () => this.#substitute()),
        button("Declare a result", () => this.#declare()),
      ),
      !this.table.game.isSettingUp(board) && this.rulings.element,
    );
  }

  /** It may be on a projector, so it has no control that would tell of the other side. @param {Side} side */
  #forASideView(side) {
    const { controller, scenario } = this.table;
    const project = button("Fill the screen", () => controller.map.element.requestFullscreen());
    return [
      html("h2", {}, `As the ${nameOf(scenario, side)} see it`),
      html("p", { class: "faint" }, "This window shows only what they know, with their draft and their talk."),
      document.fullscreenEnabled && html("p", { class: "row verbs" }, project),
    ];
  }

  /** @param {Side} role */
  async #invite(role) {
    keepInvite(this.seat, role, (await this.#do({ type: "invite", role })).link.invite);
    if (this.table.view) this.show(this.table.view);
  }

  #giveTime() {
    const body = [
      choice("To", "role", { "": "Both sides", ...this.#sides }),
      field("How much, such as 5m or 2 days", { name: "time", value: "5m", autocapitalize: "none" }),
    ];
    const confirm = (/** @type {Record<string, any>} */ { role, time }) =>
      this.#do({ type: "give-time", role: role || null, time });
    return this.table.screen.ask({ title: "Give time", body, yes: "Give it", no: "Cancel", confirm });
  }

  #substitute() {
    const computers = Object.keys(LEVELS).map((level) => [level, `The computer (${level})`]);
    const body = [
      html("p", {}, "Whoever has the seat now loses it at once."),
      choice("Side", "role", this.#sides),
      choice("Its new player", "level", { "": "Someone that I send a link to", ...Object.fromEntries(computers) }),
    ];
    const confirm = (/** @type {Record<string, any>} */ { role, level }) =>
      level ? this.#do({ type: "computer", role, level }) : this.#invite(role);
    return this.table.screen.ask({ title: "Change a player", body, yes: "Change", no: "Cancel", confirm });
  }

  #declare() {
    const body = [
      choice("The winner", "winner", { "": "Neither: a draw", ...this.#sides }),
      field("Your reason, which everyone is told", { name: "reason", autocomplete: "off" }),
    ];
    const confirm = (/** @type {Record<string, any>} */ { winner, reason }) =>
      this.#do({ type: "declare", winner: winner || null, reason });
    return this.table.screen.ask({ title: "Declare a result", body, yes: "End the match", no: "Play on", confirm });
  }
}
