// Goes once its last caller uses `Screen.ask`.

import { Screen } from "./screen.js";

/** @param {string} title @param {import("./dom.js").Children} body @param {string} yes @param {string} [no] */
export function showDialog(title, body, yes, no) {
  const screen = new Screen(document.body);
  screen.listen(window, "hashchange", () => screen.end());
  return screen.ask({ title, body, yes, no });
}
