// A side's order of battle, with a picture of each unit.

import { givenOf, waresOf } from "../bloody-ground/army.js";
import { SCALE } from "../bloody-ground/projection.js";
import { trayClass, trayParts } from "../bloody-ground/trays.js";
import { valuesOf as valuesOfTroops } from "../bloody-ground/units.js";
import { html, svg } from "../dom.js";
import { counterIcon } from "../hundred-yards/counters.js";
import { freshPiece } from "../hundred-yards/pieces.js";
import { limitsOf, looksAxis, valuesOf } from "../hundred-yards/sheet.js";
import { headingOf, idsForSale, priced } from "./price-list.js";

/** @param {SVGElement | HTMLElement} picture @param {string} name @param {string} values */
const unit = (picture, name, values) =>
  html("li", {}, picture, html("div", {}, html("b", {}, name), " ", html("div", { class: "faint" }, values)));

/** When and how a platoon comes, unless it is there from the start. @param {Wire["Platoon"]} platoon */
const entryOf = ({ airborne, arrives, arrives_on: die }) =>
  [airborne && ", by parachute", arrives != null && `, from minute ${arrives}`, die && `, on a die of ${die} or less`]
    .filter(Boolean)
    .join("");

/** @param {Wire["Mortar"]} mortar */
const mortarText = (mortar) => [mortar.name, ...limitsOf(mortar)].join(", ");

/** Such as `mines × 2`. @param {string[]} names */
const counted = (names) => [...new Set(names)].map((name) => `${name} × ${names.filter((it) => it === name).length}`);

/** @param {Sheet} sheet @param {Side} side */
function platoonsOf(sheet, side) {
  const { platoons, mortars, works = [], doctrine, may_leave: mayLeave, price_list: list } = sheet.forces[side];
  const forSale = new Set(idsForSale(sheet.forces[side]));
  const isFielded = (/** @type {{id: string}} */ { id }) => !forSale.has(id);
  const icon = (/** @type {Counter} */ it) => counterIcon(freshPiece(it, looksAxis(sheet, side)));
  const counter = (/** @type {Counter} */ it) =>
    unit(icon(it), it.name, `${valuesOf(it)}${it.hidden ? ", hidden" : ""}`);
  const platoon = (/** @type {Wire["Platoon"]} */ it) => [
    html("p", {}, it.name, it.support && " (support)", entryOf(it)),
    html("ul", {}, it.units.filter(isFielded).map(counter)),
  ];
  const ware = (/** @type {Wire["ShopItem"]} */ item) => {
    const isInLot = (/** @type {{id: string}} */ { id }) => item.lots[0].includes(id);
    const parents = platoons.filter(({ units }) => units.some(isInLot));
    const units = parents.flatMap(({ units }) => units.filter(isInLot));
    const things = [...units, ...works.filter(isInLot)].map(({ kind }) => kind.replace("-", " "));
    const contents = [
      units.length === 1 && things.length === 1 ? valuesOf(units[0]) : counted(things).join(", "),
      ...mortars.filter(isInLot).map(mortarText),
    ];
    const entries = new Set(parents.map(entryOf));
    const words = contents.filter(Boolean).join(", ") + [...entries].join("");
    const shown = units.find(({ kind }) => kind !== "leader") ?? units[0];
    return unit(shown ? icon(shown) : html("span"), list?.of_forces ? item.name : priced(item), words);
  };
  const [shells, stock] = [mortars.filter(isFielded), counted(works.filter(isFielded).map(({ kind }) => kind))];
  return [
    doctrine && html("div", { class: "doctrine" }, html("b", {}, "Doctrine: "), doctrine),
    mayLeave && html("div", { class: "doctrine" }, "Its units may leave the map."),
    ...platoons.filter(({ units }) => units.some(isFielded)).flatMap(platoon),
    shells.length > 0 && html("p", {}, `Mortars: ${shells.map(mortarText).join("; ")}`),
    stock.length > 0 && html("p", {}, `Works: ${stock.join(", ")}`),
    list && html("p", {}, html("b", {}, headingOf(list))),
    list && html("ul", { class: "price-list" }, list.items.map(ware)),
  ];
}

/** @param {BattleSheet} sheet @param {Side} side */
function armyOf({ armies }, side) {
  const army = armies[side];
  const { units, price_list: prices, reserve, flanks = [] } = army;
  // One scale for the whole army, with room for the point of a front.
  const width = Math.max(...units.map((troops) => troops.width)) / SCALE + 6;
  const line = (/** @type {Troops} */ troops, more = "") => {
    const { id, name, strength, start, depth, leader } = troops;
    const [tray, height] = [
      { id, side, strength, leader, shaken: false, pose: { ...start, facing: 0 } },
      depth / SCALE + 12,
    ];
    const frame = { class: "map", viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`, "aria-hidden": "true" };
    const picture = svg("svg", frame, svg("g", { class: trayClass(tray, []) }, trayParts(troops, tray, [])));
    return unit(
      picture,
      name,
      `${strength} strong, ${valuesOfTroops(troops)}${leader ? `, with a ${leader}` : ""}${more}`,
    );
  };
  const list = (/** @type {Wire["Limits"]} */ limits) => [
    html("p", {}, limits.name),
    html(
      "ul",
      { class: "army price-list" },
      waresOf(army, limits).map(({ troops, most }) => line(troops, `, up to\u00a0${most}`)),
    ),
  ];
  const given = givenOf(army).map((troops) => line(troops));
  const rights = [
    reserve && "keep a reserve",
    flanks.length > 0 && `march round the ${flanks.join(" or the ")}`,
  ].filter(Boolean);
  return [
    given.length > 0 && html("ul", { class: "army" }, given),
    rights.length > 0 && html("div", { class: "doctrine" }, `It may ${rights.join(", and ")}.`),
    prices && html("p", {}, html("b", {}, `Has ${prices.points} points to spend on one list, in secret`)),
    ...(prices?.lists.flatMap(list) ?? []),
  ];
}

/** @param {Scenario} scenario @param {Side} side */
export const force = ({ sheet }, side) =>
  html(
    "div",
    { class: "force" },
    sheet.ruleset === "hundred-yards" && platoonsOf(sheet, side),
    sheet.ruleset === "bloody-ground" && armyOf(sheet, side),
  );
