// Goes over a finished match, hand-over by hand-over, through either side's eyes or with the fog lifted.

import { reportOnDice } from "../dice/report.js";
import { errorText } from "../actions.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { nameOf } from "../sides.js";
import { isLogged } from "./facts.js";
import { download } from "./menu.js";

export class Replay {
  element = slot("section", { "aria-label": "Replay" });
  /** @type {Side | null} */
  #role = null;
  #asked = 0;
  #slider = slot("input", {
    type: "range",
    min: 0,
    "aria-label": "Hand-overs into the match",
    input: () => this.#go(this.#slider.valueAsNumber),
  });
  #player = slot("div");
  #viewpoints = slot("p", { class: "row verbs" });
  #events = slot("ol", { class: "draft", "aria-live": "polite" });
  #fail = (/** @type {unknown} */ failure) => fill(this.#events, html("li", {}, errorText(failure)));

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {Scenario} scenario
   * @param {import("../seats.js").Seat | null} seat
   * @param {(moment: Wire["Moment"], role: Side | null) => void} show
   */
  constructor(connection, scenario, seat, show) {
    this.seat = seat;
    this.connection = connection;
    this.scenario = scenario;
    this.show = show;
  }

  offer() {
    const record = async () => (await this.connection.request("record", { type: "record" })).record;
    const ways = [
      button("Go over the match", () => this.#open(), { class: "primary" }),
      button("Check the dice", () => record().then((record) => reportOnDice(record, this.seat), this.#fail)),
      button("Download the record", () => record().then(download, this.#fail)),
    ];
    if (!this.element.hasChildNodes())
      fill(this.element, html("p", { class: "row" }, ways), this.#player, this.#events);
  }

  async #open() {
    const by = (/** @type {number} */ steps) => () => this.#go(Math.max(this.#slider.valueAsNumber + steps, 0));
    const controls = html("p", { class: "row" }, button("Back", by(-1)), this.#slider, button("Next", by(1)));
    await this.#go(1);
    fill(this.#player, html("h2", {}, "Replay"), this.#viewpoints, controls);
  }

  /** @param {number} step @param {Side | null} role */
  async #go(step, role = this.#role) {
    const asked = ++this.#asked;
    this.#role = role;
    try {
      const { replay } = await this.connection.request("replay", { type: "replay", step, role });
      if (asked === this.#asked) this.#draw(replay);
    } catch (failure) {
      this.#fail(failure);
    }
  }

  /** @param {Wire["Moment"]} moment */
  #draw(moment) {
    this.#slider.max = String(moment.steps);
    this.#slider.valueAsNumber = moment.step;
    const viewpoint = (/** @type {Side | null} */ role) =>
      button(role ? `As the ${nameOf(this.scenario, role)}` : "No fog", () => this.#go(moment.step, role), {
        "aria-pressed": String(role === this.#role),
      });
    fill(this.#viewpoints, viewpoint(null), viewpoint("attacker"), viewpoint("defender"));
    fill(
      this.#events,
      moment.reports.filter(isLogged).map(({ text }) => html("li", {}, text)),
    );
    this.show(moment, this.#role);
  }
}
