// What wins the match: on a card while the sides set up, and in a dialog at any time.

import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { briefing, rulesInForce } from "../lobby/briefing.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export const showBriefing = ({ screen, scenario, view }) =>
  screen.ask({
    title: scenario.title,
    body: [briefing(scenario), html("p", {}, view?.pace?.text), rulesInForce(scenario)],
    yes: "Close",
  });

/** @param {Table} table */
export function showGoal({ screen, scenario, game, view }) {
  const body = [
    html("p", {}, game.victory, " ", manualLink(`${scenario.ruleset}#victory`, "See the rule")),
    view && html("p", { class: "faint" }, game.score(view.board, Boolean(view.result))),
  ];
  return screen.ask({ title: "The goal", body, yes: "Close" });
}

export class Goal {
  element = slot("section", { class: "goal", "aria-label": "The goal" });

  /** @param {import("../games.js").Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {View} view */
  show({ board, result }) {
    const hide = () => (this.element.hidden = true);
    const card = [
      button("×", hide, { class: "dismiss", "aria-label": "Hide the goal" }),
      html("p", {}, html("b", {}, "The goal. "), this.game.victory),
    ];
    fill(this.element, !result && this.game.isSettingUp(board) && card);
  }
}
