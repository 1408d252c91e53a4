// The selected unit: what it can do, what each order would do, and giving one.

import { errorText } from "../actions.js";
import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { hexesToFace } from "./facing.js";
import { ruleOf, withRuleLinks } from "./manual.js";
import { valuesOf } from "./sheet.js";
import { labelOf, verbsOf, withoutSum } from "./verbs.js";

/** @typedef {import("./verbs.js").Option} Option */
/** @typedef {{key: string, name: string, hex?: string | null, counter?: Counter, remarks: string[], isOwn: boolean}} Subject */

/** With more options than this, those that have a hex are offered only on the map. */
const LONGEST_LIST = 12;

export class Orders {
  element = slot("section", { class: "subject", "aria-label": "The selected unit" });
  /** @type {Subject | null} */
  subject = null;
  /** Settles once the subject's options have come. */
  ready = Promise.resolve();
  /** The lesson's suggested order. Its verb is preselected. @type {Order | null} */
  suggested = null;
  /** The subject's key, if it may be given orders now. @type {string | null} */
  #actor = null;
  /** @type {Map<string, Option[]>} */
  #verbs = new Map();
  #verb = "";
  /** The hex whose orders are listed, and the friends there who could be selected instead. @type {{hex: string, friends: Subject[]} | null} */
  #listed = null;
  /** @type {Option | null} */
  #previewed = null;
  #forecast = slot("p", { class: "forecast", role: "status" });

  /**
   * @param {import("../table/connection.js").Connection} connection
   * @param {import("./map.js").HexMap} map
   * @param {{give: (order: Order) => unknown, select: (key: string) => void}} listener
   */
  constructor(connection, map, listener) {
    this.connection = connection;
    this.map = map;
    this.listener = listener;
  }

