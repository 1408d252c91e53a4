// The editor's changes to a whole map, with no browser. The server says what each file then makes.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import * as battles from "../app/bloody-ground/editing/table.js";
import { get, set } from "../app/editor/document.js";
import { pathOfFault } from "../app/editor/faults.js";
import { loadEditedGame } from "../app/editor/games.js";
import { tomlOf } from "../app/editor/toml.js";
import { hexesOf, spansOf } from "../app/hundred-yards/editing/hexes.js";
import { laid, moved, painted, patchOf, rowsOf, sizeOf } from "../app/hundred-yards/editing/land.js";
import * as hexes from "../app/hundred-yards/editing/reshape.js";
import { nameOf } from "../app/hundred-yards/geometry.js";
import { startServer } from "./server.js";

/** `blanks` has each game's kit, with its `game` and its blank file's `document`. */
let server, shipped, blanks;
async function api(route, body) {
  const answer = await fetch(`${server.url}/api/v1/${route}`, body && { method: "POST", body: JSON.stringify(body) });
  return answer.ok ? answer.json() : assert.fail(await answer.text());
}
before(async () => {
  server = await startServer();
  const open = async ({ id }) => api("edit", { source: (await api(`scenarios/${id}?spoilers=true`)).source });
  shipped = await Promise.all((await api("scenarios")).map(open));
  const blank = async (kit) => ({
    ...kit,
    ...(await api("edit", { source: kit.blank })),
    game: await loadEditedGame(kit),
  });
  blanks = await Promise.all((await api("edit")).map(blank));
});
after(() => server.stop());

/** What no turn or mirror changes: the ground under each unit and goal, and the number of walls. */
function likeness({ sheet }) {
  if (sheet.ruleset === "bloody-ground")
    return sheet.terrain.map(({ going, outline }) => [
      going,
      Math.round(battles.areaOf(outline.map(({ x, y }) => [x, y]))),
    ]);
  const cells = new Map(
    sheet.map.rows.flatMap((row, down) => row.map((cell, column) => [nameOf({ column, row: down }), cell])),
  );
  const platoons = Object.values(sheet.forces).flatMap((force) => force.platoons);
  const under = (places) => places.map((hex) => JSON.stringify(cells.get(hex))).sort();
  const { walls, hedgerows = [], roads = [], foxholes } = sheet.map;
  const lists = [
    sheet.victory.objectives,
    foxholes,
    ...[walls, hedgerows, roads].map((it) => it.flat()),
    ...platoons.map(({ zone }) => zone),
  ];
  return [...lists.map(under), platoons.flatMap(({ units }) => units.map(({ at }) => cells.get(at)))];
}

test("every scenario is the same one mirrored, turned or enlarged", async () => {
  for (const { source, document, scenario } of shipped) {
    const game = scenario.ruleset === "hundred-yards" ? { ...hexes, sizeOf } : battles;
    const larger = game.sizeOf(document).map((length) => length + 4);
    const changed = [
      game.mirrored(document, "east"),
      game.mirrored(document, "north"),
      game.turned(document),
      game.resized(document, larger, true, true),
    ];
    for (const [way, next] of changed.entries()) {
      const after = await api("edit", { source, document: next });
      // Ground that is added puts an exit, or a reserve's way on, off the edge.
      const faults = after.faults.filter(({ message }) => !/\bedge\b/.test(message));
      assert.deepEqual(faults, [], `${scenario.id}, way ${way}`);
      if (after.scenario) assert.deepEqual(likeness(after.scenario), likeness(scenario), `${scenario.id}, way ${way}`);
    }
  }
});

test("a seeded run of random edits always gives a file that reads back alike", async () => {
  let seed = 7;
  const any = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (items) => items[any(items.length)];
  for (const first of shipped) {
    let { source, document } = first;
    const isOnHexes = "map" in document;
    const game = isOnHexes ? { ...hexes, sizeOf } : battles;
    const hex = () => nameOf({ column: any(sizeOf(document)[0]), row: any(sizeOf(document)[1]) });
    const edits = [
      () => game.mirrored(document, pick(["east", "north"])),
      () => game.turned(document),
      () => {
        const size = [12 + any(12), 12 + any(6)];
        const isInPairs = !isOnHexes || (size[0] - sizeOf(document)[0]) % 2 === 0;
        return game.resized(document, size, any(2) > 0 && isInPairs, any(2) > 0);
      },
      () => game.joined(document, first.document, pick(["north", "east", "south", "west", "instead"]), any(2) > 0),
      () => set(document, ["briefing"], pick(['"""', "a\\b\n\n# c", " ü "])),
      () => set(document, pick(game.unitsOf(document))?.[1] ?? ["handicap"], undefined),
      () =>
        isOnHexes
          ? painted(document, [hex(), hex()], () => pick(["W1", "+1", "^", "-"]))
          : set(document, ["turns"], any(9)),
      () =>
        isOnHexes
          ? laid(document, sizeOf(document), [patchOf(document), moved(patchOf(document), ([x, y]) => [x + 3, y + 1])])
          : document,
    ];
    for (let nth = 0; nth < 12; nth++) {
      const wanted = pick(edits)();
      ({ source, document } = await api("edit", { source, document: wanted }));
      assert.deepEqual(document, wanted, first.scenario.id);
      assert.equal((await api("edit", { source, document })).source, source);
    }
  }
});

