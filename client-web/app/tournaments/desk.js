// The organiser's desk. It shows public information only, and nothing from inside a match.

import { Refusal, call } from "../api.js";
import { ask, button, copyable, fill, html, refill, why } from "../dom.js";
import { tick } from "../forms.js";
import { exports, grid, log, masthead, nameOf, roundSection, row, standings, titleOf } from "./boards.js";
import * as dialogs from "./dialogs.js";
import { Countdown, follow } from "./follow.js";
import { scenarioChoices } from "./organise.js";
import { give, pageOf, routeOf, tokenFor } from "./passes.js";
import { Roll } from "./roll.js";

/** @param {HTMLElement} page @param {string} id @param {AbortSignal} leaving */
export async function desk(page, id, leaving) {
  const screen = new Desk(id, await call(routeOf(id, "/poster")), leaving);
  const show = (/** @type {Tournament} */ view) => {
    if (!view.organiser) throw new Error("This browser does not have that desk. The one that has can share it.");
    if (!screen.element.isConnected) fill(page, screen.element);
    return screen.show(view);
  };
  await follow(id, tokenFor(id, "desk"), leaving, show, (trouble) => fill(screen.trouble, trouble));
}

export class Desk {
  trouble = html("p", { role: "alert" });
  #refusal = html("p", { role: "alert" });
  #head = html("header", { class: "masthead" });
  #levers = html("div", { class: "off-paper" });
  #main = html("div");
  /** @type {number | null} */
  #round = null;
  /** The first of two players who are to change places. @type {number | null} */
  #picked = null;
  #seq = 0;

