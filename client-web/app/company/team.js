// The players of the viewer's side: what each commands and who is ready, and the captain's ways to change that.

import { uuid } from "../api.js";
import { button, copyField } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { checkbox, field } from "../forms.js";
import { keepInvite, seatName } from "../seats.js";

/** @typedef {Wire["Teammate"]} Member */

/** @param {Member} member */
const stateOf = ({ vacant, ready, awaited }) => (vacant ? "invited" : ready ? "ready" : awaited && "deciding");

export class Team {
  #summary = slot("summary");
  #body = slot("div");
  element = slot("details", { class: "team", open: true, hidden: true }, this.#summary, this.#body);

  /** @param {import("../table/table.js").Table} table @param {import("../seats.js").Seat} seat */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
  }

  get #members() {
    return this.table.view?.team?.members ?? [];
  }

  /** The viewer himself. */
  get own() {
    return this.#members.find(({ seat }) => seat === seatName(this.seat));
  }

  /** The others that the present call waits for. */
  get awaited() {
    return this.#members.filter((member) => member.awaited && member !== this.own);
  }

  /** Who commands a unit, unless the viewer does. @param {string} unit */
  commanderOf(unit) {
    const command = this.table.view?.team?.commands.find(({ units }) => units.includes(unit));
    return this.#members.find((member) => member !== this.own && member.commands.includes(command?.name ?? ""))?.name;
  }

  /** @param {boolean} ready */
  setReady(ready) {
    return this.#change({ ready });
  }

  /** @param {Wire["TeamChange"]} change */
  #change(change) {
    return this.table.connection.request("link", { type: "team", key: uuid(), ...change });
  }

  /** @param {View} view */
  show({ team, result, prompt }) {
    this.element.hidden = !team || Boolean(result);
    if (!team) return;
    const { captain } = this.table;
    const mayOverrule = captain && prompt && this.awaited.length > 0;
    fill(this.#summary, `Your team (${team.members.length})`);
    fill(
      this.#body,
      html(
        "ul",
        {},
        team.members.map((member) => this.#row(member, team)),
      ),
      html(
        "p",
        { class: "row verbs" },
        mayOverrule && button("Hand over for everyone", () => this.#overrule()),
        captain && button("Invite a teammate", () => this.#invite(team)),
      ),
    );
  }

  /** @param {Member} member @param {Wire["SideTeam"]} team */
  #row(member, team) {
    const [{ name, seat, vacant }, isOwn, state] = [member, member === this.own, stateOf(member)];
    const labels = team.commands.filter(({ name }) => member.commands.includes(name)).map(({ label }) => label);
    const invite = vacant && this.seat.invites?.[name];
    const change = button("Change", () => this.#edit(member, team), { "aria-label": `Change what ${name} commands` });
    return html(
      "li",
      { "data-key": seat },
      html(
        "p",
        { class: "row verbs" },
        html(
          "span",
          {},
          html("b", {}, member === team.members[0] ? "The captain" : name),
          isOwn && " (you)",
          state && html("i", {}, `, ${state}`),
        ),
        this.table.captain && !isOwn && change,
      ),
      html("small", {}, labels.join(", ") || "No command"),
      invite && copyField(`The invitation for ${name}`, invite),
    );
  }

  /** @param {Wire["SideTeam"]} team @param {string[]} held */
  #commandBoxes({ commands }, held) {
    const box = (/** @type {Wire["Command"]} */ { name, label }, /** @type {number} */ at) =>
      checkbox(label, { name: `command-${at}`, value: name, checked: held.includes(name) });
    return commands.length > 0
      ? html("fieldset", { class: "commands" }, html("legend", {}, "He commands"), commands.map(box))
      : html("p", { class: "faint" }, "Once you have bought your force, you can give him some of it.");
  }

  /** @param {Record<string, string>} values */
  #commandsIn(values) {
    const names = Object.entries(values).flatMap(([key, name]) => (key.startsWith("command-") ? name : []));
    return this.table.scenario.ruleset === "hundred-yards" ? { platoons: names } : { units: names };
  }

  /** @param {Wire["SideTeam"]} team */
  #invite(team) {
    const confirm = async (/** @type {Record<string, string>} */ values) => {
      const name = values.name.trim();
      const { link } = await this.#change({ name, ...this.#commandsIn(values) });
      keepInvite(this.seat, name, link.invite);
      if (this.table.view) this.show(this.table.view);
    };
    const body = [
      html("p", {}, "He will see all that you see, and share your clock."),
      field("His name", { name: "name", autocomplete: "off" }),
      this.#commandBoxes(team, []),
    ];
    return this.table.screen.ask({ title: "Invite a teammate", body, yes: "Make his link", no: "Cancel", confirm });
  }

  /** @param {Member} member @param {Wire["SideTeam"]} team */
  #edit({ seat, name, commands }, team) {
    const confirm = (/** @type {Record<string, string>} */ values) =>
      this.#change(values.dismiss ? { seat, dismiss: true } : { seat, ...this.#commandsIn(values) });
    const body = [
      html("p", {}, "Whatever you take from him is yours again."),
      this.#commandBoxes(team, commands),
      checkbox("Take his seat from him too", { name: "dismiss" }),
    ];
    return this.table.screen.ask({ title: name, body, yes: "Change", no: "Cancel", confirm });
  }

  async #overrule() {
    const body = [html("p", {}, `You would not wait for ${this.awaited.map(({ name }) => name).join(" or ")}.`)];
    const { screen, prompt, call } = this.table;
    const isSure = await screen.ask({ title: "Hand over for everyone?", body, yes: "Hand over", no: "Wait" });
    if (isSure && call === this.table.call) await prompt.handOver({ forEveryone: true });
  }
}
