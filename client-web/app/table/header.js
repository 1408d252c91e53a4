// The bar over the table: the way out, the scenario, the score, the goal and the menu.

import { button } from "../controls.js";
import { html } from "../dom.js";
import { nameOf } from "../sides.js";
import { showGoal } from "./goal.js";
import { Menu, siteLinks } from "./menu.js";

/** @param {import("./table.js").Table} table @param {HTMLElement} score */
export function header(table, score) {
  const { scenario, seat, role } = table;
  const icon = html("img", { src: document.querySelector("link[rel=icon]")?.getAttribute("href"), alt: "Defilade" });
  const part = html("span", { class: "part" }, ` · ${seat?.side ?? (role ? nameOf(scenario, role) : "watching")}`);
  return html(
    "header",
    {},
    html("a", { class: "home", href: "./#" }, icon),
    html("div", { class: "titles" }, html("h1", {}, scenario.title, part), score),
    html("nav", { "aria-label": "Elsewhere" }, siteLinks()),
    button("Goal", () => showGoal(table)),
    new Menu(table).element,
  );
}
