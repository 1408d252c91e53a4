// A seat's after-action report. Each change is kept in this browser until the server has it.

import { errorText } from "../actions.js";
import { ApiError, BASE_URL, Unreachable, call } from "../api.js";
import { seatName } from "../seats.js";

/** @typedef {Wire["StepNote"] & {text: string, arrows: Wire["Arrow"][]}} Note */
/** By what each changes: `title`, or a note's step. @typedef {Record<string, Wire["WriteUpChange"]>} Changes */

/** How long typing must rest before it is sent. */
const REST_MS = 700;

export class WriteUp {
  /** Why the last changes were not taken. @type {string | null} */
  trouble = null;
  /** @type {Map<number, Note>} */
  #notes = new Map();
  #sending = Promise.resolve();
  #timer = 0;

  /** @param {import("../seats.js").Seat} seat @param {Wire["WriteUp"]} stored @param {() => void} changed */
  constructor(seat, stored, changed) {
    this.seat = seat;
    this.stored = stored;
    this.changed = changed;
    this.title = stored.title;
    for (const change of [...stored.notes.map((note) => ({ note })), ...Object.values(this.#unsent)])
      this.#apply(change);
    if (!this.isSaved) this.#sendSoon();
  }

  get #route() {
    return `matches/${this.seat.id}/report`;
  }

  get #key() {
    return `defilade.report.${this.seat.id}.${seatName(this.seat)}`;
  }

  /** @returns {Changes} */
  get #unsent() {
    return JSON.parse(localStorage.getItem(this.#key) ?? "{}");
  }

  set #unsent(changes) {
    if (Object.keys(changes).length > 0) localStorage.setItem(this.#key, JSON.stringify(changes));
    else localStorage.removeItem(this.#key);
  }

  get isSaved() {
    return Object.keys(this.#unsent).length === 0;
  }

  /** Those with words or arrows, in the order of their steps. */
  get notes() {
    const written = [...this.#notes.values()].filter(({ text, arrows }) => text.trim() || arrows.length > 0);
    return written.sort((one, other) => one.step - other.step);
  }

  /** @param {number} step */
  noteOn(step) {
    return this.#notes.get(step);
  }

  /** @param {Wire["WriteUpChange"]} change */
  #apply({ title, note }) {
    this.title = title ?? this.title;
    if (note) this.#notes.set(note.step, { text: "", arrows: [], ...note });
  }

  /** @param {{title: string, note?: undefined} | {note: Note}} change */
  change(change) {
    this.#apply(change);
    this.#unsent = { ...this.#unsent, [change.note?.step ?? "title"]: change };
    this.#sendSoon();
    this.changed();
  }

  #sendSoon() {
    clearTimeout(this.#timer);
    // A failure is shown as `trouble`.
    this.#timer = setTimeout(() => this.send().catch(() => null), REST_MS);
  }

  /** Sends all that the server lacks, or throws. One request goes at a time, so that an old text never wins. */
  send() {
    const attempt = () => this.#sendEach();
    return (this.#sending = this.#sending.then(attempt, attempt));
  }

  /** One change that is refused does not hold the others back. */
  async #sendEach() {
    let trouble = null;
    for (const [name, body] of Object.entries(this.#unsent)) {
      try {
        this.stored = await call(this.#route, { body, token: this.seat.token });
        const { [name]: latest, ...others } = this.#unsent;
        if (JSON.stringify(latest) === JSON.stringify(body)) this.#unsent = others;
      } catch (failure) {
        trouble = `${body.note ? `The note on step ${name}` : "The title"} is not saved. ${errorText(failure)}`;
      }
    }
    this.trouble = trouble;
    this.changed();
    if (trouble) throw new Error(trouble);
  }

  /** @param {boolean} published */
  async publish(published) {
    if (published) await this.send();
    this.stored = await call(this.#route, { body: { published }, token: this.seat.token });
    this.changed();
  }

  /** The report as the server draws it. @param {"html" | "zip"} format */
  async file(format) {
    await this.send();
    const headers = { authorization: `Bearer ${this.seat.token}` };
    const lost = () => Promise.reject(new Unreachable());
    const response = await fetch(new URL(`api/v1/${this.#route}.${format}`, BASE_URL), { headers }).catch(lost);
    if (!response.ok) throw new ApiError(await response.json().catch(lost));
    return response.blob().catch(lost);
  }
}
