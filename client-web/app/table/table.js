// The screen of one match, for a seat or a spectator. It wires the panels together, and contains no game rules.

import { call, uuid } from "../api.js";
import { button, copyable, fill, html, refill, why } from "../dom.js";
import { gameOf } from "../games.js";
import { newLinkByAddress, sendsMail } from "../lobby/new-link.js";
import { ring } from "./bell.js";
import { Call } from "./call.js";
import { chat } from "./chat.js";
import { Clocks } from "./clocks.js";
import { factsOf, isYourMove } from "./facts.js";
import { Fixture } from "./fixture.js";
import { Line } from "./line.js";
import { Log } from "./log.js";
import { menu } from "./menu.js";
import { notices } from "./notices.js";
import { Offers } from "./offers.js";
import { Recap } from "./recap.js";
import { Replay } from "./replay.js";
import { Standing } from "./standing.js";

/** @typedef {import("../seats.js").Seat} Seat */

/**
 * @param {HTMLElement} page
 * @param {string} id
 * @param {Seat | null} seat
 * @param {AbortSignal} leaving
 * @param {() => void} [passTheScreen] For two players at one screen.
 */
export async function table(page, id, seat, leaving, passTheScreen) {
  /** @type {Scenario} */
  const scenario = await call(`matches/${encodeURIComponent(id)}/scenario`);
  if (!leaving.aborted) fill(page, new Table(id, seat, scenario, leaving, passTheScreen).element);
}

/** @param {AnyBoard} board */
const withNoCall = (board) => ("call" in board ? { ...board, call: null } : board);

