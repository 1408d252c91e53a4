// The screen of one match, for a seat or a spectator. It joins the parts up, and holds no rule.

import { call, uuid } from "../api.js";
import { ask, button, copyable, fill, html, refill, why } from "../dom.js";
import { counters } from "../map/counters.js";
import { placeOf } from "../map/geometry.js";
import { MapView } from "../map/map.js";
import { labels, remains, trails } from "../map/traces.js";
import { keep } from "../seats.js";
import { listOfForces, sheetOf } from "../sheet.js";
import { Call } from "./call.js";
import { chat } from "./chat.js";
import { Line } from "./line.js";
import { Log, factsOf, isChat } from "./log.js";
import { menu } from "./menu.js";
import { Orders } from "./orders.js";
import { piecesOf } from "./pieces.js";
import { Replay } from "./replay.js";
import { mortarsOf, roster } from "./roster.js";
import { Sight } from "./sight.js";

/** @typedef {import("../seats.js").Seat} Seat */

/**
 * @param {HTMLElement} page
 * @param {string} id
 * @param {Seat | null} seat
 * @param {AbortSignal} leaving
 * @param {() => void} [passTheScreen] For two players at one screen.
 */
export async function table(page, id, seat, leaving, passTheScreen) {
  /** @type {Scenario} */
  const scenario = await call(`matches/${encodeURIComponent(id)}/scenario`);
  if (!leaving.aborted) fill(page, new Table(id, seat, scenario, leaving, passTheScreen).element);
}

class Table {
  /** @type {{view: View, board: Board, pieces: import("./pieces.js").Piece[], listed: import("./roster.js").Listed[]} | null} */
  #now = null;
  #isGiving = false;
  #standing = html("p");
  #trouble = html("p", { class: "warning", role: "alert" });
  #refusal = html("p", { class: "warning", role: "alert" });
  #fail = (/** @type {unknown} */ failure) => fill(this.#refusal, why(failure));
  #panel = html("div", { class: "panel" });
  #aside = html("section");
  #roster = html("div", { class: "roster" });
  #here = html("p", { class: "here", role: "status" });

