// Fire orders: the form that gives one with taps on the map, and the ground that those in force cover.

import { uuid } from "../api.js";
import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { choice, field, form, valuesIn } from "../forms.js";
import { isYourMove } from "./facts.js";

const STANCES = { cover: "Fire", watch: "Wake me", "hold fire": "Hold fire" };
const SHAPES = { anywhere: "Anywhere", area: "An area", arc: "An arc" };
/** How many places each shape takes. @type {Record<string, number>} */
const PLACES = { anywhere: 0, area: 1, arc: 2 };
const ODDS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90];
const FOR_EVERYONE =
  "An order for everyone lets your side answer at once. It passes up moves in reaction, and a hidden unit that fires may be spotted, so tell any such to hold fire.";

export class FireOrders {
  element = slot("section", { class: "fire-orders", "aria-label": "Fire orders" });
  #opener = button("Cover", () => this.turn(!this.#isOpen), {
    "aria-pressed": "false",
    title: "Fire orders",
    hidden: true,
  });
  #isOpen = false;
  /** What the form was last seen to say. @type {Record<string, string>} */
  #chosen = {};
  /** @type {string[]} */
  #places = [];

  /** @param {import("./table.js").Table} table @param {Side} role */
  constructor(table, role) {
    this.table = table;
    this.role = role;
    table.controller.map.tools.prepend(this.#opener);
    table.controller.map.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.turn(false));
  }

  get #firers() {
    const { view, game } = this.table;
    return view && !view.result && !view.lesson ? game.firersIn(view.board, this.role) : {};
  }

  get canBeGiven() {
    return Object.keys(this.#firers).length > 0;
  }

  /** @param {boolean} isOpen */
  turn(isOpen) {
    if (isOpen === this.#isOpen) return;
    const { controller, panel } = this.table;
    const key = controller.subject?.isOwn ? controller.subject.key : "";
    [this.#isOpen, this.#places] = [isOpen, []];
    this.#chosen = { who: key in this.#firers ? key : "all", stance: "cover", shape: "anywhere" };
    if (isOpen) controller.select(null);
    this.#usePlaces([]);
    if (!isOpen) return;
    panel.settle();
    this.element.scrollIntoView({ block: "start" });
  }

  get #placesWanted() {
    return this.#isOpen && this.#chosen.stance !== "hold fire" ? PLACES[this.#chosen.shape] : 0;
  }

  /** @param {string[]} places */
  #usePlaces(places) {
    const { controller } = this.table;
    const pick = (/** @type {string} */ place) => this.#usePlaces([...this.#places, place].slice(-this.#placesWanted));
    this.#places = places;
    controller.picker = this.#placesWanted > 0 ? pick : null;
    controller.map.hint(places);
    this.draw();
    if (places.length > 0 && places.length === this.#placesWanted)
      this.element.querySelector("form button")?.scrollIntoView({ block: "nearest" });
  }

  draw() {
    const { view, game, controller, away } = this.table;
    if (!view) return;
    this.#opener.hidden = !this.canBeGiven || (game.isSettingUp(view.board) && Boolean(view.prompt));
    this.#opener.setAttribute("aria-pressed", String(this.#isOpen));
    const cover = away?.cover ?? [];
    controller.map.showCover(this.#isOpen || !isYourMove(view) ? cover : []);
    if (!this.#isOpen || !this.canBeGiven) return void fill(this.element);
    const { who, stance } = this.#chosen;
    const inForce = (view.standing?.orders ?? []).filter(({ order }) => cover.some((it) => it.order === order));
    const cancel = (/** @type {Wire["StandingOrder"]} */ { order, text }) =>
      html(
        "li",
        { "data-key": order },
        html("span", {}, text),
        button("Cancel", () => this.#change({ cancel: order }), { "aria-label": `Cancel: ${text}` }),
      );
    const change = (/** @type {Event & {target: HTMLInputElement}} */ { target }) => {
      if (target.form) this.#chosen = { ...this.#chosen, ...valuesIn(target.form) };
      this.#usePlaces(target.name === "shape" ? [] : this.#places);
    };
    fill(
      this.element,
      button("×", () => this.turn(false), { class: "dismiss", "aria-label": "Close the fire orders" }),
      html("h2", {}, "Fire orders"),
      html(
        "div",
        { change },
        form(this.#fields(), "Give the fire order", (values) => this.#give(values)),
      ),
      html("ul", { class: "standing" }, inForce.map(cancel)),
      who === "all" && stance === "cover" && game.placeWord === "hex" && html("p", { class: "faint" }, FOR_EVERYONE),
      html(
        "p",
        { class: "faint" },
        "Red ground is fired on, and blue wakes you. ",
        manualLink("by-mail#fire-orders", "How fire orders work"),
      ),
    );
  }

  #fields() {
    const [{ who, stance, shape, odds }, wanted, { game }] = [this.#chosen, this.#placesWanted, this.table];
    const fires = stance !== "hold fire";
    const least = Object.fromEntries(ODDS.map((odds) => [odds, odds ? `${odds}% or better` : "Any"]));
    const tap = wanted === 1 ? "Tap its middle on the map." : "Tap a place on each of its edges.";
    return [
      html(
        "div",
        { class: "pairs" },
        choice("Who", "who", this.#firers, who),
        choice("At a target", "stance", STANCES, stance),
        fires && choice("Where", "shape", SHAPES, shape),
        fires && choice("At odds of", "odds", least, odds),
        wanted === 1 &&
          field(`Within, in ${game.radius.unit}`, {
            name: "radius",
            type: "number",
            min: 0,
            max: 99,
            value: game.radius.usual,
          }),
      ),
      wanted > 0 &&
        html("p", { role: "status" }, this.#places.length < wanted ? tap : `Chosen: ${this.#places.join(" and ")}`),
    ];
  }

  /** @param {Record<string, string>} values */
  async #give({ who, stance, radius, odds }) {
    const [one, other] = this.#places;
    if (this.#places.length < this.#placesWanted) throw new Error("Tap the map first, to say where.");
    const area = ["", ` within ${radius} of ${one}`, ` from ${one} to ${other}`][this.#placesWanted];
    await this.#change({ give: `${stance} ${who}${area}${Number(odds) > 0 ? ` at ${odds}%` : ""}` });
  }

  /** @param {{give?: string, cancel?: string}} change */
  #change(change) {
    return this.table.connection.request("view", { type: "standing", key: uuid(), ...change });
  }
}
