// The part of a replay in which a player writes his report: a note and arrows for each step, and the ways to share it.

import { button, copyField } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { choice, saveText } from "../forms.js";
import { fetched } from "../lobby/fetched.js";
import { SIDES } from "../sides.js";
import { linkToReport } from "./links.js";
import { captionOf } from "./maps.js";
import { WriteUp } from "./write-up.js";

/** @typedef {import("./write-up.js").Note} Note */

/** As in the protocol's `limits`. */
const MOST = { title: 128, text: 4000, arrows: 20 };
const PUBLISHING =
  "Anyone with its link can read a published report as you change it, and replay the match. The chat stays private.";

/** A slot, since a field that is moved to a fresh label loses the focus. @param {string | Node} label @param {HTMLElement} control */
const labelled = (label, control) => slot("label", { class: "field" }, html("span", {}, label), control);

/** @param {Wire["Arrow"]} arrow */
const inWords = ({ from, to }) => (to ? `Arrow from ${from} to ${to}` : `Ring at ${from}`);

export class Writer {
  /** @type {WriteUp | null} */
  #report = null;
  /** The step on show, and through whose eyes. @type {{step: number, role: Side | null} | null} */
  #at = null;
  /** The places chosen so far for a new arrow, while one is being drawn. @type {string[] | null} */
  #picked = null;
  #title = slot("input", { maxlength: MOST.title, input: () => this.#report?.change({ title: this.#title.value }) });
  #text = slot("textarea", { rows: 3, maxlength: MOST.text, input: () => this.#amend({ text: this.#text.value }) });
  #textLabel = new Text();
  #textField = labelled(this.#textLabel, this.#text);
  #titleField = labelled("Title of the report", this.#title);
  #body = slot("div");

  /** @param {import("../table/table.js").Table} table @param {import("../seats.js").Seat} seat @param {(note: Note) => unknown} goTo */
  constructor(table, seat, goTo) {
    this.table = table;
    this.goTo = goTo;
    const load = async () => {
      const stored = await table.screen.call(`matches/${seat.id}/report`, { token: seat.token });
      this.#report = new WriteUp(seat, stored, () => this.#draw());
      this.#title.value = this.#report.title;
      this.#text.value = this.#note?.text ?? "";
      this.#draw();
      return [this.#body];
    };
    const toggle = () => this.#pick(null);
    const summary = html("summary", {}, "Your report");
    this.element = slot("details", { class: "writer", toggle }, summary, fetched("Your report", load));
  }

  /** The note on the step on show, which may be blank. @returns {Note | null} */
  get #note() {
    if (!this.#at) return null;
    const { step, role } = this.#at;
    return this.#report?.noteOn(step) ?? { step, role: role ?? this.table.view?.role, text: "", arrows: [] };
  }

  get arrows() {
    return this.#note?.arrows ?? [];
  }

  /** @param {{step: number, role: Side | null} | null} at Null once the replay is left. */
  show(at) {
    const hasMoved = at?.step !== this.#at?.step;
    this.#at = at;
    if (hasMoved) this.#text.value = this.#note?.text ?? "";
    if (!at) this.table.controller.map.showArrows([]);
    this.#pick(hasMoved ? null : this.#picked);
  }

  /** @param {Partial<Note>} change */
  #amend(change) {
    if (this.#note) this.#report?.change({ note: { ...this.#note, ...change } });
  }

  /** @param {string[] | null} picked */
  #pick(picked) {
    const [from, to] = picked ?? [];
    const places = (this.#picked = to ? null : picked);
    this.table.controller.picker = places && ((place) => this.#pick([...places, place]));
    if (to) this.#amend({ arrows: [...this.arrows, to === from ? { from } : { from, to }] });
    else this.#draw();
  }

  #beginArrow() {
    if (this.arrows.length >= MOST.arrows) throw new Error(`A note has at most ${MOST.arrows} arrows. Remove one.`);
    this.#pick([]);
    this.table.panel.settle();
    this.table.controller.map.surface.focus();
  }

  #draw() {
    const [report, note, picked] = [this.#report, this.#note, this.#picked];
    if (!report || !note) return;
    const { controller, scenario } = this.table;
    controller.map.showArrows([...note.arrows, ...(picked ?? []).map((from) => ({ from }))]);
    const arrow = (/** @type {Wire["Arrow"]} */ it) => {
      const remove = () => this.#amend({ arrows: this.arrows.filter((other) => other !== it) });
      return html("li", {}, inWords(it), button("Remove", remove, { "aria-label": `Remove: ${inWords(it)}` }));
    };
    const hint = picked?.length ? "Choose its end, or the same place for a ring." : "Choose its start on the map.";
    const pictures = { "": "Nothing", ...Object.fromEntries(SIDES.map((side) => [side, captionOf(scenario, side)])) };
    const change = (/** @type {{target: {value: Side | ""}}} */ { target }) =>
      this.#amend({ role: target.value || null });
    const jumps = report.notes.map((it) => button(`Step ${it.step}`, () => this.goTo(it)));
    this.#textLabel.data = `Note on step ${note.step}`;
    fill(
      this.#body,
      this.#textField,
      html(
        "p",
        { class: "row verbs" },
        button("Draw an arrow", () => (picked ? this.#pick(null) : this.#beginArrow()), {
          "aria-pressed": String(Boolean(picked)),
        }),
        html("span", { class: "faint", role: "status" }, picked ? hint : this.#state(report)),
      ),
      html("ul", { class: "standing" }, note.arrows.map(arrow)),
      report.trouble &&
        html(
          "p",
          { class: "warning", role: "alert" },
          `${report.trouble} This browser keeps it. `,
          this.#retry(report),
        ),
      html("div", { change }, choice("Show beside the truth", "role", pictures, note.role ?? "")),
      jumps.length > 0 && html("p", { class: "row verbs noted" }, "Your notes:", jumps),
      this.#titleField,
      this.#sharing(report),
    );
  }

  /** @param {WriteUp} report */
  #state({ trouble, isSaved, stored }) {
    if (trouble) return "";
    return isSaved ? stored.id && "Saved" : "Saving…";
  }

  /** @param {WriteUp} report */
  #retry(report) {
    return button("Try again", () => report.send().catch(() => null));
  }

  /** @param {WriteUp} report */
  #sharing(report) {
    const { id, published } = report.stored;
    const save = async (/** @type {"html" | "zip"} */ format) => {
      const file = await report.file(format);
      saveText(`${this.table.scenario.id}-report.${format}`, file, file.type);
    };
    return [
      html("p", { class: "faint" }, PUBLISHING),
      published && id && copyField("The report's link", linkToReport(id)),
      html(
        "p",
        { class: "row verbs sharing" },
        button(published ? "Unpublish" : "Publish", () => report.publish(!published), { "data-key": "publish" }),
        published && id && html("a", { href: linkToReport(id) }, "Read it"),
        button("Save as one page", () => save("html")),
        button("Save for a forum", () => save("zip")),
      ),
    ];
  }
}
