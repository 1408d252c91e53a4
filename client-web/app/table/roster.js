// Every unit and contact as a button, so that nothing needs a pointer.

import { button, html } from "../dom.js";

/** @typedef {import("./orders.js").Subject & {group: string}} Listed */

/** @type {Record<string, string>} */
const STATUSES = { ready: "ready", firing: "firing, and may extend", extended: "firing", resting: "not ready" };

/** @param {Board} board @param {Wire["Mortar"][]} mortars @returns {Listed[]} */
export function mortarsOf(board, mortars) {
  return board.mortars.map(({ id, status }) => {
    const name = mortars.find((mortar) => mortar.id === id)?.name ?? id;
    return { key: id, name, group: "Mortars", remarks: [STATUSES[status]], isOwn: true };
  });
}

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
