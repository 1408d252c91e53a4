// The form by which a player enters a tournament, or checks in under his name on its roster.

import { session } from "../account/session.js";
import { button } from "../controls.js";
import { html } from "../dom.js";
import { field, form } from "../forms.js";
import { beginsWith, nameMeant } from "./names.js";
import { passFor, routeOf, takePass } from "./passes.js";
import { beside } from "./questions.js";

const MOST_OFFERS = 6;

export class Entry {
  #typed = session()?.name ?? "";

  /** @param {import("./follower.js").Follower} follower */
  constructor(follower) {
    this.follower = follower;
  }

  /** @param {Tournament} view */
  draw({ id, door, players }) {
    if (passFor(id, "player")) return [html("p", { role: "status" }, "You have entered. Your place is on its way.")];
    if (door === "closed") return [html("p", {}, "To play, ask the organiser for a link.")];
    const unclaimed = players.filter((player) => !player.has_pass && player.attendance !== "withdrawn");
    const input = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#typed = target.value;
      this.follower.redraw();
    };
    const name = field("Your name", {
      name: "name",
      maxlength: 48,
      autocomplete: "off",
      value: session()?.name,
      input,
    });
    const enter = async (/** @type {Record<string, string>} */ values) => {
      const { screen } = this.follower;
      const name = await nameMeant(screen, values.name, players, door === "open");
      if (name === null) return;
      await screen.wait(takePass(routeOf(id, "/enter"), { name })).catch(beside("name"));
      this.follower.redraw();
      this.follower.wake();
    };
    return [html("p", { class: "headline" }, "Play in it"), form([name, this.#offers(unclaimed)], "Enter", enter)];
  }

  /** The roster's names that fit what he has typed so far. @param {Wire["Entrant"][]} unclaimed */
  #offers(unclaimed) {
    const typed = this.#typed.trim();
    const fits = unclaimed.filter(({ name }) => typed && name !== typed && beginsWith(name, typed));
    const offer = (/** @type {Wire["Entrant"]} */ { name }) =>
      button(name, (_, pressed) => {
        const input = /** @type {HTMLInputElement} */ (pressed.closest("form")?.querySelector("input"));
        input.value = this.#typed = name;
        input.focus();
        this.follower.redraw();
      });
    if (fits.length === 0) return null;
    const label = html("span", { class: "faint" }, "On the roster:");
    return html("p", { class: "row offered", "data-key": "offers" }, label, fits.slice(0, MOST_OFFERS).map(offer));
  }
}
