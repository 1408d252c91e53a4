// The dialog that starts a new match from one step of a finished one.

import { asAccount } from "../account/session.js";
import { fill, html, slot } from "../dom.js";
import { choice } from "../forms.js";
import { DEFAULTS, fieldsFor, requestFor } from "../lobby/terms.js";
import { goToSeat, takeSeat } from "../seats.js";
import { SIDES, nameOf } from "../sides.js";

const OPPONENTS = { link: "A friend, by a link", computer: "The computer", screen: "Yourself, on one screen" };
/** Those of a new match's fields that a branch has too. */
const TERMS = ["level", "clock", "custom"];
const ABOUT =
  "This starts a new, unrated match from this step, with fresh dice. " +
  "Both players can watch this match's replay, so neither side's position is a secret.";

/** @param {import("../table/table.js").Table} table @param {number} step @param {Side} side The one to offer first. */
export function askToBranch({ screen, id, scenario }, step, side) {
  const playable = { id: null, sides: scenario.sides, rules: [], read: async () => scenario };
  const sides = Object.fromEntries(SIDES.map((role) => [role, nameOf(scenario, role)]));
  /** @type {import("../lobby/terms.js").Choices} */
  const choices = { ...DEFAULTS, side };
  const fieldsNow = () => [
    choice("Opponent", "opponent", OPPONENTS, choices.opponent),
    choices.opponent !== "screen" && choice("Your side", "side", sides, choices.side),
    ...fieldsFor(choices, playable).filter((field) => field && TERMS.includes(field.dataset.key ?? "")),
  ];
  const input = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    choices[target.name] = target.value;
    fill(fields, fieldsNow());
  };
  const fields = slot("div", { input }, fieldsNow());
  const confirm = async () => {
    const [{ bot, clock }, isShared] = [requestFor(choices, playable), choices.opponent === "screen"];
    const request = { step, side: choices.side, bot, clock, one_screen: isShared };
    // An account holds one seat of a match, so two players at one screen are guests.
    const seat = await asAccount((token) =>
      takeSeat(`matches/${id}/branch`, request, scenario.title, isShared ? undefined : token),
    );
    if (isShared) await takeSeat("join", { invite: seat.invite }, scenario.title);
    await goToSeat(screen, isShared ? { id: seat.id, role: "hot-seat" } : seat);
  };
  const body = [html("p", {}, ABOUT), fields];
  return screen.ask({ title: `Play on from step ${step}`, body, yes: "Play", no: "Cancel", confirm });
}
