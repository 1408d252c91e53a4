// The hex game, as the editor needs it. A file is drawn from what it says, so that one with faults still shows.

import { get, isTable, listOf, tablesAt } from "../../editor/document.js";
import { SIDES } from "../../sides.js";
import { emplacements } from "../art/works.js";
import { counters } from "../counters.js";
import { centreOf, extentOf, hexAt, nameOf, outline, placeOf } from "../geometry.js";
import { ground } from "../ground.js";
import { freshPiece } from "../pieces.js";
import { zones } from "../print.js";
import { listOfForces, looksAxis } from "../sheet.js";
import { followed, typeNamed } from "./follow.js";
import { moveTool, typesFor, unitTool, unusedId, unusedPlatoon, zoneTool } from "./force-tools.js";
import { copyTools, hexsideTool, levelTool, readCell, terrainTool } from "./ground-tools.js";
import { hexesNamedIn, hexesOf } from "./hexes.js";
import { HEXSIDES, areNeighbours, drawingOf, hexOf, knotOf, linesOf, rowsOf, sizeOf } from "./land.js";
import { joined, mirrored, placed, platoonsOf, resized, turned, unitsOf, worksOf } from "./reshape.js";

/** @typedef {import("../../editor/document.js").Doc} Doc */
/** @typedef {import("../../editor/document.js").Path} Path */
/**
 * @typedef {object} Catalogue
 * @property {{terrain: Wire["Terrain"], name: string, symbol: string}[]} terrain
 * @property {{nation?: string, counter: Counter}[]} types
 */

/** @param {Doc} document @param {string[]} hexes */
const onTheMap = (document, hexes) => hexes.filter((hex) => hexOf(knotOf(hex), sizeOf(document)));

/** Only its size. @param {Doc} document */
const shapeOf = (document) => /** @type {any} */ ({ rows: rowsOf(document) });

/** @param {Doc} document @param {Catalogue} catalogue @returns {Wire["Map"]} */
function mapOf(document, { terrain: kinds }) {
  const terrains = new Map(kinds.map(({ symbol, terrain }) => [symbol.toUpperCase(), terrain]));
  const cell = (/** @type {string} */ text) => ({
    terrain: terrains.get(readCell(text).symbol.toUpperCase()) ?? "open",
    level: readCell(text).level,
  });
  const steps = (/** @type {string} */ key) =>
    linesOf(document, key)
      .flatMap((line) => line.slice(1).map((hex, nth) => [line[nth], hex]))
      .filter((step) => onTheMap(document, step).length === 2 && areNeighbours(step[0], step[1]));
  return {
    rows: rowsOf(document).map((cells) => cells.map(cell)),
    walls: steps("walls"),
    hedgerows: steps("hedgerows"),
    tree_lines: steps("tree-lines"),
    roads: steps("roads"),
    foxholes: onTheMap(document, linesOf(document, "foxholes").flat()),
  };
}

/** @param {Doc} document @returns {import("../art/goals.js").Goals} */
function goalsOf(document) {
  const at = (/** @type {Path} */ ...path) => onTheMap(document, hexesOf(get(document, ["victory", ...path])));
  const groups = tablesAt(document, ["victory", "objectives"]).map(([group]) => ({
    hexes: onTheMap(document, hexesOf(group.any ?? group.bridge)),
    all: !group.any,
  }));
  const points = get(document, ["victory", "points"]);
  return {
    kind: get(document, ["victory", "kind"]),
    objectives: [...at("objectives"), ...at("exits"), ...at("in-sight-of")],
    groups: groups.filter(({ hexes }) => hexes.length > 0),
    area: at("area"),
    prizes: onTheMap(document, hexesOf(Object.keys(isTable(points) ? points : {}))).map((hex) => ({
      hex,
      points: { attacker: 1, defender: 1 },
    })),
  };
}

/** A unit's type. @param {Doc} document @param {Catalogue} catalogue @param {Path} unit */
const typeOf = (document, catalogue, unit) =>
  typeNamed(typesFor(document, catalogue, unit[0]), get(document, [...unit, "type"]));

