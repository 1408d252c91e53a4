// What has happened, in the server's words. A line that has a place leads to it on the map.

import { button, html } from "../dom.js";
import { factsOf, handOverIn, hexOf, isNews } from "./facts.js";

export class Log {
  #list = html("ol");
  element = html("div", { class: "log", role: "log", tabindex: 0, "aria-label": "What has happened" }, this.#list);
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
      this.recent.push(...reports.flatMap(factsOf));
      this.#list.append(...reports.filter(isNews).map((report) => this.#line(report)));
    }
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {Entry["reports"][number]} report */
  #line(report) {
    const [fact] = factsOf(report);
    const hex = fact && hexOf(fact);
    const link = hex && button(hex, () => this.goTo(hex), { class: "place", "aria-label": `Show ${hex} on the map` });
    return html("li", { class: "type" in report.fact && report.fact.type }, report.text, link && " ", link);
  }
}
