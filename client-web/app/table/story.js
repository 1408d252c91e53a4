// All that has been done in the player's name since he last handed over himself, and why.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { typeOf } from "./facts.js";

/** The facts that say why something was done for him. */
const REASONS = ["stood-in", "plan-stopped"];

export class Story {
  element = slot("section", { class: "deeds", "aria-label": "Done in your name" });
  /** @type {{seq: number, why: string, orders: string[], times: number}[]} */
  #deeds = [];

  /** @param {Entry[]} entries @param {number} handedOverAt */
  add(entries, handedOverAt) {
    this.#deeds = this.#deeds.filter(({ seq }) => seq >= handedOverAt);
    for (const { seq, reports } of entries.filter(({ seq }) => seq >= handedOverAt)) {
      const textsOf = (/** @type {string[]} */ types) =>
        reports.filter((report) => types.includes(typeOf(report))).flatMap(({ text }) => text ?? []);
      const [why, last] = [textsOf(REASONS).join(" "), this.#deeds.at(-1)];
      const orders = seq > handedOverAt ? textsOf(["drafted"]) : [];
      if (last?.why === why && orders.length === 0) last.times++;
      else if (why) this.#deeds.push({ seq, why, orders, times: 1 });
    }
    this.#draw();
  }

  #draw() {
    const deeds = this.#deeds.map(({ why, orders, times }) =>
      html(
        "li",
        {},
        why,
        times > 1 && ` (${times} times)`,
        orders.length > 0 &&
          html(
            "ul",
            {},
            orders.map((text) => html("li", {}, text)),
          ),
      ),
    );
    const dismiss = () => ((this.#deeds = []), this.#draw());
    fill(
      this.element,
      deeds.length > 0 && [
        button("×", dismiss, { class: "dismiss", "aria-label": "Close what was done in your name" }),
        html("h3", {}, "Done in your name"),
        html("ol", {}, deeds),
      ],
    );
  }
}
