// The tools that change a hex map's ground.

import { button } from "../../controls.js";
import { html, svg } from "../../dom.js";
import { menu, palette } from "../../editor/choosers.js";
import { centreOf, hexside, midway, nameOf, neighboursOf, outline, placeOf } from "../geometry.js";
import { hexSwatch } from "../legend.js";
import { capitalised } from "../sheet.js";
import { rectangle } from "./hexes.js";
import {
  HEXSIDES,
  areNeighbours,
  hexOf,
  knotOf,
  laid,
  linesOf,
  moved,
  painted,
  patchOf,
  sizeOf,
  stretchesOf,
  withLines,
} from "./land.js";

/** @typedef {import("../../editor/editor.js").Editor} Editor */
/** @typedef {import("../../editor/games.js").Tool} Tool */
/** @typedef {import("../../editor/games.js").Spot} Spot */
/** @typedef {import("./game.js").Catalogue} Catalogue */

/** A stroke draws on a hexside when it passes so near to its middle. */
const NEAR = 11;

/** The hexes that a stroke passes through, in order. @param {Editor} editor @param {Spot[]} stroke */
export const hexesUnder = ({ game, work }, stroke) =>
  stroke.flatMap((spot) => game.placeAt(work.document, spot) ?? []).filter((hex, nth, all) => hex !== all[nth - 1]);

/** The rectangle from a stroke's start to its end. @param {Editor} editor @param {Spot[]} stroke */
export function rectangleUnder(editor, stroke) {
  const hexes = hexesUnder(editor, stroke);
  return hexes.length > 0 ? rectangle(hexes[0], hexes[hexes.length - 1]) : [];
}

/** @param {string[]} hexes */
export const wash = (hexes, look = "") =>
  svg("path", { class: `wash ${look}`, d: hexes.map((hex) => outline(hex)).join("") });

/** @param {string} cell */
export const readCell = (cell) => ({
  symbol: cell[0] === "^" ? "." : cell[0],
  level: Number(/\d/.exec(cell[1])?.[0] ?? (cell[0] === "^" ? 1 : 0)),
});

/** @param {string} symbol @param {number} level */
const writeCell = (symbol, level) =>
  symbol === "." && level > 0 ? `^${level > 1 ? level : ""}` : `${symbol}${level || ""}`;

/** A brush's hexes, and the menu for its size. @param {Editor} editor */
function brush(editor) {
  let size = 0;
  return {
    menu: () => menu("Brush", ["One hex", "Seven hexes", "A rectangle"], size, (nth) => (size = nth)),
    isThin: () => size === 0,
    /** @param {Spot[]} stroke */
    under(stroke) {
      if (size !== 1) return (size === 0 ? hexesUnder : rectangleUnder)(editor, stroke);
      const around = hexesUnder(editor, stroke).flatMap((hex) => [placeOf(hex), ...neighboursOf(placeOf(hex))]);
      const [columns, rows] = sizeOf(editor.work.document);
      return around.filter(({ column, row }) => column >= 0 && row >= 0 && column < columns && row < rows).map(nameOf);
    },
  };
}

/** A hand clips the corners of hexes on its way, and each would be a spur. @param {string[]} hexes */
function straightened(hexes) {
  /** @type {string[]} */
  const way = [];
  for (const hex of hexes) {
    while (way.length > 1 && (way.at(-2) === hex || areNeighbours(way[way.length - 2], hex))) way.pop();
    if (way.at(-1) !== hex) way.push(hex);
  }
  return way;
}

