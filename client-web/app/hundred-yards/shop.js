// The shop: a side's price list or its choice of forces, and what its draft would buy.

import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { contentsOf } from "./lots.js";

/** @typedef {Wire["ShopItem"]} Item */

/** @param {number} points */
const inPoints = (points) => `${points} ${points === 1 ? "point" : "points"}`;

export class Shop {
  element = slot("section", { class: "shop", "aria-label": "The price list" });
  isOpen = false;

  /** @param {Sheet} sheet @param {import("../games.js").MatchContext["give"]} give */
  constructor(sheet, give) {
    this.sheet = sheet;
    this.give = give;
  }

  /** @param {Board} board @param {Side | null} side */
  show({ call, basket }, side) {
    const list = side && call === "purchase" && this.sheet.forces[side].price_list;
    this.isOpen = Boolean(list && basket);
    if (!list || !basket) return void fill(this.element);
    const row = (/** @type {Item} */ item, /** @type {number} */ nth) =>
      html(
        "li",
        { "data-key": item.id, class: basket.counts[nth] > 0 ? "bought" : null },
        list.of_forces ? this.#force(item, list, basket) : this.#priced(item, basket.counts[nth], basket.left),
        contentsOf(item.lots[0], this.sheet, side),
      );
    const title = list.drawn ? "One of these will be yours" : list.of_forces ? "Pick a force" : "Buy your force";
    const purse = !list.of_forces && html("b", { role: "status" }, `${basket.left} of ${inPoints(list.points)} left`);
    const rule = manualLink("hundred-yards#buying-a-force", "See the rule");
    fill(
      this.element,
      html("div", { class: "purse" }, html("h2", {}, title), purse),
      html("ul", { class: "items" }, list.items.map(row)),
      html("p", { class: "faint" }, "Your opponent can read this list, but not what you get from it. ", rule),
    );
  }

  /** What cannot be bought can still be pressed, so that the server says why not. @param {Item} item @param {number} count @param {number} left */
  #priced({ id, name, price, lots }, count, left) {
    const bar = count === lots.length ? "no more in stock" : price > left && "too few points left";
    const terms = [inPoints(price), bar || (lots.length > 1 && `up to ${lots.length}`)].filter(Boolean).join(", ");
    return html(
      "div",
      { class: "row" },
      html("div", { class: "ware" }, html("b", {}, name), " ", html("span", { class: "faint" }, terms)),
      // A button that is disabled would drop the keyboard's focus.
      button("−", (_, pressed) => count > 0 && this.give({ type: "sell", item: id }, pressed), {
        "aria-label": `Put back ${name}`,
        "aria-disabled": String(count === 0),
      }),
      html("output", { "aria-label": `Bought of ${name}` }, count),
      button("+", (_, pressed) => this.give({ type: "buy", item: id }, pressed), {
        "aria-label": `Buy ${name}`,
        "data-barred": Boolean(bar),
      }),
    );
  }

  /** @param {Item} item @param {Wire["PriceList"]} list @param {Wire["Basket"]} basket */
  #force(item, { items, drawn }, { counts }) {
    const held = items.find((_, nth) => counts[nth] > 0);
    const pick = async (/** @type {unknown} */ _, /** @type {HTMLElement} */ pressed) => {
      if (held === item || (held && !(await this.give({ type: "sell", item: held.id }, pressed)))) return;
      await this.give({ type: "buy", item: item.id }, pressed);
    };
    const looks = { "aria-label": `Pick ${item.name}`, "aria-pressed": String(held === item), "data-key": "pick" };
    return html(
      "div",
      { class: "row" },
      html("b", { class: "ware" }, item.name),
      !drawn && button(held === item ? "Picked" : "Pick", pick, looks),
    );
  }
}
