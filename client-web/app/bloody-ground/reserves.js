// Sends units off the table, and lists those that are: where each will come on, and how to bring it back or call it up.

import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { INCH } from "./geometry.js";

/** @typedef {Wire["Detachment"]} Detachment */

/** @param {Detachment["edge"]} edge @returns {"x" | "y"} */
const axisOf = (edge) => (edge === "north" || edge === "south" ? "x" : "y");

export class Reserves {
  element = slot("section", { class: "reserves", "aria-label": "Off the table" });
  /** Where each reserve is to come on once it is called up. @type {Map<string, number>} */
  #places = new Map();

  /** @param {BattleSheet} sheet @param {import("../games.js").MatchContext} context */
  constructor(sheet, context) {
    this.sheet = sheet;
    this.context = context;
  }

  /** The ways in which a unit can leave the table during deployment. @param {import("./units.js").Unit} unit */
  buttonsFor({ key: unit, tray }) {
    const [{ reserve, flanks = [] }, { give }] = [this.sheet.armies[tray.side], this.context];
    const flank = (/** @type {Detachment["edge"]} */ edge) =>
      button(`Flank march ${edge}`, (_, pressed) =>
        give({ type: "flank", unit, edge, along: this.#anywhereOn(edge) }, pressed),
      );
    const hold = reserve ? [button("Hold in reserve", (_, pressed) => give({ type: "reserve", unit }, pressed))] : [];
    return [...hold, ...flanks.map(flank)];
  }

  /** A place that the player leaves alone must not be one that his enemy can work out. @param {Detachment["edge"]} edge */
  #anywhereOn(edge) {
    return INCH * Math.round((this.sheet.table[axisOf(edge)] / INCH) * (0.15 + 0.7 * Math.random()));
  }

  /** @param {BattleBoard} board */
  show({ away = [], call }) {
    const heading = html(
      "h3",
      {},
      "Off the table ",
      manualLink("bloody-ground#reserves-and-flank-marches", "See the rule"),
    );
    fill(this.element, away.length > 0 && [heading, ...away.map((each) => this.#row(each, call))]);
  }

  /** @param {Detachment} away @param {BattleBoard["call"]} call */
  #row(away, call) {
    const [{ tray, edge, duty }, { give }, axis] = [away, this.context, axisOf(away.edge)];
    const [unit, name] = [tray.id, this.sheet.armies[tray.side].units.find(({ id }) => id === tray.id)?.name];
    const [mayAim, mayCall] = [
      call === "deployment" && duty === "flank-march",
      call === "orders" && duty === "reserve",
    ];
    if (mayCall && !this.#places.has(unit)) this.#places.set(unit, this.#anywhereOn(edge));
    const along = (mayCall ? this.#places.get(unit) : undefined) ?? tray.pose.at[axis];
    const where = (/** @type {number} */ place) => `${Math.round(place / INCH)}″ ${axis === "x" ? "east" : "north"}`;
    const input = (/** @type {Event & {target: HTMLInputElement}} */ { target }) =>
      fill(target.nextElementSibling ?? target, where(target.valueAsNumber));
    const change = (/** @type {Event & {target: HTMLInputElement}} */ { target }) =>
      mayAim
        ? give({ type: "flank", unit, edge, along: target.valueAsNumber }, target)
        : this.#places.set(unit, target.valueAsNumber);
    const range = { type: "range", min: 0, max: this.sheet.table[axis], step: INCH, value: along, input, change };
    const state = {
      reserve: "in reserve",
      called: "called up",
      "flank-march": `marching round the ${edge}`,
      unknown: "",
    }[duty];
    const callUp = (/** @type {unknown} */ _, /** @type {HTMLElement} */ pressed) =>
      give({ type: "enter", unit, along: this.#places.get(unit) ?? along }, pressed);
    return html(
      "div",
      { class: "row", "data-key": `${unit} ${duty}` },
      html("span", {}, html("b", {}, name), ` ${state}`, duty !== "reserve" && !mayAim && `, for ${where(along)}`),
      (mayAim || mayCall) &&
        html(
          "div",
          { class: "along" },
          html("input", { ...range, "aria-label": `Where ${name} come on` }),
          html("span", {}, where(along)),
        ),
      mayCall && button("Call up", callUp, { "aria-label": `Call up ${name}` }),
      call === "deployment" &&
        button("Put back", (_, pressed) => this.#putBack(unit, pressed), { "aria-label": `Put back ${name}` }),
    );
  }

  /** The server knows where there is room. @param {string} unit @param {HTMLElement} pressed */
  async #putBack(unit, pressed) {
    const { options } = await this.context.connection.request("options", { type: "options", unit });
    const place = options.map(({ order }) => /** @type {BattleOrder} */ (order)).find(({ type }) => type === "place");
    if (!place) throw new Error("There is no room for them in your zone.");
    await this.context.give(place, pressed);
  }
}
