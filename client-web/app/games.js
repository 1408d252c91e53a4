// The interface that each game implements for the match screen. A place is text, such as `C4` or `12, 4.5`.

import { imported } from "./api.js";

/**
 * @typedef {object} Game
 * @property {string} victory
 * @property {() => import("./dom.js").Child | import("./dom.js").Child[]} legend What the things on the map mean.
 * @property {(order: AnyOrder) => string} ruleOf Its page and anchor in the manual, such as `hundred-yards#fire`.
 * @property {Record<string, string>} standingOrders Labels by notation. `N`, `HEX` and `UNIT` are asked for.
 * @property {string} placeWord
 * @property {{unit: string, usual: number}} radius Of a fire order's area.
 * @property {(board: AnyBoard, role: Side) => Record<string, string>} firersIn Who can be given a fire order: labels by notation.
 * @property {() => Record<string, string>} listedUnits Both sides' units: labels by id.
 * @property {(context: MatchContext) => BoardController} createController
 * @property {(board: AnyBoard, isOver: boolean) => string} score
 * @property {(board: AnyBoard) => boolean} isSettingUp
 * @property {(board: AnyBoard) => Draft} draftOf
 * @property {(connection: import("./table/connection.js").Connection, view: View) => Promise<ExtraOrders>} [extraOrders]
 * @property {(fact: AnyFact) => string | undefined} placeOf
 * @property {(place: string) => string} linkTo The label of a log line's link to a place.
 * @property {(fact: AnyFact) => AnyFact} remember Sees every fact in order, and adds where a move began.
 * @property {(board: AnyBoard) => void} [rememberBoard] Tells `remember` where everything stands, for a replay's step.
 * @property {(fact: AnyFact) => number} recapPause How long a recap shows a fact, in milliseconds. 0 skips it.
 * @property {(fact: AnyFact, role: Side | null) => boolean} isOwnAction
 */

/** @typedef {{handOver: string, orders: {text: string}[], canUndo: boolean}} Draft */
/**
 * Orders that belong to no unit, such as `commit` or activating a platoon.
 * @typedef {{first: Choice[], more: Choice[], note: string, isUndoRefused?: boolean}} ExtraOrders
 */

/**
 * @typedef {object} MatchContext
 * @property {import("./seats.js").Seat | null} seat
 * @property {import("./table/connection.js").Connection} connection
 * @property {import("./screen.js").Screen} screen
 * @property {(order: AnyOrder, near?: Element) => Promise<boolean>} give Queues an order, and resolves to whether it
 *   was taken. It never throws: a refusal is shown beside `near`, or else beside the prompt.
 * @property {(orders: (AnyOrder | string)[]) => Promise<void>} giveAll Sends orders that are taken all or none, after
 *   those in the queue. It throws a refusal.
 * @property {(unit: string) => string | undefined} commanderOf The teammate who orders a unit, if the viewer does not.
 * @property {() => void} planChanged Call it when `hasPlan` may have changed.
 */

/**
 * Draws a board on the map, and handles selection and input.
 * @typedef {object} BoardController
 * @property {import("./map/surface.js").Surface & {cursor: string | null, goTo: (place: string) => void, hint: (places: string[]) => void, showCover: (cover: Wire["Cover"][]) => void, showArrows: (arrows: Wire["Arrow"][]) => void}} map
 * @property {HTMLElement} panel
 * @property {HTMLElement} roster
 * @property {{element: HTMLElement, show: (view: View) => void}} [lesson]
 * @property {{element: HTMLElement, isOpen: boolean}} [shop] Where a force is bought. `showBoard` opens and shuts it.
 * @property {{key: string, isOwn: boolean} | null} subject
 * @property {((place: string) => void) | null} [picker] While set, it receives the places chosen on the map.
 * @property {(board: AnyBoard, role: Side | null, recent: AnyFact[]) => void} showBoard
 * @property {() => void} redraw
 * @property {(key: string | null) => void} select
 * @property {(isSamePrompt: boolean, isSameCall: boolean) => void} restoreSelection Selects a unit again after an update.
 * @property {() => Promise<boolean | void>} [finish] Sends any planned order. False, or a throw, stops the hand-over.
 * @property {boolean} [hasPlan] Whether an order is laid out and not yet given.
 * @property {() => boolean | void} [takeBack] Drops that plan. Undo calls it, in place of the server, while `hasPlan`.
 * @property {() => void} frameOwnUnits
 * @property {() => void} beginRecap Stops drawing the current board until `endRecap`.
 * @property {(scene: Scene, shown: AnyFact[]) => void} showScene Draws a recap's scene, and appends its fact to `shown`.
 * @property {() => void} endRecap
 */

/** @typedef {{fact: AnyFact, board: AnyBoard, before: AnyBoard, duration: number}} Scene */

/** Fetches the code of a scenario's game, and gives a way to make its `Game`. @param {Scenario} scenario @returns {Promise<() => Game>} */
export async function loadGame({ sheet }) {
  if (sheet.ruleset === "hundred-yards") {
    const { HexGame } = await imported(import("./hundred-yards/game.js"));
    return () => new HexGame(sheet);
  }
  if (sheet.ruleset === "bloody-ground") {
    const { BattleGame } = await imported(import("./bloody-ground/game.js"));
    return () => new BattleGame(sheet);
  }
  throw new Error("This page is too old to show that game.");
}