  /** @param {string} id @param {Wire["Poster"]} poster @param {AbortSignal} leaving */
  constructor(id, poster, leaving) {
    this.id = id;
    this.clock = new Countdown(leaving);
    /** @type {Roll} */
    this.roll = new Roll(this);
    const links = [
      html("a", { href: "./" }, "Defilade"),
      html("a", { href: pageOf("projector", id), target: "_blank" }, "Projector"),
      html("a", { href: pageOf("tournament", id) }, "Players' page"),
    ];
    const wayIn = html(
      "section",
      { class: "off-paper" },
      html("h2", {}, "The way in"),
      copyable("The players' link", poster.link),
      html("p", { class: "faint" }, poster.warning),
    );
    this.element = html(
      "div",
      { class: "sheet tournament desk" },
      html("p", { class: "row files off-paper" }, links),
      this.#head,
      html("div", { class: "notes off-paper" }, this.trouble, this.#refusal),
      this.#levers,
      html("div", { class: "halves" }, this.#main, html("div", {}, wayIn, this.roll.element)),
    );
  }

  /** Sends an order and shows the result. `null`, from a cancelled dialog, sends nothing. @param {TournamentOrder | Promise<TournamentOrder | null>} asked */
  give = async (asked) => {
    try {
      const order = await asked;
      if (!order) return;
      const { tournament, link } = await give(this.id, "desk", order);
      if (order.type === "start") this.#round = null;
      fill(this.#refusal);
      await this.show(tournament);
      if (link) await dialogs.showLink(link);
    } catch (failure) {
      fill(this.#refusal, why(failure));
      if (failure instanceof Refusal) await this.#lookAgain().catch(() => null);
    }
  };

  async #lookAgain() {
    /** @type {Tournament} */
    const view = await call(routeOf(this.id), { token: tokenFor(this.id, "desk") });
    await this.show(view);
    return view;
  }

  /** @param {Tournament} view */
  async show(view) {
    const round = this.#round
      ? /** @type {Tournament} */ (await call(routeOf(this.id, `?round=${this.#round}`))).round
      : view.round;
    // An order's response can overtake an older poll.
    if (view.seq < this.#seq) return;
    this.#seq = view.seq;
    const turnTo = (/** @type {number} */ number) => (
      (this.#round = number < view.rounds ? number : null),
      this.show(view)
    );
    document.title = `${view.name} · Desk`;
    this.clock.clear();
    fill(this.#head, masthead(view, this.clock));
    refill(
      this.#levers,
      html("p", { class: "row" }, this.#leversFor(view)),
      html("p", { class: "victory" }, view.advice),
    );
    this.roll.show(view);
    refill(
      this.#main,
      view.draft && this.#draft(view, view.draft),
      round && roundSection(view, round, this.clock, turnTo, (table) => this.#tools(view, round, table)),
      round
        ? [html("h2", {}, "Standings"), standings(view, view.standings, true), exports(view)]
        : [html("h2", {}, "The terms")],
      html("p", { class: round && "faint" }, view.terms),
      html(
        "section",
        { class: "off-paper" },
        html("h2", {}, "Log"),
        log(view.log.slice(-12)),
        button("The whole log", () => this.#showTheLog()),
      ),
    );
  }

  /** @param {Tournament} view */
  #leversFor(view) {
    const { stage, format, draft, paused, rounds } = view;
    const lever = (
      /** @type {string} */ label,
      /** @type {() => Parameters<Desk["give"]>[0]} */ order,
      isNext = false,
    ) => button(label, ({ detail }) => detail > 1 || this.give(order()), { class: isNext && "primary" });
    const [isBetween, isLadder] = [stage === "gathering" || stage === "between", format === "ladder"];
    const finish = () =>
      dialogs.ifSure("End the tournament?", "Its matches open to everyone. Results can still be corrected.", "End it", {
        type: "finish",
      });
    return [
      isBetween &&
        !isLadder &&
        lever(draft ? "Pair again" : `Pair round ${rounds + 1}`, () => ({ type: "pair" }), !draft),
      isBetween &&
        (draft || isLadder) &&
        lever(isLadder ? "Open the ladder" : `Start round ${rounds + 1}`, () => ({ type: "start" }), true),
      paused && stage !== "over" && lever("Resume play", () => ({ type: "resume" }), true),
      stage === "playing" && !paused && lever("Pause all", () => ({ type: "pause" })),
      stage === "playing" && lever("Extra time for all", () => dialogs.extraTime()),
      stage === "playing" && isLadder && lever("A challenge", () => dialogs.challenge(view)),
      stage !== "over" && format === "swiss" && lever("Number of rounds", () => dialogs.length(view)),
      stage !== "over" &&
        (stage !== "playing" || isLadder) &&
        lever("End the tournament", finish, stage === "complete"),
      lever("Share the desk", () => ({ type: "share" })),
    ].map((lever) => lever || null);
  }

  /** @param {Tournament} view @param {Round} draft */
  #draft(view, draft) {
    const pick = (/** @type {number} */ player) => {
      const first = this.#picked;
      this.#picked = first ? null : player;
      return first && first !== player ? this.give({ type: "exchange", player: first, with: player }) : this.show(view);
    };
    const player = (/** @type {number} */ number) =>
      button(nameOf(view, number), () => pick(number), { "aria-pressed": String(number === this.#picked) });
    const line = (/** @type {Pairing} */ { table, players, cardboard }) => {
      const change = () => this.give({ type: "cardboard", table, on: !cardboard });
      return row([
        table,
        player(players.attacker),
        player(players.defender),
        tick("On cardboard", { checked: cardboard, change, "data-key": `cardboard ${table}` }),
      ]);
    };
    const rows = [...draft.tables.map(line), ...draft.byes.map((number) => row(["Bye", player(number), null, null]))];
    return html(
      "section",
      { class: "off-paper" },
      html("h2", {}, `${titleOf(view, draft)}, not started`),
      html(
        "p",
        { class: "row" },
        "Press two names to have them change places.",
        button("Another scenario", () => this.give(scenarioChoices().then(dialogs.scenario))),
      ),
      grid("Draft", ["Table", "Attacker", "Defender", "Played"], rows),
    );
  }

  /** @param {Tournament} view @param {Round} round @param {Pairing} pairing */
  #tools(view, { number }, pairing) {
    const { table, games, done, cardboard } = pairing;
    const result = (/** @type {string} */ label, /** @type {number} */ game) =>
      button(label, () => this.give(dialogs.result(view, number, pairing, game)), {
        "data-key": `result ${table} ${game}`,
      });
    const each = games.map((game, at) =>
      result(`${game.result ? "Correct" : "Result"}${games.length > 1 ? ` ${at + 1}` : ""}`, at + 1),
    );
    return [
      ...(games.length > 0 ? each : [result("Result", 1)]),
      !done && button("Time", () => this.give(dialogs.extraTime(table)), { "data-key": `time ${table}` }),
      !done &&
        number === view.rounds &&
        button(cardboard ? "To the server" : "To cardboard", () => this.give(this.#move(view, pairing)), {
          "data-key": `move ${table}`,
        }),
    ];
  }

  /** Confirms a move to or from cardboard, then checks that the table has not gone on to another game. @param {Tournament} view @param {Pairing} pairing */
  async #move(view, pairing) {
    const order = await dialogs.cardboard(view, pairing);
    if (!order) return null;
    const { rounds, round } = await this.#lookAgain();
    const now = round?.tables.find(({ table }) => table === pairing.table);
    if (rounds === view.rounds && now?.text === pairing.text) return order;
    throw new Error(`Table ${pairing.table} has changed since you were asked, so it was not moved. Look at it again.`);
  }

  async #showTheLog() {
    /** @type {Wire["Results"]} */
    const { tournament } = await call(routeOf(this.id, "/results"));
    await ask("The whole log", [html("div", { tabindex: 0 }, log(tournament.log))], "Close");
  }
}


