// The controls by which a tool is told what to draw.

import { button } from "../controls.js";
import { html } from "../dom.js";

/** A menu that a tool reads. @param {string} label @param {string[]} choices @param {number} chosen @param {(nth: number) => void} choose */
export function menu(label, choices, chosen, choose) {
  const change = (/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.selectedIndex);
  const options = choices.map((words, nth) => html("option", { selected: nth === chosen }, words));
  return html(
    "label",
    { class: "field", "data-key": label },
    html("span", {}, label),
    html("select", { change }, options),
  );
}

/** Pictures to choose one of. @param {string} label @param {[string, Element][]} choices @param {string} chosen @param {(name: string) => void} choose */
export function palette(label, choices, chosen, choose) {
  const one = (/** @type {[string, Element]} */ [name, picture]) =>
    button([picture, html("span", {}, name)], () => choose(name), {
      "aria-pressed": String(name === chosen),
      "data-key": name,
      "data-repeats": true,
    });
  return html("div", { class: "palette", role: "group", "aria-label": label }, choices.map(one));
}
