// What wins the match, and the side's own briefing: on a card while the sides set up, and in a dialog at any time.

import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { briefing, parentLink, rulesInForce } from "../lobby/briefing.js";
import { briefingsOf, paragraphsOf } from "./briefings.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export const showBriefing = ({ screen, scenario, role, view }) =>
  screen.ask({
    title: scenario.title,
    body: [
      briefing(scenario),
      briefingsOf(scenario, role ?? undefined),
      html("p", {}, view?.pace?.text),
      view?.pace?.branch && parentLink(view.pace.branch),
      rulesInForce(scenario),
    ],
    yes: "Close",
  });

/** @param {Table} table */
export function showGoal({ screen, scenario, game, role, view }) {
  const body = [
    html("p", {}, game.victory, " ", manualLink(`${scenario.ruleset}#victory`, "See the rule")),
    view && html("p", { class: "faint" }, game.score(view.board, Boolean(view.result))),
    briefingsOf(scenario, role ?? undefined),
  ];
  return screen.ask({ title: "The goal", body, yes: "Close" });
}

export class Goal {
  element = slot("section", { class: "goal", "aria-label": "The goal" });

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {View} view */
  show({ board, result }) {
    const { game, scenario, role } = this.table;
    const own = scenario.briefings?.find(({ side }) => side === role);
    const hide = () => (this.element.hidden = true);
    const card = [
      button("×", hide, { class: "dismiss", "aria-label": "Hide the goal" }),
      html("p", {}, html("b", {}, "The goal. "), game.victory),
      own && html("details", {}, html("summary", {}, "Your briefing"), paragraphsOf(own)),
    ];
    fill(this.element, !result && game.isSettingUp(board) && card);
  }
}