/** @param {Doc} document @param {Catalogue} catalogue @param {Scenario | null | undefined} scenario */
function pieces(document, catalogue, scenario) {
  const sheet = scenario?.sheet.ruleset === "hundred-yards" ? scenario.sheet : undefined;
  const known = sheet && listOfForces(sheet);
  const isAxis = (/** @type {unknown} */ side) =>
    sheet ? looksAxis(sheet, /** @type {Side} */ (side)) : side === "defender";
  const standing = unitsOf(document).flatMap(([unit, path]) => {
    const [id, [at]] = [String(unit.id ?? "?").toUpperCase(), onTheMap(document, hexesOf(unit.at))];
    const counter = at && (known?.get(id)?.counter ?? typeOf(document, catalogue, path) ?? catalogue.types[0].counter);
    return counter ? { ...freshPiece({ ...counter, id, at, aboard: null }, isAxis(path[0])), key: String(path) } : [];
  });
  const force = (/** @type {Side} */ side) => {
    const platoons = platoonsOf(document).filter(([, path]) => path[0] === side);
    return [side, { axis: isAxis(side), platoons: platoons.map(([{ zone }]) => ({ zone: hexesOf(zone) })) }];
  };
  const fixed = worksOf(document).flatMap(([{ type, at }]) =>
    onTheMap(document, hexesOf(at)).map((hex) => ({ kind: type, hex })),
  );
  const blank = { rows: rowsOf(document).map((cells) => cells.map(() => ({}))) };
  return [
    zones(/** @type {any} */ ({ sheet: { map: blank, forces: Object.fromEntries(SIDES.map(force)) } })),
    emplacements(fixed),
    ...counters(standing, null, null, extentOf(shapeOf(document))),
  ];
}

/** The hexes of the drawing that a fault is about: those of its symbol, or the rows of its length. @param {Doc} document @param {string} message */
function hexesMisdrawn(document, message) {
  const [, symbol, length] = /^(?:"(.+?)" |this row has (\d+))/.exec(message) ?? [];
  const drawn = drawingOf(document).slice(-rowsOf(document).length);
  return rowsOf(document).flatMap((cells, row) =>
    cells.flatMap((cell, column) =>
      cell === symbol || drawn[row]?.length === Number(length) ? nameOf({ column, row }) : [],
    ),
  );
}

/** The hexes that a value is about. A fault's own words name those of a list. @param {Doc} document @param {Path} path @param {string} [message] */
function hexesAt(document, path, message = "") {
  const unit = path[3] === "units" && path.length > 4 && get(document, path.slice(0, 5));
  if (unit) return hexesOf(unit.at);
  if (String(path) === "map,hexes") return hexesMisdrawn(document, message);
  if (message.includes("neighbouring") && HEXSIDES.includes(String(path[1])))
    return linesOf(document, String(path[1]))
      .filter((line) => line.length !== 2 || !areNeighbours(line[0], line[1]))
      .flat();
  const [value, key] = [get(document, path), path.findLast((step) => typeof step === "string")];
  const isOfHexes =
    /^(zone|at|area|exits|in-sight-of|objectives|any|bridge|walls|hedgerows|tree-lines|roads|foxholes)$/.test(
      String(key),
    );
  const thing = path[1] === "works" ? get(document, path.slice(0, 3)) : value;
  const own = isTable(thing)
    ? hexesOf(thing.zone ?? thing.at ?? thing.any ?? thing.bridge)
    : !isOfHexes
      ? []
      : path[0] === "map"
        ? hexesNamedIn(value)
        : hexesOf(value);
  const named = hexesNamedIn(message.replace(/such as.*|runs from.*/, ""));
  const both = own.length > 0 ? named.filter((hex) => own.includes(hex)) : named;
  return both.length > 0 ? both : own;
}

