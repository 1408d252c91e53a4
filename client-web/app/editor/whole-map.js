// What is done to the whole map: resizing, mirroring and turning it, and saving and joining boards.

import { button } from "../controls.js";
import { html } from "../dom.js";
import { checkbox, choice, field } from "../forms.js";
import { plainlySpelled } from "./document.js";
import { allDrafts, newDraft, readDraft } from "./drafts.js";

/** @typedef {import("./editor.js").Editor} Editor */

const EDGES = {
  east: "To the east",
  west: "To the west",
  north: "To the north",
  south: "To the south",
  instead: "In place of this map",
};

/** Changes the map, but asks first if that would cut off any of the mission. @param {Editor} editor @param {import("./document.js").Doc} next */
async function recut({ screen, game, work }, next) {
  const left = game.placed(next);
  const isLeft = (/** @type {string} */ thing) => left.includes(thing) && left.splice(left.indexOf(thing), 1);
  const lost = game.placed(work.document).filter((thing) => !isLeft(thing));
  const counted = (/** @type {string} */ thing) => {
    const { length } = lost.filter((it) => it === thing);
    return html("li", {}, length > 1 ? `${thing} (${length})` : thing);
  };
  const body = [html("p", {}, "These would lose their places:"), html("ul", {}, [...new Set(lost)].map(counted))];
  if (lost.length === 0 || (await screen.ask({ title: "Not everything fits", body, yes: "Cut the map", no: "Cancel" })))
    work.change(next);
}

/** @param {Editor} editor */
async function resize(editor) {
  const { screen, game, work } = editor;
  const now = game.size(work.document);
  let next = work.document;
  const measure = (/** @type {(typeof game.measures)[number]} */ { label, min, max }, /** @type {number} */ nth) =>
    field(label, { name: `size-${nth}`, type: "number", min, max, value: Math.round(now[nth]) });
  const ends = [
    choice("Add or cut at the", "across", { east: "east", west: "west" }),
    choice("and at the", "down", { south: "south", north: "north" }),
  ];
  const isAgreed = await screen.ask({
    title: "Resize the map",
    body: [html("div", { class: "pairs" }, game.measures.map(measure), ends)],
    yes: "Resize",
    no: "Cancel",
    confirm({ across, down, ...size }) {
      const lengths = [size["size-0"], size["size-1"]].map(Number);
      next = game.resized(work.document, lengths, across === "west", down === "north");
    },
  });
  if (isAgreed) await recut(editor, next);
}

/** @param {Editor} editor */
function saveBoard({ screen, game, work, canvas }) {
  return screen.ask({
    title: "Save the map as a board",
    body: [
      html("p", {}, "A board is the ground alone. You can join it to any of your maps."),
      field("Its name", { name: "title", maxlength: 60 }),
    ],
    yes: "Save",
    no: "Cancel",
    async confirm({ title }) {
      /** @type {Wire["EditedFile"]} */
      const { source } = await screen.call("edit", { body: { source: "", document: game.boardOf(work.document) } });
      await newDraft({ title, source, board_of: work.kit.ruleset });
      canvas.say(`The board ${title} is saved.`);
    },
  });
}

/** @param {Editor} editor */
async function joinBoard(editor) {
  const { screen, game, work } = editor;
  let next = work.document;
  const { ruleset, schema } = work.kit;
  const boards = (await screen.wait(allDrafts())).filter(({ content }) => content.board_of === ruleset);
  /** @type {Wire["ScenarioSummary"][]} */
  const shipped = await screen.call("scenarios");
  const titles = Object.fromEntries([
    ...boards.map(({ id, content }) => [`board ${id}`, content.title]),
    ...shipped.filter((it) => it.ruleset === ruleset).map(({ id, title }) => [`scenario ${id}`, `The map of ${title}`]),
  ]);
  const isAgreed = await screen.ask({
    title: "Join a board",
    body: [
      choice("Board", "board", titles),
      choice("Where", "edge", EDGES),
      checkbox("Turned half way round", { name: "turned" }),
    ],
    yes: "Join",
    no: "Cancel",
    async confirm({ board, edge, turned }) {
      const [kind, id] = board.split(" ");
      /** @type {{source: string}} */
      const { source } =
        kind === "board" ? (await readDraft(id)).content : await screen.call(`scenarios/${id}?spoilers=true`);
      /** @type {Wire["EditedFile"]} */
      const { document } = await screen.call("edit", { body: { source } });
      const where = /** @type {import("./games.js").Edge} */ (edge);
      next = game.joined(work.document, plainlySpelled(schema ?? {}, document), where, Boolean(turned));
    },
  });
  if (isAgreed) await recut(editor, next);
}

/** @param {Editor} editor */
export function wholeMap(editor) {
  const { game, work } = editor;
  return html(
    "p",
    { class: "row" },
    button("Resize", () => resize(editor)),
    button("Mirror east to west", () => work.change(game.mirrored(work.document, "east"))),
    button("Mirror north to south", () => work.change(game.mirrored(work.document, "north"))),
    button("Turn", () => work.change(game.turned(work.document))),
    button("Save as a board", () => saveBoard(editor)),
    button("Join a board", () => joinBoard(editor)),
  );
}
