// The editor's changes to a whole map, with no browser. The server says what each file then makes.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import * as battles from "../app/bloody-ground/editing/table.js";
import { set } from "../app/editor/document.js";
import { hexesOf, spansOf } from "../app/hundred-yards/editing/hexes.js";
import { laid, moved, painted, patchOf, rowsOf, sizeOf } from "../app/hundred-yards/editing/land.js";
import * as hexes from "../app/hundred-yards/editing/reshape.js";
import { nameOf } from "../app/hundred-yards/geometry.js";
import { startServer } from "./server.js";

let server, shipped;
async function api(route, body) {
  const answer = await fetch(`${server.url}/api/v1/${route}`, body && { method: "POST", body: JSON.stringify(body) });
  return answer.ok ? answer.json() : assert.fail(await answer.text());
}
before(async () => {
  server = await startServer();
  const open = async ({ id }) => api("edit", { source: (await api(`scenarios/${id}?spoilers=true`)).source });
  shipped = await Promise.all((await api("scenarios")).map(open));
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
      () => game.resized(document, [12 + any(12), 12 + any(6)], any(2) > 0, any(2) > 0),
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
