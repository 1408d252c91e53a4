// What the things on the map mean, and how to get around it.

import { html } from "../dom.js";

const MEANINGS = {
  "1·2·6": "A counter's fire, assault, and cohesion or armour.",
  "Round corners": "An enemy. With a ? and a broken edge, he is seen but not identified.",
  "✓ and +": "It has acted this turn. It carries others.",
  "SA, AT, M": "A marker that awaits its die: small arms (green), anti-tank (yellow), mortars (red). E is an enfilade.",
  "!": "A hex of the path that a known enemy can see.",
  Shade: "What could not be seen from the hex that you point at.",
  "★ and ▲": "A hex that counts toward victory. A hill, with its level.",
  "Pan and zoom": "Drag, and use the wheel, a pinch, or + and −.",
  Keyboard: "Tab to the map. The arrows move its cursor, Enter chooses, and Escape lets go of the unit.",
};

export function key() {
  const entries = Object.entries(MEANINGS).flatMap(([sign, meaning]) => [
    html("dt", {}, sign),
    html("dd", {}, meaning),
  ]);
  return [html("dl", {}, entries)];
}
