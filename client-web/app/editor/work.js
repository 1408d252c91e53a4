// The file that is being edited, and every step that led to it. A change shows at once, and the server then writes it
// into the text and checks it.

import { errorText } from "../actions.js";
import { ApiError, isUnanswered } from "../api.js";
import { plainlySpelled } from "./document.js";

/** @typedef {import("./document.js").Doc} Doc */
/**
 * A step begins with either its `document` or its `source`, and the server gives it the other.
 * @typedef {object} Step
 * @property {Doc | null} [document] Null if its source is not TOML.
 * @property {string} [source]
 * @property {Wire["EditedFile"]} [checked]
 * @property {Wire["EditorKit"]} [kit] Of the game that its source names.
 * @property {string} [run] Changes in one run, such as the letters typed in a field, are undone together.
 */

/** Typing is checked once it has rested for this long. */
const TYPING_MS = 250;
const RETRY_MS = 2000;

export class Work {
  /** @type {Step[]} */
  #steps = [];
  #at = 0;
  /** @type {Promise<void> | null} */
  #checking = null;
  #typedAt = 0;
  /** Why the latest change has not been checked. */
  trouble = "";
  /** The last check that was answered, which may be of an earlier step. @type {Wire["EditedFile"]} */
  checked;

  /**
   * @param {import("../screen.js").Screen} screen @param {Wire["EditorKit"][]} kits @param {Wire["EditedFile"]} first
   * @param {() => void} changed
   */
  constructor(screen, kits, first, changed) {
    this.screen = screen;
    this.kits = kits;
    this.changed = changed;
    this.checked = first;
    this.#steps = [this.#complete({}, first)];
  }

  get #step() {
    return this.#steps[this.#at];
  }

  /** @param {keyof Step} part */
  #latest(part) {
    return this.#steps.findLast((step, nth) => nth <= this.#at && step[part] != null);
  }

  /** While the text cannot be read, this is what it last held. @returns {Doc} */
  get document() {
    return this.#latest("document")?.document ?? {};
  }

  /** @returns {Wire["EditorKit"]} */
  get kit() {
    return this.#latest("kit")?.kit ?? this.kits[0];
  }

  /** It may lack the latest changes to the document. */
  get source() {
    return this.#latest("source")?.source ?? "";
  }

  get isChecked() {
    return Boolean(this.#step.checked);
  }

  get isReadable() {
    return Boolean(this.#step.document);
  }

  /** The document, if the source has yet to be given it. */
  get unwritten() {
    return this.#step.source === undefined ? this.document : undefined;
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#steps.length - 1;
  }

  /** @param {Doc} document @param {string} [run] */
  change(document, run) {
    if (!this.isReadable)
      throw new Error(this.isChecked ? "The file is not TOML. Mend it, or undo." : "The file is still being read.");
    if (document !== this.document) this.#push({ document, run });
  }

  /** @param {string} source */
  retype(source) {
    this.#push({ source, run: "source" });
  }

  /** @param {-1 | 1} way Back or forward. */
  travel(way) {
    if (!this.#steps[this.#at + way]) return;
    this.#at += way;
    this.#step.run = undefined;
    this.#moved();
  }

  /** The check of the file as it stands now. */
  async settled() {
    while (!this.#step.checked) {
      if (this.trouble) throw new Error(this.trouble);
      // A check goes on for as long as the server is out of reach.
      await Promise.race([this.screen.sleep(50), ...(this.#checking ? [this.#checking] : [])]);
    }
    return this.#step.checked;
  }

  /** The file and what it makes, or else a refusal. */
  async sound() {
    const { source, scenario, faults } = await this.settled();
    if (!scenario) throw new Error(`Mend ${faults.length === 1 ? "the fault" : `the ${faults.length} faults`} first.`);
    return { ...scenario, source };
  }

  /** @param {Step} step */
  #push(step) {
    const isSameRun = step.run && step.run === this.#step.run && performance.now() - this.#typedAt < 8 * TYPING_MS;
    if (step.run) this.#typedAt = performance.now();
    this.#steps.length = isSameRun ? this.#at : ++this.#at;
    this.#steps.push(step);
    this.#moved();
  }

  #moved() {
    this.checked = this.#step.checked ?? this.checked;
    this.trouble = "";
    this.#checkSoon();
    this.changed();
  }

  #checkSoon() {
    if (!this.#step.checked) this.#checking ??= this.#check().finally(() => (this.#checking = null));
  }

  async #check() {
    for (let step = this.#step; !step.checked; step = this.#step) {
      if (step.run && performance.now() - this.#typedAt < TYPING_MS) {
        await this.screen.sleep(TYPING_MS / 2);
        continue;
      }
      try {
        const answer = await this.screen.call("edit", { body: { source: this.source, document: this.unwritten } });
        this.#complete(step, answer);
        [this.checked, this.trouble] = [this.#step.checked ?? answer, ""];
        this.changed();
      } catch (failure) {
        const isPassing = isUnanswered(failure) || (failure instanceof ApiError && failure.code === "too-often");
        if (step !== this.#step) continue;
        this.trouble = `${errorText(failure)} ${isPassing ? "Your work is kept here, and will be checked." : "Undo that."}`;
        this.changed();
        if (!isPassing) return;
        await this.screen.sleep(RETRY_MS);
      }
    }
  }

  /** @param {Step} step @param {Wire["EditedFile"]} checked */
  #complete(step, checked) {
    // The text says which game it is even when it is not TOML.
    const named = /^\s*ruleset\s*=\s*["']\s*([\w-]+)/im.exec(checked.source)?.[1].toLowerCase();
    step.kit = this.kits.find(({ ruleset }) => ruleset === (checked.scenario?.ruleset ?? named)) ?? this.kit;
    step.document ??= checked.document ? plainlySpelled(step.kit.schema ?? {}, checked.document) : null;
    return Object.assign(step, { source: checked.source, checked });
  }
}
