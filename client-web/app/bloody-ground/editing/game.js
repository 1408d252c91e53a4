// The game of battles, as the editor needs it. A file is drawn from what it says, so that one with faults still shows.

import { svg } from "../../dom.js";
import { get, isTable, listOf, set, tablesAt } from "../../editor/document.js";
import { SIDES } from "../../sides.js";
import { GOINGS } from "../art/terrain.js";
import { INCH, clamp, cornersOf } from "../geometry.js";
import { deployment, ground } from "../ground.js";
import { trayClass, trayParts } from "../trays.js";
import { loop } from "./shapes.js";
import {
  areaOf,
  facingOf,
  joined,
  middleOf,
  mirrored,
  outlineOf,
  pairOf,
  placed,
  pointOf,
  projectionOf,
  rectangle,
  resized,
  sizeOf,
  turned,
  unitsOf,
  within,
} from "./table.js";
import { copyTools, moveTool, pieceTool, unitTool, unusedId, zoneTool } from "./tools.js";

/** @typedef {import("../../editor/document.js").Doc} Doc */
/** @typedef {import("../../editor/document.js").Path} Path */
/** @typedef {import("./table.js").Pair} Pair */

/** The key that says how near an objective a unit has to be. */
const HOLD_WITHIN = ["tables", "victory", "hold-within"];

/** @param {string} place Such as `12, 4.5`. */
const pairAt = (place) => pairOf(place.split(", "));

/** @param {Pair} middle @param {number} side */
const square = ([x, y], side) =>
  loop([
    [x - side / 2, y - side / 2],
    [x + side / 2, y + side / 2],
  ]);

/** @param {Doc} document @param {Pair[]} corners */
const pathOf = (document, corners) =>
  corners.length > 0 ? `${projectionOf(document).through(corners.map(pointOf))}Z` : "";

/** How unlike two kinds of troops are. A larger tray might not fit where the first stands. @param {Troops} was @param {Troops} other */
const unlikeness = (was, other) =>
  8 * Number(was.mounted !== other.mounted) +
  4 * Number(!was.missile !== !other.missile) +
  2 * Number(other.width > was.width || other.depth > was.depth) +
  Number(was.formation !== other.formation) +
  Math.abs(was.points - other.points) / 1000;

/** The table with no army on it. @param {Doc} document @param {number} ring Round each objective, in inches. */
function sheetOf(document, ring) {
  const point = (/** @type {Pair} */ pair) => pointOf(within(pair, sizeOf(document)));
  const piece = (/** @type {Doc} */ { name, going }, /** @type {Pair[]} */ corners) => {
    const kind = String(going).toLowerCase();
    return {
      name: String(name ?? (kind === "woods" ? "the wood" : `the ${kind}`)),
      going: Object.hasOwn(GOINGS, kind) ? kind : "rough",
      outline: corners.map(point),
    };
  };
  const corners = (/** @type {Doc} */ it) =>
    outlineOf(it)
      .map((pair) => within(pair, sizeOf(document)))
      .filter((pair, nth, all) => String(pair) !== String(all.at(nth - 1)));
  const army = (/** @type {Side} */ side) => {
    const zones = (/** @type {string} */ key) =>
      tablesAt(document, [side, key])
        .slice(0, 16)
        .map(([{ from, to }]) => rectangle(pairOf(from), pairOf(to)))
        .map(({ from, to }) => ({ from: point(from), to: point(to) }));
    return [side, { zones: zones("zones"), skirmish_zones: zones("skirmish-zones"), units: [] }];
  };
  return /** @type {BattleSheet} */ ({
    table: pointOf(sizeOf(document)),
    terrain: tablesAt(document, ["terrain"])
      .slice(0, 140)
      .flatMap(([it]) => (areaOf(corners(it)) > 0 ? piece(it, corners(it)) : [])),
    objectives: tablesAt(document, ["objectives"]).map(([{ name, at, points }]) => ({
      name: String(name ?? ""),
      at: point(pairOf(at)),
      points,
      within: ring * INCH,
    })),
    armies: Object.fromEntries(SIDES.map(army)),
  });
}

