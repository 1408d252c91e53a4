// What each game gives the editor: how its file is drawn, and the tools that change it. None of it is a rule, and only
// the server says whether a file is sound.

import { imported } from "../api.js";

/** @typedef {import("./document.js").Doc} Doc */
/** @typedef {import("./document.js").Path} Path */
/** @typedef {import("../map/camera.js").Spot} Spot */
/** @typedef {import("../dom.js").Child | import("../dom.js").Child[]} Drawn */
/** @typedef {"north" | "east" | "south" | "west"} Edge */

/**
 * A stroke is the spots that a pointer has passed, close together. A tap is a stroke of one.
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} hint
 * @property {(stroke: Spot[], reach: number) => void} use `reach` is how far a tap may have missed by, in the map's units.
 * @property {(stroke: Spot[]) => Drawn} [preview] Of a stroke that is under way. It has to be quick.
 * @property {(spot: Spot) => boolean} [grabs] Whether a drag from there is a stroke, and not a pan. By default it is.
 * @property {() => Drawn} [options]
 * @property {() => Drawn} [overlay] What it shows on the map between strokes.
 */

/**
 * @typedef {object} EditedGame
 * @property {string[]} forces The file's keys that are about its forces.
 * @property {{label: string, min: number, max: number}[]} measures A map's width and depth, as the Resize dialog asks for them.
 * @property {(editor: import("./editor.js").Editor) => Tool[]} tools
 * @property {(document: Doc) => {width: number, height: number}} extent
 * @property {(document: Doc) => unknown[]} groundParts All that `ground` depends on.
 * @property {(document: Doc) => SVGElement} ground
 * @property {(document: Doc) => string} grid Path data.
 * @property {(document: Doc, scenario: Scenario | null | undefined) => Drawn} pieces `scenario` is the last that was sound.
 * @property {(document: Doc, path: Path, message?: string) => string} outline Path data round what a value, or its fault, is about.
 * @property {(document: Doc, spot: Spot) => string | null} placeAt
 * @property {(document: Doc, place: string) => Spot} spotOf
 * @property {(document: Doc, place: string, size?: number) => string} cell Path data for a place.
 * @property {(document: Doc) => string[]} places
 * @property {(document: Doc, place: string, east: number, south: number) => string} step
 * @property {(document: Doc) => number[]} size
 * @property {(document: Doc, size: number[], isAtWest: boolean, isAtNorth: boolean) => Doc} resized
 * @property {(document: Doc) => string[]} placed In words, each thing of the mission that has a place on the map.
 * @property {(document: Doc, axis: "east" | "north") => Doc} mirrored
 * @property {(document: Doc) => Doc} turned
 * @property {(document: Doc) => Doc} boardOf
 * @property {(document: Doc, board: Doc, edge: Edge | "instead", isTurned: boolean) => Doc} joined
 * @property {(document: Doc, list: Path, original?: Doc) => Doc | undefined} newItem
 * @property {(before: Doc, after: Doc, path: Path) => Doc} followed Changes whatever depends on a field that has changed.
 * @property {(document: Doc, path: Path) => {usual?: unknown, suggestions?: string[]}} hints
 */

/** @param {Wire["EditorKit"]} kit @returns {Promise<EditedGame>} */
export async function loadEditedGame({ ruleset, catalogue, schema }) {
  if (ruleset === "hundred-yards")
    return (await imported(import("../hundred-yards/editing/game.js"))).hexGame(catalogue);
  if (ruleset === "bloody-ground")
    return (await imported(import("../bloody-ground/editing/game.js"))).battleGame(catalogue, schema ?? {});
  throw new Error("This page is too old to edit that game.");
}
