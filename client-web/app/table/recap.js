// Plays out on the map whatever the viewer has not watched yet. Any key or touch goes to the present.

import { button, fill, html } from "../dom.js";
import { factsOf, handOverIn, hexOf } from "./facts.js";

/** In milliseconds. A die is worth dwelling on. @type {Record<string, number>} */
const PAUSES = { resolved: 2200, "assault-resolved": 3000, fired: 1500, sighted: 600 };
const USUAL_PAUSE = 1000;
/** These change a counter, and name no hex. */
const SHOWN_TOO = ["identified", "lost", "became", "eliminated", "reformed"];

/** @param {Fact} fact */
const isWorthShowing = (fact) => fact.type !== "placed" && (Boolean(hexOf(fact)) || SHOWN_TOO.includes(fact.type));

/** @returns {Promise<unknown>} */
const whenVisible = async () =>
  document.hidden && new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

export class Recap {
  #caption = html("span");
  // The log has told a screen reader all of this already.
  element = html(
    "p",
    { class: "recap", hidden: true },
    this.#caption,
    button("Skip", () => this.#end()),
  );
  /** The showing that is under way. @type {object | null} */
  #showing = null;
  #seq = 0;

  /** @param {import("./line.js").Line} line @param {import("./tabletop.js").Tabletop} top @param {string} id @param {Side | null} role */
  constructor(line, top, id, role) {
    this.line = line;
    this.top = top;
    this.role = role;
    this.key = `defilade.seen.${id}.${role ?? "watch"}`;
  }

  /** @param {HTMLElement} table */
  endOnTouchOf(table) {
    const end = (/** @type {Event} */ { target }) =>
      !(target instanceof Element && target.closest("input, .zoom, .recap")) && this.#end();
    for (const kind of ["pointerdown", "keydown"]) table.addEventListener(kind, end, { capture: true });
  }

  /** @param {Entry[]} entries @param {number | null} handedOverAt On arrival, the entry of the viewer's last hand-over. */
  catchUp(entries, handedOverAt) {
    const watched = handedOverAt === null ? this.#seq : Number(localStorage.getItem(this.key) ?? handedOverAt);
    this.#seq = entries.at(-1)?.seq ?? this.#seq;
    if (this.#showing) return;
    const unseen = entries.filter(({ seq }) => seq > watched);
    // He drew his own segment up himself, so it is not played to him.
    const first = unseen.map(handOverIn).find(Boolean);
    const own = first?.side === this.role ? first : null;
    const facts = unseen.flatMap(({ reports }) => reports.flatMap(factsOf));
    if (facts.slice(own ? facts.indexOf(own) : 0).some(isWorthShowing)) this.#play(watched, own?.type ?? null);
    else this.#end();
  }

  /** @param {number} after @param {string | null} until The kind of fact before which nothing is shown. */
  async #play(after, until) {
    const showing = (this.#showing = {});
    this.top.lend();
    await whenVisible();
    /** @type {Fact[]} */
    const shown = [];
    for await (const { report, board, before } of this.#scenes(after)) {
      const [fact] = factsOf(report);
      if (this.#showing !== showing) return;
      if (until) until = fact?.type === until ? null : until;
      else if (fact && isWorthShowing(fact) && board.ruleset === "hundred-yards") {
        if (fact.type === "resolved" && shown.at(-1)?.type !== "resolved") shown.length = 0;
        shown.push(fact);
        this.#show(report.text, fact, board, before, shown);
        await new Promise((resolve) => setTimeout(resolve, PAUSES[fact.type] ?? USUAL_PAUSE));
      }
    }
    if (this.#showing === showing) this.#end();
  }

  /** It asks until there are none, and so takes in whatever happens while it plays. @param {number} after */
  async *#scenes(after) {
    for (let skip = 0; ;) {
      const answer = await this.line.ask("playback", { type: "playback", after, skip }).catch(() => null);
      if (!answer?.playback.scenes.length) return;
      const { start, scenes } = answer.playback;
      yield* scenes.map((scene, nth) => ({ ...scene, before: scenes[nth - 1]?.board ?? start }));
      skip += scenes.length;
    }
  }

  /** @param {string | undefined} text @param {Fact} fact @param {Board} board @param {View["board"]} before @param {Fact[]} shown */
  #show(text, fact, board, before, shown) {
    const hex = hexOf(fact);
    this.element.hidden = false;
    fill(this.#caption, text);
    this.top.showPast(board, shown);
    if (hex) this.top.map.goTo(hex);
    if (fact.type !== "moved" || before.ruleset !== "hundred-yards") return;
    const from = [...before.units, ...before.contacts].find(({ id }) => id === fact.who)?.hex;
    const key = typeof fact.who === "number" ? `?${fact.who}` : fact.who;
    this.top.map.slide(key, [from ?? fact.path[0], ...fact.path], USUAL_PAUSE * 0.8);
  }

  #end() {
    try {
      localStorage.setItem(this.key, String(this.#seq));
    } catch {
      // With no room to remember it, the next visit shows a little again.
    }
    if (!this.#showing) return;
    [this.#showing, this.element.hidden] = [null, true];
    this.top.takeBack();
  }
}
