// Draws what is on the table besides counters: bursts, wrecks, last-seen marks, notes, and what has just happened.

import { svg } from "../dom.js";
import { signed } from "./sheet.js";
import { WEAPONS, tag, widthOf } from "./counters.js";
import { at, centreOf, outline, through } from "./geometry.js";

/** @param {string} look @param {string} text @param {string} hex @param {number} south */
const tagOn = (look, text, hex, south) => tag(look, text, centreOf(hex).x, centreOf(hex).y + south);

/** What lies under the counters. @param {Board} board */
export function remains({ bursts, wrecks, last_seen: marks, turn, draft }) {
  const cross = (/** @type {string} */ hex) => `M${at(centreOf(hex))}m-13-10l26 26m0-26l-26 26`;
  const mark = (/** @type {Wire["LastSeen"]} */ { contact, turn: then }) =>
    svg(
      "g",
      { opacity: Math.max(0.9 - 0.2 * (turn - then), 0.35) },
      tagOn("last-seen", `${contact.unit ?? "?"}, turn ${then}`, contact.hex, 0),
    );
  const planned = draft.flatMap(({ plan }) => (plan.type === "act" ? [plan.action] : []));
  return [
    ...bursts.map(({ hex, smoke, primary }) =>
      svg("path", { class: smoke ? "smoke" : primary ? "burst primary" : "burst", d: outline(hex, 3) }),
    ),
    ...draft.map(
      ({ plan }) => plan.type === "mission" && svg("path", { class: "burst planned", d: outline(plan.hex, 3) }),
    ),
    ...wrecks.flatMap(({ hex, unit }) => [
      svg("path", { class: "wreck", d: cross(hex) }),
      tagOn("plain", unit, hex, 22),
    ]),
    ...marks.map(mark),
    ...planned.map(({ from, path }) => svg("path", { class: "way planned", d: through([from, ...path]) })),
    ...planned.flatMap(({ shots = [] }) =>
      shots.map(({ from, hex, colour }) => svg("path", { class: `shot ${colour}`, d: through([from, hex]) })),
    ),
  ];
}

/** The moves and shots among some facts. @param {Fact[]} facts */
export function trails(facts) {
  return facts.map((fact) => {
    if (fact.type === "moved") return svg("path", { class: "way past", d: through([fact.path[0], ...fact.path]) });
    const marker = fact.type === "fired" && fact.marker;
    return marker && marker.from
      ? svg("path", { class: `shot ${marker.colour}`, d: through([marker.from, marker.hex]) })
      : null;
  });
}

/** The marker, its die, and their total with what that had to beat. @param {Wire["FireRoll"]} roll @param {number} x @param {number} y */
function dieAgainstMarker({ colour, net, die, leader, against }, x, y) {
  const total = `${leader ? `${signed(leader)} ` : ""}= ${String(die + net + leader).replace("-", "−")}${against == null ? "" : ` v ${against}`}`;
  const marker = `${WEAPONS[colour]} ${signed(net)}`;
  const beside = (/** @type {string} */ text) => 9 + widthOf(text) / 2;
  return svg(
    "g",
    { class: "roll" },
    tag(colour, marker, x - beside(marker), y),
    tag("die", String(die), x, y),
    tag("plain", total, x + beside(total), y),
  );
}

/** What lies over the counters. @param {Board} board @param {Fact[]} facts @param {Record<string, string>} notes */
export function labels({ bursts }, facts, notes) {
  /** @type {Map<string, number>} */
  const taken = new Map();
  const nextLine = (/** @type {string} */ hex) => 26 + 14 * (taken.set(hex, (taken.get(hex) ?? 0) + 1).get(hex) ?? 0);
  const under = (/** @type {string} */ look, /** @type {string} */ text, /** @type {string} */ hex) =>
    tagOn(look, text, hex, nextLine(hex));
  const dice = (/** @type {Fact} */ fact) =>
    fact.type === "resolved"
      ? [
          ...fact.rolls.map((roll) =>
            dieAgainstMarker(roll, centreOf(fact.hex).x, centreOf(fact.hex).y + nextLine(fact.hex)),
          ),
          under(
            fact.effect === "none" ? "plain" : "alarm",
            fact.effect === "none" ? "no effect" : fact.effect,
            fact.hex,
          ),
        ]
      : [];
  return [
    ...bursts.map(({ hex, smoke, net }) =>
      smoke ? under("plain", "smoke", hex) : under("red", `M ${signed(net)}`, hex),
    ),
    ...facts.flatMap(dice),
    ...Object.entries(notes).map(([hex, note]) => under("note", note, hex)),
  ];
}
