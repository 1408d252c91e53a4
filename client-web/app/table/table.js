// The screen of one match, for a seat or a spectator. It wires the panels together, and contains no game rules.

import { refuse } from "../actions.js";
import { uuid } from "../api.js";
import { Team } from "../company/team.js";
import { Umpire } from "../company/umpire.js";
import { fill, html, slot } from "../dom.js";
import { loadGame } from "../games.js";
import { isCaptains } from "../seats.js";
import { Away } from "./away.js";
import { Chat } from "./chat.js";
import { Coach } from "./coach.js";
import { Connection } from "./connection.js";
import { Ending } from "./ending.js";
import { factsOf, isYourMove, typeOf } from "./facts.js";
import { FireOrders } from "./fire-orders.js";
import { Goal } from "./goal.js";
import { header } from "./header.js";
import { KeepSeat } from "./keep-seat.js";
import { Log } from "./log.js";
import { showLockedOut } from "./no-seat.js";
import { Offers } from "./offers.js";
import { OrderQueue } from "./order-queue.js";
import { Panel } from "./panel.js";
import { Planning } from "./planning.js";
import { Players } from "./players.js";
import { Prompt, READY } from "./prompt.js";
import { Recap } from "./recap.js";
import { Replay } from "./replay.js";
import { SeatPanel } from "./seat-panel.js";
import { playChime } from "./sound.js";
import { StandingOrders } from "./standing-orders.js";
import { Story } from "./story.js";
import { TournamentPanel } from "./tournament-panel.js";

/** @typedef {import("../screen.js").Screen} Screen */
/**
 * @typedef {object} Visit
 * @property {string} id The match.
 * @property {import("../seats.js").Seat | null} seat
 * @property {Side} [shown] For the umpire, the side whose view he wants in place of his own.
 * @property {{step: number, role?: Side}} [replayAt] Where to open the replay.
 * @property {boolean} [lacksSeat] Whether he came for a seat that this browser does not hold.
 * @property {() => void} [passTheScreen] For two players at one screen.
 */

/** @param {Screen} screen @param {Visit} visit */
export async function showTable(screen, visit) {
  /** @type {Scenario} */
  const scenario = await screen.call(`matches/${encodeURIComponent(visit.id)}/scenario`);
  const newGame = await screen.wait(loadGame(scenario));
  const life = screen.part();
  const refused = (/** @type {Error} */ refusal) => (life.end(), showLockedOut(screen, visit, scenario, refusal));
  life.show(scenario.title, new Table(life, visit, scenario, newGame, refused).element);
}

/** @param {AnyBoard} board */
const withNoCall = (board) => ("call" in board ? { ...board, call: null } : board);

/** The facts that change only what the viewer has yet to do. */
const DRAFTING = ["drafted", "undone"];

export class Table {
  /** @type {View | null} */
  view = null;
  /** The match as My games lists it, which names the opponent. @type {Wire["MyMatch"] | null} */
  summary = null;
  #summaryStage = "";
  #replayAt;
  #briefingStage = "";
  #score = slot("p", { class: "score" });
  #trouble = slot("p", { class: "warning", role: "alert" });

