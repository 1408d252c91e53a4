// The terms of a new match besides its scenario: its clock, and who may take the other seat.

import { session } from "../account/session.js";
import { html, slot } from "../dom.js";
import { checkbox, choice, field, valuesIn } from "../forms.js";

const CLOCKS = {
  "": "None",
  "20m+10s": "Live: 20 minutes, +10 seconds",
  "45m+20s": "Live: 45 minutes, +20 seconds",
  "3d+12h": "By mail: 3 days, +12 hours",
  "7d+1d": "By mail: 7 days, +1 day",
  other: "Another",
};
const IN_THE_LOBBY = { open: "Anyone in the lobby", named: "One player, by name" };
const COMPUTERS = {
  random: "Computer: random",
  regular: "Computer: regular",
  veteran: "Computer: veteran",
};

/** Whether a clock's bank is a day or more. @param {string} clock */
function isByMail(clock) {
  const [bank] = clock.split("+");
  return /\d\s*d/i.test(bank) || Number(/(\d+)\s*h/i.exec(bank)?.[1]) >= 24;
}

export class MatchSettings {
  #own = field("Bank + increment", { name: "own", value: "5d+12h" });
  #timeout = choice("Running out", "timeout", { loses: "Loses the match", passes: "Only passes" });
  #vacation = field("Days of vacation", { name: "vacation", type: "number", min: 0, max: 90, value: 14 });
  #opponent = field("Name", { name: "opponent" });
  #rated = checkbox("Rated", { name: "rated", checked: true });
  element = slot(
    "form",
    { class: "pace", input: () => this.#showWhatApplies(), submit: (event) => event.preventDefault() },
    choice("Clock", "clock", CLOCKS),
    [this.#own, this.#timeout, this.#vacation],
    choice("Opponent", "whom", { "": "Whoever gets my link", ...(session() && IN_THE_LOBBY), ...COMPUTERS }),
    [this.#opponent, this.#rated],
    checkbox(
      [html("b", {}, "Brisk"), ": standing orders pass at once, which tells the mover that he went unanswered"],
      {
        name: "brisk",
      },
    ),
  );

  constructor() {
    this.#showWhatApplies();
  }

  #showWhatApplies() {
    const { clock, own, whom } = valuesIn(this.element);
    this.#own.hidden = clock !== "other";
    this.#timeout.hidden = !clock;
    this.#vacation.hidden = !isByMail(clock === "other" ? own : clock);
    this.#opponent.hidden = whom !== "named";
    this.#rated.hidden = !(whom in IN_THE_LOBBY) || !clock;
  }

  /** The settings, as fields of the request that creates a match. */
  get terms() {
    const { clock, own, timeout, vacation, whom, opponent, rated, brisk } = valuesIn(this.element);
    if (whom === "named" && !opponent.trim()) throw new Error("Give the name of the player to challenge.");
    return {
      ...(clock && { clock: clock === "other" ? own : clock, timeout }),
      ...(!this.#vacation.hidden && { vacation_days: Number(vacation) }),
      ...(whom in COMPUTERS && { bot: whom }),
      ...(whom in IN_THE_LOBBY && {
        challenge: { opponent: whom === "named" ? opponent : null, rated: Boolean(rated && clock) },
      }),
      brisk: Boolean(brisk),
    };
  }
}