/** A road crosses a river by a bridge, and runs through any other terrain without replacing it. @param {import("../../editor/document.js").Doc} document @param {string[]} hexes */
function withRoad(document, hexes) {
  /** @type {Record<string, string>} */
  const paved = { ".": "r", r: "r", "~": "=", "=": "=" };
  const next = painted(document, hexes, (cell) =>
    paved[readCell(cell).symbol] ? writeCell(paved[readCell(cell).symbol], readCell(cell).level) : cell,
  );
  const cells = new Map(patchOf(next, new Set(hexes)).cells.map(([knot, cell]) => [String(knot), cell]));
  const isUnpaved = (/** @type {string | undefined} */ hex) =>
    hex && !paved[cells.get(String(knotOf(hex)))?.[0] ?? "r"];
  const through = hexes.map((hex, nth) => ([hexes[nth - 1], hex, hexes[nth + 1]].some(isUnpaved) ? hex : null));
  return withLines(next, "roads", [...linesOf(next, "roads"), ...stretchesOf("roads", through)]);
}

/** @param {Editor} editor @param {Catalogue} catalogue @returns {Tool} */
export function terrainTool(editor, { terrain: kinds }) {
  const [{ work }, bristles] = [editor, brush(editor)];
  let kind = kinds.find(({ terrain }) => terrain === "light-woods") ?? kinds[0];
  /** Each is drawn once. A clone is a slot, which `fill` leaves as it is. @type {[string, Element][]} */
  const swatches = kinds.map(({ name, terrain }) => [
    capitalised(name),
    /** @type {Element} */ (hexSwatch({ terrain }).cloneNode(true)),
  ]);
  const choose = (/** @type {string} */ chosen) => {
    kind = kinds.find(({ name }) => capitalised(name) === chosen) ?? kind;
    editor.draw();
  };
  return {
    name: "Terrain",
    hint: "Tap or drag to paint. A road bridges a river, and runs through woods and towns. Open ground rubs out.",
    options: () => [palette("Terrain", swatches, capitalised(kind.name), choose), bristles.menu()],
    preview: (stroke) => wash(bristles.under(stroke), kind.terrain),
    use(stroke) {
      const isAWay = bristles.isThin() && ["road", "river", "railway", "path"].includes(kind.terrain);
      const hexes = isAWay ? straightened(bristles.under(stroke)) : bristles.under(stroke);
      if (kind.terrain === "road" && isAWay && hexes.length > 1) return work.change(withRoad(work.document, hexes));
      const symbolOver = (/** @type {string} */ cell) =>
        kind.terrain === "river" && "r=".includes(cell[0]) && hexes.length > 1 ? "=" : kind.symbol;
      const next = painted(work.document, hexes, (cell) => writeCell(symbolOver(cell), readCell(cell).level));
      const cut = (/** @type {string[]} */ road) =>
        stretchesOf(
          "roads",
          road.map((hex) => (hexes.includes(hex) ? null : hex)),
        );
      work.change(kind.terrain === "open" ? withLines(next, "roads", linesOf(next, "roads").flatMap(cut)) : next);
    },
  };
}

/** @param {Editor} editor @returns {Tool} */
export function levelTool(editor) {
  const [{ work }, bristles] = [editor, brush(editor)];
  let level = 1;
  return {
    name: "Level",
    hint: "Tap or drag to raise or lower the ground. Its terrain stays.",
    options: () =>
      html(
        "div",
        { class: "pairs" },
        menu("Height", [..."0123456789"], level, (nth) => (level = nth)),
        bristles.menu(),
      ),
    preview: (stroke) => wash(bristles.under(stroke), "hill"),
    use: (stroke) =>
      work.change(painted(work.document, bristles.under(stroke), (cell) => writeCell(readCell(cell).symbol, level))),
  };
}