  /**
   * @param {Screen} screen
   * @param {Visit} visit
   * @param {Scenario} scenario
   * @param {() => import("../games.js").Game} newGame
   * @param {(refusal: Error) => void} refused
   */
  constructor(screen, { id, seat: held, shown, replayAt, lacksSeat, passTheScreen }, scenario, newGame, refused) {
    const umpire = held?.seat === "umpire" ? held : null;
    const [player, captain] = [umpire ? null : held, held && isCaptains(held) ? held : null];
    this.screen = screen;
    this.id = id;
    /** A side's view may be on a projector, so the umpire does nothing from there. */
    const seat = (this.seat = shown ? null : held);
    /** The seat, if it speaks for its whole side. */
    this.captain = captain;
    /** The side whose view this is. */
    this.role = shown ?? player?.role ?? null;
    this.#replayAt = replayAt;
    this.passTheScreen = passTheScreen;
    this.scenario = scenario;
    this.newGame = newGame;
    this.game = newGame();
    const listener = { update: this.#update.bind(this), state: this.#showTrouble.bind(this), refused };
    this.connection = new Connection(id, { token: held?.token ?? null, role: shown }, listener, screen);
    /** @type {Team | null} */
    this.team = player && new Team(this, player);
    /** @type {Planning} */
    this.planning = new Planning(this);
    /** @type {Prompt} */
    this.prompt = new Prompt(this);
    const planChanged = () => this.prompt.draw();
    /** @type {OrderQueue} */
    this.queue = new OrderQueue(this, planChanged);
    const { connection, give, giveAll } = this;
    const commanderOf = (/** @type {string} */ unit) => this.team?.commanderOf(unit);
    const context = { screen, seat: player, connection, give, giveAll, planChanged, commanderOf };
    /** @type {import("../games.js").BoardController} */
    this.controller = this.game.createController(context);
    /** @type {Players} */
    this.players = new Players(this);
    this.panel = new Panel(screen, this.players.element, this.prompt.bar);
    this.log = new Log(
      this.game,
      this.role,
      (place) => (this.panel.settle(), this.controller.map.goTo(place)),
      seat && { seat, screen },
    );
    /** @type {Recap} */
    this.recap = new Recap(this, () => this.#showOutcome());
    /** @type {Replay} */
    this.replay = new Replay(this);
    /** @type {Ending} */
    this.ending = new Ending(this);
    /** @type {SeatPanel} */
    this.seatPanel = new SeatPanel(this, Boolean(lacksSeat));
    /** @type {StandingOrders} */
    this.standingOrders = new StandingOrders(this);
    this.tournament = new TournamentPanel(screen, scenario);
    /** @type {Offers} */
    this.offers = new Offers(this);
    /** @type {Goal} */
    this.goal = new Goal(this);
    this.story = new Story();
    /** @type {Away | null} */
    this.away = captain && new Away(this, captain);
    /** @type {FireOrders | null} */
    this.fireOrders = captain && new FireOrders(this, captain.role);
    /** @type {KeepSeat | null} */
    this.keepSeat = seat && new KeepSeat(this, seat);
    /** @type {Coach | null} */
    this.coach = captain && new Coach(this, captain);
    /** @type {Chat | null} */
    this.chat = held && new Chat(this, held);
    /** @type {Umpire | null} */
    this.umpire = umpire && new Umpire(this, umpire);
    /** @type {HTMLElement} */
    this.element = this.#layOut();
  }

  /** Tells the call that the player is answering from every other. It lasts until he hands over. @returns {string} */
  get call() {
    const board = this.view?.board;
    return `${this.log.answeredAt} ${board && "call" in board && board.call} ${this.planning.segment}`;
  }

  /** Sends orders to the server: into the plan while he is planning, or else for the present call. @param {AnyOrder | (AnyOrder | string)[]} order */
  async send(order) {
    if (this.planning.view && !Array.isArray(order) && order.type !== "resign") return this.planning.give(order);
    if (order === READY) return void (await this.team?.setReady(true));
    await this.connection.request("view", { type: "orders", key: uuid(), prompt: this.view?.prompt?.id, order });
  }

  /** @type {import("../games.js").MatchContext["give"]} */
  give = (order, near = this.prompt.text) => {
    // With no unit in hand, what he needs next is the prompt or the lesson.
    if (!this.controller.subject && near === this.prompt.text) this.panel.scrollToTop();
    return this.queue.give(order, near);
  };

  /** @type {import("../games.js").MatchContext["giveAll"]} */
  giveAll = (orders) => this.queue.drain().then(() => this.send(orders));

  #layOut() {
    const { controller, panel, prompt, standingOrders, planning, away, captain } = this;
    fill(
      panel.now,
      [this.replay, this.tournament, this.ending, this.offers, this.seatPanel].map(({ element }) => element),
      [
        this.umpire?.element,
        this.fireOrders?.element,
        planning.banner,
        prompt.element,
        away?.woken,
        standingOrders.notice,
      ],
      [controller.lesson?.element, this.coach?.element, controller.shop?.element, this.goal.element, controller.panel],
      [this.story.element, prompt.draft, this.team?.element],
      [planning.element, this.keepSeat?.element, away?.element, this.seatPanel.terms],
    );
    const units = html("details", { open: true }, html("summary", {}, "Units"), controller.roster);
    fill(panel.records, this.log.element, this.seat && this.chat?.element, units, captain && standingOrders.element);
    // A unit that is chosen in the list is given its order on the map.
    controller.roster.addEventListener("click", () => panel.settle(), { capture: true });
    controller.map.clear.prepend(this.#trouble, this.queue.element, this.recap.element);
    const keydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && controller.select(null);
    const looks = { class: `table ${this.scenario.ruleset}`, "data-sheet": "middle", keydown };
    const element = slot("div", looks, header(this, this.#score), controller.map.element, panel.element);
    this.recap.endOnInput(element);
    return element;
  }

  /** @param {string | null} trouble */
  #showTrouble(trouble) {
    fill(this.#trouble, trouble);
    this.players.isStopped = Boolean(trouble);
  }

  /** @param {Entry[]} entries @param {View} view */
  #update(entries, view) {
    const [before, call, wasAwaited] = [this.view, this.call, this.#isAwaited];
    // An umpire who looks over a side's shoulder is not asked.
    if (!this.team) view.prompt = null;
    this.view = view;
    this.screen.title = `${this.#isAwaited ? "● Your move · " : ""}${this.scenario.title}`;
    if (before && this.#isAwaited && !wasAwaited) playChime();
    this.log.add(entries);
    this.chat?.show(entries, view);
    this.story.add(entries, this.log.handedOverAt);
    const parts = [this.players, this.tournament, this.offers, this.seatPanel, this.goal, this.standingOrders];
    for (const part of [...parts, this.keepSeat, this.team, this.umpire]) part?.show(view);
    const isSamePrompt = view.prompt?.id === before?.prompt?.id;
    const hasFacts = entries.some(({ reports }) => reports.flatMap(factsOf).length > 0);
    // The table that he was planning on is out of date.
    if (hasFacts || !view.room_to_plan) this.planning.leave();
    else if (this.planning.view && this.queue.waiting.length === 0) this.planning.refresh();
    this.planning.draw();
    // Chat, an offer or a reconnect leaves the selection, the recap and the replay as they are.
    const types = entries.flatMap(({ reports }) => reports.map(typeOf));
    // The umpire's own board changes with much that the feed does not tell.
    const isRedrawn = hasFacts || types.includes("team-changed") || Boolean(view.umpire);
    if (isRedrawn || !isSamePrompt || view.status !== before?.status || call !== this.call) {
      if (!view.umpire && !this.#replayAt) this.recap.playUnseen(entries, before ? null : this.log.handedOverAt);
      this.showCall(isSamePrompt, call === this.call, !before);
    }
    this.prompt.draw();
    this.away?.show(view, Boolean(before) && types.length > 0 && types.every((type) => DRAFTING.includes(type)));
    this.fireOrders?.draw();
    // In a branch a unit may be in hand at once, which would hide the invitation.
    if (!before && view.vacant) this.panel.scrollToTop();
    if (!before && this.passTheScreen) this.controller.map.surface.focus();
    this.#showOutcome();
    this.#fetchSummary(view);
    this.#fetchBriefings(view);
    if (this.#replayAt && view.result)
      this.replay.open(this.#replayAt).catch((why) => refuse(this.replay.element, why));
    this.#replayAt = undefined;
  }

  /** Whether the match waits for the viewer himself, and not for a teammate. */
  get #isAwaited() {
    return Boolean(this.view && isYourMove(this.view) && (this.team?.own?.awaited ?? true));
  }

  /** Shows the call that he is answering, which may be one that he is planning. */
  showCall(isSamePrompt = false, isSameCall = false, isFirst = false) {
    const view = this.planning.view ?? this.view;
    if (!view) return;
    const { shop } = this.controller;
    const wasShopping = shop?.isOpen;
    if (!this.replay.isOpen) this.showPresent();
    this.panel.makeRoom(Boolean(shop?.isOpen));
    this.prompt.show(view);
    if (!view.result) this.coach?.draw();
    if (!view.result) this.controller.lesson?.show(view);
    if (isFirst || (wasShopping && !shop.isOpen)) this.controller.frameOwnUnits();
    this.controller.restoreSelection(isSamePrompt, isSameCall);
  }

  /** Fetches the summary when it may have changed, which is when a seat is taken or the match ends. @param {View} view */
  async #fetchSummary({ vacant, result }) {
    const stage = `${vacant} ${Boolean(result)}`;
    if (!this.seat || stage === this.#summaryStage) return;
    this.#summaryStage = stage;
    /** @type {Wire["MyMatch"] | null} */
    const summary = await this.screen.call(`matches/${this.id}/summary`, this.seat).catch(() => null);
    if (stage !== this.#summaryStage) return;
    // After a failure the next update asks again, and a reconnect brings one.
    if (!summary) return void (this.#summaryStage = "");
    this.summary = summary;
    this.players.draw();
    this.#showOutcome();
  }

  /** A scenario comes with no file while a briefing is withheld. A seat may read its own, and anyone both at the end. @param {View} view */
  async #fetchBriefings({ result }) {
    const stage = result ? "both" : "own";
    if (this.scenario.source !== "" || stage === this.#briefingStage || !(this.seat || result)) return;
    this.#briefingStage = stage;
    /** @type {Scenario | null} */
    const scenario = await this.screen
      .call(`matches/${this.id}/scenario`, { token: this.seat?.token })
      .catch(() => null);
    if (stage !== this.#briefingStage) return;
    if (!scenario) return void (this.#briefingStage = "");
    this.scenario = scenario;
    if (this.view) this.goal.show(this.view);
  }

  /** Shows how the match ended, but not until the recap has. */
  #showOutcome() {
    if (!this.view?.result || this.recap.isPlaying) return;
    if (!this.element.classList.contains("over")) this.panel.scrollToTop();
    this.element.classList.add("over");
    this.ending.show(this.view);
    this.coach?.draw();
    this.controller.lesson?.show(this.view);
  }

  showPresent() {
    if (!this.view) return;
    const { board, prompt, role = null, result } = this.planning.view ?? this.view;
    this.element.classList.toggle("sides-unsettled", Boolean(this.view.bidding));
    fill(this.#score, this.game.score(board, Boolean(result)));
    // While paused, the board still has a call, but it cannot be answered. A force is the captain's to buy.
    const mayAnswer = prompt && (this.captain || !("call" in board) || board.call !== "purchase");
    this.controller.showBoard(mayAnswer ? board : withNoCall(board), role, this.log.recent);
  }

  /** Shows a step of a replay. @param {AnyBoard} board @param {Side | null} role @param {AnyFact[]} facts */
  showPast(board, role, facts) {
    fill(this.#score, this.game.score(board, true));
    this.controller.showBoard(withNoCall(board), role, facts);
    this.controller.select(null);
  }
}
