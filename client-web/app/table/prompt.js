// The panel with the prompt, the player's draft, and the button that hands it over.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { showDialog } from "../interim.js";

/** Rewords a prompt that names typed commands, so that it names the buttons. @param {string} text @param {string} handOver */
const rewordForButtons = (text, handOver) =>
  text
    .replace("Say `commit` to see that die now", "Roll that die now")
    .replace(new RegExp(`(\`done\`) to ${handOver}\\.`, "i"), "$1.")
    .replace(/([Ss])ay `done`/g, (_, s) => `${s === "S" ? "Press" : "press"} “${handOver}”`)
    .replaceAll("`", "");

export class PromptPanel {
  #prompt = slot("p", { class: "prompt", role: "status" });
  #controls = slot("div");
  element = slot("section", { "aria-label": "Your call" }, this.#prompt, this.#controls);
  /** @type {View | null} */
  #view = null;

  /** @param {import("../games.js").Game} game @param {import("../games.js").BoardController} controller @param {import("../games.js").MatchContext} context */
  constructor(game, controller, { connection, give }) {
    this.controller = controller;
    this.game = game;
    this.connection = connection;
    this.give = give;
  }

  /** @param {MouseEvent} event */
  async #handOver({ detail }) {
    // The second half of a double click would land on the next call's button.
    if (detail > 1) return;
    await this.controller.finish?.();
    const { prompt, board } = this.#view ?? {};
    if (!prompt || !board) return;
    const warnings = html(
      "ul",
      {},
      prompt.warnings.map((warning) => html("li", {}, warning)),
    );
    const anyway = `${this.game.draftOf(board).handOver} all the same`;
    if (prompt.warnings.length === 0 || (await showDialog("Before you hand over", [warnings], anyway, "Go back")))
      this.give({ type: "done" });
  }

  /** @param {View} view */
  async show(view) {
    const { prompt, status, board } = (this.#view = view);
    const { handOver: label, orders, canUndo } = this.game.draftOf(board);
    this.#prompt.textContent = prompt ? rewordForButtons(prompt.text, label) : status;
    if (!prompt) return fill(this.#controls);

    const draw = (/** @type {import("../games.js").ExtraOrders} */ { first, more, note, isUndoRefused }) => {
      const order = (/** @type {Choice} */ { order, text }) =>
        button(text, () => this.give(/** @type {AnyOrder} */ (order)));
      fill(
        this.#controls,
        html(
          "ol",
          { class: "draft", tabindex: orders.length > 2 && 0 },
          orders.map(({ text }) => html("li", {}, text)),
        ),
        html("div", { class: "options" }, first.map(order)),
        html(
          "p",
          { class: "row" },
          button("Undo", () => this.give({ type: "undo" }), {
            disabled: !canUndo || isUndoRefused,
          }),
          button(label, (event) => this.#handOver(event), { class: "primary hand-over", "data-key": "hand-over" }),
        ),
        note && html("p", { class: "faint" }, rewordForButtons(note, label)),
        more.length > 0 &&
          html(
            "details",
            {},
            html("summary", {}, "Activate or coordinate platoons"),
            html("div", { class: "options" }, more.map(order)),
          ),
      );
    };
    draw({ first: [], more: [], note: "" });
    const extraOrders = await this.game.extraOrders?.(this.connection, view);
    if (this.#view !== view || !extraOrders) return;
    if (extraOrders.first.length + extraOrders.more.length > 0 || extraOrders.note || extraOrders.isUndoRefused)
      draw(extraOrders);
  }
}
