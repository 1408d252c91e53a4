// Sends a player's orders one at a time, and shows those that wait. Each is taken, or else he is told why not.

import { Refusal, clearRefusal, errorText, refuse, shieldLastPress } from "../actions.js";
import { ApiError } from "../api.js";
import { manualLink } from "../controls.js";
import { fill, slot } from "../dom.js";

/** An order that is answered sooner than this is never shown as waiting. */
const PATIENCE_MS = 300;
const TOO_LATE = "Play had moved on, so that order was not given. Look again, and give it if you still want to.";
const LEFT_UNSENT = "You left the match before the server had confirmed your last order. Open it again to check.";

/** @param {AnyOrder} order */
const inBrief = (order) =>
  order.type === "done"
    ? "the hand-over"
    : `${order.type.replaceAll("-", " ")}${"unit" in order ? ` ${order.unit}` : ""}`;

export class OrderQueue {
  element = slot("p", { class: "waiting", role: "status" });
  /** The orders that the server has yet to answer, oldest first. @type {AnyOrder[]} */
  waiting = [];
  #last = Promise.resolve(true);
  #refusals = 0;
  /** Why each order has been refused since the queue was last empty. @type {string[]} */
  #complaints = [];
  /** @type {WeakSet<AnyOrder>} */
  #refused = new WeakSet();
  /** The order that each Undo was aimed at, if that was still waiting. @type {WeakMap<AnyOrder, AnyOrder>} */
  #undoes = new WeakMap();
  /** Calls off the hand-over that is waiting, while there is one. @type {(() => void) | null} */
  #callOff = null;
  #isSlow = false;

  /** @param {import("./table.js").Table} table @param {() => void} changed */
  constructor(table, changed) {
    this.table = table;
    this.changed = changed;
    const { screen } = table;
    screen.listen(window, "beforeunload", (event) => this.#isBusy && event.preventDefault());
    // The router clears refusals as it leaves a screen, so this one comes just after.
    const warn = () => this.#isBusy && refuse(slot("p"), LEFT_UNSENT);
    screen.signal.addEventListener("abort", () => queueMicrotask(warn));
  }

  /** Resolves to whether the order was taken. @param {AnyOrder} order @param {Element} near @param {string} call The one that it answers. */
  give(order, near, call = this.table.call) {
    if (this.waiting.length === 0) {
      this.#complaints = [];
      clearRefusal();
    }
    shieldLastPress();
    const undone = this.waiting.map((earlier) => this.#undoes.get(earlier));
    const last = this.waiting.findLast((earlier) => earlier.type !== "undo" && !undone.includes(earlier));
    if (order.type === "undo" && last) this.#undoes.set(order, last);
    this.waiting.push(order);
    this.#showIfSlow(() => this.waiting.includes(order));
    return (this.#last = this.#last.then(() => this.#send(order, near, call)));
  }

  /** @param {() => boolean} isStillWaiting */
  #showIfSlow(isStillWaiting) {
    this.#draw();
    this.table.screen.sleep(PATIENCE_MS).then(() => isStillWaiting() && ((this.#isSlow = true), this.#draw()));
  }

  get #isHandOverNext() {
    return this.#callOff !== null;
  }

  get #isBusy() {
    return this.waiting.length > 0 || this.#isHandOverNext;
  }

  /** Settles once no order is waiting. */
  async drain() {
    while (this.waiting.length > 0) await this.#last;
  }

  /** Calls off a hand-over that is still waiting behind other orders, and says whether there was one. */
  callOffHandOver() {
    this.#callOff?.();
    return this.#isHandOverNext;
  }

  /**
   * Hands over once every order before it has been taken. A refusal of any of them stops it.
   * @param {Element} near
   * @param {() => Promise<boolean | void> | undefined} finish Gives any last order. False stops the hand-over.
   * @param {(warnings: string[]) => Promise<boolean>} confirm It is given what handing over would give up.
   * @param {AnyOrder} done
   */
  async handOver(near, finish, confirm, done) {
    if (this.#isHandOverNext) return;
    const [call, refusals] = [this.table.call, this.#refusals];
    /** @type {Promise<null>} */
    const calledOff = new Promise((resolve) => (this.#callOff = () => resolve(null)));
    this.#showIfSlow(() => this.#isHandOverNext);
    const warnings = await Promise.race([this.#warningsAfter(finish), calledOff]).finally(() => {
      this.#callOff = null;
      this.#draw();
    });
    if (!warnings || this.#refusals !== refusals) return;
    if (call !== this.table.call || (await confirm(warnings))) await this.give(done, near, call);
  }

  /** What handing over would give up, once no order waits. @param {() => Promise<boolean | void> | undefined} finish */
  async #warningsAfter(finish) {
    if ((await finish()) === false) return null;
    // More orders may be given while the warnings are on their way.
    for (;;) {
      await this.drain();
      // If this is refused, so is the hand-over, which says why.
      const answer = await this.table.connection.request("warnings", { type: "warnings" }).catch(() => null);
      if (this.waiting.length === 0) return answer?.warnings ?? [];
    }
  }

  /** @param {AnyOrder} order @param {Element} near @param {string} call */
  async #send(order, near, call) {
    const target = this.#undoes.get(order);
    try {
      // It would take back an earlier order, which he means to keep.
      if (target && this.#refused.has(target)) return true;
      if (call !== this.table.call && order.type !== "resign") throw new Error(TOO_LATE);
      await this.table.send(order);
      return true;
    } catch (failure) {
      this.#refusals++;
      this.#refused.add(order);
      refuse(near, this.#explain(order, failure));
      return false;
    } finally {
      this.waiting.shift();
      this.#draw();
    }
  }

  /** @param {AnyOrder} order @param {unknown} failure */
  #explain(order, failure) {
    const why = failure instanceof ApiError && failure.code === "stale-prompt" ? TOO_LATE : errorText(failure);
    const isInDoubt = this.#isSlow || this.waiting.length > 1 || this.#complaints.length > 0;
    this.#complaints.push(isInDoubt ? `Not given (${inBrief(order)}): ${why}` : why);
    const words = [...this.#complaints, ...(this.#isHandOverNext ? ["Nothing was handed over."] : [])].join(" ");
    return new Refusal(words, manualLink(this.table.game.ruleOf(order), "See the rule"));
  }

  #draw() {
    this.#isSlow &&= this.#isBusy;
    const names = [...this.waiting.map(inBrief), ...(this.#isHandOverNext ? [inBrief({ type: "done" })] : [])];
    fill(this.element, this.#isSlow && `Waiting for the server: ${names.join(", then ")}.`);
    this.changed();
  }
}
