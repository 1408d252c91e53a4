// The guided first game: shows the lesson, and rings the hexes of the suggested order.

import { LessonCard } from "../table/lesson.js";
import { aimOf } from "./verbs.js";

const HOW = "Choose the unit, on the map or in the list, and then the ringed hex.";

export class Lesson {
  /** The hexes of the suggested order. @type {string[]} */
  ringed = [];
  #card;

  /** @param {import("./map.js").HexMap} map @param {import("./orders.js").Orders} orders @param {(order: Order) => unknown} give */
  constructor(map, orders, give) {
    this.map = map;
    this.orders = orders;
    this.#card = new LessonCard((order) => give(/** @type {Order} */ (order)));
    this.element = this.#card.element;
  }

  /** @param {View} view */
  show(view) {
    const { lesson, board } = view;
    if (!lesson || board.ruleset !== "hundred-yards") return;
    const order = /** @type {Extract<Order, {unit: string}> | null} */ (this.#card.show(view, HOW));
    this.orders.suggested = order;
    const unit = board.units.find(({ id }) => id === order?.unit);
    this.ringed = [unit?.hex, order && aimOf(order, board)].flatMap((hex) => hex ?? []);
    this.map.hint(this.ringed);
  }
}