  /** @param {string} id @param {Seat | null} seat @param {Scenario} scenario @param {AbortSignal} leaving @param {() => void} [passTheScreen] */
  constructor(id, seat, scenario, leaving, passTheScreen) {
    this.seat = seat;
    this.scenario = scenario;
    this.passTheScreen = passTheScreen;
    this.sheet = sheetOf(scenario);
    this.forces = listOfForces(this.sheet);
    this.map = new MapView(this.sheet, {
      point: (hex) => this.#point(hex),
      choose: (hex, key) => this.#choose(hex, key),
    });
    this.log = new Log(seat?.role ?? null, (hex) => this.map.goTo(hex));
    const listener = {
      update: this.#update.bind(this),
      state: (/** @type {string | null} */ trouble) => fill(this.#trouble, trouble),
    };
    this.line = new Line(id, seat?.token ?? null, listener, leaving);
    const give = this.#give.bind(this);
    this.orders = new Orders(this.line, this.map, give);
    this.call = new Call(this.line, give);
    this.sight = new Sight(this.line, this.map);
    this.replay = new Replay(this.line, this.sheet, ({ board, reports }, role) => {
      if (board.ruleset !== "hundred-yards" || !this.#now) return;
      this.#lay(this.#now.view, { ...board, call: null }, role, reports.flatMap(factsOf));
      this.#select(null);
    });
    const home = html("a", { href: "./" }, "Defilade");
    const header = html(
      "header",
      {},
      home,
      html("h1", {}, `${scenario.title} · ${seat?.side ?? "watching"}`),
      this.#standing,
    );
    fill(
      this.#panel,
      [this.#trouble, this.#aside, this.call.element, this.#refusal, this.replay.element],
      [this.orders.element, this.log.element, seat && chat(this.line)],
      html("details", { open: true }, html("summary", {}, "Units"), this.#roster),
      menu(id, seat, scenario, { give, note: () => this.#note(), fail: this.#fail }),
    );
    this.map.element.append(this.#here, this.sight.element);
    const keydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && this.#select(null);
    this.element = html("div", { class: "table", keydown }, header, this.map.element, this.#panel);
  }

  /** @param {Entry[]} entries @param {View} view */
  #update(entries, view) {
    const { board } = view;
    if (board.ruleset !== "hundred-yards") return;
    const before = this.#now;
    document.title = `${view.prompt ? "● Your move · " : ""}${this.scenario.title} · Defilade`;
    this.log.add(entries);
    // Chat must not take a unit out of the player's hand, nor end a replay.
    if (before && entries.length > 0 && entries.every(({ reports }) => reports.every(isChat))) return;
    const pieces = this.#lay(view, board, view.role ?? null, this.log.recent);
    if (!before) this.map.frame(pieces.flatMap(({ isOwn, hex }) => (isOwn && hex) || []));
    this.call.show(view, board, view.role ? this.sheet.forces[view.role].platoons.length : 0);
    this.#drawAside(view);
    if (view.result) this.replay.offer();
    this.element.classList.toggle("over", Boolean(view.result));
    if (view.status !== before?.view.status) this.#panel.scrollTo(0, 0);
    this.#select(view.prompt?.id === before?.view.prompt?.id ? (this.orders.subject?.key ?? null) : null);
  }

  /** Lays out a board, as it is or as it was. @param {View} view @param {Board} board @param {Side | null} role @param {Fact[]} recent */
  #lay(view, board, role, recent) {
    const pieces = piecesOf(board, this.sheet, this.forces, role);
    const mortars = mortarsOf(board, role ? this.sheet.forces[role].mortars : []);
    this.#now = { view, board, pieces, listed: [...pieces, ...mortars] };
    const score = `${view.result ? "score" : "known score"} ${board.score}, and ${this.sheet.victory.win} or less wins`;
    fill(this.#standing, board.turn > 0 ? `Turn ${board.turn} · ${board.minutes} minutes · ${score}` : "Set-up");
    this.#drawTraces(board, recent);
    return pieces;
  }

  /** @param {View} view */
  #drawAside({ vacant, result, prompt }) {
    const invite = vacant && !result && this.seat?.invite;
    const isOthersTurn = this.passTheScreen && !prompt && !result;
    refill(
      this.#aside,
      invite
        ? [
            html("h2", {}, "Invite your opponent"),
            copyable("The invitation", invite),
            html("p", { class: "faint" }, "The link works once."),
          ]
        : null,
      isOthersTurn && button("Pass the screen on", () => this.passTheScreen?.(), { class: "primary" }),
    );
  }

  /** @param {Board} board @param {Fact[]} recent */
  #drawTraces(board, recent) {
    fill(this.map.under, trails(recent), remains(board));
    fill(this.map.over, labels(board, recent, this.seat?.notes ?? {}));
  }

  /** From the list, which may be far below the unit's orders. @param {string} key */
  #pick(key) {
    this.sight.turn(false);
    this.#select(key);
    this.orders.element.scrollIntoView();
  }

  /** @param {string | null} key @param {string | null} [fanned] The hex whose stack to spread out. */
  #select(key, fanned = null) {
    if (!this.#now) return;
    const { board, pieces, listed } = this.#now;
    const subject = listed.find((one) => one.key === key) ?? null;
    this.fanned = fanned;
    if (subject?.hex) this.map.goTo(subject.hex);
    fill(this.map.counters, counters(pieces, key, fanned));
    refill(
      this.#roster,
      roster(listed, subject?.key, (key) => this.#pick(key)),
    );
    this.orders.select(subject, board, this.forces.get(key ?? "")?.platoon.zone ?? []);
  }

  /** @param {string | null} hex */
  #point(hex) {
    (this.sight.isOn ? this.sight : this.orders).point(hex);
    if (!hex) return fill(this.#here);
    const { column, row } = placeOf(hex);
    const { terrain, level } = this.sheet.map.rows[row][column];
    const there = this.#now?.pieces.filter((piece) => piece.hex === hex).map(({ name }) => name) ?? [];
    const features = [
      terrain.replace("-", " "),
      level > 0 && `level ${level}`,
      this.sheet.map.foxholes.includes(hex) && "foxholes",
    ];
    fill(this.#here, `${hex}: ${[...features, ...there].filter(Boolean).join(", ")}`);
  }

  /** @param {string} hex @param {string | null} key The counter that was hit, if any. */
  #choose(hex, key) {
    if (this.sight.isOn) return this.#point(hex);
    const pieces = this.#now?.pieces ?? [];
    const hit = pieces.find((piece) => piece.key === key);
    if (hit && hit.hex === this.fanned) return this.#select(hit.key);
    this.map.goTo(hex);
    if (this.orders.takes(hex)) return this.orders.choose(hex);
    const stack = pieces.filter((piece) => piece.hex === hex);
    // With no pointer to pick one out, each choice goes on to the next in the stack.
    const next = stack[(stack.findIndex((piece) => piece.key === this.orders.subject?.key) + 1) % stack.length];
    if (hit && stack.length > 1) this.#select(null, hex);
    else this.#select((hit ?? next)?.key ?? null);
  }

  /** @param {Order} order */
  async #give(order) {
    if (this.#isGiving) return;
    this.#isGiving = true;
    fill(this.#refusal);
    await this.line
      .ask("view", { type: "orders", key: uuid(), prompt: this.#now?.view.prompt?.id, order })
      .catch(this.#fail);
    this.#isGiving = false;
  }

  async #note() {
    const [hex, seat] = [this.map.cursor, this.seat];
    if (!hex || !seat) return fill(this.#refusal, "Choose a hex on the map first.");
    const field = html("input", { value: seat.notes[hex], maxlength: 24, "aria-label": "The note" });
    if (
      !(await ask(
        `A note on ${hex}`,
        [html("p", {}, "It stays in this browser."), html("p", { class: "row" }, field)],
        "Keep",
        "Cancel",
      ))
    )
      return;
    if (field.value.trim()) seat.notes[hex] = field.value.trim();
    else delete seat.notes[hex];
    keep(seat);
    if (this.#now) this.#drawTraces(this.#now.board, this.log.recent);
  }
}
