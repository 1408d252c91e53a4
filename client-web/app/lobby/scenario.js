// One of the server's scenarios, and the form that starts a match of it.

import { scenarioPage } from "./briefing.js";
import { newMatchForm } from "./new-match.js";

/** @param {import("../screen.js").Screen} screen @param {string} id As the address has it, which is escaped. */
export async function scenario(screen, id) {
  if (!id) return screen.go("./#scenarios", { replace: true });
  /** @type {Scenario} */
  const scenario = await screen.call(`scenarios/${id}`);
  const { title, sides, optional_rules: rules } = scenario;
  const form = newMatchForm(screen, { id: scenario.id, sides, rules, read: async () => ({ title }) });
  screen.show(title, scenarioPage(scenario, form));
}
