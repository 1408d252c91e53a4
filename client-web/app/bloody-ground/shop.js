// The shop: a side's lists, and the units that its draft would buy, each with its size and its leader.

import { act } from "../actions.js";
import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { waresOf } from "./army.js";
import { SavedArmies } from "./saved-armies.js";
import { valuesOf } from "./units.js";

/** @typedef {Wire["BloodyGroundBasket"]} Basket */
/** @typedef {Wire["BloodyGroundPriceList"]} Prices */

/** @param {Wire["Recruit"]} recruit */
const termsOf = ({ troops, bought, leader }) => ({ troops, size: bought.strength, leader });

export class Shop {
  element = slot("section", { class: "shop", "aria-label": "The price list" });
  isOpen = false;
  /** The list that he is looking at, while the basket is empty. */
  #browsed = "";
  #saved;

  /** @param {BattleSheet} sheet @param {import("../games.js").MatchContext} context */
  constructor(sheet, context) {
    this.sheet = sheet;
    this.context = context;
    this.#saved = new SavedArmies(context);
  }

  /** @param {BattleBoard} board @param {Side | null} side */
  show(board, side) {
    const { call, basket } = board;
    const army = side && call === "purchase" ? this.sheet.armies[side] : null;
    const prices = army?.price_list;
    this.isOpen = Boolean(prices && basket);
    if (!army || !prices || !basket) return void fill(this.element);
    const { units, left, faults } = basket;
    const isIn = (/** @type {Wire["Limits"]} */ list) =>
      units.every(({ troops }) => waresOf(army, list).some(({ item }) => item.name === troops));
    const open = prices.lists.filter(isIn);
    const list =
      open.find(({ name }) => name === this.#browsed) ?? prices.lists.find(({ name }) => name === basket.list);
    // What was brought from another list is shown too, so that it can be put back.
    const most = prices.items.map(({ name }, nth) => list?.most[nth] || Number(units.some((it) => it.troops === name)));
    const tab = (/** @type {Wire["Limits"]} */ each) =>
      button(each.name, () => ((this.#browsed = each.name), this.show(board, side)), {
        "aria-pressed": String(each === list),
        disabled: each !== list && !open.includes(each),
      });
    const purse = left < 0 ? `${-left} over ${prices.points} points` : `${left} of ${prices.points} points left`;
    const rule = manualLink("bloody-ground#buying-an-army", "See the rule");
    this.#saved.show(basket);
    fill(
      this.element,
      html("div", { class: "purse" }, html("h2", {}, "Buy your army"), html("b", { role: "status" }, purse)),
      this.#saved.element,
      prices.lists.length > 1 &&
        html("div", { class: "row lists", role: "group", "aria-label": "Lists" }, prices.lists.map(tab)),
      faults.length > 0 && html("p", { class: "warning", "aria-live": "polite" }, faults.join(" ")),
      html(
        "ul",
        { class: "items" },
        waresOf(army, { name: "", most }).map((ware) => this.#ware(ware, prices, basket)),
      ),
      html(
        "p",
        { class: "faint" },
        "Your opponent learns your army only as he sees it. If you give the general no unit, he joins one. ",
        rule,
      ),
    );
  }

  /** @param {ReturnType<typeof waresOf>[number]} ware @param {Prices} prices @param {Basket} basket */
  #ware({ item, troops, most }, prices, { units, left }) {
    const [{ name }, { give }, bought] = [item, this.context, units.filter((unit) => unit.troops === item.name)];
    const size = item.sizes.findLast(({ strength, points }) => strength <= item.usual && points <= left)?.strength;
    const bar = bought.length >= most ? "no more allowed" : !size && "too few points left";
    const more = (/** @type {unknown} */ _, /** @type {HTMLElement} */ pressed) => {
      if (bar)
        throw new Error(`${name}: ${bar}. You have ${bought.length} of ${most}, and ${Math.max(left, 0)} points.`);
      return give({ type: "buy", troops: name, size }, pressed);
    };
    const last = bought.at(-1);
    const row = html(
      "div",
      { class: "row" },
      html(
        "div",
        { class: "ware" },
        html("b", {}, name),
        " ",
        html("span", { class: "faint" }, `${troops.points} points, ${bar || `up to ${most}`}`),
      ),
      // A button that is disabled would drop the keyboard's focus.
      button("−", (_, pressed) => last && give({ type: "sell", ...termsOf(last) }, pressed), {
        "aria-label": `Put back ${name}`,
        "aria-disabled": String(!last),
      }),
      html("output", { "aria-label": `Bought of ${name}` }, bought.length),
      button("+", more, { "aria-label": `Buy ${name}`, "data-barred": Boolean(bar) }),
    );
    return html(
      "li",
      { "data-key": name, class: last ? "bought" : null },
      row,
      html("p", { class: "faint values" }, `${item.usual} strong, ${valuesOf(troops).replace(/, \d+ points$/, "")}`),
      bought.map((unit, nth) => this.#recruit(unit, `${name} ${nth + 1}`, item, prices)),
    );
  }

  /** @param {Wire["Recruit"]} unit @param {string} label @param {import("./army.js").Item} item @param {Prices} prices */
  #recruit(unit, label, { sizes }, { captain }) {
    const was = termsOf(unit);
    /** @param {"size" | "leader"} term @param {[number | string | null, string][]} choices */
    const menu = (term, choices) => {
      const change = async (/** @type {Event & {target: HTMLSelectElement}} */ { target }) => {
        const now = { ...was, [term]: choices[target.selectedIndex][0] };
        // The basket is what is on show, and the changed unit may come back in another row.
        target.selectedIndex = choices.findIndex(([value]) => value === (was[term] ?? null));
        await act(target, () =>
          this.context.giveAll([
            { type: "sell", ...was },
            { type: "buy", ...now },
          ]),
        );
      };
      const options = choices.map(([value, words]) =>
        html("option", { selected: value === (was[term] ?? null) }, words),
      );
      return html("select", { name: term, "aria-label": `The ${term} of ${label}`, change }, options);
    };
    return html(
      "div",
      { class: "row recruit" },
      menu(
        "size",
        sizes.map(({ strength, points }) => [strength, `${strength} strong, ${points}`]),
      ),
      menu("leader", [
        [null, "No leader"],
        ["general", "The general"],
        ["captain", `A captain, +${captain}`],
      ]),
    );
  }
}
