// The selected unit: what it can do, what each order would do, and giving one.

import { errorText } from "../actions.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { valuesOf } from "./sheet.js";
import { labelOf, verbsOf } from "./verbs.js";

/** @typedef {import("./verbs.js").Option} Option */
/** @typedef {{key: string, name: string, hex?: string | null, counter?: Counter, remarks: string[], isOwn: boolean}} Subject */

/** With more options than this, those that have a hex are offered only on the map. */
const LONGEST_LIST = 12;

export class Orders {
  element = slot("section", { "aria-label": "The selected unit" });
  /** @type {Subject | null} */
  subject = null;
  /** @type {Map<string, Option[]>} */
  #verbs = new Map();
  #verb = "";
  /** The lesson's suggested order. Its verb is preselected. @type {Order | null} */
  suggested = null;
  /** The hex whose orders are listed. @type {string | null} */
  #hex = null;
  /** @type {Option | null} */
  #previewed = null;
  #forecast = slot("p", { class: "forecast", role: "status" });

  /**
   * @param {import("../table/connection.js").Connection} connection
   * @param {import("./map.js").HexMap} map
   * @param {(order: Order) => void} give
   */
  constructor(connection, map, give) {
    this.connection = connection;
    this.map = map;
    this.give = give;
  }

  get #options() {
    return this.#verbs.get(this.#verb) ?? [];
  }

  /**
   * @param {Subject | null} subject
   * @param {Board} board
   * @param {string[]} zone The unit's set-up hexes. The server's options omit them once it is placed.
   */
  async select(subject, board, zone) {
    [this.subject, this.#verbs] = [subject, new Map()];
    this.#chooseVerb("");
    if (!subject?.isOwn || !board.call) return;
    const place = (/** @type {string} */ hex) => ({
      order: { type: "place", unit: subject.key, hex },
      text: `Place it in ${hex}.`,
    });
    let refusal = "It has no order to take now.";
    const choices =
      board.call === "set-up"
        ? zone.map(place)
        : await this.connection.request("options", { type: "options", unit: subject.key }).then(
            ({ options }) => options,
            (failure) => ((refusal = errorText(failure)), []),
          );
    if (this.subject !== subject) return;
    this.#verbs = verbsOf(choices, board);
    const suggested =
      this.suggested && "unit" in this.suggested && this.suggested.unit === subject.key && this.suggested;
    this.#chooseVerb(suggested ? labelOf(suggested) : ([...this.#verbs.keys()][0] ?? ""));
    if (choices.length === 0) fill(this.#forecast, refusal);
  }

  /** @param {string} verb */
  #chooseVerb(verb) {
    [this.#verb, this.#hex] = [verb, null];
    this.map.offer(new Set(this.#options.flatMap(({ hex }) => hex ?? [])));
    this.#preview(null);
    this.#draw();
  }

  /** The chosen verb's options at a hex. If it has none, the first verb's that targets an enemy there. @param {string | null} hex */
  #aimedAt(hex) {
    const there = (/** @type {Option[]} */ options) => options.filter((option) => hex !== null && option.hex === hex);
    const shots = [...this.#verbs.values()].map((options) => there(options).filter(({ order }) => "target" in order));
    return [there(this.#options), ...shots].find((options) => options.length > 0) ?? [];
  }

  /** @param {string | null} hex */
  point(hex) {
    if (this.#hex === null) this.#preview(this.#aimedAt(hex)[0] ?? null);
  }

  /** @param {string} hex */
  takes(hex) {
    return this.#aimedAt(hex).length > 0;
  }

  /** Gives a hex's only order if it is being previewed, or else lists its orders. So a mouse takes one click, and touch two. @param {string} hex */
  choose(hex) {
    const options = this.#aimedAt(hex);
    if (options.length === 1 && options[0] === this.#previewed) return this.give(options[0].order);
    this.list(hex);
  }

  /** Lists the orders that are aimed at a hex, and gives none. @param {string} hex */
  async list(hex) {
    this.#hex = hex;
    this.#previewed = null;
    this.#draw();
    await this.#preview(this.#aimedAt(hex)[0]);
    // On a phone, the cost and the odds would be below the fold.
    this.#forecast.scrollIntoView({ block: "nearest" });
  }

  /** @param {Option | null} option */
  async #preview(option) {
    if (option === this.#previewed && option) return;
    this.#previewed = option;
    const asked = option && this.connection.request("preview", { type: "preview", order: option.order });
    const { preview, refusal } = await Promise.resolve(asked).then(
      (answer) => ({ preview: answer?.preview, refusal: null }),
      (failure) => ({ preview: null, refusal: errorText(failure) }),
    );
    if (option !== this.#previewed) return;
    this.map.showPreview(this.subject?.hex ?? null, preview?.ruleset === "hundred-yards" ? preview : null);
    if (option || this.#verbs.size > 0) fill(this.#forecast, preview?.text ?? refusal ?? this.#hint());
  }

  #hint() {
    if (!this.#options.some(({ hex }) => hex)) return "";
    return `Choose a marked hex.${this.#verb === "Move" ? " A red ! on the way is one that known enemies see." : ""}`;
  }

  #draw() {
    const { subject } = this;
    if (!subject) return fill(this.element);
    const all = this.#options;
    const listed = this.#hex
      ? this.#aimedAt(this.#hex)
      : all.length > LONGEST_LIST
        ? all.filter(({ hex }) => !hex)
        : all;
    const verb = (/** @type {string} */ verb) =>
      button(verb, () => this.#chooseVerb(verb), { "aria-pressed": String(verb === this.#verb) });
    const order = (/** @type {Option} */ option) =>
      button(option.text, () => this.give(option.order), {
        pointerenter: () => this.#preview(option),
        focus: () => this.#preview(option),
      });
    fill(
      this.element,
      html("h2", {}, subject.name, subject.hex && ` in ${subject.hex}`),
      html(
        "p",
        { class: "faint" },
        [subject.counter && valuesOf(subject.counter), ...subject.remarks].filter(Boolean).join(", "),
      ),
      html("p", { class: "row verbs" }, [...this.#verbs.keys()].map(verb)),
      this.#hex && html("p", { class: "faint" }, "To give an order, press it:"),
      html("div", { class: "options" }, listed.map(order)),
      fill(this.#forecast),
    );
  }
}
