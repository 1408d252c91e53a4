// The tools that change a battle's table.

import { button } from "../../controls.js";
import { html, svg } from "../../dom.js";
import { menu, palette } from "../../editor/choosers.js";
import { get, listOf, set, setList, tablesAt, unusedName } from "../../editor/document.js";
import { SIDES } from "../../sides.js";
import { INCH, compass, isInside } from "../geometry.js";
import { SCALE } from "../projection.js";
import { trayClass, trayParts } from "../trays.js";
import { apart, band, loop, simplified } from "./shapes.js";
import {
  areaOf,
  facingOf,
  middleOf,
  moved,
  outlineOf,
  pointOf,
  projectionOf,
  rectangle,
  sizeOf,
  unitsOf,
  within,
  zonesOf,
} from "./table.js";

/** @typedef {import("../../editor/editor.js").Editor} Editor */
/** @typedef {import("../../editor/games.js").Tool} Tool */
/** @typedef {import("../../editor/games.js").Spot} Spot */
/** @typedef {import("../../editor/document.js").Doc} Doc */
/** @typedef {import("../../editor/document.js").Path} Path */
/** @typedef {import("./table.js").Pair} Pair */
/** @typedef {{troopsFor: (document: Doc) => Troops[], cornersAt: (document: Doc, path: Path) => Pair[]}} Lookups */

/** What can be drawn: its label, its keys, and for a band its usual width. @type {[string, Doc, number?][]} */
const PIECES = [
  ["Woods", { going: "woods" }],
  ["A hill", { going: "hill" }],
  ["Rough ground", { going: "rough" }],
  ["A marsh", { going: "marsh" }],
  ["A village", { going: "village" }],
  ["A building", { going: "solid", name: "the house" }],
  ["A crag", { going: "solid" }],
  ["A ford", { going: "ford" }],
  ["A river", { going: "river" }, 2],
  ["A brook", { going: "rough", name: "the brook" }, 1.5],
  ["A road", { going: "road" }, 2],
  ["A wall", { going: "wall" }, 0.5],
  ["A hedge", { going: "wall", name: "the hedge" }, 0.5],
  ["Stakes", { going: "stakes" }, 0.5],
];
/** How near a corner has to be to be taken hold of, in inches. */
const REACH = 0.9;

/** A stroke in inches. @param {Editor} editor @param {Spot[]} stroke */
function pairsOf({ work: { document } }, stroke) {
  const projection = projectionOf(document);
  return stroke.map((spot) => projection.point(spot)).map(({ x, y }) => within([x / INCH, y / INCH], sizeOf(document)));
}

/** To half an inch. @param {Pair} pair */
const snapped = (pair) => pair.map((length) => Math.round(2 * length) / 2);

/** @param {Editor} editor @param {Spot[]} stroke */
const endsOf = (editor, stroke) => pairsOf(editor, [stroke[0], stroke[stroke.length - 1]]).map(snapped);

/** @param {Editor} editor @param {Pair[]} corners */
const wash = ({ work }, corners) =>
  corners.length > 0 && projectionOf(work.document).shape("wash", corners.map(pointOf));

/** Adds to a list, and chooses what it has added. @param {Editor} editor @param {Path} list @param {Doc[]} items */
function add(editor, list, ...items) {
  const all = [...listOf(get(editor.work.document, list)), ...items];
  editor.work.change(setList(editor.work.document, list, all));
  editor.selected = [...list, all.length - 1];
}

/** @param {Doc} document @param {unknown} stem */
export const unusedId = (document, stem) =>
  unusedName(
    String(stem)
      .toLowerCase()
      .match(/[a-z]{1,12}/)?.[0] ?? "unit",
    unitsOf(document).map(([{ id }]) => id),
  );

/** @param {Doc} document @param {string | number} side */
const nameOfSide = (document, side) => String(get(document, [side, "name"]) ?? side);

