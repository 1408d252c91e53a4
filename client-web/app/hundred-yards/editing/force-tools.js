// The tools that put a mission on a hex map: its units, zones, works and goals.

import { html, svg } from "../../dom.js";
import { menu, palette } from "../../editor/choosers.js";
import { get, isTable, listOf, set, setList, unusedName } from "../../editor/document.js";
import { SIDES } from "../../sides.js";
import { counterIcon } from "../counters.js";
import { through } from "../geometry.js";
import { freshPiece } from "../pieces.js";
import { capitalised } from "../sheet.js";
import { hexesUnder, rectangleUnder, wash } from "./ground-tools.js";
import { hexesOf } from "./hexes.js";
import { platoonsOf, unitsOf, withHexes, worksOf } from "./reshape.js";

/** @typedef {import("../../editor/editor.js").Editor} Editor */
/** @typedef {import("../../editor/games.js").Tool} Tool */
/** @typedef {import("../../editor/document.js").Doc} Doc */
/** @typedef {import("../../editor/document.js").Path} Path */
/** @typedef {import("./game.js").Catalogue} Catalogue */

/** How the id of a new unit begins, by its kind. @type {Record<string, string>} */
const STEMS = {
  squad: "SQ",
  section: "SC",
  "machine-gun": "MG",
  leader: "LT",
  team: "AT",
  flamethrower: "FT",
  gun: "GN",
  bunker: "PB",
  tank: "TK",
  halftrack: "HT",
  truck: "TR",
};
/** Each goal's label and the kind of mission that it belongs to. @type {Record<string, [string, string | undefined]>} */
const GOALS = {
  objectives: ["Objectives", undefined],
  exits: ["Exits", "break-through"],
  area: ["An area to clear", "clear"],
  "in-sight-of": ["Hexes whose view is to be cleared", "clear"],
};

/** @param {Doc} document @param {string | number} side */
export const nameOfSide = (document, side) =>
  String(get(document, [side, "name"]) ?? get(document, [side, "nation"]) ?? capitalised(String(side)));

/** @param {Doc} document @param {string} stem */
export const unusedId = (document, stem) =>
  unusedName(
    stem,
    [
      ...unitsOf(document).map(([unit]) => unit),
      ...SIDES.flatMap((side) => listOf(get(document, [side, "mortars"]))),
    ].map((it) => it?.id),
    "1",
  );

/** @param {Doc} document */
export const unusedPlatoon = (document) =>
  unusedName(
    "Platoon ",
    platoonsOf(document).map(([{ name }]) => name),
    "1",
  );

/** The types that a file can name, with those of a side's own nation first. @param {Doc} document @param {Catalogue} catalogue @param {string | number} side */
export function typesFor(document, { types }, side) {
  const nations = [side, ...SIDES].map((each) => String(get(document, [each, "nation"])).toLowerCase());
  const of = (/** @type {string | undefined} */ wanted) =>
    types.filter(({ nation }) => nation?.toLowerCase() === wanted).map(({ counter }) => counter);
  const own = Object.entries(isTable(document.types) ? document.types : {}).map(([name, values]) => ({
    ...of(undefined)[0],
    kind: values?.kind ?? "tank",
    name,
  }));
  const all = [...of(nations[0]), ...of(undefined), ...of(nations[1]), ...of(nations[2]), ...own];
  return all.filter(({ name }, nth) => all.findIndex((other) => other.name === name) === nth);
}

/** The units that start in a hex. @param {Doc} document @param {string | undefined} hex */
const unitsIn = (document, hex) =>
  unitsOf(document)
    .filter(([unit]) => hex && hexesOf(unit.at)[0] === hex)
    .map(([, path]) => path);

/** @param {Editor} editor @returns {Tool} */
export function moveTool(editor) {
  const { work } = editor;
  return {
    name: "Move",
    hint: "Drag a unit, or the map. Tap a unit to choose it, and again for the next in its hex.",
    grabs: (spot) => unitsIn(work.document, hexesUnder(editor, [spot])[0]).length > 0,
    preview(stroke) {
      const hexes = hexesUnder(editor, stroke);
      return (
        hexes.length > 0 && [
          wash(hexes.slice(-1)),
          svg("path", { class: "drawn", d: through([hexes[0], hexes[hexes.length - 1]]) }),
        ]
      );
    },
    use(stroke) {
      const hexes = hexesUnder(editor, stroke);
      const [stack, to] = [unitsIn(work.document, hexes[0]), hexes.at(-1)];
      const chosen = stack.findIndex((path) => String(path) === String(editor.selected));
      if (to === hexes[0] || stack.length === 0) return editor.select(stack[(chosen + 1) % stack.length] ?? null);
      editor.selected = stack[Math.max(chosen, 0)];
      work.change(set(work.document, [...editor.selected, "at"], to));
    },
  };
}

