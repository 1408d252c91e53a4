// All the ghosts, one to a unit. Each stays, through refusals and reloads, until the server takes its order or the
// player takes it back.

import { errorText } from "../actions.js";
import { Ghost } from "./ghost.js";
import { Intent } from "./intent.js";
import { seatName } from "../seats.js";

/** @typedef {import("./units.js").Unit} Unit */

export class Ghosts {
  /** By unit, the last changed last. @type {Map<string, Ghost>} */
  #all = new Map();
  /** The turn and the call that they were laid in. Empty while there is no call. */
  #call = "";
  /** Counts the changes to the table, each of which may change a verdict. */
  #version = 0;
  #isAsking = false;
  #stored = "";

  /** @param {import("../games.js").MatchContext} context @param {() => void} onChange */
  constructor(context, onChange) {
    this.context = context;
    this.onChange = onChange;
    this.key = `defilade.ghosts.${context.seat?.id}.${context.seat && seatName(context.seat)}`;
  }

  get laid() {
    return [...this.#all.values()].filter(({ intent }) => !intent.isBlank);
  }

  /** @param {string | undefined} key */
  of(key) {
    return this.#all.get(key ?? "");
  }

  /** Follows a new board. A pause hides the ghosts, and the next call of another kind ends them. @param {BattleBoard} board @param {Unit[]} units */
  follow({ turn, call }, units) {
    const [before, free] = [this.#call, units.filter(({ isFree }) => isFree)];
    this.#call = call ? `${turn} ${call}` : "";
    this.#version++;
    if (this.#call !== before) this.#all = this.#load(free);
    for (const [key, { intent, move, fallback }] of this.#all) {
      const unit = free.find((unit) => unit.key === key);
      if (unit) for (const each of [intent, move, fallback]) Object.assign(each ?? {}, { unit });
      else this.#all.delete(key);
    }
    this.#save();
    this.#judge();
  }

  /** @param {Intent} intent @param {Intent | null} [fallback] */
  lay(intent, fallback = null) {
    const ghost = this.of(intent.unit.key) ?? new Ghost(intent);
    ghost.change(intent, fallback);
    this.#all.delete(intent.unit.key);
    this.#all.set(intent.unit.key, ghost);
    this.#changed();
    return ghost;
  }

  /** @param {Ghost} ghost */
  remove({ intent }) {
    this.#all.delete(intent.unit.key);
    this.#changed();
  }

  /**
   * Sends a ghost's order, once, unless it is known to be refused. Resolves to whether the server took it.
   * @param {Ghost} ghost @param {Element} [near] Where a refusal is shown.
   */
  async give(ghost, near) {
    const { intent, verdict } = ghost;
    if (ghost.sending && ghost.isSent) return ghost.sending.isTaken;
    const isHopeless = ghost.isJudged && ghost.isRefused && verdict?.version === this.#version;
    if (!intent.order || intent.isUnreadable || isHopeless) return false;
    const sending = (ghost.sending = { intent, isTaken: this.context.give(intent.order, near) });
    this.#version++;
    this.#changed();
    const isTaken = await sending.isTaken;
    if (ghost.sending === sending) ghost.sending = null;
    if (isTaken && this.of(intent.unit.key)?.intent === intent) this.#all.delete(intent.unit.key);
    this.#changed();
    return isTaken;
  }

  #changed() {
    this.#save();
    this.#judge();
    this.onChange();
  }

  /** Previews each ghost, one request at a time. It waits for orders on their way, which may clear or block a path. */
  async #judge() {
    const isDue = (/** @type {Ghost} */ { intent, isJudged, verdict }) =>
      intent.order && !(isJudged && verdict?.version === this.#version);
    const [ghost, version] = [this.laid.findLast(isDue), this.#version];
    if (this.#isAsking || !ghost?.intent.order || [...this.#all.values()].some(({ sending }) => sending)) return;
    this.#isAsking = true;
    const { order } = ghost.intent;
    const said = await this.context.connection.request("preview", { type: "preview", order }).then(
      ({ preview }) => ({ text: preview.text, forecast: preview.ruleset === "bloody-ground" ? preview : null }),
      (failure) => ({ text: errorText(failure), forecast: null }),
    );
    this.#isAsking = false;
    ghost.verdict = { order, version, ...said };
    if (version === this.#version) ghost.conclude();
    this.#changed();
  }

  #save() {
    if (!this.#call) return;
    const intents = this.laid.map(({ intent, fallback }) => [intent.unit.key, fallback ?? intent]);
    const text = intents.length > 0 ? JSON.stringify({ call: this.#call, intents }) : "";
    // Another tab may have ghosts of its own, so only a change is written.
    if (text === this.#stored) return;
    this.#stored = text;
    try {
      if (text) localStorage.setItem(this.key, text);
      else localStorage.removeItem(this.key);
    } catch {
      // With storage full, the ghosts still last until the page is left.
    }
  }

  /** @param {Unit[]} free @returns {Map<string, Ghost>} */
  #load(free) {
    const ghosts = new Map();
    this.#stored = localStorage.getItem(this.key) ?? "";
    const { call, intents } = JSON.parse(this.#stored || "{}");
    for (const [key, json] of call === this.#call ? intents : []) {
      const unit = free.find((unit) => unit.key === key);
      if (unit) ghosts.set(key, new Ghost(Intent.from(unit, json)));
    }
    return ghosts;
  }
}
