// The empty table: its turf, its terrain, its scale and its objectives.

import { svg } from "../dom.js";
import { givenOf } from "./army.js";
import { Labels, boxOf } from "./art/labels.js";
import { emsOf, shortened } from "./art/lettering.js";
import { around, between, layer, line, loop, moved, oval, polygon, stamped, star, times } from "./art/pen.js";
import { Plot } from "./art/plot.js";
import { GOINGS, lookOf, terrain } from "./art/terrain.js";
import { ford } from "./art/water.js";
import { INCH } from "./geometry.js";
import { Projection, SCALE } from "./projection.js";

/** @typedef {import("./art/pen.js").Spot} Spot */

/** Faint patches and blades of grass, which mean nothing to the rules. @param {Plot} table */
function turf(table) {
  table.coarseness = Math.max(1, Math.sqrt(table.width * table.height) / 900);
  const patch = (/** @type {import("./art/plot.js").Site} */ site) => {
    const radius = Math.min(site.room, table.any(45, 110) * table.coarseness);
    const reach = times(11, () => radius * table.any(0.4, 1));
    return loop(reach.map((length, nth) => around(site, length, nth / 11)));
  };
  return [
    ...layer("level-0", [polygon(table.corners)]),
    ...["lush", "dry", "lush", "dry"].flatMap((kind) => layer(`turf-${kind}`, table.scatter(140, 20).map(patch))),
    ...layer("turf-blades", stamped(table.scatter(40, 6, 0.5), "l-1.2-2m2.6 2v-3m1.4 3l1.2-2")),
  ];
}

/** A line every six inches, and a border that is chequered by the inch. @param {Projection} projection @param {Plot} table */
function scale(projection, { origin, width, height }) {
  const [across, up] = [projection.table.x, projection.table.y].map(Projection.ticks);
  const [south, inch] = [moved(origin, 0, height), INCH / SCALE];
  const grid = [
    ...across.map((x) => line([moved(origin, x / SCALE, 0), moved(south, x / SCALE, 0)])),
    ...up.map((y) => line([moved(south, 0, -y / SCALE), moved(south, width, -y / SCALE)])),
  ];
  const border = (/** @type {number} */ out) =>
    polygon([
      moved(origin, -out, -out),
      moved(origin, width + out, -out),
      moved(south, width + out, out),
      moved(south, -out, out),
    ]);
  const rules = [
    ...[-height - 2, 2].map((down) => line([moved(south, 0, down), moved(south, width, down)])),
    ...[-2, width + 2].map((right) => line([moved(south, right, 0), moved(south, right, -height)])),
  ];
  const figure = (/** @type {Point} */ at, /** @type {number} */ length) =>
    projection.words("names inches", at, String(length / INCH));
  return [
    ...layer("scale-grid", grid),
    ...layer("scale-band", [border(2)]),
    svg("path", { class: "scale-inches", d: rules.join(""), "stroke-dasharray": inch }),
    ...layer("scale-rule", [border(0), border(4)]),
    ...across.map((x) => figure({ x, y: -11 * SCALE }, x)),
    ...up.map((y) => figure({ x: -11 * SCALE, y }, y)),
  ];
}

/** A place's name over a word about it, unless other names leave no room. @param {Labels} labels @param {Spot} spot @param {string} name @param {string} remark */
function caption(labels, spot, name, remark) {
  const words = shortened(name, 18);
  const spots = [0, -44, 22, 44].map((down) => moved(spot, 0, down));
  const box = labels.place(spots, Math.max(11 * emsOf(words), 6 * remark.length), 21);
  if (!box) return [];
  return [
    svg("text", { class: "names place-name", x: box.x, y: box.y }, words),
    svg("text", { class: "names place-remark", x: box.x, y: box.y + 9 }, remark.toUpperCase()),
  ];
}

/** Within a piece, or below one that its name would hide. @param {Plot} plot @param {import("./art/terrain.js").Look} look */
function namePlace({ heart }, { going }) {
  const isSmall = heart.room < (going === "solid" ? 35 : 16);
  return isSmall ? moved(heart, 0, heart.room + 14) : heart;
}

