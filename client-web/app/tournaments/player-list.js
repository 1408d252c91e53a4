// The desk's list of players: check-in, late entry, the roster, and giving a seat back.

import { call } from "../api.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { showDialog } from "../interim.js";
import { checkbox, choice, field, form } from "../forms.js";
import { confirmOrder, rename } from "./dialogs.js";
import { ENTRY_POLICIES } from "./organise.js";
import { give, routeOf, tokenFor } from "./passes.js";

export class PlayerList {
  #count = slot("p", { class: "row" });
  #list = slot("ul", { class: "roll" });
  #door = choice("Who can enter", "door", ENTRY_POLICIES);

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
    const { id } = desk;
    const done = (/** @type {HTMLFormElement} */ used) => (/** @type {Wire["TournamentReceipt"]} */ receipt) => (
      used.reset(),
      desk.show(receipt.tournament),
      receipt.text
    );
    /** @type {HTMLFormElement} */
    const add = form(
      [field("A late entry, or a player with no device", { name: "name", autocomplete: "off" })],
      "Add",
      ({ name }) => give(id, "desk", { type: "add", name }).then(done(add)),
    );
    const pasted = html(
      "label",
      { class: "field" },
      html("span", {}, "Paste names, one to a line"),
      html("textarea", { name: "names", rows: 4 }),
    );
    const file = field("Or choose a CSV file", { type: "file", accept: ".csv,.tsv,.txt", required: false });
    /** @type {HTMLFormElement} */
    const roster = form([pasted, file], "Add the roster", async ({ names }) => {
      const request = {
        body: file.querySelector("input")?.files?.[0] ?? new Blob([names]),
        token: tokenFor(id, "desk"),
      };
      /** @type {Wire["RosterPreview"]} */
      const read = await call(routeOf(id, "/roster/preview"), request);
      const list = html(
        "ol",
        { class: "newcomers" },
        read.names.map((name) => html("li", {}, name)),
      );
      if (!(await showDialog("Are these the players?", [list], "Add them", "Cancel"))) return "No one was added.";
      return call(routeOf(id, "/roster"), request).then(done(roster));
    });
    roster.className = "faults";
    this.#door.addEventListener("change", () =>
      desk.give({ type: "door", door: /** @type {Wire["Door"]} */ (this.#door.querySelector("select")?.value) }),
    );
    this.element = html(
      "section",
      { class: "off-paper", "aria-label": "Players" },
      html("h2", {}, "Players"),
      this.#count,
      this.#list,
      add,
      html("details", {}, html("summary", {}, "Import a roster"), roster),
      this.#door,
    );
  }

  /** @param {Tournament} view */
  show({ players, door }) {
    const [present, away] = ["present", "away"].map(
      (state) => players.filter(({ attendance }) => attendance === state).length,
    );
    fill(
      this.#count,
      `${present} of ${present + away} checked in.`,
      away > 0 && button("Check everyone in", () => this.desk.give({ type: "check-in" })),
    );
    const open = this.#list.querySelector("[open] summary")?.getAttribute("data-key");
    fill(
      this.#list,
      players.map((player) => this.#line(player, open)),
    );
    for (const option of this.#door.querySelectorAll("option")) option.selected = option.value === door;
  }

  /** @param {Wire["Entrant"]} entrant @param {string | null | undefined} open */
  #line(entrant, open) {
    const [{ number: player, name, attendance, has_pass: hasPass }, { give }] = [entrant, this.desk];
    const [isPresent, key] = [attendance === "present", `more ${player}`];
    const note = attendance === "withdrawn" ? " withdrawn" : !hasPass && " no device";
    const told =
      "His old device loses its pass and its seats, and his opponent is told. Whoever opens the new link sees his side of the match.";
    const reseat = () =>
      give(
        hasPass
          ? confirmOrder(`Give ${name} his seat back?`, told, "Revoke, and make a link", { type: "reseat", player })
          : { type: "reseat", player },
      );
    const withdraw = () =>
      give(
        confirmOrder(`Withdraw ${name}?`, "A game that is not over is forfeited.", "Withdraw", {
          type: "withdraw",
          player,
        }),
      );
    const tools = [
      button(hasPass ? "Give the seat back" : "Make a link", reseat),
      button("Rename", () => give(rename(entrant))),
      attendance !== "withdrawn" && button("Withdraw", withdraw),
    ];
    return html(
      "li",
      {},
      checkbox([name, html("span", { class: "faint" }, note)], {
        checked: isPresent,
        "data-key": `present ${player}`,
        change: () => give({ type: "check-in", player, away: isPresent }),
      }),
      html(
        "details",
        { name: "player", open: key === open },
        html("summary", { "data-key": key, "aria-label": `More for ${name}` }, "More"),
        html("p", { class: "row" }, tools),
      ),
    );
  }
}
