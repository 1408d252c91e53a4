// The interface that each game implements for the match screen. A place is text, such as `C4` or `12, 4.5`.

import { BattleGame } from "./bloody-ground/game.js";
import { HexGame } from "./hundred-yards/game.js";

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} victory
 * @property {Wire["Override"][]} overrides
 * @property {Record<string, string>} key What the things on the map mean.
 * @property {Record<string, string>} standingOrders Labels by notation. `N`, `HEX` and `UNIT` are asked for.
 * @property {string} placeWord
 * @property {() => {width: number, height: number, ground: SVGElement | SVGElement[]}} picture The empty map.
 * @property {(side: Side) => (Node | false)[]} force
 * @property {(context: MatchContext) => BoardController} createController
 * @property {(board: AnyBoard, isOver: boolean) => string} score
 * @property {(board: AnyBoard) => boolean} isSettingUp
 * @property {(board: AnyBoard) => Draft} draftOf
 * @property {(connection: import("./table/connection.js").Connection, view: View) => Promise<ExtraOrders>} [extraOrders]
 * @property {(fact: AnyFact) => string | undefined} placeOf
 * @property {(place: string) => string} linkTo The label of a log line's link to a place.
 * @property {(fact: AnyFact) => AnyFact} remember Sees every fact in order, and adds where a move began.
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
 * @property {(order: AnyOrder) => Promise<void>} give
 */

/**
 * Draws a board on the map, and handles selection and input.
 * @typedef {object} BoardController
 * @property {import("./map/surface.js").Surface & {cursor: string | null, goTo: (place: string) => void}} map
 * @property {HTMLElement} panel
 * @property {HTMLElement} roster
 * @property {{element: HTMLElement, show: (view: View) => void}} [lesson]
 * @property {{key: string, isOwn: boolean} | null} subject
 * @property {((place: string) => void) | null} [picker] While set, it receives the places chosen on the map.
 * @property {(places: string[]) => void} [hint]
 * @property {(board: AnyBoard, role: Side | null, recent: AnyFact[]) => void} showBoard
 * @property {() => void} redraw
 * @property {(key: string | null) => void} select
 * @property {(keepsUnit: boolean) => void} restoreSelection Selects a unit again after an update.
 * @property {() => Promise<void>} [finish] Sends the planned order, if there is one.
 * @property {() => void} frameOwnUnits
 * @property {() => void} beginRecap Stops drawing the current board until `endRecap`.
 * @property {(scene: Scene, shown: AnyFact[]) => void} showScene Draws a recap's scene, and appends its fact to `shown`.
 * @property {() => void} endRecap
 */

/** @typedef {{fact: AnyFact, board: AnyBoard, before: AnyBoard, duration: number}} Scene */

/** @param {Scenario} scenario @returns {Game} */
export function gameOf({ sheet }) {
  if (sheet.ruleset === "hundred-yards") return new HexGame(sheet);
  if (sheet.ruleset === "bloody-ground") return new BattleGame(sheet);
  throw new Error("This page is too old to show that game.");
}
