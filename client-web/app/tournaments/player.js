// A tournament's own page: where a player enters, bids and is taken to his match, and anyone follows it.

import { button } from "../controls.js";
import { html } from "../dom.js";
import { field, form } from "../forms.js";
import { briefing } from "../lobby/briefing.js";
import { addressOf } from "../seats.js";
import { Entry } from "./entry.js";
import { Follower } from "./follower.js";
import { pageOf, passFor } from "./passes.js";
import { askToGive, beside } from "./questions.js";
import { log, masthead, opening, roundSection, section, standingsSection, termsSection, winner } from "./sections.js";
import { isAt } from "./tables.js";
import { Whereabouts } from "./whereabouts.js";

/** @param {import("../screen.js").Screen} screen @param {string} id */
export function playersPage(screen, id) {
  const follower = new Follower(screen, id, "player", draw);
  const [whereabouts, entry] = [new Whereabouts(follower), new Entry(follower)];

  function draw() {
    const { view } = follower;
    if (!view) return screen.show("Tournament", opening(follower));
    const { you, stage } = view;
    const page = html(
      "div",
      { class: "tournament sheet" },
      masthead(follower, view),
      follower.notices(),
      winner(view),
      you && section("you card off-paper", whereabouts.draw(view, you), you.bid_for && bidding(follower, you.bid_for)),
      !you && stage !== "over" && section("entry card off-paper", entry.draw(view)),
      roundSection(follower, (_view, _round, pairing) => games(view, pairing, whereabouts)),
      standingsSection(follower, view) ?? checkedIn(view),
      termsSection(view),
      html("details", { class: "off-paper" }, html("summary", {}, "Log"), log(view.log)),
      footer(follower, view),
    );
    screen.show(view.name, page);
    whereabouts.openNewMatch();
  }
}

/** @param {Tournament} view */
function checkedIn({ standings }) {
  const names = standings.map(({ name }) => html("li", {}, name));
  const list = names.length > 0 ? html("ul", { class: "names" }, names) : html("p", { class: "empty" }, "No one yet.");
  return section("present", html("h2", {}, "Checked in"), list);
}

/** The ways into a table's games. @param {Tournament} view @param {Pairing} pairing @param {Whereabouts} whereabouts */
function games({ you, stage }, pairing, whereabouts) {
  return pairing.games.map((game, at) => {
    const { id, result } = game;
    const nth = pairing.games.length > 1 ? ` ${at + 1}` : "";
    if (id && isAt(pairing, you?.player)) return button(`Open${nth}`, () => whereabouts.open(game));
    if (!id || (result && stage !== "over")) return null;
    return html(
      "a",
      { class: "button", href: addressOf({ id, role: "watch" }) },
      `${result ? "Replay" : "Watch"}${nth}`,
    );
  });
}

/** @param {Follower} follower @param {string} scenarioId */
function bidding(follower, scenarioId) {
  const points = field("Victory points that you would give up to attack", { name: "points", type: "number", value: 0 });
  const hint = html("p", { class: "faint" }, "Below 0, it is the points that you would have to be given.");
  const bid = async (/** @type {Record<string, string>} */ { points }) =>
    void (await follower.give({ type: "bid", points: Number(points) }).catch(beside("points")));
  /** @type {Scenario | null} */
  const scenario = follower.lookUp(`scenarios/${encodeURIComponent(scenarioId)}`);
  return html("div", { class: "bidding" }, form([points, hint], "Bid", bid), scenario && briefing(scenario));
}

/** @param {Follower} follower @param {Tournament} view */
function footer(follower, { id, you, stage, players, organiser }) {
  const mayLeave = you && stage !== "over" && players[you.player - 1].attendance !== "withdrawn";
  const withdraw = () =>
    askToGive(follower, {
      title: "Withdraw from the tournament?",
      body: [html("p", {}, "A game that is not over is forfeited.")],
      yes: "Withdraw",
      no: "Stay",
      order: () => ({ type: "withdraw" }),
    });
  return html(
    "p",
    { class: "row off-paper" },
    html("a", { class: "button", href: pageOf("projector", id) }, "Projector"),
    (organiser || passFor(id, "desk")) && html("a", { class: "button", href: pageOf("desk", id) }, "Your desk"),
    mayLeave && button("Withdraw", withdraw, { class: "danger" }),
  );
}
