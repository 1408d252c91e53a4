// Animates on the map the events that the viewer has not seen yet. A key or a tap skips to the present.

import { button } from "../controls.js";
import { fill, slot } from "../dom.js";
import { factsOf, firstHandOver, isAutomatic } from "./facts.js";

export class Recap {
  #caption = slot("span");
  // The log has told a screen reader all of this already.
  element = slot(
    "p",
    { class: "recap", hidden: true },
    this.#caption,
    button("Skip", () => this.#end()),
  );
  /** Identifies the playback in progress, so that a superseded one can stop. @type {object | null} */
  #playback = null;
  #seq = 0;

  /** @param {import("./table.js").Table} table @param {() => void} ended */
  constructor({ screen, game, connection, controller, id, role }, ended) {
    this.screen = screen;
    this.game = game;
    this.connection = connection;
    this.controller = controller;
    this.role = role;
    this.ended = ended;
    this.key = `defilade.seen.${id}.${this.role ?? "watch"}`;
  }

  get isPlaying() {
    return this.#playback !== null;
  }

  /** @param {HTMLElement} table */
  endOnInput(table) {
    const end = (/** @type {Event} */ { target }) =>
      !(target instanceof Element && target.closest("input, .zoom, .recap, .panel-head, header")) && this.#end();
    const isAside = (/** @type {KeyboardEvent} */ { key }) => /^(Tab|Shift|Alt|Control|Meta|[-+=])$/.test(key);
    table.addEventListener("keydown", (event) => isAside(event) || end(event), { capture: true });
    table.addEventListener("click", end, { capture: true });
    // The map acts on a tap before any click comes, and a drag only pans.
    table.addEventListener("pointerup", (event) => this.controller.map.gestures.isDragging || end(event), {
      capture: true,
    });
  }

  /** @param {number} handedOverAt */
  again(handedOverAt) {
    this.#play(Math.max(handedOverAt - 1, 0), null);
  }

  /** @param {Entry[]} entries @param {number | null} handedOverAt On arrival, the entry of the viewer's last hand-over. */
  playUnseen(entries, handedOverAt) {
    const watched = handedOverAt === null ? this.#seq : Number(localStorage.getItem(this.key) ?? handedOverAt);
    this.#seq = entries.at(-1)?.seq ?? this.#seq;
    if (this.#playback) return;
    const unseen = entries.filter(({ seq }) => seq > watched);
    // Skip the actions of the viewer's own segment, and show only what they revealed.
    const entry = unseen.find(firstHandOver);
    const first = entry && !isAutomatic(entry) ? firstHandOver(entry) : null;
    const own = first?.side === this.role ? first : null;
    const facts = unseen.flatMap(({ reports }) => reports.flatMap(factsOf));
    const isNew = (/** @type {AnyFact} */ fact, /** @type {number} */ at) =>
      !(own && at < facts.indexOf(own) && this.game.isOwnAction(fact, this.role));
    if (facts.filter(isNew).some((fact) => this.game.recapPause(fact) > 0)) this.#play(watched, own?.type ?? null);
    else this.#end();
  }

  /** @param {number} after @param {string | null} until The kind of fact that ends the viewer's own segment. */
  async #play(after, until) {
    const current = (this.#playback = {});
    this.controller.beginRecap();
    if (document.hidden) await new Promise((resolve) => this.screen.listen(document, "visibilitychange", resolve));
    /** @type {AnyFact[]} */
    const shown = [];
    for await (const { report, board, before } of this.#scenes(after)) {
      const [fact] = factsOf(report);
      if (this.#playback !== current) return;
      if (fact?.type === until) until = null;
      const pause = fact ? this.game.recapPause(fact) : 0;
      if (pause === 0 || (until && this.game.isOwnAction(fact, this.role))) continue;
      const place = this.game.placeOf(fact);
      this.element.hidden = false;
      fill(this.#caption, report.text);
      if (place) this.controller.map.goTo(place);
      this.controller.showScene({ fact, board, before, duration: pause * 0.8 }, shown);
      await this.screen.sleep(pause);
    }
    if (this.#playback === current) this.#end();
  }

  /** Fetches scenes until none are left, including any that happen during playback. @param {number} after */
  async *#scenes(after) {
    for (let skip = 0; ;) {
      const answer = await this.connection.request("playback", { type: "playback", after, skip }).catch(() => null);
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
    if (!this.#playback) return;
    [this.#playback, this.element.hidden] = [null, true];
    this.controller.endRecap();
    this.ended();
  }
}
