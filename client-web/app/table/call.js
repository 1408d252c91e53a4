// What the player is being asked: the prompt, his draft, and the button that hands it over.

import { ask, button, html, refill, why } from "../dom.js";

/** What `done` does with an empty draft, and with orders in it. @type {Record<string, string[]>} */
const HAND_OVERS = {
  "set-up": ["Finish set-up", "Finish set-up"],
  activation: ["Call for reaction", "Call for reaction"],
  reaction: ["Pass", "Call for reaction"],
  feint: ["Go in", "Carry on"],
  retreat: ["Take the best ways", "Retreat"],
  advance: ["Stay", "Advance"],
};

/** The prompt names orders as they are typed. Here they are buttons. @param {string} text @param {string} handOver */
const spoken = (text, handOver) =>
  text
    .replace("Say `commit` to see that die now", "Roll that die now")
    .replace(new RegExp(`(\`done\`) to ${handOver}\\.`, "i"), "$1.")
    .replace(/([Ss])ay `done`/g, (_, s) => `${s === "S" ? "Press" : "press"} “${handOver}”`)
    .replaceAll("`", "");

/** @param {Choice} choice */
function typeOf(choice) {
  const order = /** @type {Order} */ (choice.order);
  return order.type;
}

export class Call {
  #prompt = html("p", { class: "prompt", role: "status" });
  #controls = html("div");
  element = html("section", { "aria-label": "Your call" }, this.#prompt, this.#controls);
  /** @type {View | null} */
  #view = null;

  /** @param {import("./line.js").Line} line @param {(order: Order) => void} give */
  constructor(line, give) {
    this.line = line;
    this.give = give;
  }

  /** @param {View} view @param {Board} board @param {number} platoons */
  async show(view, board, platoons) {
    const { prompt, status } = (this.#view = view);
    const label = HAND_OVERS[board.call ?? ""]?.[Number(board.draft.length > 0)] ?? "Done";
    this.#prompt.textContent = prompt ? spoken(prompt.text, label) : status;
    if (!prompt) return refill(this.#controls);

    const handOver = async (/** @type {MouseEvent} */ { detail }) => {
      // The second half of a double click would land on the next call's button.
      if (detail > 1) return;
      const warnings = html(
        "ul",
        {},
        prompt.warnings.map((warning) => html("li", {}, warning)),
      );
      if (
        prompt.warnings.length === 0 ||
        (await ask("Before you hand over", [warnings], `${label} all the same`, "Go back"))
      )
        this.give({ type: "done" });
    };
    const draw = (/** @type {Choice[]} */ choices, /** @type {string} */ refusal) => {
      const order = (/** @type {Choice} */ { order, text }) =>
        button(text, () => this.give(/** @type {Order} */ (order)));
      const commit = choices.filter((choice) => typeOf(choice) === "commit");
      const rest = choices.filter((choice) => typeOf(choice) !== "commit");
      refill(
        this.#controls,
        html(
          "ol",
          { class: "draft" },
          [...board.intended, ...board.draft].map(({ text }) => html("li", {}, text)),
        ),
        html("div", { class: "options" }, commit.map(order)),
        html(
          "p",
          { class: "row" },
          button("Undo", () => this.give({ type: "undo" }), {
            disabled: board.draft.every(({ committed }) => committed),
          }),
          button(label, handOver, { class: "primary hand-over", "data-key": "hand-over" }),
        ),
        refusal && html("p", { class: "faint" }, spoken(refusal, label)),
        rest.length > 0 &&
          html(
            "details",
            {},
            html("summary", {}, "Activate or coordinate platoons"),
            html("div", { class: "options" }, rest.map(order)),
          ),
      );
    };
    draw([], "");
    const [commit, done, all] = await Promise.allSettled([
      this.line.ask("preview", { type: "preview", order: "commit" }),
      this.line.ask("preview", { type: "preview", order: "done" }),
      board.call === "activation" && platoons > 1 && board.draft.length === 0
        ? this.line.ask("options", { type: "options" })
        : null,
    ]);
    const isOfPlatoons = (/** @type {Choice} */ choice) => ["activate", "coordinate"].includes(typeOf(choice));
    const choices = [
      ...(commit.status === "fulfilled" ? [{ order: { type: "commit" }, text: commit.value.preview.text }] : []),
      ...(all.status === "fulfilled" ? (all.value?.options.filter(isOfPlatoons) ?? []) : []),
    ];
    const note =
      done.status === "rejected" ? why(done.reason) : board.call === "retreat" ? done.value.preview.text : "";
    if (this.#view === view && (choices.length > 0 || note)) draw(choices, note);
  }
}
