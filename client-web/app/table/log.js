// What has happened, in the server's words. A line that has a place leads to it on the map.

import { button, html } from "../dom.js";

/** @param {Entry["reports"][number]} report @returns {Fact[]} */
export const factsOf = ({ fact }) => (fact.scope === "hundred-yards" ? [fact] : []);

/** @param {Entry["reports"][number]} report */
export const isChat = ({ fact }) => fact.scope === "match" && fact.type === "chat";

/** Whether it tells of something that happened, which a draft has not. @param {Entry["reports"][number]} report */
export const isNews = (report) =>
  Boolean(report.text) && !factsOf(report).some(({ type }) => type === "drafted" || type === "undone");

/** @param {Fact} fact */
function placeOf(fact) {
  if ("hex" in fact) return fact.hex;
  if ("path" in fact) return fact.path.at(-1);
  const [part] = Object.values(fact).filter((value) => typeof value === "object" && value && "hex" in value);
  return /** @type {{hex?: string} | undefined} */ (part)?.hex;
}

export class Log {
  #list = html("ol");
  element = html("div", { class: "log", role: "log", tabindex: 0, "aria-label": "What has happened" }, this.#list);
  /** The facts from the viewer's last hand-over on. @type {Fact[]} */
  recent = [];

  /** @param {Side | null} role @param {(hex: string) => void} goTo */
  constructor(role, goTo) {
    this.role = role;
    this.goTo = goTo;
  }

  /** @param {Entry[]} entries */
  add(entries) {
    for (const { reports } of entries) {
      const facts = reports.flatMap(factsOf);
      // An answer that the server gave for a side follows the enemy's in one entry, so only the first counts.
      const handOver = facts.find((fact) => fact.type === "handed-over");
      if (handOver && (this.role === null || handOver.side === this.role)) this.recent = [];
      this.recent.push(...facts);
      this.#list.append(...reports.filter(isNews).map((report) => this.#line(report)));
    }
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {Entry["reports"][number]} report */
  #line(report) {
    const [fact] = factsOf(report);
    const hex = fact && placeOf(fact);
    const link = hex && button(hex, () => this.goTo(hex), { class: "place", "aria-label": `Show ${hex} on the map` });
    return html("li", { class: "type" in report.fact && report.fact.type }, report.text, link && " ", link);
  }
}