/** An objective's star, and the ring within which it is held. @param {Spot} spot @param {number} radius */
export const objective = (spot, radius) => [
  ...layer("prize-ring", [oval(spot, radius)]),
  ...layer("prize-disc", [oval(spot, 9.5)]),
  ...layer("prize-star", [star(spot, 7.5)]),
];

/** @param {BattleSheet} sheet */
export function ground(sheet) {
  const projection = new Projection(sheet);
  const plotOf = (/** @type {Point[]} */ outline) => new Plot(outline.map((corner) => projection.spot(corner)));
  const table = plotOf(Projection.corners({ from: { x: 0, y: 0 }, to: sheet.table }));
  const pieces = sheet.terrain.map((feature) => ({ ...feature, look: lookOf(feature), plot: plotOf(feature.outline) }));
  const streams = pieces.filter(({ look }) => ["shallows", "depths"].includes(look.name)).map(({ plot }) => plot);
  const prizes = sheet.objectives.map((each) => ({
    ...each,
    at: projection.spot(each.at),
    radius: each.within / SCALE,
  }));
  for (const side of pieces.flatMap(({ plot }) => plot.sides))
    side.isOpen = table.roomAt(between(side.from, side.to, 0.5)) < 1;
  const starts = Object.values(sheet.armies).flatMap((army) =>
    givenOf(army).map((unit) => boxOf(projection, unit, unit.start)),
  );
  const labels = new Labels(projection, [...starts, ...prizes.map(({ at }) => ({ ...at, width: 20, height: 20 }))]);
  return svg(
    "g",
    { class: "battlefield" },
    svg("rect", { class: "margin", width: projection.width, height: projection.height }),
    turf(table),
    prizes.flatMap(({ name, at, radius }) => (/\bford\b/i.test(name) ? ford(at, radius, streams) : [])),
    terrain(pieces),
    scale(projection, table),
    prizes.flatMap(({ at, radius }) => objective(at, radius)),
    prizes.flatMap(({ name, at, points }) => caption(labels, moved(at, 0, 22), name, `${points} points`)),
    pieces.flatMap(({ name, look, plot }) => caption(labels, namePlace(plot, look), name, GOINGS[look.going])),
  );
}

/** Where a side may deploy, and more faintly where only its skirmishers may. @param {Projection} projection @param {Side} side @param {BattleSheet} sheet */
export function deployment(projection, side, { armies }) {
  const { zones, skirmish_zones: forward = [] } = armies[side];
  const screen = forward.length > 0 ? [svg("g", { class: "skirmish-zones" }, zonesOf(projection, side, forward))] : [];
  return [...screen, zonesOf(projection, side, zones)];
}

/** With one outline round them all. @param {Projection} projection @param {Side} side @param {Wire["Area"][]} zones */
function zonesOf(projection, side, zones) {
  const cuts = (/** @type {"x" | "y"} */ axis) =>
    [...new Set(zones.flatMap(({ from, to }) => [from[axis], to[axis]]))].sort((one, other) => one - other);
  const [xs, ys] = [cuts("x"), cuts("y")];
  const isIn = (/** @type {number} */ x, /** @type {number} */ y) =>
    zones.some(({ from, to }) => from.x <= x && x < to.x && from.y <= y && y < to.y);
  const borders = xs.flatMap((x, column) =>
    ys.flatMap((y, row) => [
      ...(isIn(x, y) === isIn(x - 1, y)
        ? []
        : [
            projection.through([
              { x, y },
              { x, y: ys[row + 1] },
            ]),
          ]),
      ...(isIn(x, y) === isIn(x, y - 1)
        ? []
        : [
            projection.through([
              { x, y },
              { x: xs[column + 1], y },
            ]),
          ]),
    ]),
  );
  const areas = zones.map((zone) => `${projection.through(Projection.corners(zone))}Z`);
  return svg(
    "g",
    { class: `deployment ${side}` },
    layer("deployment-area", areas),
    layer("deployment-border", borders),
  );
}