/** @param {any} catalogue Each period's troops. @param {import("../../editor/document.js").Schema} schema @returns {import("../../editor/games.js").EditedGame} */
export function battleGame(catalogue, schema) {
  const ring = get(
    schema,
    HOLD_WITHIN.flatMap((key) => ["properties", key]),
  );
  /** @param {Doc} document */
  function ringOf(document) {
    const own = get(document, HOLD_WITHIN);
    return clamp(typeof own === "number" ? own : ring.default, ring.minimum, ring.maximum);
  }

  /** @type {Troops} */
  const plain = Object.values(catalogue)[0][0];

  /** @param {Doc} document @returns {Troops[]} */
  function troopsFor({ period, troops }) {
    /** @type {Troops[]} */
    const listed = get(catalogue, [String(period).toLowerCase()]) ?? [];
    const own = Object.entries(isTable(troops) ? troops : {}).filter(([name]) =>
      listed.every((it) => it.name !== name),
    );
    return [
      ...listed,
      ...own.map(([name, values]) => ({ ...plain, name, mounted: values?.mounted === true, keywords: [] })),
    ];
  }

  /** @param {Doc} document @param {Doc} unit */
  const kindOf = (document, unit) =>
    troopsFor(document).find(({ name }) => name.toLowerCase() === String(unit?.troops).toLowerCase());

  /** A unit's tray, as its kind and its own values have it. @param {Doc} document @param {Doc} unit @returns {Troops} */
  function troopsOf(document, unit) {
    const [kind, tray] = [
      kindOf(document, unit) ?? plain,
      unit.tray ?? get(document, ["troops", String(unit.troops), "tray"]),
    ];
    const { x: width, y: depth } = tray
      ? pointOf(pairOf(tray).map((length) => Math.min(Math.max(length, 1), 8)))
      : { x: kind.width, y: kind.depth };
    return { ...kind, width, depth, name: String(unit.name ?? unit.troops ?? "?"), id: String(unit.id) };
  }

  /** @param {Doc} unit @param {Path} path */
  const poseOf = (unit, path) => ({ at: pointOf(pairOf(unit.at)), facing: facingOf(unit, path) });

  /** The corners of the piece, zone, unit or objective that a value is part of. @param {Doc} document @param {Path} path @returns {Pair[]} */
  function cornersAt(document, path) {
    const item = path.slice(0, path.findIndex((step) => typeof step === "number") + 1);
    const thing = item.length > 0 && get(document, item);
    if (!isTable(thing)) return [];
    if (item[1] === "units")
      return cornersOf(troopsOf(document, thing), poseOf(thing, item)).map(({ x, y }) => [x / INCH, y / INCH]);
    if (item[0] === "terrain") return outlineOf(thing);
    return item[0] === "objectives" ? square(pairOf(thing.at), 1.5) : loop([pairOf(thing.from), pairOf(thing.to)]);
  }

  return {
    forces: [...SIDES, "period", "troops", "armies"],
    measures: ["Inches wide", "Inches deep"].map((label) => ({ label, min: 12, max: 120 })),
    tools: (editor) => [
      moveTool(editor, { troopsFor, cornersAt }),
      pieceTool(editor),
      unitTool(editor, { troopsFor, cornersAt }),
      zoneTool(editor),
      ...copyTools(editor),
    ],
    extent: (document) => ({ width: projectionOf(document).width, height: projectionOf(document).height }),
    groundParts: (document) => [document.table, document.terrain, document.objectives, ringOf(document)],
    ground: (document) => ground(sheetOf(document, ringOf(document))),
    grid(document) {
      const [width, depth] = sizeOf(document);
      const lines = (/** @type {number} */ length, /** @type {(at: number) => Pair[]} */ line) =>
        Array.from({ length: length / 6 + 1 }, (_, nth) => pathOf(document, line(6 * nth)));
      return [
        ...lines(width, (x) => [
          [x, 0],
          [x, depth],
        ]),
        ...lines(depth, (y) => [
          [0, y],
          [width, y],
        ]),
      ].join("");
    },
    pieces(document, scenario) {
      const [projection, sheet] = [projectionOf(document), sheetOf(document, ringOf(document))];
      const tray = (/** @type {[Doc, Path]} */ [unit, path]) => {
        const side = /** @type {Side} */ (path[0]);
        const known =
          scenario?.sheet.ruleset === "bloody-ground" &&
          scenario.sheet.armies[side].units.find(({ id }) => id === String(unit.id).toLowerCase());
        const troops = known || troopsOf(document, unit);
        const standing = {
          id: troops.id,
          side,
          strength: troops.strength,
          leader: troops.leader,
          shaken: false,
          pose: poseOf(unit, path),
        };
        const looks = {
          class: trayClass(standing, []),
          "data-piece": String(path),
          transform: projection.placing(standing.pose),
        };
        return svg("g", looks, trayParts(troops, standing, []));
      };
      return [
        ...SIDES.flatMap((side) => deployment(projection, side, sheet)),
        ...unitsOf(document).slice(0, 100).map(tray),
      ];
    },
    outline(document, path) {
      const things = String(path.at(-1)).endsWith("zones") ? tablesAt(document, path).map(([, it]) => it) : [path];
      return things.map((it) => pathOf(document, cornersAt(document, it))).join("");
    },
    placeAt(document, spot) {
      const { x, y } = projectionOf(document).point(spot);
      return within(
        [x, y].map((length) => Math.round((2 * length) / INCH) / 2),
        sizeOf(document),
      ).join(", ");
    },
    spotOf: (document, place) => projectionOf(document).spot(pointOf(pairAt(place))),
    cell: (document, place, side = 1) => pathOf(document, square(pairAt(place), side)),
    places(document) {
      const [xs, ys] = sizeOf(document).map((length) =>
        Array.from({ length: Math.round(length) }, (_, nth) => nth + 0.5),
      );
      return ys.flatMap((y) => xs.map((x) => `${x}, ${y}`));
    },
    step: (document, place, east, south) =>
      within([pairAt(place)[0] + east, pairAt(place)[1] - south], sizeOf(document)).join(", "),
    size: sizeOf,
    resized,
    placed,
    mirrored,
    turned,
    joined,
    boardOf: ({ table, terrain }) => ({ table, terrain }),
    newItem(document, list, original) {
      const middle = sizeOf(document).map((length) => Math.round(length / 2));
      if (list.at(-1) === "terrain") return original ?? { going: "woods", outline: square(middle, 6) };
      if (list.at(-1) === "objectives") return original ?? { name: "the objective", at: middle, points: 50 };
      if (list.at(-1) !== "units")
        return original ?? rectangle(middle, within([middle[0] + 6, middle[1] + 4], sizeOf(document)));
      const [zone] = listOf(get(document, [list[0], "zones"]));
      const unit = original ?? {
        troops: troopsFor(document)[0]?.name,
        at: zone ? middleOf([pairOf(zone.from), pairOf(zone.to)]) : middle,
      };
      return { ...unit, id: unusedId(document, unit.troops) };
    },
    // Each unit of another period gives way to the troops that are most like it.
    followed(before, after, path) {
      /** @type {Troops[]} */
      const listed = (String(path) === "period" && get(catalogue, [String(after.period)])) || [];
      return unitsOf(after).reduce((next, [unit, at]) => {
        const was = listed.length > 0 && !kindOf(after, unit) && kindOf(before, unit);
        const like = was && listed.toSorted((one, other) => unlikeness(was, one) - unlikeness(was, other))[0];
        return like ? set(next, [...at, "troops"], like.name) : next;
      }, after);
    },
    hints(document, path) {
      if (path[1] !== "units" || path.length !== 4) return {};
      if (path[3] === "troops") return { suggestions: troopsFor(document).map(({ name }) => name) };
      const { strength, fight, save, nerve, points, rate, width, depth } =
        kindOf(document, get(document, path.slice(0, 3))) ?? {};
      const lengths = rate && width && depth ? { rate: rate / INCH, tray: [width / INCH, depth / INCH] } : {};
      return { usual: get({ strength, fight, save, nerve, points, ...lengths }, [path[3]]) };
    },
  };
}
