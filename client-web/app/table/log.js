// The match log. A line about a place links to that place on the map.

import { complain } from "../club/complain.js";
import { button } from "../controls.js";
import { html, slot } from "../dom.js";
import { seatName } from "../seats.js";
import { factsOf, firstHandOver, isAutomatic, isLogged, typeOf } from "./facts.js";

export class Log {
  #list = slot("ol");
  element = slot(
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
  /** The facts from the viewer's last hand-over on. @type {AnyFact[]} */
  recent = [];
  /** The `seq` of the entry with the last hand-over of the viewer's side. */
  answeredAt = 0;
  /** The same, leaving out those that the server made for him. */
  handedOverAt = 0;
  #isAtEnd = true;

  /**
   * @param {import("../games.js").Game} game
   * @param {Side | null} role
   * @param {(place: string) => void} goTo
   * @param {{seat: import("../seats.js").Seat, screen: import("../screen.js").Screen} | null} reader If he has a seat.
   */
  constructor(game, role, goTo, reader) {
    this.reader = reader;
    this.game = game;
    this.role = role;
    this.goTo = goTo;
    new ResizeObserver(() => this.#follow()).observe(this.element);
  }

  /** @param {Entry[]} entries */
  add(entries) {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    if (clientHeight > 0) this.#isAtEnd = scrollHeight - scrollTop - clientHeight < 8;
    for (const entry of entries) {
      const [{ seq, reports }, handOver] = [entry, firstHandOver(entry)];
      if (handOver && (this.role === null || handOver.side === this.role)) {
        [this.recent, this.answeredAt] = [[], seq];
        if (!isAutomatic(entry)) this.handedOverAt = seq;
      }
      this.recent.push(...reports.flatMap(factsOf).map((fact) => this.game.remember(fact)));
      this.#list.append(...reports.filter(isLogged).map((report) => this.#line(report, seq)));
    }
    this.#follow();
  }

  /** Keeps the latest line in sight, unless the reader has scrolled back. */
  #follow() {
    if (this.#isAtEnd) this.element.scrollTop = this.element.scrollHeight;
  }

  /** The log is one stop for Tab, and Left and Right go through its places. @param {KeyboardEvent} event */
  #step({ key }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const links = [...this.#list.querySelectorAll("button")];
    const at = links.findIndex((link) => link === document.activeElement);
    if (by) links[at < 0 ? links.length - 1 : at + by]?.focus();
  }

  /** @param {Entry["reports"][number]} report @param {number} seq */
  #line(report, seq) {
    const [fact] = factsOf(report);
    const place = "arrow" in report.fact ? report.fact.arrow?.from : fact && this.game.placeOf(fact);
    const link =
      place &&
      button(this.game.linkTo(place), () => this.goTo(place), {
        class: "place",
        tabindex: -1,
        "aria-label": `Show ${place} on the map`,
      });
    return html("li", { class: typeOf(report) }, report.text, link && " ", link, this.#complaint(report, seq));
  }

  /** Offers to report what another has written. @param {Entry["reports"][number]} report @param {number} seq */
  #complaint({ fact }, seq) {
    if (!this.reader || fact.scope !== "match") return null;
    const { seat, screen } = this.reader;
    const isAnothers =
      fact.type === "chat" ? fact.side !== this.role : fact.type === "said" && fact.text && fact.by !== seatName(seat);
    const looks = { class: "place quiet", tabindex: -1, "aria-label": "Report this line" };
    return (
      isAnothers && [
        " ",
        button("⚑\ufe0e", () => complain(screen, { type: "line", id: seat.id, seq }, seat.token), looks),
      ]
    );
  }
}
