// One visit to an address. It owns the requests, timers, listeners and dialogs made through it, and they end with it.

import { act, shieldLastPress } from "./actions.js";
import { call } from "./api.js";
import { button } from "./controls.js";
import { fill, html, slot } from "./dom.js";
import { checkFields, valuesIn } from "./forms.js";

/** @typedef {import("./dom.js").Children} Children */

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {Children} [body]
 * @property {string} yes
 * @property {string} [no]
 * @property {(values: Record<string, string>) => unknown} [confirm] Gets the fields. If it throws, the dialog stays, and says why.
 */

export class Screen {
  #life = new AbortController();
  signal = this.#life.signal;

  /** @param {HTMLElement} element What it draws in. */
  constructor(element) {
    this.element = element;
  }

  /** A screen in the same place, which ends with this one or before it. */
  part() {
    const part = new Screen(this.element);
    if (this.signal.aborted) part.end();
    this.signal.addEventListener("abort", () => part.end(), { signal: part.signal });
    return part;
  }

  end() {
    this.#life.abort();
  }

  /** Draws the screen, or updates it. @param {string} title For the tab. @param {Children} children */
  show(title, ...children) {
    if (this.signal.aborted) return;
    this.title = title;
    fill(this.element, ...children);
  }

  /** @param {string} title */
  set title(title) {
    if (!this.signal.aborted) document.title = title ? `${title} · Defilade` : "Defilade";
  }

  /** Settles as `promise` does, or never if the screen has ended by then. @template T @param {Promise<T>} promise @returns {Promise<T>} */
  wait(promise) {
    return promise.finally(() => this.signal.aborted && new Promise(() => {}));
  }

  /** An API request that is given up with the screen. @type {typeof call} */
  call = (route, request) => this.wait(call(route, { ...request, signal: this.signal }));

  /** @param {number} milliseconds */
  sleep(milliseconds) {
    return this.wait(new Promise((resolve) => setTimeout(resolve, milliseconds)));
  }

  /** Ticks until the screen ends, even if a tick fails. @param {number} milliseconds @param {() => void} tick */
  async every(milliseconds, tick) {
    for (;;) await this.sleep(milliseconds).then(tick).catch(reportError);
  }

  /** @param {EventTarget} target @param {string} type @param {(event: any) => void} listener @param {AddEventListenerOptions} [options] */
  listen(target, type, listener, options) {
    target.addEventListener(type, listener, { ...options, signal: this.signal });
  }

  /** Goes to another address, unless the player has left already. @param {string} address */
  go(address, { replace = false } = {}) {
    if (!this.signal.aborted) location[replace ? "replace" : "assign"](address);
  }

  /** Shows a modal dialog, and resolves to whether it was confirmed. Escape cancels. @param {Dialog} dialog @returns {Promise<boolean>} */
  ask({ title, body = [], yes, no, confirm }) {
    /** It may still be under way when the dialog is closed, and then it has the last word. */
    let confirming = Promise.resolve(false);
    const submit = async (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      // The body may have forms of its own.
      if (event.target !== form || agree.hasAttribute("aria-busy")) return;
      confirming = act(agree, () => (checkFields(form), confirm?.(valuesIn(form))));
      if (!(await confirming)) return;
      dialog.close("yes");
      shieldLastPress();
    };
    // A slow double click outlasts the shield, and its second half must not agree to what its first has asked.
    const click = (/** @type {MouseEvent} */ event) => event.detail > 1 && event.preventDefault();
    const agree = html("button", { class: "primary", click }, yes);
    const heading = slot("h2", { tabindex: -1 }, title);
    /** @type {HTMLElement} */
    const answers = html("p", { class: "row answers" }, no !== undefined && button(no, () => dialog.close()), agree);
    const form = slot("form", { submit, novalidate: true }, heading, ...body, answers);
    const [dialog, life] = [slot("dialog", { "aria-label": title }, form), this.part()];
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    if (!this.signal.aborted) document.body.appendChild(dialog).showModal();
    // With no field to take the focus, an answer does, and that scrolls a long dialog past its start.
    if (answers.contains(document.activeElement) && dialog.scrollHeight > dialog.clientHeight) {
      heading.focus();
      dialog.scrollTop = 0;
    }
    life.signal.addEventListener("abort", () => (dialog.remove(), shieldLastPress()));
    shieldLastPress();
    return this.wait(closed.then(() => (life.end(), dialog.returnValue === "yes" || confirming)));
  }
}
