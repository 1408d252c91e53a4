// What can be done with a match besides playing it.

import { HOME, call } from "../api.js";
import { ask, button, copyable, html } from "../dom.js";
import { briefing, rulesInForce } from "../lobby/briefing.js";
import { addressOf } from "../seats.js";

/**
 * @param {string} id
 * @param {import("../seats.js").Seat | null} seat
 * @param {Scenario} scenario
 * @param {{give: (order: Order) => void, note: () => void, fail: (failure: unknown) => void}} table
 */
export function menu(id, seat, scenario, table) {
  const token = seat?.token;
  const watching = new URL(addressOf({ id, role: "watch" }), HOME).href;
  const share = () =>
    ask(
      "Spectators",
      [html("p", {}, "This link shows only what both sides know."), copyable("The spectators' link", watching)],
      "Close",
    );
  const otherDevice = async () => {
    /** @type {{invite: string}} */
    const { invite } = await call(`matches/${id}/link`, { body: {}, token });
    await ask(
      "Another device",
      [
        html("p", {}, "This link opens your own seat, once. Give it to no one else."),
        copyable("The link to your seat", invite),
      ],
      "Close",
    );
  };
  const download = async () => {
    /** @type {Wire["Record"]} */
    const record = await call(`matches/${id}/record`, { token });
    const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: "application/json" }));
    html("a", { href, download: `${scenario.id}-${id.slice(0, 8)}.json` }).click();
    URL.revokeObjectURL(href);
  };
  const resign = async () =>
    (await ask("Resign the match?", [], "Resign", "Play on")) && table.give({ type: "resign" });
  return html(
    "p",
    { class: "row menu" },
    button("Briefing", () => ask(scenario.title, [briefing(scenario), rulesInForce(scenario)], "Close")),
    seat && button("Note on hex", table.note),
    button("Spectators", share),
    seat && button("Other device", () => otherDevice().catch(table.fail)),
    button("Record", () => download().catch(table.fail)),
    seat && button("Resign", resign, { class: "resign" }),
  );
}
