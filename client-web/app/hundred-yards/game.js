// The `Game` interface for `hundred-yards`.

import { errorText } from "../actions.js";
import { hexOf } from "./facts.js";
import { HexController } from "./controller.js";
import { HAND_OVERS, STANDING_ORDERS } from "./labels.js";
import { legend } from "./legend.js";
import { ruleOf } from "./manual.js";
import { listOfForces } from "./sheet.js";
import { Whereabouts } from "./whereabouts.js";

/** How long a recap shows each kind of fact, in milliseconds. Dice get longer. @type {Record<string, number>} */
const PAUSES = {
  resolved: 2200,
  "assault-resolved": 3000,
  fired: 1500,
  sighted: 600,
  drifted: 600,
  // These name a hex, but only repeat the viewer's own orders to him.
  drafted: 0,
  intended: 0,
  placed: 0,
};
const USUAL_PAUSE = 1000;
/** Facts that a recap shows although they name no hex, since they change a counter. */
const SHOWN_TOO = ["identified", "lost", "became", "eliminated", "reformed", "left"];
const DRAWN =
  "The first places of your hidden units, dummies and works were drawn for you, in private. You can place any again.";
const DRAWN_AFTER_BUYING = "Some first places were drawn for you, in private. You can place any counter again.";
const FACE = "To turn a bunker, choose it and press “Face”.";

export class HexGame {
  standingOrders = STANDING_ORDERS;
  placeWord = "hex";
  radius = { unit: "hexes", usual: 2 };
  ruleOf = ruleOf;
  #whereabouts = new Whereabouts();

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.victory = [sheet.victory.text, sheet.light?.text].filter(Boolean).join(" ");
  }

  legend() {
    return legend(this.sheet);
  }

  /** @param {import("../games.js").MatchContext} context */
  createController(context) {
    return new HexController(this.sheet, context);
  }

  /** @param {AnyBoard} board @param {boolean} isOver */
  score(board, isOver) {
    if (board.ruleset !== "hundred-yards" || board.turn === 0) return "Set-up";
    // A narrow header drops the target whole.
    const target = `(${this.sheet.victory.win} or less wins)`.replaceAll(" ", "\u00a0");
    const score = `${isOver ? "score" : "known score"} ${board.score} ${target}`;
    const through = board.through == null ? "" : ` · ${board.through} of ${this.sheet.victory.needed} steps through`;
    return `Turn ${board.turn} · ${board.minutes} min${board.darkness ? `, ${board.darkness}` : ""}${through} · ${score}`;
  }

  listedUnits() {
    const labelled = [...listOfForces(this.sheet)].map(([id, { counter }]) => [id, `${id}: ${counter.name}`]);
    return Object.fromEntries(labelled);
  }

  /** @param {AnyBoard} board @param {Side} role */
  firersIn(board, role) {
    const { platoons, mortars } = this.sheet.forces[role];
    const left = board.ruleset === "hundred-yards" ? [...board.units, ...board.mortars].map(({ id }) => id) : [];
    const isLeft = (/** @type {{id: string}} */ { id }) => left.includes(id);
    const canFire = (/** @type {Counter} */ it) => isLeft(it) && !it.dummy && (it.small_arms || it.anti_tank);
    const named = (/** @type {{id: string, name: string}} */ { id, name }) => [id, name];
    const firers = platoons.flatMap(({ name, units, sections }) => {
      const armed = [...units, ...sections].filter(canFire);
      return armed.length > 0
        ? [[`platoon ${(units.find(isLeft) ?? units[0]).id}`, `All of ${name}`], ...armed.map(named)]
        : [];
    });
    return Object.fromEntries([["all", "Everyone"], ...firers, ...mortars.filter(isLeft).map(named)]);
  }

  /** @param {AnyBoard} board */
  isSettingUp(board) {
    return board.ruleset === "hundred-yards" && board.phase === "set-up";
  }

  /** @param {AnyBoard} board */
  draftOf(board) {
    const { call = null, intended = [], draft = [] } = board.ruleset === "hundred-yards" ? board : {};
    const handOver = HAND_OVERS[call ?? ""]?.[Number(draft.length > 0)] ?? "Done";
    return { handOver, orders: [...intended, ...draft], canUndo: draft.some(({ committed }) => !committed) };
  }

  /** @param {import("../table/connection.js").Connection} connection @param {View} view */
  async extraOrders(connection, { board, role }) {
    const { call = null, draft = [], units = [] } = board.ruleset === "hundred-yards" ? board : {};
    const hasPlatoons = call === "activation" && role && this.sheet.forces[role].platoons.length > 1;
    const [commit, done, all] = await Promise.allSettled([
      connection.request("preview", { type: "preview", order: "commit" }),
      connection.request("preview", { type: "preview", order: "done" }),
      hasPlatoons && draft.length === 0 ? connection.request("options", { type: "options" }) : null,
    ]);
    const isOfPlatoons = (/** @type {Choice} */ { order }) =>
      ["activate", "coordinate"].includes(/** @type {Order} */ (order).type);
    const isDrawn = draft.some(({ committed }) => committed);
    const hasBought = role && this.sheet.forces[role].price_list;
    const hints = [isDrawn && (hasBought ? DRAWN_AFTER_BUYING : DRAWN), units.some(({ facing }) => facing) && FACE];
    const advice = call === "set-up" ? hints.filter(Boolean).join(" ") : "";
    return {
      first: commit.status === "fulfilled" ? [{ order: { type: "commit" }, text: commit.value.preview.text }] : [],
      more: all.status === "fulfilled" ? (all.value?.options.filter(isOfPlatoons) ?? []) : [],
      note: done.status === "rejected" ? errorText(done.reason) : call === "retreat" ? done.value.preview.text : advice,
    };
  }

  /** @param {AnyFact} fact */
  placeOf(fact) {
    return fact.scope === "hundred-yards" ? hexOf(fact) : undefined;
  }

  /** @param {string} hex */
  linkTo(hex) {
    return hex;
  }

  /** @param {AnyFact} fact */
  remember(fact) {
    return fact.scope === "hundred-yards" ? this.#whereabouts.note(fact) : fact;
  }

  /** @param {AnyBoard} board */
  rememberBoard(board) {
    if (board.ruleset === "hundred-yards") this.#whereabouts.noteBoard(board);
  }

  /** @param {AnyFact} fact */
  recapPause(fact) {
    return this.placeOf(fact) || SHOWN_TOO.includes(fact.type) ? (PAUSES[fact.type] ?? USUAL_PAUSE) : 0;
  }

  /** @param {AnyFact} fact @param {Side | null} role */
  isOwnAction(fact, role) {
    if (fact.type === "fired") return fact.marker.side === role;
    return ["moved", "assault-declared", "assault-settled", "mortar-fired", "lobbed", "reformed", "snagged"].includes(
      fact.type,
    );
  }
}