/** @param {Editor} editor @param {Lookups} lookups @returns {Tool} */
export function moveTool(editor, { cornersAt }) {
  const { work } = editor;
  /** What a drag from a place takes: a corner of what is chosen, or else the topmost thing. A zone has to be chosen first. @param {Pair} pair */
  function takenAt(pair, isTap = false) {
    const [{ document }, { selected }] = [work, editor];
    const isShape =
      selected &&
      typeof selected.at(-1) === "number" &&
      (selected[0] === "terrain" || String(selected[1]).endsWith("zones"));
    const corner = isShape ? cornersAt(document, selected).findIndex((it) => apart(it, pair) < REACH) : -1;
    if (selected && corner >= 0 && !isTap) return { path: selected, corner };
    const zones = zonesOf(document).filter(([, path]) => isTap || String(path) === String(selected));
    const things = [
      ...unitsOf(document),
      ...tablesAt(document, ["objectives"]),
      ...tablesAt(document, ["terrain"]).reverse(),
      ...zones,
    ];
    const under = things
      .map(([, path]) => path)
      .filter((path) => isInside(cornersAt(document, path).map(pointOf), pointOf(pair)));
    const chosen = under.findIndex((path) => String(path) === String(selected));
    const path = under[isTap ? (chosen + 1) % under.length : Math.max(chosen, 0)];
    return path && { path, corner: -1 };
  }
  /** @param {Spot[]} stroke */
  function dragged(stroke) {
    const [taken, [from, to], { document }] = [
      takenAt(pairsOf(editor, stroke.slice(0, 1))[0]),
      endsOf(editor, stroke),
      work,
    ];
    if (!taken || apart(from, to) === 0) return null;
    const [{ path, corner }, thing] = [taken, get(document, taken.path)];
    const corners = cornersAt(document, path);
    if (corner >= 0) {
      const keys =
        path[0] === "terrain" ? { outline: corners.with(corner, to) } : rectangle(to, corners[(corner + 2) % 4]);
      return { path, next: set(document, path, { ...thing, ...keys }) };
    }
    return {
      path,
      next: set(
        document,
        path,
        moved(thing, ([x, y]) => [x + to[0] - from[0], y + to[1] - from[1]], sizeOf(document)),
      ),
    };
  }
  /** @param {Path} path @param {number} degrees */
  function turn(path, degrees) {
    const [{ document }, thing] = [work, get(work.document, path)];
    if (path[1] === "units")
      return work.change(set(document, [...path, "facing"], compass(facingOf(thing, path) + degrees)));
    const [[east, north], angle] = [middleOf(outlineOf(thing)), (degrees * Math.PI) / 180];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    work.change(
      set(
        document,
        path,
        moved(
          thing,
          ([x, y]) => [east + (x - east) * cos + (y - north) * sin, north - (x - east) * sin + (y - north) * cos],
          sizeOf(document),
        ),
      ),
    );
  }
  return {
    name: "Move",
    hint: "Drag a unit, a piece or the table. Tap to choose what is there, and then drag its corners.",
    grabs: (spot) => Boolean(takenAt(pairsOf(editor, [spot])[0])),
    options() {
      const { selected } = editor;
      const canTurn =
        selected &&
        (selected[0] === "terrain" ? selected.length === 2 : selected[1] === "units" && selected.length === 3);
      const way = (/** @type {string} */ label, /** @type {number} */ degrees) =>
        canTurn && button(label, () => turn(selected, degrees), { "data-repeats": true });
      return html("p", { class: "row" }, way("Turn it left", -15), way("Turn it right", 15));
    },
    preview(stroke) {
      const drag = dragged(stroke);
      return drag && wash(editor, cornersAt(drag.next, drag.path));
    },
    use(stroke) {
      const drag = dragged(stroke);
      editor.selected = drag?.path ?? takenAt(pairsOf(editor, stroke.slice(0, 1))[0], true)?.path ?? null;
      if (drag) work.change(drag.next);
    },
  };
}