  get #options() {
    return this.#verbs.get(this.#verb) ?? [];
  }

  /**
   * Selects a unit. If it is selected already, its options are brought up to date, and the verb and the hex stay.
   * @param {Subject | null} subject
   * @param {Board} board
   * @param {string[]} zone The unit's set-up hexes. The server's options omit them once it is placed.
   */
  select(subject, board, zone) {
    const [actor, before] = [subject?.isOwn && board.call ? subject.key : null, this.#actor];
    [this.subject, this.#actor] = [subject, actor];
    if (!actor || actor !== before) {
      this.#verbs = new Map();
      this.#chooseVerb("");
      fill(this.#forecast, actor && "Asking the server what it can do…");
    }
    this.ready = actor ? this.#loadOptions(actor, board, zone) : Promise.resolve();
  }

  /** @param {string} unit @param {Board} board @param {string[]} zone */
  async #loadOptions(unit, board, zone) {
    let refusal = "It has no order to take now.";
    const choices =
      board.call === "set-up"
        ? this.#setUpChoices(unit, zone)
        : await this.connection.request("options", { type: "options", unit }).then(
            ({ options }) => options,
            (failure) => ((refusal = errorText(failure)), []),
          );
    if (this.#actor !== unit) return;
    const [{ suggested }, listed] = [this, this.#listed];
    this.#verbs = verbsOf(choices, board);
    const taught = suggested && "unit" in suggested && suggested.unit === unit ? labelOf(suggested) : "";
    this.#chooseVerb([this.#verb, taught, ...this.#verbs.keys()].find((verb) => this.#verbs.has(verb)) ?? "");
    if (choices.length === 0) fill(this.#forecast, refusal, " ", manualLink("hundred-yards#the-cycle", "See the rule"));
    if (listed && this.takes(listed.hex)) this.#list(listed);
    else this.point(this.map.pointedAt);
  }

  /** The server's options omit what the draft has settled, though he may change his mind. @param {string} unit @param {string[]} zone */
  #setUpChoices(unit, zone) {
    const { hex: at, counter } = this.subject ?? {};
    const ahead = at && counter?.kind === "bunker" ? hexesToFace(this.map.sheet.map, at) : [];
    return [
      ...zone.map((hex) => ({ order: { type: "place", unit, hex }, text: `Place it in ${hex}.` })),
      ...ahead.map((hex) => ({ order: { type: "face", unit, hex }, text: `Turn it toward ${hex}.` })),
    ];
  }

  /** @param {string} verb */
  #chooseVerb(verb) {
    [this.#verb, this.#listed] = [verb, null];
    this.map.offer(new Set(this.#options.flatMap(({ hex }) => hex ?? [])));
    this.#preview(null);
    this.#draw();
  }

  /** Chooses a verb, and shows its targets, which on a phone may be off the screen. @param {string} verb */
  #pressVerb(verb) {
    this.#chooseVerb(verb);
    this.map.reveal(
      this.#options.flatMap(({ order, hex }) => (("target" in order || order.type === "leave") && hex) || []),
    );
  }

  /** The chosen verb's options at a hex. If it has none, the first verb's that targets an enemy there. @param {string | null} hex */
  #aimedAt(hex) {
    const there = (/** @type {Option[]} */ options) => options.filter((option) => hex !== null && option.hex === hex);
    const shots = [...this.#verbs.values()].map((options) => there(options).filter(({ order }) => "target" in order));
    return [there(this.#options), ...shots].find((options) => options.length > 0) ?? [];
  }

  /** @param {string | null} hex */
  point(hex) {
    if (!this.#listed) this.#preview(this.#aimedAt(hex)[0] ?? null);
  }

  /** @param {string} hex */
  takes(hex) {
    return this.#aimedAt(hex).length > 0;
  }

  /**
   * Gives a hex's only order if it is being previewed, or else lists its orders. So a mouse takes one click, and touch two.
   * @param {string} hex
   * @param {Subject[]} friends Those that were hit there. He may mean to select one, so it then takes two clicks too.
   */
  async choose(hex, friends) {
    const options = this.#aimedAt(hex);
    const isMeant = this.#listed?.hex === hex || (friends.length === 0 && options[0] === this.#previewed);
    if (options.length === 1 && isMeant) return void this.listener.give(options[0].order);
    await this.#list({ hex, friends });
    // On a phone, the cost and the odds would be below the fold.
    this.element.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** Lists the orders that are aimed at a hex, and gives none. @param {{hex: string, friends: Subject[]}} listed */
  #list(listed) {
    this.#listed = listed;
    this.#draw();
    return this.#preview(this.#aimedAt(listed.hex)[0]);
  }

  /** @param {Option | null} option */
  async #preview(option) {
    if (option === this.#previewed && option) return;
    this.#previewed = option;
    const asked = option && this.connection.request("preview", { type: "preview", order: option.order });
    const { preview, refusal } = await Promise.resolve(asked).then(
      (answer) => ({ preview: answer?.preview.ruleset === "hundred-yards" ? answer.preview : null, refusal: null }),
      (failure) => ({ preview: null, refusal: errorText(failure) }),
    );
    if (option !== this.#previewed) return;
    this.map.showPreview(this.subject?.hex ?? null, preview);
    if (preview) fill(this.#forecast, withRuleLinks(preview.text, preview.modifiers));
    else if (option) fill(this.#forecast, refusal, " ", manualLink(ruleOf(option.order), "See the rule"));
    else if (this.#verbs.size > 0) fill(this.#forecast, this.#hint());
  }

  #hint() {
    if (!this.#options.some(({ hex }) => hex)) return null;
    return `Choose a marked hex.${this.#verb === "Move" ? " A red ! on the way is one that known enemies see." : ""}`;
  }

  #draw() {
    const { subject, listener } = this;
    if (!subject) return fill(this.element);
    const [all, listed] = [this.#options, this.#listed];
    const shown = listed ? this.#aimedAt(listed.hex) : all.filter(({ hex }) => !hex || all.length <= LONGEST_LIST);
    const verb = (/** @type {string} */ verb) =>
      button(verb, () => this.#pressVerb(verb), { "aria-pressed": String(verb === this.#verb) });
    const order = (/** @type {Option} */ option) =>
      button(withoutSum(option.text), () => void listener.give(option.order), {
        class: listed ? "option aimed" : "option",
        pointerenter: () => this.#preview(option),
        focus: () => this.#preview(option),
      });
    const instead = (/** @type {Subject} */ { key, name }) =>
      button(name, () => listener.select(key), { "aria-label": `Select ${name}` });
    const values = [subject.counter && valuesOf(subject.counter), ...subject.remarks].filter(Boolean).join(", ");
    const friends = listed?.friends ?? [];
    const rule = all.length > 0 && manualLink(ruleOf(all[0].order), `Rule: ${this.#verb}`);
    fill(
      this.element,
      html("h2", {}, subject.name, subject.hex && ` in ${subject.hex}`),
      html("p", { class: "faint" }, values),
      html("p", { class: "row verbs" }, [...this.#verbs.keys()].map(verb), rule),
      html("div", { class: "options" }, shown.map(order)),
      this.#forecast,
      friends.length > 0 && html("p", { class: "row verbs", "data-key": "friends" }, "Or select", friends.map(instead)),
    );
  }
}
