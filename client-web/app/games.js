// What the page needs of a game, and which game a scenario is of. A place is text, such as `C4` or `12, 4.5`.

import { Battle } from "./bloody-ground/game.js";
import { Mission } from "./hundred-yards/game.js";

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} victory
 * @property {Wire["Override"][]} overrides
 * @property {Record<string, string>} key What the things on the map mean.
 * @property {Record<string, string>} standingOrders Notation and words. `N`, `HEX` and `UNIT` are asked for.
 * @property {string} placeWord
 * @property {() => {width: number, height: number, ground: SVGElement | SVGElement[]}} picture The empty map.
 * @property {(side: Side) => (Node | false)[]} force
 * @property {(hands: Hands) => Top} layOut
 * @property {(board: AnyBoard, isOver: boolean) => string} score
 * @property {(board: AnyBoard) => boolean} isSettingUp
 * @property {(board: AnyBoard) => Draft} draftOf
 * @property {(line: import("./table/line.js").Line, view: View) => Promise<Asides>} [asides]
 * @property {(fact: AnyFact) => string | undefined} placeOf
 * @property {(place: string) => string} linkTo What a line of the log ends in.
 * @property {(fact: AnyFact) => AnyFact} remember Sees every fact in order, and adds where a move began.
 * @property {(fact: AnyFact) => number} pauseOn In a recap, in milliseconds. With 0, it is left out.
 * @property {(fact: AnyFact, role: Side | null) => boolean} isOwnDeed
 */

/** @typedef {{handOver: string, orders: {text: string}[], canUndo: boolean}} Draft */
/**
 * The orders of a call that are to no unit.
 * @typedef {{first: Choice[], more: Choice[], note: string, isUndoRefused?: boolean}} Asides
 */

/**
 * @typedef {object} Hands
 * @property {import("./seats.js").Seat | null} seat
 * @property {import("./table/line.js").Line} line
 * @property {(order: AnyOrder) => Promise<void>} give
 */

/**
 * The map with a board laid out on it, and the player's hand.
 * @typedef {object} Top
 * @property {import("./map/surface.js").Surface & {cursor: string | null, goTo: (place: string) => void}} map
 * @property {HTMLElement} panel
 * @property {HTMLElement} roster
 * @property {{element: HTMLElement, show: (view: View) => void}} [lesson]
 * @property {{key: string, isOwn: boolean} | null} subject
 * @property {((place: string) => void) | null} [picker] While there is one, it takes the places that are chosen.
 * @property {(places: string[]) => void} [hint]
 * @property {(board: AnyBoard, role: Side | null, recent: AnyFact[]) => void} lay
 * @property {() => void} redraw
 * @property {(key: string | null) => void} select
 * @property {(keepsUnit: boolean) => void} pickUp After an update.
 * @property {() => Promise<void>} [finish] Gives any order that is laid out, and has not been given.
 * @property {() => void} frameOwnUnits
 * @property {() => void} lend Leaves the map to a recap, until it is taken back.
 * @property {(scene: Scene, shown: AnyFact[]) => void} showScene Adds to the facts that have been shown.
 * @property {() => void} takeBack
 */

/** @typedef {{fact: AnyFact, board: AnyBoard, before: AnyBoard, duration: number}} Scene */

/** @param {Scenario} scenario @returns {Game} */
export function gameOf({ sheet }) {
  if (sheet.ruleset === "hundred-yards") return new Mission(sheet);
  if (sheet.ruleset === "bloody-ground") return new Battle(sheet);
  throw new Error("This page is too old to show that game.");
}