/** @param {Editor} editor @returns {Tool} */
export function pieceTool(editor) {
  let chosen = 0;
  /** The corners that have been tapped so far. @type {Pair[]} */
  let tapped = [];
  /** @param {Pair[]} corners */
  const shapeOf = (corners) => {
    const width = PIECES[chosen][2];
    return (width ? band(corners, width) : loop(corners)).map((corner) => within(corner, sizeOf(editor.work.document)));
  };
  const drawn = (/** @type {Spot[]} */ stroke) =>
    simplified(pairsOf(editor, stroke))
      .map(snapped)
      .filter((it, nth, all) => String(it) !== String(all[nth - 1]));
  /** @param {Pair[]} corners */
  function finish(corners) {
    tapped = [];
    if (corners.length < 2 || areaOf(shapeOf(corners)) === 0)
      throw new Error("That has no room in it. Draw it larger.");
    add(editor, ["terrain"], { ...PIECES[chosen][1], outline: shapeOf(corners) });
  }
  return {
    name: "Terrain",
    hint: "Draw round a piece, or along a river, a road or a wall. Or tap its corners, and the last one twice.",
    options: () => [
      menu(
        "Draw",
        PIECES.map(([label]) => label),
        chosen,
        (nth) => (chosen = nth),
      ),
      tapped.length > 0 &&
        html(
          "p",
          { class: "row" },
          button("Finish the piece", () => finish(tapped)),
          button("Begin again", () => ((tapped = []), editor.draw())),
        ),
    ],
    overlay: () =>
      tapped.length > 0 && [
        wash(editor, tapped),
        ...tapped.map((corner) => projectionOf(editor.work.document).circle("wash", pointOf(corner), INCH / 4)),
      ],
    preview: (stroke) => stroke.length > 1 && wash(editor, shapeOf(drawn(stroke))),
    use(stroke, reach) {
      const [corners, last, [tap]] = [drawn(stroke), tapped.at(-1), pairsOf(editor, stroke)];
      const isNear = (/** @type {Pair} */ corner) => apart(corner, tap) < Math.max(REACH / 2, (reach * SCALE) / INCH);
      if (corners.length > 1) finish(corners);
      else if (last && [last, tapped[0]].some(isNear)) finish(tapped);
      else tapped.push(corners[0]);
    },
  };
}

/** @param {Editor} editor @param {Lookups} lookups @returns {Tool} */
export function unitTool(editor, { troopsFor }) {
  const { work } = editor;
  let [side, kind] = [0, ""];
  const current = () => troopsFor(work.document).find(({ name }) => name === kind) ?? troopsFor(work.document)[0];
  /** @param {Troops} troops @returns {[string, Element]} */
  function choice(troops) {
    const [tray, reach] = [
      { id: troops.id, side: SIDES[side], strength: troops.strength, shaken: false, pose: troops.start },
      Math.max(troops.width, troops.depth) / SCALE + 12,
    ];
    const frame = { class: "map", viewBox: `${-reach / 2} ${-reach / 2} ${reach} ${reach}`, "aria-hidden": "true" };
    return [troops.name, svg("svg", frame, svg("g", { class: trayClass(tray, []) }, trayParts(troops, tray, [])))];
  }
  return {
    name: "Units",
    hint: "Choose a side and its troops, and tap where the unit starts. The period is under Forces.",
    options: () => [
      menu(
        "Side",
        SIDES.map((role) => nameOfSide(work.document, role)),
        side,
        (nth) => ((side = nth), editor.draw()),
      ),
      palette(
        "Troops",
        troopsFor(work.document).map(choice),
        current()?.name,
        (name) => ((kind = name), editor.draw()),
      ),
    ],
    preview: (stroke) => projectionOf(work.document).circle("wash", pointOf(endsOf(editor, stroke)[1]), INCH),
    use(stroke) {
      if (!current()) throw new Error("Choose a period first, under Forces.");
      add(editor, [SIDES[side], "units"], {
        id: unusedId(work.document, current().name),
        troops: current().name,
        at: endsOf(editor, stroke)[1],
      });
    },
  };
}

