// The organiser's desk. It shows public information only, and nothing from inside a match.

import { ApiError, call } from "../api.js";
import { errorText } from "../actions.js";
import { button, copyField } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { showDialog } from "../interim.js";
import { checkbox } from "../forms.js";
import { exports, grid, log, nameOf, pageHeader, roundSection, row, standings, titleOf } from "./components.js";
import * as dialogs from "./dialogs.js";
import { Countdown, pollTournament } from "./poll.js";
import { scenarioChoices } from "./organise.js";
import { give, pageOf, routeOf, tokenFor } from "./passes.js";
import { PlayerList } from "./player-list.js";

/** @param {import("../screen.js").Screen} screen @param {string} id */
export async function desk(screen, id) {
  const { element: page, signal } = screen;
  const parts = new Desk(id, await call(routeOf(id, "/poster")), signal);
  const show = (/** @type {Tournament} */ view) => {
    if (!view.organiser) throw new Error("This browser does not have that desk. The one that has can share it.");
    if (!parts.element.isConnected) fill(page, parts.element);
    return parts.show(view);
  };
  await pollTournament(id, tokenFor(id, "desk"), signal, show, (connectionError) =>
    fill(parts.connectionError, connectionError),
  );
}

export class Desk {
  connectionError = slot("p", { role: "alert" });
  #refusal = slot("p", { role: "alert" });
  #head = slot("header", { class: "masthead" });
  #actions = slot("div", { class: "off-paper" });
  #main = slot("div");
  /** @type {number | null} */
  #round = null;
  /** The first of two players who are to change places. @type {number | null} */
  #picked = null;
  #seq = 0;

  /** @param {string} id @param {Wire["Poster"]} poster @param {AbortSignal} signal */
  constructor(id, poster, signal) {
    this.id = id;
    this.clock = new Countdown(signal);
    /** @type {PlayerList} */
    this.playerList = new PlayerList(this);
    const links = [
      html("a", { href: "./" }, "Defilade"),
      html("a", { href: pageOf("projector", id), target: "_blank" }, "Projector"),
      html("a", { href: pageOf("tournament", id) }, "Players' page"),
    ];
    const joinLink = html(
      "section",
      { class: "off-paper" },
      html("h2", {}, "The way in"),
      copyField("The players' link", poster.link),
      html("p", { class: "faint" }, poster.warning),
    );
    this.element = html(
      "div",
      { class: "sheet tournament desk" },
      html("p", { class: "row files off-paper" }, links),
      this.#head,
      html("div", { class: "notes off-paper" }, this.connectionError, this.#refusal),
      this.#actions,
      html("div", { class: "halves" }, this.#main, html("div", {}, joinLink, this.playerList.element)),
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
      fill(this.#refusal, errorText(failure));
      if (failure instanceof ApiError) await this.#refresh().catch(() => null);
    }
  };

  async #refresh() {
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
    fill(this.#head, pageHeader(view, this.clock));
    fill(
      this.#actions,
      html("p", { class: "row" }, this.#actionsFor(view)),
      html("p", { class: "victory" }, view.advice),
    );
    this.playerList.show(view);
    fill(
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
  #actionsFor(view) {
    const { stage, format, draft, paused, rounds } = view;
    const action = (
      /** @type {string} */ label,
      /** @type {() => Parameters<Desk["give"]>[0]} */ order,
      isNext = false,
    ) => button(label, ({ detail }) => detail > 1 || this.give(order()), { class: isNext && "primary" });
    const [isBetween, isLadder] = [stage === "gathering" || stage === "between", format === "ladder"];
    const finish = () =>
      dialogs.confirmOrder(
        "End the tournament?",
        "Its matches open to everyone. Results can still be corrected.",
        "End it",
        {
          type: "finish",
        },
      );
    return [
      isBetween &&
        !isLadder &&
        action(draft ? "Pair again" : `Pair round ${rounds + 1}`, () => ({ type: "pair" }), !draft),
      isBetween &&
        (draft || isLadder) &&
        action(isLadder ? "Open the ladder" : `Start round ${rounds + 1}`, () => ({ type: "start" }), true),
      paused && stage !== "over" && action("Resume play", () => ({ type: "resume" }), true),
      stage === "playing" && !paused && action("Pause all", () => ({ type: "pause" })),
      stage === "playing" && action("Extra time for all", () => dialogs.extraTime()),
      stage === "playing" && isLadder && action("A challenge", () => dialogs.challenge(view)),
      stage !== "over" && format === "swiss" && action("Number of rounds", () => dialogs.length(view)),
      stage !== "over" &&
        (stage !== "playing" || isLadder) &&
        action("End the tournament", finish, stage === "complete"),
      action("Share the desk", () => ({ type: "share" })),
    ].map((action) => action || null);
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
        checkbox("On cardboard", { checked: cardboard, change, "data-key": `cardboard ${table}` }),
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
    const { rounds, round } = await this.#refresh();
    const now = round?.tables.find(({ table }) => table === pairing.table);
    if (rounds === view.rounds && now?.text === pairing.text) return order;
    throw new Error(`Table ${pairing.table} has changed since you were asked, so it was not moved. Look at it again.`);
  }

  async #showTheLog() {
    /** @type {Wire["Results"]} */
    const { tournament } = await call(routeOf(this.id, "/results"));
    await showDialog("The whole log", [html("div", { tabindex: 0 }, log(tournament.log))], "Close");
  }
}