/** @param {any} catalogue As the server gives it. @returns {import("../../editor/games.js").EditedGame} */
export const hexGame = (catalogue) => ({
  forces: [...SIDES, "types"],
  measures: [
    { label: "Columns", min: 2, max: 104 },
    { label: "Rows", min: 2, max: 200 },
  ],
  tools: (editor) => [
    moveTool(editor),
    terrainTool(editor, catalogue),
    levelTool(editor),
    hexsideTool(editor),
    unitTool(editor, catalogue),
    zoneTool(editor),
    ...copyTools(editor),
  ],
  extent: (document) => extentOf(shapeOf(document)),
  groundParts: (document) => [document.map, goalsOf(document)],
  ground: (document) => ground({ map: mapOf(document, catalogue), victory: goalsOf(document) }),
  grid: (document) =>
    rowsOf(document)
      .flatMap((cells, row) => cells.map((_, column) => outline({ column, row })))
      .join(""),
  pieces: (document, scenario) => pieces(document, catalogue, scenario),
  outline: (document, path, message) =>
    onTheMap(document, hexesAt(document, path, message))
      .map((hex) => outline(hex, 2))
      .join(""),
  placeAt: (document, spot) => hexAt(shapeOf(document), spot),
  spotOf: (_, hex) => centreOf(hex),
  cell: (_, hex) => outline(hex),
  places: (document) => rowsOf(document).flatMap((cells, row) => cells.map((_, column) => nameOf({ column, row }))),
  step(document, hex, east, south) {
    const [column, row] = [placeOf(hex).column + east, placeOf(hex).row + south];
    return rowsOf(document)[row]?.[column] ? nameOf({ column, row }) : hex;
  },
  size: sizeOf,
  resized,
  placed,
  mirrored,
  turned,
  joined,
  boardOf: ({ map }) => ({ map }),
  newItem(document, list, original) {
    const renamed = (/** @type {Doc} */ next, /** @type {Doc} */ unit) => ({
      ...unit,
      id: unusedId(next, String(unit.id ?? "U").replace(/\d+$/, "")),
    });
    if (list.at(-1) === "units")
      return renamed(document, original ?? { id: "SQ", type: typesFor(document, catalogue, list[0])[0].name });
    if (list.at(-1) === "mortars") return renamed(document, original ?? { id: "M", type: "81 mm" });
    if (list.at(-1) === "works")
      return (
        original ?? {
          type: "mines",
          count: 2,
          zone: listOf(platoonsOf(document).find(([, path]) => path[0] === list[0])?.[0].zone),
        }
      );
    if (list.at(-1) !== "platoons") return original;
    /** Each copy is named with those before it in the file. @type {Doc[]} */
    const units = [];
    const soFar = () => ({
      ...document,
      [list[0]]: { ...document[list[0]], platoons: [...listOf(get(document, list)), { units }] },
    });
    const originals = original ? listOf(original.units).filter(isTable) : [{ id: "LT", type: "Leader" }];
    for (const unit of originals) units.push(renamed(soFar(), unit));
    const copyOf = (/** @type {unknown} */ id) => units[originals.findIndex((unit) => unit.id === id)]?.id;
    const zone = original ? original.zone : listOf(get(document, list))[0]?.zone;
    return {
      ...original,
      name: unusedPlatoon(document),
      zone,
      leader: original?.leader && copyOf(original.leader),
      units: units.map((unit) => ({ ...unit, aboard: unit.aboard && copyOf(unit.aboard) })),
    };
  },
  followed: (before, after, path) => followed(before, after, catalogue, path),
  hints(document, path) {
    const key = path.at(-1);
    if (key === "type" && (path.includes("units") || path[0] === "types"))
      return { suggestions: typesFor(document, catalogue, path[0]).map(({ name }) => name) };
    const type = path[3] === "units" && path.length === 6 ? typeOf(document, catalogue, path.slice(0, 5)) : undefined;
    const { small_arms: arms, anti_tank: gun, assault, cohesion, armour } = type ?? {};
    const values = {
      sav: arms?.value,
      "sav-range": arms?.range,
      atv: gun?.value,
      range: gun?.range,
      assault,
      cohesion,
      ...armour,
    };
    return { usual: get(values, [String(key)]) ?? undefined };
  },
});