export class Table {
  /** @type {View | null} */
  view = null;
  #isGiving = false;
  #score = html("p");
  #trouble = html("p", { class: "warning", role: "alert" });
  #refusal = html("p", { class: "warning", role: "alert" });
  #panel = html("div", { class: "panel" });
  #aside = html("section");
  #wayIn = html("div");
  fail = (/** @type {unknown} */ failure) => fill(this.#refusal, why(failure));

  /** @param {string} id @param {Seat | null} seat @param {Scenario} scenario @param {AbortSignal} leaving @param {() => void} [passTheScreen] */
  constructor(id, seat, scenario, leaving, passTheScreen) {
    this.id = id;
    this.seat = seat;
    this.scenario = scenario;
    this.passTheScreen = passTheScreen;
    this.game = gameOf(scenario);
    this.clocks = new Clocks(scenario, leaving);
    const listener = {
      update: this.#update.bind(this),
      state: (/** @type {string | null} */ trouble) => {
        fill(this.#trouble, trouble);
        this.clocks.isStopped = Boolean(trouble);
      },
    };
    this.line = new Line(id, seat?.token ?? null, listener, leaving);
    const hands = { seat, line: this.line, give: this.give };
    this.top = this.game.layOut(hands);
    this.log = new Log(this.game, seat?.role ?? null, (place) => this.top.map.goTo(place));
    this.call = new Call(this.game, this.top, hands);
    this.offers = new Offers(this);
    this.fixture = new Fixture(scenario, leaving);
    /** @type {Standing} */
    this.standing = new Standing(this);
    /** @type {Recap} */
    this.recap = new Recap(this, seat?.role ?? null);
    this.replay = new Replay(this.line, scenario, seat, ({ board, reports }, role) => {
      this.#lay(withNoCall(board), role, reports.flatMap(factsOf));
      this.top.select(null);
    });
    const title = html("h1", {}, `${scenario.title} · ${seat?.side ?? "watching"}`);
    const header = html(
      "header",
      {},
      html("a", { href: "./" }, "Defilade"),
      title,
      this.#score,
      this.clocks.element,
      menu(this),
    );
    fill(
      this.#panel,
      [
        this.#trouble,
        this.#wayIn,
        this.fixture.element,
        this.#aside,
        this.top.lesson?.element,
        this.call.element,
        this.standing.notice,
      ],
      [this.#refusal, this.offers.element, this.replay.element],
      [this.top.panel, this.log.element, seat && chat(this.line), seat && this.standing.element],
      html("details", { open: true }, html("summary", {}, "Units"), this.top.roster),
    );
    this.top.map.element.append(this.recap.element);
    const keydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && this.top.select(null);
    this.element = html(
      "div",
      { class: `table ${scenario.ruleset}`, keydown },
      header,
      this.top.map.element,
      this.#panel,
    );
    this.recap.endOnTouchOf(this.element);
    if (!seat) this.#offerWayIn();
  }

  /** Offers to mail a new seat link, since a spectator may be a player whose browser lost the seat. */
  async #offerWayIn() {
    const cameForASeat = /\/(attacker|defender)$/.test(location.hash);
    const offer = [html("summary", {}, "Is one of these seats yours?"), newLinkByAddress(this.id)];
    if (await sendsMail()) fill(this.#wayIn, html("details", { open: cameForASeat }, offer));
  }

  /** @param {Entry[]} entries @param {View} view */
  #update(entries, view) {
    // While paused, the board still has a call, but it cannot be answered.
    const [board, before] = [view.prompt ? view.board : withNoCall(view.board), this.view];
    this.view = view;
    document.title = `${isYourMove(view) ? "● Your move · " : ""}${this.scenario.title} · Defilade`;
    if (before && isYourMove(view) && !isYourMove(before)) ring();
    this.log.add(entries);
    for (const part of [this.clocks, this.fixture, this.offers, this.standing]) part.show(view);
    // An update with no game facts, such as chat, must not clear the selection or end a replay.
    const isTalk = entries.length > 0 && entries.every(({ reports }) => reports.flatMap(factsOf).length === 0);
    if (isTalk && view.status === before?.status && view.vacant === before.vacant) return;
    this.recap.catchUp(entries, before ? null : this.log.handedOverAt);
    this.#lay(board, view.role ?? null, this.log.recent);
    if (!before) this.top.frameOwnUnits();
    if (!before && this.passTheScreen) this.top.map.surface.focus();
    this.call.show(view);
    this.top.lesson?.show(view);
    this.drawAside();
    if (view.result) this.replay.offer();
    this.element.classList.toggle("over", Boolean(view.result));
    if (view.status !== before?.status || view.lesson) this.#panel.scrollTo(0, 0);
    this.top.pickUp(view.prompt?.id === before?.prompt?.id);
  }

  /** Shows a board and its score, live or from a replay. @param {AnyBoard} board @param {Side | null} role @param {AnyFact[]} recent */
  #lay(board, role, recent) {
    fill(this.#score, this.game.score(board, Boolean(this.view?.result)));
    this.top.lay(board, role, recent);
  }

  drawAside() {
    const { vacant, result, prompt, pace, board, tournament } = this.view ?? {};
    const invite = vacant && !result && this.seat?.invite;
    const isOthersTurn = this.passTheScreen && !prompt && !result;
    const pass = button("Pass the screen on", () => this.passTheScreen?.(), { class: "primary" });
    refill(
      this.#aside,
      invite
        ? [
            html("h2", {}, "Invite your opponent"),
            copyable("The invitation", invite),
            html("p", { class: "faint" }, "The link works once."),
          ]
        : null,
      this.seat &&
        vacant &&
        !result &&
        !invite &&
        html(
          "p",
          {},
          tournament
            ? "Your opponent has yet to sit down, and his clock is running."
            : "The other seat is still empty. You can set up meanwhile.",
        ),
      this.seat && pace && board && this.game.isSettingUp(board) && this.#terms(this.seat, pace),
      isOthersTurn && pass,
    );
    pass.focus();
  }

  /** @param {Seat} seat @param {Wire["Pace"]} pace */
  #terms(seat, { text }) {
    const tellMe = button("Tell me when it is my move", () => notices(seat).catch(this.fail));
    return html("div", {}, html("p", { class: "faint" }, text), html("p", {}, tellMe));
  }

  give = async (/** @type {AnyOrder} */ order) => {
    if (this.#isGiving && this.#trouble.textContent)
      this.fail("Your last order is waiting to be sent, so that one was not taken.");
    if (this.#isGiving) return;
    this.#isGiving = true;
    fill(this.#refusal);
    await this.line.ask("view", { type: "orders", key: uuid(), prompt: this.view?.prompt?.id, order }).catch(this.fail);
    this.#isGiving = false;
  };
}


