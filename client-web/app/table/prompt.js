// The prompt, the player's draft, and the bar with Undo and the hand-over.

import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { isLong, isYourMove } from "./facts.js";

/** @type {import("../games.js").ExtraOrders} */
const NO_EXTRAS = { first: [], more: [], note: "" };

const NOTHING_TO_DECIDE = "It is your side's call, but none of it is for you to decide.";

/** A captain's own `done` hands over for everyone, and this only says that he is ready. @type {AnyOrder} */
export const READY = { type: "done" };

/** Rewords a prompt that names typed commands, so that it names the buttons. @param {string} text @param {string} handOver */
const rewordForButtons = (text, handOver) =>
  text
    .replace("Say `commit` to see that die now", "Roll that die now")
    .replace(new RegExp(`(\`done\`) to ${handOver}\\.`, "i"), "$1.")
    .replace(/([Ss])ay `done`/g, (_, s) => `${s === "S" ? "Press" : "press"} “${handOver}”`)
    .replace("secret, `buy`", "secret, buy")
    .replace("`buy` your", "Buy your")
    .replace("`pick` one", "Pick one")
    .replaceAll("`", "");

export class Prompt {
  text = slot("p", { class: "prompt", role: "status" });
  element = slot("section", { "aria-label": "Your call" }, this.text);
  draft = slot("section", { "aria-label": "Your draft" });
  /** It stays in sight, however the rest scrolls. */
  bar = slot("div", { class: "row turn-bar", "aria-live": "polite" });
  #extras = NO_EXTRAS;
  /** @type {View | null} */
  #view = null;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {View} view */
  async show(view) {
    const { game, connection } = this.table;
    [this.#view, this.#extras] = [view, NO_EXTRAS];
    this.draw();
    const extras = view.prompt && (await game.extraOrders?.(connection, view));
    if (this.#view !== view || !extras) return;
    this.#extras = extras;
    this.draw();
  }

  draw() {
    if (!this.#view) return;
    const { prompt, status, result, board } = this.#view;
    const { game, planning, away, seat, team } = this.table;
    const draft = { ...game.draftOf(board), ...(planning.view && { handOver: "Finish", canUndo: planning.hasOrders }) };
    if (team?.awaited.length && !planning.view) draft.handOver = "Ready";
    const isOthers = team?.own?.awaited === false && !team.own.ready && !planning.view;
    const asked = planning.view ? prompt?.text.replace(" to call for reaction", "") : prompt?.text;
    fill(this.text, asked && (isOthers ? NOTHING_TO_DECIDE : rewordForButtons(asked, draft.handOver)));
    fill(this.element, this.text, !planning.view && this.#options(this.#extras.first));
    fill(this.draft, (prompt || !seat) && this.#draftParts(draft));
    fill(this.bar, prompt ? this.#buttons(draft) : result ? away?.nextGame : this.#whileWaiting(status));
  }

  /** @param {string} status */
  #whileWaiting(status) {
    const { passTheScreen, away } = this.table;
    if (passTheScreen) return button("Pass the screen on", passTheScreen, { class: "primary" });
    return [html("p", {}, status), this.#planAhead(), away?.nextGame];
  }

  /** In a long match, each platoon leads on to the next. */
  #planAhead() {
    const { planning, view, passTheScreen } = this.table;
    const isWorthIt = planning.view ? planning.hasOrders : view && isLong(view) && !passTheScreen;
    return (
      isWorthIt && planning.hasRoom && button(planning.view ? "Next platoon" : "Plan ahead", () => planning.next())
    );
  }

  /** @param {Choice[]} choices */
  #options(choices) {
    const choice = (/** @type {Choice} */ { order, text }) =>
      button(text, (_, pressed) => this.table.give(/** @type {AnyOrder} */ (order), pressed));
    return choices.length > 0 && html("div", { class: "options" }, choices.map(choice));
  }

  /** @param {import("../games.js").Draft} draft */
  #draftParts({ orders, handOver }) {
    const { note } = this.#extras;
    const isPlannable = (/** @type {Choice} */ { order }) => /** @type {AnyOrder} */ (order).type !== "coordinate";
    const more = this.#extras.more.filter((choice) => !this.table.planning.view || isPlannable(choice));
    const lines = orders.map(({ text }) => html("li", {}, text));
    return [
      note !== "" && html("p", { class: "faint" }, rewordForButtons(note, handOver)),
      lines.length > 0 && html("h3", {}, "Your orders"),
      lines.length > 0 && html("ol", { class: "draft" }, lines),
      more.length > 0 &&
        html("details", {}, html("summary", {}, "Activate or coordinate platoons"), this.#options(more)),
    ];
  }

  /** @param {import("../games.js").Draft} draft */
  #buttons({ canUndo, handOver }) {
    const { controller, queue, call, planning, view, away, team } = this.table;
    if (team?.own?.ready && team.awaited.length > 0 && !planning.view) return this.#whileReady(team);
    const mayUndo = controller.hasPlan || queue.waiting.length > 0 || (canUndo && !this.#extras.isUndoRefused);
    // Each call has a button of its own, so that a second Enter does not answer the next.
    const looks = { class: "primary hand-over", "data-key": call };
    return [
      button("Undo", () => this.#undo(), { disabled: !mayUndo }),
      canUndo && this.#planAhead(),
      !canUndo && view && !isYourMove(view) && !planning.view && away?.nextGame,
      button(handOver, ({ detail }) => detail < 2 && (planning.view ? planning.finish() : this.handOver()), looks),
    ];
  }

  /** @param {import("../company/team.js").Team} team */
  #whileReady(team) {
    const names = team.awaited.map(({ name }) => name).join(" and ");
    return [html("p", {}, `You are ready. Waiting for ${names}.`), button("Not ready", () => team.setReady(false))];
  }

  async #undo() {
    const { controller, give, queue } = this.table;
    if (queue.callOffHandOver()) return;
    if (!controller.hasPlan || controller.takeBack?.() === false) await give({ type: "undo" }, this.bar);
    this.draw();
  }

  async handOver({ forEveryone = false } = {}) {
    const { controller, queue, panel, passTheScreen, keepSeat, captain, team } = this.table;
    const isOnlyReady = captain && team?.awaited.length && !forEveryone;
    const confirm = async (/** @type {string[]} */ warnings) => {
      const isSure = (await this.#confirmLosses(warnings)) && ((await keepSeat?.beforeWaiting()) ?? true);
      if (isSure) panel.scrollToTop();
      return isSure;
    };
    await queue.handOver(this.bar, () => controller.finish?.(), confirm, isOnlyReady ? READY : { type: "done" });
    if (passTheScreen && !this.#view?.prompt) this.bar.querySelector("button")?.focus();
  }

  /** Asks first, if handing over would give something up. @param {string[]} losses */
  #confirmLosses(losses) {
    const board = this.#view?.board;
    if (!board || losses.length === 0) return true;
    const warnings = losses.map((warning) => html("li", {}, warning));
    const yes = `${this.table.game.draftOf(board).handOver} all the same`;
    return this.table.screen.ask({
      title: "Before you hand over",
      body: [html("ul", {}, warnings)],
      yes,
      no: "Go back",
    });
  }
}