test("hexes are written as few rectangles, and a drawing is read however it is labelled", () => {
  assert.deepEqual(spansOf(hexesOf(["b9:a1", "c4", "C 5", "AA3"])), ["A1-B9", "C4-C5", "AA3"]);
  for (const drawing of ["+1 W\n. ^\n", "  a b\n 1 +1 W\n\n 2 . ^"])
    assert.deepEqual(rowsOf({ map: { hexes: drawing } }), [
      ["+1", "W"],
      [".", "^"],
    ]);
});

test("a hex map that is mirrored or turned twice has no more rows, and is cut only where it is asked to be", () => {
  const [{ document: blank }] = blanks;
  for (const document of [blank, ...shipped.map((it) => it.document).filter((it) => it.map)])
    for (const flip of [(it) => hexes.mirrored(it, "north"), hexes.turned]) {
      const twice = flip(flip(document));
      assert.deepEqual([sizeOf(twice), hexes.placed(twice)], [sizeOf(document), hexes.placed(document)], document.id);
    }
  assert.deepEqual(hexes.mirrored(hexes.mirrored(blank, "north"), "north"), blank);
  assert.deepEqual(hexes.resized(blank, [16, 9], true, false).victory.objectives, ["L5"]);
  assert.throws(() => hexes.resized(blank, [15, 9], true, false), /in pairs.*14 or 16/);
});

test("Resize offers the sizes that the server takes", async () => {
  for (const { game, source, document } of blanks)
    for (const [axis, { min, max }] of game.measures.entries())
      for (const length of [min, max, max + 1]) {
        const next = game.resized(document, game.size(document).with(axis, length), false, false);
        const { faults } = await api("edit", { source, document: next });
        const isRefused = faults.some(({ path }) => ["map,hexes", "table"].includes(String(path)));
        assert.equal(isRefused, length > max, `${document.ruleset}, ${length}: ${faults[0]?.message}`);
      }
});

test("a fault leads to its own field, and is outlined where it has a place", async () => {
  const unit = "defender.platoons.0.units.0";
  for (const [nth, old, text, field, outlines] of [
    [0, 'title = "Untitled"', "", "title", 0],
    [0, '"German squad"', '"Uhlans"', `${unit}.type`, 1],
    [0, 'at = "J5"', 'at = "E5"', `${unit}.at`, 1],
    [0, /\[(\{ id = "SQ2".*) \}\]/, "$1, cohesion = 99 }", `${unit}.cohesion`, 1],
    [0, '"A1-B9"', '"A1-H9"', "defender.platoons.0.zone", 1],
    [0, '"Germans"', '"Germans"\nworks = [{ at = "J4" }]', "defender.works.0.type", 1],
    [0, '["J5"]', '["J5", "Z5"]', "victory.objectives.1", 0],
    [0, 'objectives = ["J5"]', 'kind = "engage"', "defender.loss-limit", 0],
    [0, " 3 .  .", " 3 .  ?", "map.hexes", 1],
    [0, " 3 .  .", " 3 .", "map.hexes", 14],
    [0, "[victory]", 'walls = ["A1-A2", "C3-F5"]\n[victory]', "map.walls", 2],
    [1, '"Fyrd"', '"fyrd x"', "defender.units.0.troops", 1],
    [1, "[36, 6]", "[36, 24]", "defender.zones", 1],
  ]) {
    const { blank, schema, game } = blanks[nth];
    const { document, faults } = await api("edit", { source: blank.replace(old, text) });
    const path = pathOfFault(schema, document, faults[0]);
    const outline = game.outline(document, path, faults[0].message);
    assert.deepEqual([path.join("."), outline.split("M").length - 1], [field, outlines], faults[0].message);
  }
});

test("what depends on a nation, a period or a kind changes with it", async () => {
  const [unit, kind] = [
    ["defender", "platoons", 0, "units", 0],
    ["victory", "kind"],
  ];
  for (const [nth, changes, path, wanted] of [
    [
      0,
      [
        [[...unit, "type"], "Volksgrenadiers"],
        [["defender", "nation"], "British"],
      ],
      [...unit, "type"],
      "British squad",
    ],
    [
      0,
      [
        [[...unit, "cohesion"], 5],
        [[...unit, "kind"], "tank"],
      ],
      [...unit, "type"],
      "Pz IV",
    ],
    [
      0,
      [
        [[...unit, "kind"], "tank"],
        [[...unit, "type"], "German MG"],
      ],
      [...unit, "kind"],
      "machine-gun",
    ],
    [0, [[kind, "clear"]], ["victory"], { win: 40, kind: "clear", area: ["J5"] }],
    [
      0,
      [
        [kind, "clear"],
        [kind, "meet"],
      ],
      ["victory"],
      { kind: "meet", minutes: 40, objectives: ["J5"] },
    ],
    [1, [[["period"], "roses"]], ["attacker", "units", 0, "troops"], "Billmen"],
  ]) {
    const { game, source, document: first } = blanks[nth];
    const document = changes.reduce((before, [at, value]) => game.followed(before, set(before, at, value), at), first);
    assert.deepEqual([get(document, path), (await api("edit", { source, document })).faults], [wanted, []]);
  }
});

test("a file that is written with no server reads back alike", async () => {
  const odd = set(blanks[0].document, ["a b", '"'], ['"""\n\\\r\n"', { é: [] }, 1.5]);
  for (const document of [odd, ...shipped.map((it) => it.document)])
    assert.deepEqual((await api("edit", { source: tomlOf(document) })).document, document);
});
