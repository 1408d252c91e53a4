// What a scenario says to one side alone. The server gives a side's to its seat, and both to anyone after the end.

import { html } from "../dom.js";
import { nameOf } from "../sides.js";

/** @param {Wire["Briefing"]} briefing */
export const paragraphsOf = ({ text }) => text.split("\n\n").map((paragraph) => html("p", {}, paragraph));

/** Each that the viewer may read, under a heading. @param {Scenario} scenario @param {Side | undefined} role */
export const briefingsOf = (scenario, role) =>
  (scenario.briefings ?? []).flatMap((briefing) => [
    html("h3", {}, briefing.side === role ? "Your briefing" : `The briefing of the ${nameOf(scenario, briefing.side)}`),
    ...paragraphsOf(briefing),
  ]);
