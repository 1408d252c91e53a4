// Leads a guest in a long match to a way back in, since a browser may forget his seat.

import { callWithAccount, session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { button, copyField } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { sendsMail } from "../lobby/new-link.js";
import { offerTimeZone } from "../notices/schedule.js";
import { renewPush } from "../notices/push.js";
import { amendSeat } from "../seats.js";
import { isLong } from "./facts.js";
import { addressForm } from "./notices.js";

const WHY = "Only this browser holds your seat, and a browser can forget it: Safari does after a week away.";
const KEY_ADVICE = "Keep it where you will find it, such as in a note to yourself. Whoever has it can play your seat.";

/** Makes a new spare key, and shows it. @param {import("./table.js").Table} table */
export async function spareKey({ connection }) {
  const { link } = await connection.request("link", { type: "spare-key" });
  return [copyField("Your spare key", link.invite), html("p", { class: "faint" }, KEY_ADVICE, " ", link.warning)];
}

export class KeepSeat {
  element = slot("section", { class: "keep-seat" });
  /** @type {Promise<void> | undefined} */
  #checked;
  #isAtRisk = false;

  /** @param {import("./table.js").Table} table @param {import("../seats.js").Seat} seat */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
  }

  /** @param {View} view */
  show(view) {
    if (view.result || this.table.passTheScreen || view.tournament) return void fill(this.element);
    if (!this.#checked && !view.computer) renewPush(this.seat).catch(() => null);
    this.#checked ??= isLong(view) ? this.#check().catch(() => (this.#checked = undefined)) : Promise.resolve();
    this.#draw();
  }

  async #check() {
    /** @type {Wire["Notices"]} */
    const notices = await this.table.screen.call(`matches/${this.seat.id}/notices`, this.seat);
    this.#isAtRisk = !notices.has_way_back;
    if (notices.address || notices.pushes || notices.has_way_back) offerTimeZone(notices.schedule, this.seat);
    this.#draw();
  }

  #draw() {
    const { view } = this.table;
    // With no clock, a match is often played out at one sitting, so it is said only while he waits.
    const isShown = this.#isAtRisk && !view?.result && (view?.pace?.by_mail || !view?.prompt);
    fill(
      this.element,
      isShown &&
        html(
          "p",
          { class: "row verbs" },
          "Only this browser holds your seat.",
          button("Keep a way back in", () => this.#ask("Close")),
        ),
    );
  }

  /** Asks before the first hand-over of a match by mail, and says whether to go on. */
  async beforeWaiting() {
    if (!this.table.view?.pace?.by_mail || this.seat.knowsWayBack) return true;
    await this.#checked;
    return !this.#isAtRisk || this.#ask("Go on");
  }

  /** @param {string} yes */
  async #ask(yes) {
    const [{ screen }, { id, token }] = [this.table, this.seat];
    const [key, status] = [slot("div"), slot("p", { role: "status" })];
    fill(
      key,
      html(
        "p",
        {},
        button("Make a spare key", async () => fill(key, await spareKey(this.table)), { class: "primary" }),
      ),
    );
    const attach = async () => {
      await callWithAccount("me/matches", { body: { id, token } });
      fill(status, "Your account holds the seat now.");
    };
    const account = session()
      ? button("Attach it to my account", attach)
      : html("a", { href: loginAddress() }, "Log in or register, and then attach it here");
    const body = [
      html("p", {}, WHY, " Any one of these gets it back."),
      html("h3", {}, "A link to keep"),
      key,
      (await screen.wait(sendsMail())) && [
        html("h3", {}, "Mail, with a new link at each move"),
        addressForm(screen, this.seat, null, status),
      ],
      html("h3", {}, "An account"),
      html("p", {}, account),
      status,
    ];
    const hasAnswered = await screen.ask({ title: "Do not lose your seat", body, yes });
    if (hasAnswered) amendSeat(this.seat, { knowsWayBack: (this.seat.knowsWayBack = true) });
    await this.#check().catch(() => null);
    return hasAnswered;
  }
}
