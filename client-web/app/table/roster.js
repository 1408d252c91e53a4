// Every unit and contact as a button, so that nothing needs a pointer.

import { button } from "../controls.js";
import { html } from "../dom.js";

/** @typedef {{key: string, name: string, hex?: string | null, remarks: string[], isOwn: boolean, group: string}} Listed */

/** @param {Listed[]} all @param {string | undefined} selected @param {(key: string, byKeyboard: boolean) => void} select */
export function roster(all, selected, select) {
  const row = (/** @type {Listed} */ { key, name, hex, remarks }) =>
    button(
      [html("b", {}, name), " ", html("span", {}, [hex, ...remarks].filter(Boolean).join(", "))],
      ({ detail }) => select(key, detail === 0),
      {
        "data-key": key,
        "aria-pressed": String(key === selected),
      },
    );
  const ownFirst = all.toSorted((one, other) => Number(other.isOwn) - Number(one.isOwn));
  const groups = [...new Set(ownFirst.map(({ group }) => group))];
  return groups.flatMap((group) => [html("h3", {}, group), ...ownFirst.filter((one) => one.group === group).map(row)]);
}