/** @param {Editor} editor @param {Catalogue} catalogue @returns {Tool} */
export function unitTool(editor, catalogue) {
  const { work } = editor;
  let [chosen, type] = ["", ""];
  /** Each platoon, and a new one for each side. @returns {[string, Path][]} */
  const platoons = () =>
    SIDES.flatMap((side) => {
      const all = listOf(get(work.document, [side, "platoons"]));
      return [...all, { name: "a new platoon" }].map(
        (platoon, nth) =>
          /** @type {[string, Path]} */ ([
            `${nameOfSide(work.document, side)}: ${platoon?.name}`,
            [side, "platoons", nth],
          ]),
      );
    });
  const current = () => {
    const nth = Math.max(
      platoons().findIndex(([, path]) => String(path) === chosen),
      0,
    );
    const types = typesFor(work.document, catalogue, platoons()[nth][1][0]);
    return { nth, path: platoons()[nth][1], types, counter: types.find(({ name }) => name === type) ?? types[0] };
  };
  return {
    name: "Units",
    hint: "Choose a platoon and a type, and tap where the unit starts.",
    options() {
      const { nth, path, types, counter } = current();
      const icon = (/** @type {Counter} */ it) => counterIcon({ ...freshPiece(it, path[0] === "defender"), label: "" });
      return [
        menu(
          "Platoon",
          platoons().map(([label]) => label),
          nth,
          (next) => ((chosen = String(platoons()[next][1])), editor.draw()),
        ),
        palette(
          "Types",
          types.map((it) => [it.name, icon(it)]),
          counter.name,
          (name) => ((type = name), editor.draw()),
        ),
      ];
    },
    preview: (stroke) => wash(hexesUnder(editor, stroke).slice(-1)),
    use(stroke) {
      const [at, { path, counter }, { document }] = [hexesUnder(editor, stroke).at(-1), current(), work];
      if (!at) return;
      const platoon = get(document, path) ?? { name: unusedPlatoon(document) };
      const units = [
        ...listOf(platoon.units),
        { id: unusedId(document, counter.dummy ? "DU" : (STEMS[counter.kind] ?? "U")), type: counter.name, at },
      ];
      editor.selected = [...path, "units", units.length - 1];
      work.change(set(document, path, { ...platoon, units }));
    },
  };
}

/** Drawing a goal makes the mission of its kind, and drops the goals of any other. @param {Doc} document @param {string} goal */
function withMissionFor(document, goal) {
  const [[, kind], { kind: before, ...victory }] = [GOALS[goal], isTable(document.victory) ? document.victory : {}];
  if (before === kind || (!kind && ["take-ground", "meet"].includes(before))) return document;
  for (const key of [...Object.keys(GOALS), "needed", "steps", "minutes"]) delete victory[key];
  return {
    ...document,
    victory: { win: 40, ...(kind && { kind }), ...victory, ...(goal === "exits" && { steps: 2 }) },
  };
}

/** @param {Editor} editor @returns {Tool} */
export function zoneTool(editor) {
  const { work } = editor;
  let chosen = "";
  /** @returns {[string, Path][]} */
  function targets() {
    const { document } = work;
    /** @type {(label: string, path: Path) => [string, Path]} */
    const target = (label, path) => [label, path];
    return [
      ...platoonsOf(document).map(([{ name }, path]) =>
        target(`${nameOfSide(document, path[0])}: the zone of ${name}`, [...path, "zone"]),
      ),
      ...Object.entries(GOALS).map(([key, [label]]) => target(label, ["victory", key])),
      target("Foxholes", ["map", "foxholes"]),
      ...worksOf(document).map(([work, path]) =>
        target(`${nameOfSide(document, path[0])}: ${work.type}`, [...path, "at" in work ? "at" : "zone"]),
      ),
    ];
  }
  const current = () =>
    Math.max(
      targets().findIndex(([, path]) => String(path) === chosen),
      0,
    );
  return {
    name: "Zones and goals",
    hint: "Drag a rectangle, or tap one hex. Begin inside what is marked to take hexes out.",
    options: () =>
      html(
        "div",
        {},
        menu(
          "Mark",
          targets().map(([label]) => label),
          current(),
          (nth) => ((chosen = String(targets()[nth][1])), editor.draw()),
        ),
      ),
    overlay: () => wash(hexesOf(get(work.document, targets()[current()][1])), "marked"),
    preview: (stroke) => wash(rectangleUnder(editor, stroke)),
    use(stroke) {
      const [path, drawn] = [targets()[current()][1], rectangleUnder(editor, stroke)];
      if (drawn.length === 0) return;
      const document = path[0] === "victory" ? withMissionFor(work.document, String(path[1])) : work.document;
      const before = hexesOf(get(document, path));
      const isRubbing = before.includes(hexesUnder(editor, stroke)[0]);
      const hexes = isRubbing ? before.filter((hex) => !drawn.includes(hex)) : [...new Set([...before, ...drawn])];
      const groups = listOf(get(document, path)).filter(isTable);
      work.change(
        groups.length > 0 ? setList(document, path, [...hexes, ...groups]) : withHexes(document, path, hexes),
      );
    },
  };
}
