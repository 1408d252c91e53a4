// Armies that outlast a battle: in the player's account, and as files.

import { callWithAccount, session } from "../account/session.js";
import { act, errorText } from "../actions.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { field, form, saveText } from "../forms.js";

export class SavedArmies {
  element = slot("details", { class: "armies", toggle: () => this.#fetch() });
  /** @type {Wire["SavedArmy"][]} */
  #all = [];
  /** @type {Wire["BloodyGroundBasket"] | null} */
  #basket = null;
  #trouble = "";

  /** @param {import("../games.js").MatchContext} context */
  constructor(context) {
    this.context = context;
  }

  /** @param {Wire["BloodyGroundBasket"]} basket */
  show(basket) {
    this.#basket = basket;
    this.#draw();
  }

  async #fetch() {
    if (!this.element.open || !session()) return;
    try {
      [this.#all, this.#trouble] = [await callWithAccount("me/armies"), ""];
    } catch (failure) {
      this.#trouble = errorText(failure);
    }
    this.#draw();
  }

  #draw() {
    const download = () => saveText(`${this.#basket?.list}.toml`, this.#file(), "application/toml");
    const change = (/** @type {Event & {target: HTMLInputElement}} */ { target }) => {
      const file = target.files?.[0];
      // Otherwise choosing the same file again would be no change.
      target.value = "";
      if (file) act(target.parentElement ?? target, () => this.#bringFile(file));
    };
    const name = field("The name of this army", { name: "name", maxlength: 48, autocomplete: "off" });
    fill(
      this.element,
      html("summary", {}, "Bring an army, or keep this one"),
      this.#trouble !== "" && html("p", { class: "warning" }, this.#trouble),
      html(
        "ul",
        {},
        this.#all.map((saved) => this.#row(saved)),
      ),
      session()
        ? form([name], "Save to my account", ({ name }) => this.#save(name))
        : html("p", { class: "faint" }, "Log in, and your account keeps your armies."),
      html("p", { class: "row" }, button("Download as a file", download)),
      html(
        "label",
        { class: "field" },
        html("span", {}, "Bring a file"),
        html("input", { type: "file", accept: ".toml", change }),
      ),
    );
  }

  /** @param {Wire["SavedArmy"]} saved */
  #row({ name, army }) {
    const remove = async () => {
      if (await this.context.screen.ask({ title: `Delete ${name}?`, yes: "Delete", no: "Keep it" }))
        await this.#change(name, null);
    };
    return html(
      "li",
      { class: "row", "data-key": name },
      html("div", { class: "ware" }, html("b", {}, name), " ", html("span", { class: "faint" }, army.summary)),
      button("Bring", () => this.#bring(army), { "aria-label": `Bring ${name}` }),
      button("Delete", remove, { "aria-label": `Delete ${name}` }),
    );
  }

  #file() {
    if (!this.#basket?.units.length) throw new Error("Buy some units first.");
    if (this.#basket.faults.length > 0) throw new Error(this.#basket.faults.join(" "));
    return this.#basket.file;
  }

  /** @param {string} name */
  async #save(name) {
    const [source, old] = [this.#file(), this.#all.find((it) => it.name.toLowerCase() === name.trim().toLowerCase())];
    const question = { title: `Replace ${old?.name}?`, yes: "Replace", no: "Keep it" };
    if (old && old.source !== source && !(await this.context.screen.ask(question))) return;
    await this.#change(name, source);
    return "It is saved.";
  }

  /** @param {string} name @param {string | null} source */
  async #change(name, source) {
    this.#all = await callWithAccount("me/armies", { body: { name, source } });
    this.#draw();
  }

  /** @param {Wire["BroughtArmy"]} army */
  async #bring({ orders }) {
    await this.context.giveAll(orders);
    this.element.open = false;
  }

  /** @param {File} file */
  async #bringFile(file) {
    /** @type {Wire["Checked"]} */
    const { army, faults } = await this.context.screen.call("check", { body: file });
    const each = faults.map(({ line, message }) => `Line ${line}: ${message}.`);
    if (!army) throw new Error([`${file.name} is not a sound army.`, ...each].join(" "));
    await this.#bring(army);
  }
}
