// The screen of one match, for a seat or a spectator. It wires the panels together, and contains no game rules.

import { call, uuid } from "../api.js";
import { errorText } from "../actions.js";
import { button, copyField } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { gameOf } from "../games.js";
import { newLinkByAddress, sendsMail } from "../lobby/new-link.js";
import { playChime } from "./sound.js";
import { PromptPanel } from "./prompt.js";
import { chat } from "./chat.js";
import { Clocks } from "./clocks.js";
import { factsOf, isYourMove } from "./facts.js";
import { TournamentPanel } from "./tournament-panel.js";
import { Connection } from "./connection.js";
import { Log } from "./log.js";
import { menu } from "./menu.js";
import { notices } from "./notices.js";
import { Offers } from "./offers.js";
import { Recap } from "./recap.js";
import { Replay } from "./replay.js";
import { StandingOrders } from "./standing-orders.js";

/** @typedef {import("../seats.js").Seat} Seat */

/**
 * @param {HTMLElement} page
 * @param {string} id
 * @param {Seat | null} seat
 * @param {AbortSignal} signal
 * @param {() => void} [passTheScreen] For two players at one screen.
 */
export async function table(page, id, seat, signal, passTheScreen) {
  /** @type {Scenario} */
  const scenario = await call(`matches/${encodeURIComponent(id)}/scenario`);
  if (!signal.aborted) fill(page, new Table(id, seat, scenario, signal, passTheScreen).element);
}

/** @param {AnyBoard} board */
const withNoCall = (board) => ("call" in board ? { ...board, call: null } : board);

export class Table {
  /** @type {View | null} */
  view = null;
  #isGiving = false;
  #score = slot("p");
  #connectionError = slot("p", { class: "warning", role: "alert" });
  #refusal = slot("p", { class: "warning", role: "alert" });
  #panel = slot("div", { class: "panel" });
  #seatPanel = slot("section");
  #newLink = slot("div");
  fail = (/** @type {unknown} */ failure) => fill(this.#refusal, errorText(failure));

  /** @param {string} id @param {Seat | null} seat @param {Scenario} scenario @param {AbortSignal} signal @param {() => void} [passTheScreen] */
  constructor(id, seat, scenario, signal, passTheScreen) {
    this.id = id;
    this.seat = seat;
    this.scenario = scenario;
    this.passTheScreen = passTheScreen;
    this.game = gameOf(scenario);
    this.clocks = new Clocks(scenario, signal);
    const listener = {
      update: this.#update.bind(this),
      state: (/** @type {string | null} */ connectionError) => {
        fill(this.#connectionError, connectionError);
        this.clocks.isStopped = Boolean(connectionError);
      },
    };
    this.connection = new Connection(id, seat?.token ?? null, listener, signal);
    const context = { seat, connection: this.connection, give: this.give };
    this.controller = this.game.createController(context);
    this.log = new Log(this.game, seat?.role ?? null, (place) => this.controller.map.goTo(place));
    this.promptPanel = new PromptPanel(this.game, this.controller, context);
    this.offers = new Offers(this);
    this.tournamentPanel = new TournamentPanel(scenario, signal);
    /** @type {StandingOrders} */
    this.standingOrders = new StandingOrders(this);
    /** @type {Recap} */
    this.recap = new Recap(this, seat?.role ?? null);
    this.replay = new Replay(this.connection, scenario, seat, ({ board, reports }, role) => {
      this.#showBoard(withNoCall(board), role, reports.flatMap(factsOf));
      this.controller.select(null);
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
        this.#connectionError,
        this.#newLink,
        this.tournamentPanel.element,
        this.#seatPanel,
        this.controller.lesson?.element,
        this.promptPanel.element,
        this.standingOrders.notice,
      ],
      [this.#refusal, this.offers.element, this.replay.element],
      [this.controller.panel, this.log.element, seat && chat(this.connection), seat && this.standingOrders.element],
      html("details", { open: true }, html("summary", {}, "Units"), this.controller.roster),
    );
    this.controller.map.element.append(this.recap.element);
    const keydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && this.controller.select(null);
    this.element = html(
      "div",
      { class: `table ${scenario.ruleset}`, keydown },
      header,
      this.controller.map.element,
      this.#panel,
    );
    this.recap.endOnInput(this.element);
    if (!seat) this.#offerNewLink();
  }

  /** Offers to mail a new seat link, since a spectator may be a player whose browser lost the seat. */
  async #offerNewLink() {
    const cameForASeat = /\/(attacker|defender)$/.test(location.hash);
    const offer = [html("summary", {}, "Is one of these seats yours?"), newLinkByAddress(this.id)];
    if (await sendsMail()) fill(this.#newLink, html("details", { open: cameForASeat }, offer));
  }

  /** @param {Entry[]} entries @param {View} view */
  #update(entries, view) {
    // While paused, the board still has a call, but it cannot be answered.
    const [board, before] = [view.prompt ? view.board : withNoCall(view.board), this.view];
    this.view = view;
    document.title = `${isYourMove(view) ? "● Your move · " : ""}${this.scenario.title} · Defilade`;
    if (before && isYourMove(view) && !isYourMove(before)) playChime();
    this.log.add(entries);
    for (const part of [this.clocks, this.tournamentPanel, this.offers, this.standingOrders]) part.show(view);
    // An update with no game facts, such as chat, must not clear the selection or end a replay.
    const hasNoFacts = entries.length > 0 && entries.every(({ reports }) => reports.flatMap(factsOf).length === 0);
    if (hasNoFacts && view.status === before?.status && view.vacant === before.vacant) return;
    this.recap.playUnseen(entries, before ? null : this.log.handedOverAt);
    this.#showBoard(board, view.role ?? null, this.log.recent);
    if (!before) this.controller.frameOwnUnits();
    if (!before && this.passTheScreen) this.controller.map.surface.focus();
    this.promptPanel.show(view);
    this.controller.lesson?.show(view);
    this.drawSeatPanel();
    if (view.result) this.replay.offer();
    this.element.classList.toggle("over", Boolean(view.result));
    if (view.status !== before?.status || view.lesson) this.#panel.scrollTo(0, 0);
    this.controller.restoreSelection(view.prompt?.id === before?.prompt?.id);
  }

  /** Shows a board and its score, live or from a replay. @param {AnyBoard} board @param {Side | null} role @param {AnyFact[]} recent */
  #showBoard(board, role, recent) {
    fill(this.#score, this.game.score(board, Boolean(this.view?.result)));
    this.controller.showBoard(board, role, recent);
  }

  drawSeatPanel() {
    const { vacant, result, prompt, pace, board, tournament } = this.view ?? {};
    const invite = vacant && !result && this.seat?.invite;
    const isOthersTurn = this.passTheScreen && !prompt && !result;
    const pass = button("Pass the screen on", () => this.passTheScreen?.(), { class: "primary" });
    fill(
      this.#seatPanel,
      invite
        ? [
            html("h2", {}, "Invite your opponent"),
            copyField("The invitation", invite),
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
    if (this.#isGiving && this.#connectionError.textContent)
      this.fail("Your last order is waiting to be sent, so that one was not taken.");
    if (this.#isGiving) return;
    this.#isGiving = true;
    fill(this.#refusal);
    await this.connection
      .request("view", { type: "orders", key: uuid(), prompt: this.view?.prompt?.id, order })
      .catch(this.fail);
    this.#isGiving = false;
  };
}
