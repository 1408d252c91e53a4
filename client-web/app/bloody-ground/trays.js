// Draws the trays, and what lies on the table around them.

import { svg } from "../dom.js";
import { INCH, beside, cornersOf, midway, pointOf } from "./geometry.js";
import { SCALE } from "./projection.js";

/** @typedef {import("./projection.js").Projection} Projection */
/** @typedef {import("./units.js").Unit} Unit */

/** A tray facing up, about its centre, with a point for its front. @param {Troops} troops */
function blank({ width, depth }) {
  const [x, y] = [width / SCALE / 2, depth / SCALE / 2];
  return [
    svg("rect", { class: "base", x: -x, y: -y, width: 2 * x, height: 2 * y, rx: 1.5 }),
    svg("path", { class: "van", d: `M${-x} ${-y}H-6L0 ${-y - 5}L6 ${-y}H${x}v3.5H${-x}Z` }),
  ];
}

/** @param {Projection} projection @param {Pose} pose @param {import("../dom.js").Attributes} attributes @param {SVGElement[]} parts */
function placed(projection, pose, attributes, parts) {
  return svg("g", { ...attributes, transform: projection.placing(pose) }, parts);
}

/** @param {Projection} projection @param {Troops} troops @param {Pose} pose @param {import("../dom.js").Attributes} attributes */
export const outline = (projection, troops, pose, attributes) => placed(projection, pose, attributes, blank(troops));

/** @param {Projection} projection @param {Unit} unit @param {BattleBoard} board @param {boolean} isSelected */
export function tray(projection, { key, name, troops, tray, pose, isGone }, board, isSelected) {
  const room = troops.width / SCALE - 6;
  const line = (/** @type {string} */ words, /** @type {number} */ y) =>
    svg("text", { y, textLength: words.length * 6.4 > room && room, lengthAdjust: "spacingAndGlyphs" }, words);
  const signs = [
    troops.keywords.includes("general") && "★",
    troops.mounted && "♞",
    troops.missile && "◎",
    `${tray.strength}/${troops.strength}`,
    board.ordered.includes(key) && "✓",
  ];
  // Its words stay the right way up.
  const isInverted = pose.facing > 90 && pose.facing <= 270;
  const words = svg(
    "g",
    { transform: isInverted ? "rotate(180) translate(0 -3)" : null },
    line(name, 0),
    line(signs.filter(Boolean).join(" "), 11.5),
  );
  const states = {
    selected: isSelected,
    gone: isGone,
    spent: board.ordered.includes(key),
    hiding: board.in_ambush.includes(key),
  };
  const kinds = Object.entries(states).flatMap(([state, holds]) => (holds ? state : []));
  const attributes = { class: ["troops", tray.side, troops.formation, ...kinds].join(" "), "data-piece": key };
  return placed(projection, pose, attributes, [...blank(troops), words]);
}

/** Where units have come from, and where the draft would send those that have yet to go. @param {Projection} projection @param {BattleBoard} board @param {BattleFact[]} recent @param {Unit[]} units */
export function trails(projection, board, recent, units) {
  const way = (/** @type {string} */ kind, /** @type {Pose[]} */ path) =>
    projection.line(
      kind,
      path.map(({ at }) => at),
    );
  const planned = (/** @type {Plan} */ { unit, deed, path }) => {
    const troops = units.find(({ key }) => key === unit)?.troops;
    if (!troops || path.length < 2) return [];
    const isStillToRun = ["charge", "evade", "counter-charge"].includes(deed);
    return [
      way("way planned", path),
      projection.shape("trace", cornersOf(troops, path[isStillToRun ? path.length - 1 : 0])),
    ];
  };
  return [
    ...recent.flatMap((fact) => (fact.type === "moved" ? way("way past", fact.path) : [])),
    ...board.draft.flatMap(planned),
  ];
}

/** Shots, charges, states and notes. @param {Projection} projection @param {BattleBoard} board @param {Unit[]} units @param {Record<string, string>} notes */
export function markers(projection, board, units, notes) {
  const at = (/** @type {string} */ id) => units.find(({ key }) => key === id)?.pose.at;
  const between = (
    /** @type {string} */ kind,
    /** @type {Point | undefined} */ from,
    /** @type {Point | undefined} */ to,
    /** @type {string} */ words,
  ) =>
    from && to
      ? [projection.line(kind, [from, to]), projection.tag(kind === "shot" ? "green" : "red", midway(from, to), words)]
      : [];
  const volleys = [...board.volleys, ...board.draft.flatMap(({ volley }) => volley ?? [])];
  const charges = [...board.charges, ...board.draft.flatMap(({ unit, target }) => (target ? { unit, target } : []))];
  const state = (/** @type {Unit} */ { key, tray, troops, pose, isGone }) => {
    const words = isGone
      ? "last seen"
      : tray.shaken
        ? "shaken"
        : board.in_melee.includes(key)
          ? "in melee"
          : board.in_ambush.includes(key)
            ? "in ambush"
            : "";
    return words
      ? projection.tag(words === "shaken" ? "alarm" : "", beside(pose, 0, -troops.depth / 2 - 0.25 * INCH), words)
      : [];
  };
  return [
    ...volleys.flatMap(({ from, target, handful }) =>
      between("shot", from, at(target), `${handful.count}d6 ${handful.needs}+`),
    ),
    ...charges.flatMap(({ unit, target }) => between("onset", at(unit), at(target), "charge")),
    ...units.flatMap(state),
    ...Object.entries(notes).map(([place, note]) => projection.tag("note", pointOf(place), note)),
  ];
}

/** A tag with an attack's dice and losses, on its target. @param {Projection} projection @param {BattleFact} fact @param {Unit[]} units */
export function diceTag(projection, fact, units) {
  if (fact.type !== "struck") return [];
  const struck = units.filter(({ key }) => key === fact.target);
  return struck.map(({ pose }) => projection.tag("die", pose.at, `${fact.hits.dice.join(" ")} → −${fact.losses}`));
}
