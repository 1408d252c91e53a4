// What will happen while the player is away, why a call has been left to him, and the next game that waits for him.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { fetchMatches } from "../lobby/matches.js";
import { addressOf } from "../seats.js";
import { isLong, isYourMove } from "./facts.js";
import { notices } from "./notices.js";

const LEAD = "Each shot in reaction costs you a visit. With fire orders, your troops take their shots without you.";

export class Away {
  /** Why he is asked, and what his fire orders would do. It is shown beside the prompt. */
  woken = slot("section", { class: "woken" });
  #lines = slot("div");
  element = slot("details", { class: "away", hidden: true }, html("summary", {}, "While you are away"), this.#lines);
  /** The other matches that wait for him, the most pressing first. @type {import("../lobby/matches.js").HeldMatch[]} */
  #waiting = [];
  /** @type {Wire["Away"] | null} */
  #away = null;
  /** @type {boolean | null} */
  #wasHisMove = null;
  #requests = 0;

  /** @param {import("./table.js").Table} table @param {import("../seats.js").Seat} seat */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
  }

  get cover() {
    return this.#away?.cover ?? [];
  }

  get nextGame() {
    const [next, count] = [this.#waiting[0], this.#waiting.length];
    const looks = next && { class: "button primary", href: addressOf(next.seat) };
    return next && html("a", looks, count > 1 ? `Next game (${count})` : "Next game");
  }

  /** @param {View} view @param {boolean} isOnlyDrafting Whether nothing has changed but his draft or his plan's orders. */
  async show(view, isOnlyDrafting) {
    const isWanted = !view.result && !this.table.passTheScreen && Boolean(isLong(view) || view.standing || view.plan);
    if (isYourMove(view) !== this.#wasHisMove) {
      this.#wasHisMove = isYourMove(view);
      this.element.open = !this.#wasHisMove && Boolean(view.pace?.by_mail);
      if (!this.#wasHisMove && isLong(view) && !this.table.passTheScreen) this.#findOtherGames();
    }
    if (isOnlyDrafting && this.cover.length === 0 && !this.#away?.woken) return;
    const request = ++this.#requests;
    // Until the answer comes, these may be of another call.
    fill(this.woken);
    const answer = isWanted ? await this.table.connection.request("away", { type: "away" }).catch(() => null) : null;
    if (request !== this.#requests) return;
    this.#away = answer?.away ?? null;
    this.draw();
  }

  async #findOtherGames() {
    const all = await this.table.screen.wait(fetchMatches({ isLiveOnly: true }).catch(() => []));
    this.#waiting = all.filter((it) => it.stage === "yours" && it.seat.id !== this.seat.id && !it.isOnOneScreen);
    this.table.prompt.draw();
  }

  draw() {
    const { screen, view, fireOrders, planning, give } = this.table;
    const { lines = [], woken, shots = [], cover = [] } = this.#away ?? {};
    const fire = () => Promise.all(shots.map(({ order }) => give(/** @type {AnyOrder} */ (order))));
    const canFire = Boolean(view && fireOrders?.canBeGiven);
    fill(
      this.woken,
      view?.prompt &&
        !planning.view && [
          woken && html("p", {}, woken),
          shots.length > 0 &&
            html(
              "p",
              { class: "row verbs" },
              button("Fire as ordered", fire, { title: shots.map(({ text }) => text).join(" ") }),
            ),
        ],
    );
    this.element.hidden = !this.#away;
    fill(
      this.#lines,
      html(
        "ul",
        {},
        lines.map((line) => html("li", {}, line)),
      ),
      canFire && cover.length === 0 && html("p", {}, LEAD),
      html(
        "p",
        { class: "row verbs" },
        canFire && button("Fire orders", () => fireOrders?.turn(true)),
        button("Notices", () => notices(screen, this.seat)),
      ),
    );
    fireOrders?.draw();
  }
}
