// The hex game's art, with no browser: where badges fall, and how roads run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stretchesOf } from "../app/hundred-yards/art/courses.js";
import { plotsOf } from "../app/hundred-yards/art/land.js";
import { layOut } from "../app/hundred-yards/art/stacks.js";
import { extentOf, nameOf, neighboursOf, placeOf } from "../app/hundred-yards/geometry.js";

const mapOf = (text) => ({
  rows: text.split("/").map((row) => [...row].map((sign) => ({ terrain: sign === "r" ? "road" : "open", level: 0 }))),
});
const FIELD = extentOf(mapOf(Array(9).fill(".........").join("/")));

/** A stack in which every unit has a front and has acted, and the top one has two more states and a marker. */
const stack = (hex, count) =>
  Array.from({ length: count }, (_, nth) => ({
    key: `${hex} ${nth}`,
    hex,
    front: { east: (nth % 3) - 1, south: hex.charCodeAt(0) % 2 ? 1 : -2 },
    condition: nth === count - 1 ? "disrupted" : "good",
    motion: nth === count - 1 ? "moving" : "halted",
    isSpent: true,
    markers: nth === count - 1 ? [{ colour: "green", net: 2, enfilade: nth % 2 === 0 }] : [],
  }));

const edgesOf = ({ x, y, width, height }) => [x - width / 2, x + width / 2, y - height / 2, y + height / 2];

function assertApart(places) {
  const badges = places.flatMap(({ piece, badges }) => badges.map((badge) => ({ ...badge, piece })));
  assert.ok(badges.length > places.length);
  for (const badge of badges) {
    const [west, east, north, south] = edgesOf(badge);
    const covered = [...badges, ...places].find((other) => {
      const [left, right, top, bottom] = edgesOf(other);
      return other !== badge && left < east && west < right && top < south && north < bottom;
    });
    assert.equal(covered?.piece.key, undefined, `${badge.piece.key}'s ${badge.look} covers something`);
  }
}

test("no badge covers another or a counter, even among stacks that touch", () => {
  const around = neighboursOf(placeOf("E5")).map(nameOf);
  for (const count of [1, 2, 3, 4, 6]) {
    for (const next of around) assertApart(layOut([...stack("E5", count), ...stack(next, 3)], null, null, FIELD).piles);
  }
  assertApart(
    layOut(
      ["E5", ...around].flatMap((hex) => stack(hex, 1)),
      null,
      null,
      FIELD,
    ).piles,
  );
});

test("a stack that is spread in a corner stays on the map", () => {
  for (const hex of ["A1", "I9"]) {
    const { spread } = layOut(stack(hex, 7), null, hex, FIELD);
    assertApart(spread);
    for (const [west, east, north, south] of spread.map(edgesOf))
      assert.ok(west >= 0 && north >= 0 && east <= FIELD.width && south <= FIELD.height, hex);
  }
});

test("a row and a column of road cross as two straight lines, and run off the map", () => {
  const map = mapOf("..r../..r../rrrrr/..r../..r..");
  const paved = plotsOf(map).filter(({ terrain, isOff }) => terrain === "road" && !isOff);
  const stretches = stretchesOf(paved, { meander: 0, wobble: 0, seed: 0, leadsTo: () => false });
  const isLevel = (points, axis) => points.every((point) => Math.abs(point[axis] - points[0][axis]) < 0.01);
  const [row, column] = ["y", "x"].map((axis) => stretches.filter(({ points }) => isLevel(points, axis)));
  assert.equal(row.length + column.length, stretches.length);
  for (const [road, along, across, length] of [
    [row, "x", "y", extentOf(map).width],
    [column, "y", "x", extentOf(map).height],
  ]) {
    const points = road.flatMap((stretch) => stretch.points);
    assert.ok(isLevel(points, across));
    assert.ok(points.some((point) => point[along] < 0) && points.some((point) => point[along] > length));
  }
});
