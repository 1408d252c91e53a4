// A tournament's own page: where a player enters, bids and is taken to his match, and anyone follows it.

import { isWrongToken, session } from "../account/session.js";
import { narrowPage } from "../account/layout.js";
import { call } from "../api.js";
import { errorText } from "../actions.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { showDialog } from "../interim.js";
import { field, form } from "../forms.js";
import { briefing } from "../lobby/briefing.js";
import { addressOf } from "../seats.js";
import { exports, log, nameOf, pageHeader, roundSection, standings } from "./components.js";
import { Countdown, pollTournament } from "./poll.js";
import { forgetPass, give, goToMatch, goToNewMatch, holds, pageOf, routeOf, takePass, tokenFor } from "./passes.js";

/** The page for a single-use pass link. It waits for a press, so a link preview cannot use it up. @param {import("../screen.js").Screen} screen @param {string} link */
export function passLink(screen, link) {
  const { element: page } = screen;
  const take = form([], "Use it on this device", async () => location.replace(await takePass("pass", { link })));
  fill(
    page,
    narrowPage("A link from the organiser", html("p", {}, "It opens your place in the tournament, once."), take),
  );
}

/** @param {import("../screen.js").Screen} screen @param {string} id */
export async function playersPage(screen, id) {
  const { element: page, signal } = screen;
  const parts = new PlayersPage(id, signal);
  const show = async (/** @type {Tournament} */ view) => {
    if (!parts.element.isConnected) fill(page, parts.element);
    await parts.show(view);
    await goToNewMatch(view);
  };
  await pollTournament(id, tokenFor(id, "player"), signal, show, (connectionError) =>
    fill(parts.connectionError, connectionError),
  ).catch((failure) => {
    if (isWrongToken(failure)) forgetPass(id, "player");
    throw failure;
  });
}

class PlayersPage {
  connectionError = slot("p", { role: "alert" });
  #refusal = slot("p", { role: "alert" });
  #head = slot("header", { class: "masthead" });
  #you = slot("section", { class: "you off-paper", "aria-label": "You" });
  #rest = slot("div");
  #names = slot("datalist", { id: "names" });
  element = slot(
    "div",
    { class: "sheet tournament" },
    html("p", { class: "off-paper" }, html("a", { href: "./" }, "Defilade")),
    this.#head,
    this.connectionError,
    this.#you,
    this.#refusal,
    this.#rest,
  );
  /** The state that the top box was drawn from. It is redrawn only on a change, to keep a half-filled form. */
  #drawnFor = "";
  /** @type {number | null} */
  #round = null;
  #fail = (/** @type {unknown} */ failure) => fill(this.#refusal, errorText(failure));

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.id = id;
    this.clock = new Countdown(signal);
  }

  /** @param {Tournament} view */
  async show(view) {
    const round = this.#round
      ? /** @type {Tournament} */ (await call(routeOf(this.id, `?round=${this.#round}`))).round
      : view.round;
    const turnTo = (/** @type {number} */ number) => (
      (this.#round = number < view.rounds ? number : null),
      this.show(view).catch(this.#fail)
    );
    document.title = `${view.name} · Defilade`;
    this.clock.clear();
    fill(this.#head, pageHeader(view, this.clock));
    fill(
      this.#names,
      view.players.filter((player) => !player.has_pass).map(({ name }) => html("option", { value: name })),
    );
    const state = JSON.stringify([view.you, view.door, view.stage === "over"]);
    if (state !== this.#drawnFor)
      fill(this.#you, await (view.you ? this.#playerStatus(view, view.you) : this.#entryForm(view)));
    this.#drawnFor = state;
    const mayLeave = view.you && view.stage !== "over" && view.players[view.you.player - 1].attendance !== "withdrawn";
    const isLogOpen = this.#rest.querySelector("details")?.open;
    fill(
      this.#rest,
      round && roundSection(view, round, this.clock, turnTo, (table) => this.#games(view, table)),
      html("h2", {}, round ? "Standings" : "Checked in"),
      round
        ? standings(view, view.standings, true)
        : html("p", {}, view.standings.map(({ name }) => name).join(", ") || "No one yet."),
      html("p", { class: "faint" }, view.terms),
      round && exports(view),
      html("details", { class: "off-paper", open: isLogOpen }, html("summary", {}, "Log"), log(view.log)),
      html(
        "p",
        { class: "row files off-paper" },
        html("a", { href: pageOf("projector", this.id) }, "Projector"),
        (view.organiser || holds(this.id, "desk")) && html("a", { href: pageOf("desk", this.id) }, "Your desk"),
        mayLeave && button("Withdraw", () => this.#withdraw()),
      ),
    );
  }

  /** @param {Tournament} view @param {Pairing} table */
  #games(view, { games, players }) {
    const isOwn = Object.values(players).includes(view.you?.player ?? 0);
    return games
      .map(({ id, result }, at) => {
        const nth = games.length > 1 ? ` ${at + 1}` : "";
        if (id && isOwn) return button(`Open${nth}`, () => goToMatch(view, id).catch(this.#fail));
        return (
          id &&
          (!result || view.stage === "over") &&
          html("a", { href: addressOf({ id, role: "watch" }) }, `${result ? "Replay" : "Watch"}${nth}`)
        );
      })
      .map((tool) => tool || null);
  }

  /** @param {Tournament} view */
  #entryForm({ door, stage }) {
    if (stage === "over") return [];
    if (door === "closed") return [html("p", {}, "To play, ask the organiser for a link.")];
    const name = field("Your name", {
      name: "name",
      list: "names",
      maxlength: 48,
      autocomplete: "off",
      value: session()?.name,
    });
    return [
      form([name, this.#names], "Enter", (body) =>
        takePass(routeOf(this.id, "/enter"), body).then(() => location.reload()),
      ),
    ];
  }

  /** @param {Tournament} view @param {Wire["Participation"]} you */
  async #playerStatus(view, { player, text, playing, bid_for: bidFor, may_challenge: rivals }) {
    const challenge = (/** @type {number} */ opponent) =>
      button(`Challenge ${nameOf(view, opponent)}`, () =>
        give(this.id, "player", { type: "challenge", opponent })
          .then(({ tournament }) => goToNewMatch(tournament))
          .catch(this.#fail),
      );
    return [
      html("p", { role: "status" }, html("b", {}, `${nameOf(view, player)}. `), text),
      playing
        ? button("Go to your match", () => goToMatch(view, playing).catch(this.#fail), { class: "primary" })
        : null,
      bidFor ? await this.#bidding(bidFor) : null,
      html("p", { class: "row" }, rivals.map(challenge)),
    ];
  }

  /** @param {string} scenario */
  async #bidding(scenario) {
    const points = field(
      "Victory points that you would give up to attack. Below 0, those that you would have to be given",
      { name: "points", type: "number", value: 0 },
    );
    const bid = form([points], "Bid", ({ points }) =>
      give(this.id, "player", { type: "bid", points: Number(points) }).then(({ tournament }) => this.show(tournament)),
    );
    /** @type {Scenario | null} */
    const terms = await call(`scenarios/${encodeURIComponent(scenario)}`).catch(() => null);
    return html("div", {}, bid, terms && briefing(terms));
  }

  async #withdraw() {
    if (
      await showDialog(
        "Withdraw from the tournament?",
        [html("p", {}, "A game that is not over is forfeited.")],
        "Withdraw",
        "Stay",
      )
    )
      await give(this.id, "player", { type: "withdraw" }).then(({ tournament }) => this.show(tournament), this.#fail);
  }
}
