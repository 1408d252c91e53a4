// The `Game` interface for `bloody-ground`.

import { html } from "../dom.js";
import { SIDES } from "../sides.js";
import { asMove, poseIn, subjectOf } from "./facts.js";
import { nameOf } from "./geometry.js";
import { legend } from "./legend.js";
import { pageOf, sectionsOf } from "./manual.js";
import { BattleController } from "./controller.js";
import { unitsOf } from "./units.js";

/** How long a recap shows each kind of fact, in milliseconds. Dice get longer. @type {Record<string, number>} */
const PAUSES = {
  ...{ sighted: 400, changed: 700, lost: 500, moved: 1000, sprung: 1500, shot: 1200, declared: 1200, reacted: 1000 },
  ...{ charged: 1000, struck: 2200, fought: 2500, tested: 2200, removed: 1500 },
  ...{ commanded: 1800, risked: 1800, awaited: 1800, arrived: 1000 },
};

/** The hand-over button's label for each call. @type {Record<string, string>} */
const HAND_OVERS = {
  purchase: "Finish buying",
  deployment: "Finish deploying",
  orders: "Hand over",
  reactions: "Meet the charge",
};
const DRAWN = "The places of your ambushes were drawn for you, in private. You can move any.";

const PLANNING = {
  "Ring or lane": "How far the unit's centre can go on open ground.",
  Arcs: "Its front arc, as far as it can charge and, with a broken line, as far as it can shoot.",
  "The ghost":
    "Where the order would leave it. It stops at whatever is in the way. Tap it, or go on to another unit, to give the order. Undo takes it back.",
  "↻": "Drag this to pivot, on the spot or at the end of a move.",
  Snap: "Draws a drag to straight on, to each eighth of a turn, to a neighbour's line, and to contact.",
  "Pan and zoom": "Drag the ground, and use the wheel, a pinch, or + and −.",
  Keyboard:
    "Choose a unit in the list, and fill in its fields. Or Tab to the table: the arrows move its cursor, and Enter taps.",
};

export class BattleGame {
  placeWord = "place";
  radius = { unit: "inches", usual: 6 };
  standingOrders = {
    hold: "Let a turn go by that could only move",
    "stand unless I have a choice": "A unit that can only stand does so",
    "when charged shoot": "When charged, shoot if they can",
    "when charged evade": "When charged, evade if they can",
    "when charged counter": "When charged, counter-charge if they can",
    "when charged stand": "When charged, stand",
    "when charged UNIT shoot": "The chosen unit shoots when charged",
    "when charged UNIT evade": "The chosen unit evades when charged",
    "when charged UNIT counter": "The chosen unit counter-charges",
    "when charged UNIT stand": "The chosen unit stands when charged",
  };
  /** Where each unit was last known to be. @type {Map<string, Pose>} */
  #poses = new Map();

  /** @param {BattleSheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.victory = sheet.victory;
  }

  legend() {
    const entries = Object.entries(PLANNING).flatMap(([sign, meaning]) => [
      html("dt", {}, sign),
      html("dd", {}, meaning),
    ]);
    return [legend(this.sheet), html("h3", {}, "Planning an order"), html("dl", {}, entries)];
  }

  /** @param {AnyOrder} order */
  ruleOf(order) {
    return pageOf(sectionsOf(order)[0]);
  }

  /** @param {import("../games.js").MatchContext} context */
  createController(context) {
    return new BattleController(this.sheet, context);
  }

  /** @param {AnyBoard} board */
  score(board) {
    if (board.ruleset !== "bloody-ground") return "";
    if (board.turn === 0) return board.call === "purchase" ? "Buying" : "Deployment";
    const lost = SIDES.map((side) => `${this.sheet.armies[side].name} ${board.lost[side]}`);
    // A narrow header drops the losses whole.
    return `Turn ${board.turn} of ${this.sheet.turns} ${`· lost: ${lost.join(", ")}`.replaceAll(" ", "\u00a0")}`;
  }

  listedUnits() {
    const armies = Object.values(this.sheet.armies);
    return Object.fromEntries(
      armies.flatMap((army) => army.units.map(({ id, name }) => [id, `${army.name}: ${name}`])),
    );
  }

  /** @param {AnyBoard} board @param {Side} role */
  firersIn(board, role) {
    const left = board.ruleset === "bloody-ground" ? board.units.map(({ id }) => id) : [];
    const armed = this.sheet.armies[role].units.filter(({ id, missile }) => missile && left.includes(id));
    return Object.fromEntries(
      armed.length > 0 ? [["all", "Everyone"], ...armed.map(({ id, name }) => [id, name])] : [],
    );
  }

  /** @param {AnyBoard} board */
  isSettingUp(board) {
    return board.ruleset === "bloody-ground" && board.turn === 0;
  }

  /** @param {AnyBoard} board */
  draftOf(board) {
    const { call = null, draft = [] } = board.ruleset === "bloody-ground" ? board : {};
    return {
      handOver: HAND_OVERS[call ?? ""] ?? "Done",
      orders: call === "purchase" ? [] : draft,
      canUndo: draft.length > 0,
    };
  }

  /** Asks the server whether Undo is allowed: an ambush's drawn place is in the draft, but cannot be undone. @param {import("../table/connection.js").Connection} connection @param {View} view */
  async extraOrders(connection, { board }) {
    const undo =
      this.isSettingUp(board) &&
      this.draftOf(board).canUndo &&
      connection.request("preview", { type: "preview", order: "undo" });
    const [{ status }] = await Promise.allSettled([undo]);
    const isUndoRefused = status === "rejected";
    return { first: [], more: [], note: isUndoRefused ? DRAWN : "", isUndoRefused };
  }

  /** @param {AnyFact} fact */
  placeOf(fact) {
    if (fact.scope !== "bloody-ground") return undefined;
    const pose = poseIn(fact)?.pose ?? this.#poses.get(subjectOf(fact) ?? "");
    return pose && nameOf(pose.at);
  }

  linkTo() {
    return "show";
  }

  /** @param {AnyFact} fact @returns {AnyFact} */
  remember(fact) {
    const standing = fact.scope === "bloody-ground" && poseIn(fact);
    if (!standing) return fact;
    const from = this.#poses.get(standing.id);
    this.#poses.set(standing.id, standing.pose);
    return fact.scope === "bloody-ground" && fact.type === "changed" && from ? asMove(fact.tray, from) : fact;
  }

  /** @param {AnyBoard} board */
  rememberBoard(board) {
    if (board.ruleset !== "bloody-ground") return;
    for (const { key, pose } of unitsOf(board, this.sheet, null)) this.#poses.set(key, pose);
  }

  /** @param {AnyFact} fact */
  recapPause({ type }) {
    return PAUSES[type] ?? 0;
  }

  /** @param {AnyFact} fact */
  isOwnAction(fact) {
    return (
      fact.scope === "bloody-ground" &&
      fact.type === "moved" &&
      !fact.halt &&
      ["manoeuvre", "march", "wedge", "shift", "shoot", "line"].includes(fact.deed)
    );
  }
}