/** @param {Editor} editor @returns {Tool} */
export function zoneTool(editor) {
  const { work } = editor;
  let chosen = 0;
  const zones = SIDES.flatMap((side) => [
    [side, "zones"],
    [side, "skirmish-zones"],
  ]);
  const labels = () => [
    "An objective",
    ...zones.map(
      ([side, key]) => `${nameOfSide(work.document, side)}: a zone${key === "zones" ? "" : " for skirmishers"}`,
    ),
  ];
  return {
    name: "Zones and goals",
    hint: "Tap for an objective, or drag a rectangle for a zone. To change one, choose it with Move.",
    options: () => menu("Mark", labels(), chosen, (nth) => (chosen = nth)),
    preview: (stroke) => chosen > 0 && wash(editor, loop(endsOf(editor, stroke))),
    use(stroke) {
      const [from, to] = endsOf(editor, stroke);
      const names = tablesAt(work.document, ["objectives"]).map(([{ name }]) => name);
      if (chosen === 0)
        return add(editor, ["objectives"], { name: unusedName("objective ", names, "1"), at: to, points: 50 });
      if (areaOf(loop([from, to])) === 0) throw new Error("Drag from one corner of the zone to the other.");
      add(editor, zones[chosen - 1], rectangle(from, to));
    },
  };
}

/** The pieces that were last copied, about their middle. They last from one draft to the next. @type {Doc[]} */
let clipboard = [];

/** @param {import("./table.js").Move} move */
const shifted = (move) => clipboard.map((piece) => ({ ...piece, outline: outlineOf(piece).map(move) }));

/** @param {Editor} editor @returns {Tool[]} */
export function copyTools(editor) {
  const { work } = editor;
  const placed = (/** @type {Spot[]} */ stroke) => {
    const [east, north] = endsOf(editor, stroke)[1];
    return clipboard.map((piece) => moved(piece, ([x, y]) => [x + east, y + north], sizeOf(work.document)));
  };
  const reshape = (
    /** @type {string} */ label,
    /** @type {import("./table.js").Move} */ move,
    /** @type {string} */ said,
  ) => button(label, () => ((clipboard = shifted(move)), editor.canvas.say(said)), { "data-repeats": true });
  /** @type {Tool} */
  const paste = {
    name: "Paste",
    hint: "Tap where the middle of the copy should go, or drag to see it first.",
    options: () =>
      html(
        "p",
        { class: "row" },
        reshape("Turn the copy", ([x, y]) => [y, -x], "Turned by a quarter."),
        reshape("Mirror the copy", ([x, y]) => [-x, y], "Mirrored."),
      ),
    preview: (stroke) => placed(stroke).map((piece) => wash(editor, outlineOf(piece))),
    use(stroke) {
      if (clipboard.length === 0) throw new Error("Copy some terrain first.");
      add(editor, ["terrain"], ...placed(stroke));
    },
  };
  /** @type {Tool} */
  const copy = {
    name: "Copy",
    hint: "Tap a piece of terrain, or drag over several.",
    preview: (stroke) => wash(editor, loop(endsOf(editor, stroke))),
    use(stroke) {
      const ends = endsOf(editor, stroke);
      const isTaken = (/** @type {Pair[]} */ outline) =>
        isInside(outline.map(pointOf), pointOf(ends[0])) ||
        isInside(loop(ends).map(pointOf), pointOf(middleOf(outline)));
      const pieces = tablesAt(work.document, ["terrain"])
        .map(([piece]) => piece)
        .filter((piece) => isTaken(outlineOf(piece)));
      if (pieces.length === 0) throw new Error("There is no terrain there.");
      const [east, north] = snapped(middleOf(pieces.flatMap(outlineOf)));
      clipboard = pieces;
      clipboard = shifted(([x, y]) => [x - east, y - north]);
      editor.tool = paste;
      editor.canvas.say("Copied. Tap where it should go.");
    },
  };
  return [copy, paste];
}
