// Tells a player where he stands, and takes him to his match. His own page and his last match both show it.

import { isWrongToken } from "../account/session.js";
import { button } from "../controls.js";
import { html } from "../dom.js";
import { addressOf, seats, takeSeat } from "../seats.js";
import { POLL_MS } from "./follower.js";
import { routeOf } from "./passes.js";
import { isAt } from "./tables.js";
import { nameOf, ordinal, pointsInWords } from "./words.js";

/** @typedef {Wire["TournamentGame"]} Game */

/** The game that the player has to play now on the server. @param {Tournament | null} view */
const gameInPlay = (view) =>
  view?.round?.tables.flatMap(({ games }) => games).find(({ id }) => id && id === view.you?.playing);

/** @param {Tournament} view @param {number} you */
function headline({ stage, round, standings }, you) {
  const table = round?.tables.find((pairing) => !pairing.done && isAt(pairing, you));
  const place = round && standings.find(({ player }) => player === you);
  if (table) return `Table ${table.table}${table.cardboard ? ", on cardboard" : ""}`;
  if (stage === "playing" && round?.byes.includes(you)) return "A bye";
  if (!place) return null;
  const verb = stage === "over" ? "finished" : "are";
  return `You ${verb} ${ordinal(place.rank)} of ${standings.length}, with ${pointsInWords(place.points)}`;
}

export class Whereabouts {
  /** The last match that he was taken to, or found to have a seat in. @type {string | null | undefined} */
  #reached;

  /** @param {import("./follower.js").Follower} follower */
  constructor(follower) {
    this.follower = follower;
  }

  /** @param {Tournament} view @param {Wire["Participation"]} you */
  draw(view, { player, text, bid_for: bidFor, may_challenge: rivals }) {
    const { give, trouble } = this.follower;
    const [title, game] = [headline(view, player), gameInPlay(view)];
    const isPresent = view.players[player - 1].attendance === "present";
    const isWaiting = isPresent && !game && !bidFor && !["complete", "over"].includes(view.stage);
    const challenge = (/** @type {number} */ opponent) =>
      button(`Challenge ${nameOf(view, opponent)}`, () => give({ type: "challenge", opponent }));
    const go = game && button("Go to your match", () => this.open(game), { class: "primary" });
    return [
      html("p", { class: "eyebrow" }, nameOf(view, player)),
      html("div", { role: "status" }, title && html("p", { class: "headline" }, title), html("p", {}, text)),
      html("p", { class: "row" }, go, rivals.map(challenge)),
      isWaiting && !trouble && html("p", { class: "faint" }, "Keep this page open: any new match opens by itself."),
    ];
  }

  /** Opens one of his games. @param {Game} game */
  async open(game) {
    const { screen, id, view, token } = this.follower;
    const take = () => screen.wait(takeSeat(routeOf(id, "/seat"), { id: game.id }, view?.name ?? "", token));
    screen.go(addressOf((await this.#seatIn(game)) ?? (await take())));
  }

  /** Opens his match, unless he has its seat already and so came back for the standings. It tries until it succeeds. */
  async openNewMatch() {
    const game = gameInPlay(this.follower.view);
    if (!game || game.id === this.#reached) return;
    this.#reached = game.id;
    while (game.id === this.follower.view?.you?.playing) {
      try {
        if (!(await this.#seatIn(game))) await this.open(game);
        return;
      } catch {
        await this.follower.screen.sleep(POLL_MS);
      }
    }
  }

  /** His own seat, if it is here and not revoked. A borrowed phone may hold his opponent's. @param {Game} game */
  async #seatIn({ id, players }) {
    const { screen, view } = this.follower;
    const seat = seats().find((seat) => seat.id === id && players[seat.role] === view?.you?.player);
    if (!seat) return null;
    return screen.call(`matches/${id}/devices`, { token: seat.token }).then(
      () => seat,
      (failure) => (isWrongToken(failure) ? null : Promise.reject(failure)),
    );
  }
}
