// What has happened, in the server's words. A line that has a place leads to it on the map.

import { button, html } from "../dom.js";
import { factsOf, handOverIn, hexOf, isNews } from "./facts.js";

export class Log {
  #list = html("ol");
  element = html(
    "div",
    {
      class: "log",
      role: "log",
      tabindex: 0,
      "aria-label": "What has happened",
      keydown: (event) => this.#step(event),
    },
    this.#list,
  );
  /** Where each unit and contact was last known to be. @type {Map<string | number, string>} */
  #places = new Map();
  /** The facts from the viewer's last hand-over on. @type {Fact[]} */
  recent = [];
  /** The entry that holds it. */
  handedOverAt = 0;

  /** @param {Side | null} role @param {(hex: string) => void} goTo */
  constructor(role, goTo) {
    this.role = role;
    this.goTo = goTo;
  }

  /** @param {Entry[]} entries */
  add(entries) {
    for (const entry of entries) {
      const [{ seq, reports }, handOver] = [entry, handOverIn(entry)];
      if (handOver && (this.role === null || handOver.side === this.role)) [this.recent, this.handedOverAt] = [[], seq];
      this.recent.push(...reports.flatMap(factsOf).map((fact) => this.#fromItsStart(fact)));
      this.#list.append(...reports.filter(isNews).map((report) => this.#line(report)));
    }
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** A move names only the hexes entered, and its trail needs the one that was left. @param {Fact} fact @returns {Fact} */
  #fromItsStart(fact) {
    if (fact.type === "placed") this.#places.set(fact.unit, fact.hex);
    if (fact.type === "sighted") this.#places.set(fact.contact, fact.hex);
    if (fact.type !== "moved") return fact;
    const start = this.#places.get(fact.who);
    this.#places.set(fact.who, fact.path[fact.path.length - 1]);
    return start ? { ...fact, path: [start, ...fact.path] } : fact;
  }

  /** The log is one stop for Tab, and Left and Right go through its places. @param {KeyboardEvent} event */
  #step({ key }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const links = [...this.#list.querySelectorAll("button")];
    const at = links.findIndex((link) => link === document.activeElement);
    if (by) links[at < 0 ? links.length - 1 : at + by]?.focus();
  }

  /** @param {Entry["reports"][number]} report */
  #line(report) {
    const [fact] = factsOf(report);
    const hex = fact && hexOf(fact);
    const link =
      hex &&
      button(hex, () => this.goTo(hex), { class: "place", tabindex: -1, "aria-label": `Show ${hex} on the map` });
    return html("li", { class: "type" in report.fact && report.fact.type }, report.text, link && " ", link);
  }
}