/** @param {Editor} editor @returns {Tool} */
export function hexsideTool(editor) {
  const { game, work } = editor;
  let chosen = 0;
  const idOf = (/** @type {string[]} */ hexes) => hexes.toSorted().join();
  /** @param {Spot[]} stroke */
  function sidesUnder(stroke) {
    const near = stroke.flatMap((spot) => {
      const hex = game.placeAt(work.document, spot);
      const away = (/** @type {string} */ next) => {
        const { x, y } = midway(centreOf(hex ?? next), centreOf(next));
        return Math.hypot(x - spot.x, y - spot.y);
      };
      const around = hex
        ? neighboursOf(placeOf(hex)).flatMap(
            ({ column, row }) => hexOf([column, 2 * row + (column & 1)], sizeOf(work.document)) ?? [],
          )
        : [];
      const [next] = around.sort((one, other) => away(one) - away(other));
      return hex && (stroke.length === 1 || away(next) < NEAR) ? [[hex, next]] : [];
    });
    return [...new Map(near.map((side) => [idOf(side), side])).values()];
  }
  return {
    name: "Walls",
    hint: "Tap a hex's side, or drag along several. Begin on one that is there to rub out.",
    options: () => menu("Draw", ["A wall", "A hedgerow", "A tree line"], chosen, (nth) => (chosen = nth)),
    preview: (stroke) =>
      svg("path", {
        class: "drawn",
        d: sidesUnder(stroke)
          .map(([one, other]) => hexside(one, other))
          .join(""),
      }),
    use(stroke) {
      const [sides, key] = [sidesUnder(stroke), HEXSIDES[chosen]];
      const ids = sides.map(idOf);
      const isRubbing = linesOf(work.document, key).some((side) => idOf(side) === ids[0]);
      const redraw = (/** @type {import("../../editor/document.js").Doc} */ next, /** @type {string} */ each) =>
        withLines(next, each, [
          ...linesOf(next, each).filter((side) => !ids.includes(idOf(side))),
          ...(each === key && !isRubbing ? sides : []),
        ]);
      work.change(HEXSIDES.reduce(redraw, work.document));
    },
  };
}

/** What was last copied, about its middle. It lasts from one draft to the next. @type {import("./land.js").Patch | null} */
let clipboard = null;

/** @param {Editor} editor @returns {Tool[]} */
export function copyTools(editor) {
  const { work } = editor;
  /** @param {Spot[]} stroke */
  const placed = (stroke) => {
    const hex = hexesUnder(editor, stroke).at(-1);
    const [east, south] = hex ? knotOf(hex) : [];
    return clipboard && hex ? moved(clipboard, ([x, y]) => [x + Number(east), y + Number(south)]) : null;
  };
  const reshape = (
    /** @type {string} */ label,
    /** @type {import("./land.js").Move} */ move,
    /** @type {string} */ said,
  ) => button(label, () => ((clipboard &&= moved(clipboard, move)), editor.canvas.say(said)), { "data-repeats": true });
  /** @type {Tool} */
  const paste = {
    name: "Paste",
    hint: "Tap where the middle of the copy should go, or drag to see it first.",
    options: () =>
      html(
        "p",
        { class: "row" },
        reshape("Turn the copy", ([x, y]) => [(x - y) / 2, (3 * x + y) / 2], "Turned by a sixth."),
        reshape("Mirror the copy", ([x, y]) => [-x, y], "Mirrored."),
      ),
    preview: (stroke) =>
      wash(placed(stroke)?.cells.flatMap(([knot]) => hexOf(knot, sizeOf(work.document)) ?? []) ?? []),
    use(stroke) {
      const patch = placed(stroke);
      if (!clipboard) throw new Error("Copy some ground first.");
      if (patch) work.change(laid(work.document, sizeOf(work.document), [patchOf(work.document), patch]));
    },
  };
  /** @type {Tool} */
  const copy = {
    name: "Copy",
    hint: "Drag over the ground to copy, with its walls, roads and foxholes.",
    preview: (stroke) => wash(rectangleUnder(editor, stroke)),
    use(stroke) {
      const hexes = rectangleUnder(editor, stroke);
      if (hexes.length === 0) return;
      const [first, last] = [hexes[0], hexes[hexes.length - 1]].map(placeOf);
      const [east, south] = knotOf(
        nameOf({ column: (first.column + last.column) >> 1, row: (first.row + last.row) >> 1 }),
      );
      clipboard = moved(patchOf(work.document, new Set(hexes)), ([x, y]) => [x - east, y - south]);
      editor.tool = paste;
      editor.canvas.say(`Copied ${hexes.length} hexes. Tap where they should go.`);
    },
  };
  return [copy, paste];
}
