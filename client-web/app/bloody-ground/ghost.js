// One unit's order that is laid on the table but is not in the draft yet, and what the server says of it.

/** @typedef {import("./intent.js").Intent} Intent */
/**
 * What the server says of an order, on one board.
 * @typedef {object} Verdict
 * @property {BattleOrder} order
 * @property {number} version
 * @property {string} text
 * @property {Wire["BloodyGroundForecast"] | null} forecast None if it is refused.
 */

export class Ghost {
  /** The latest, which may be of an earlier order. @type {Verdict | null} */
  verdict = null;
  /** The move that `intent` replaced, to go back to. @type {Intent | null} */
  move = null;
  /** What comes back if the server refuses `intent`, which is only being tried. @type {Intent | null} */
  fallback = null;
  /** Why the last try was given up. @type {Verdict | null} */
  setback = null;
  /** @type {{intent: Intent, isTaken: Promise<boolean>} | null} */
  sending = null;
  /** While it is dragged it stays at an obstacle, and does not jump through it between verdicts. */
  isHeld = false;

  /** @param {Intent} intent */
  constructor(intent) {
    this.intent = intent;
  }

  get isSent() {
    return this.sending?.intent === this.intent;
  }

  get isJudged() {
    return JSON.stringify(this.verdict?.order) === JSON.stringify(this.intent.order);
  }

  get isRefused() {
    return this.intent.isUnreadable || ((this.isJudged || this.isHeld) && this.verdict?.forecast === null);
  }

  /** The server's path, or the one asked for until that is known. @returns {Pose[]} */
  get path() {
    const { plan, limit } = this.verdict?.forecast ?? {};
    const holds = this.isJudged || (this.isHeld && limit);
    return holds && plan?.path.length ? plan.path : (this.fallback ?? this.intent).path;
  }

  get end() {
    return this.path[this.path.length - 1];
  }

  /** @param {Intent} intent @param {Intent | null} fallback */
  change(intent, fallback) {
    if (this.intent.isMove) this.move = this.intent;
    [this.intent, this.fallback, this.setback] = [intent, fallback, null];
  }

  /** Acts on the verdict: gives up a try that is refused, or cuts a move that was not typed to what is allowed. */
  conclude() {
    const { intent, fallback, verdict } = this;
    if (!verdict || !this.isJudged) return;
    const plan = verdict.forecast?.plan;
    this.fallback = null;
    if (fallback && !plan) [this.intent, this.setback, this.verdict] = [fallback, verdict, null];
    else if (plan && intent.isMove && Object.keys(intent.typed).length === 0) {
      const cut = intent.with((copy) => copy.settle(plan));
      if (cut.order) [this.intent, verdict.order] = [cut, cut.order];
    }
  }
}
