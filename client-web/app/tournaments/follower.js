// Follows a tournament for one screen. It outlasts any failed request, and says when it is out of touch.

import { isWrongToken } from "../account/session.js";
import { ApiError, uuid } from "../api.js";
import { html } from "../dom.js";
import { countdown, runCountdowns } from "./countdown.js";
import { forgetPass, passFor, routeOf, tokenFor } from "./passes.js";

export const POLL_MS = 1500;
const IDLE_POLL_MS = 5000;
/** A dead line gives no error for a long time, so this much silence is reported. */
const PATIENCE_MS = 5000;
/** The server's clock stands still while it is down or asleep, so a whole view is fetched now and then. */
const WHOLE_VIEW_MS = 30_000;
export const OUT_OF_TOUCH = "Out of touch with the server. Check your connection. This page keeps trying.";

/** @param {unknown} failure @returns {failure is ApiError} */
const isMissing = (failure) => failure instanceof ApiError && failure.code === "not-found";

export class Follower {
  /** Null until the first answer. @type {Tournament | null} */
  view = null;
  /** Why the view may be out of date. @type {string | null} */
  trouble = null;
  /** Whether nothing urgent is expected, so that it can ask less often. */
  isIdle = false;
  /** A view of an earlier round, while the reader has turned back to one. @type {Tournament | null} */
  #earlier = null;
  /** A token that the server has refused, and its reason. @type {{token?: string, why: string} | null} */
  #refused = null;
  /** The token that the view was fetched with. @type {string | undefined} */
  #seenBy;
  #seenAt = 0;
  #askedAt = Infinity;
  /** @type {Map<string, any>} */
  #lookedUp = new Map();
  /** Ends the wait between two polls. */
  wake = () => {};

  /**
   * @param {import("../screen.js").Screen} screen
   * @param {string} id
   * @param {import("./passes.js").Role | null} role
   * @param {() => void} draw Called at the start, and after every change.
   */
  constructor(screen, id, role, draw) {
    this.screen = screen;
    this.id = id;
    this.role = role;
    // Queued, so that a fault in drawing cannot end the following.
    this.redraw = () => queueMicrotask(() => screen.signal.aborted || draw());
    screen.listen(window, "online", () => this.wake());
    screen.listen(document, "visibilitychange", () => this.wake());
    screen.every(1000, () => Date.now() - this.#askedAt > PATIENCE_MS && this.#report(OUT_OF_TOUCH));
    runCountdowns(screen);
    this.redraw();
    this.#follow();
  }

  get token() {
    const token = this.role ? tokenFor(this.id, this.role) : undefined;
    return token === this.#refused?.token ? undefined : token;
  }

  /** The view whose round is on show. */
  get turnedTo() {
    return this.#earlier ?? this.view;
  }

  async #follow() {
    for (;;) {
      this.#askedAt = Date.now();
      try {
        await this.refresh();
        this.#report(null);
      } catch (failure) {
        this.#report(isMissing(failure) ? failure.message : OUT_OF_TOUCH);
      }
      this.#askedAt = Infinity;
      const pause = this.screen.sleep(this.isIdle && !this.trouble ? IDLE_POLL_MS : POLL_MS);
      await Promise.race([pause, new Promise((resolve) => (this.wake = () => resolve(null)))]);
    }
  }

  /** Asks for news once. Without a pass that works, it goes on as a spectator. @returns {Promise<Tournament>} */
  async refresh() {
    const { token, view: before } = this;
    const isFresh = before && token === this.#seenBy && !this.trouble && Date.now() - this.#seenAt < WHOLE_VIEW_MS;
    /** @type {Tournament | null} */
    let view;
    try {
      view = await this.screen.call(routeOf(this.id, `?since=${isFresh ? before.seq : 0}`), { token });
    } catch (failure) {
      if (!token || !isWrongToken(failure)) throw failure;
      this.#refused = { token, why: /** @type {ApiError} */ (failure).message };
      if (this.role && token === passFor(this.id, this.role)) forgetPass(this.id, this.role);
      return this.refresh();
    }
    if (token !== this.token) return this.refresh();
    this.#seenBy = token;
    if (view) this.#take(view, before);
    await this.#refreshEarlier();
    return /** @type {Tournament} */ (this.view);
  }

  async #refreshEarlier() {
    const old = this.#earlier;
    if (!old?.round || old.seq >= (this.view?.seq ?? 0)) return;
    const fresh = await this.#fetchRound(old.round.number);
    if (this.#earlier === old) this.#earlier = fresh;
    this.redraw();
  }

  /** @param {number} number @returns {Promise<Tournament>} */
  #fetchRound = (number) => this.screen.call(routeOf(this.id, `?round=${number}`));

  /** Takes a view, unless a later one has overtaken it. @param {Tournament} view @param {Tournament | null} before The view when it was asked for. */
  #take(view, before) {
    if (this.view && this.view !== before && view.seq < this.view.seq) return;
    if (view.rounds !== this.view?.rounds) this.#earlier = null;
    [this.view, this.#seenAt] = [view, Date.now()];
    this.redraw();
  }

  /** @param {string | null} trouble */
  #report(trouble) {
    if (trouble !== this.trouble) this.redraw();
    this.trouble = trouble;
  }

  /** Shows another round. @param {number} number */
  async turnTo(number) {
    this.#earlier = number === this.view?.rounds ? null : await this.#fetchRound(number);
    this.redraw();
  }

  /** Gives an order, and shows what came of it. @param {TournamentOrder} order */
  give = (order, key = uuid()) => this.send("/orders", { key, order });

  /** @param {string} route @param {object | Blob} body @returns {Promise<Wire["TournamentReceipt"]>} */
  async send(route, body) {
    const { token, view: before } = this;
    try {
      /** @type {Wire["TournamentReceipt"]} */
      const receipt = await this.screen.call(routeOf(this.id, route), { body, token });
      this.#take(receipt.tournament, before);
      return receipt;
    } finally {
      this.wake();
    }
  }

  /** The answer of a route that never changes, or null until it has come. The screen is then redrawn. @param {string} route */
  lookUp(route) {
    const ask = () =>
      this.screen.call(route).then(
        (answer) => (this.#lookedUp.set(route, answer), this.redraw()),
        (failure) => void (isMissing(failure) || this.screen.sleep(POLL_MS).then(ask)),
      );
    if (!this.#lookedUp.has(route)) {
      this.#lookedUp.set(route, null);
      ask();
    }
    return this.#lookedUp.get(route);
  }

  /** One of the view's clocks. @param {number} left In milliseconds. */
  clock = (left) => countdown(left, this.view?.paused ? null : this.#seenAt);

  /** What the reader has to know of the line, and of his pass. */
  notices() {
    const isShutOut = this.#refused && !this.view?.you && !this.view?.organiser;
    return [
      this.trouble && html("p", { class: "out-of-touch", role: "alert" }, this.trouble),
      isShutOut && html("p", { class: "shut-out", role: "alert" }, this.#refused?.why),
    ];
  }
}
