// Animates on the map the events that the viewer has not seen yet. A key or a tap skips to the present.

import { button, fill, html } from "../dom.js";
import { sleep } from "../span.js";
import { factsOf, handOverIn } from "./facts.js";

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
  /** Identifies the playback in progress, so that a superseded one can stop. @type {object | null} */
  #showing = null;
  #seq = 0;

  /** @param {import("./table.js").Table} table @param {Side | null} role */
  constructor({ game, line, top, id }, role) {
    this.game = game;
    this.line = line;
    this.top = top;
    this.role = role;
    this.key = `defilade.seen.${id}.${role ?? "watch"}`;
  }

  /** @param {HTMLElement} table */
  endOnTouchOf(table) {
    const end = (/** @type {Event} */ { target }) =>
      !(target instanceof Element && target.closest("input, .zoom, .recap, header")) && this.#end();
    const isAside = (/** @type {KeyboardEvent} */ { key }) => /^(Tab|Shift|Alt|Control|Meta|[-+=])$/.test(key);
    table.addEventListener("keydown", (event) => isAside(event) || end(event), { capture: true });
    table.addEventListener("click", end, { capture: true });
    // The map acts on a tap before any click comes, and a drag only pans.
    table.addEventListener("pointerup", (event) => this.top.map.camera.isDragging || end(event), { capture: true });
  }

  /** @param {number} handedOverAt */
  again(handedOverAt) {
    this.#play(Math.max(handedOverAt - 1, 0), null);
  }

  /** @param {Entry[]} entries @param {number | null} handedOverAt On arrival, the entry of the viewer's last hand-over. */
  catchUp(entries, handedOverAt) {
    const watched = handedOverAt === null ? this.#seq : Number(localStorage.getItem(this.key) ?? handedOverAt);
    this.#seq = entries.at(-1)?.seq ?? this.#seq;
    if (this.#showing) return;
    const unseen = entries.filter(({ seq }) => seq > watched);
    // Skip the actions of the viewer's own segment, and show only what they revealed.
    const first = unseen.map(handOverIn).find(Boolean);
    const own = first?.side === this.role ? first : null;
    const facts = unseen.flatMap(({ reports }) => reports.flatMap(factsOf));
    const isNew = (/** @type {AnyFact} */ fact, /** @type {number} */ at) =>
      !(own && at < facts.indexOf(own) && this.game.isOwnDeed(fact, this.role));
    if (facts.filter(isNew).some((fact) => this.game.pauseOn(fact) > 0)) this.#play(watched, own?.type ?? null);
    else this.#end();
  }

  /** @param {number} after @param {string | null} until The kind of fact that ends the viewer's own segment. */
  async #play(after, until) {
    const showing = (this.#showing = {});
    this.top.lend();
    await whenVisible();
    /** @type {AnyFact[]} */
    const shown = [];
    for await (const { report, board, before } of this.#scenes(after)) {
      const [fact] = factsOf(report);
      if (this.#showing !== showing) return;
      if (fact?.type === until) until = null;
      const pause = fact ? this.game.pauseOn(fact) : 0;
      if (pause === 0 || (until && this.game.isOwnDeed(fact, this.role))) continue;
      const place = this.game.placeOf(fact);
      this.element.hidden = false;
      fill(this.#caption, report.text);
      if (place) this.top.map.goTo(place);
      this.top.showScene({ fact, board, before, duration: pause * 0.8 }, shown);
      await sleep(pause);
    }
    if (this.#showing === showing) this.#end();
  }

  /** Fetches scenes until none are left, including any that happen during playback. @param {number} after */
  async *#scenes(after) {
    for (let skip = 0; ;) {
      const answer = await this.line.ask("playback", { type: "playback", after, skip }).catch(() => null);
      if (!answer?.playback.scenes.length) return;
      const { start, scenes } = answer.playback;
      yield* scenes.map((scene, nth) => ({ ...scene, before: scenes[nth - 1]?.board ?? start }));
      skip += scenes.length;
    }
  }

  #end() {
    try {
      localStorage.setItem(this.key, String(this.#seq));
    } catch {
      // If storage is full, the next visit only repeats a few scenes.
    }
    if (!this.#showing) return;
    [this.#showing, this.element.hidden] = [null, true];
    this.top.takeBack();
  }
}
