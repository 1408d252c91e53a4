// A published scenario's particulars, and what its author can do with it.

import { callWithAccount, session } from "../account/session.js";
import { act } from "../actions.js";
import { complainButton } from "../club/complain.js";
import { button, copyField } from "../controls.js";
import { html } from "../dom.js";
import { choice } from "../forms.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {Wire["LibraryEntry"]} LibraryEntry */

export const VISIBILITIES = { public: "Everyone on this server", link: "Whoever has its link", private: "Only you" };

/** The id of the revision that is offered first: the featured one, or else the latest. @param {LibraryEntry} entry */
export const pinned = ({ id, featured, revision }) => `${id}@${featured ?? revision}`;

/** @param {LibraryEntry} entry */
export function badgesOf({ featured, taken_down: isDown, visibility }) {
  const words = [
    isDown && "Taken down",
    featured && "Featured",
    visibility === "link" && "By link",
    visibility === "private" && "Private",
  ];
  return words.flatMap((word) => (word ? html("span", { class: "badge" }, word) : []));
}

/** Who wrote it, what from, and its other revisions. @param {Screen} screen @param {LibraryEntry} entry @param {number} shown */
export function byline(screen, entry, shown) {
  const { id, author, credit, revision: latest, featured } = entry;
  const parent = credit && (credit.id ? html("a", { href: `./#scenario/${credit.id}` }, credit.title) : credit.title);
  const change = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    location.assign(`./#scenario/${id}@${target.value}`);
  const option = (/** @type {number} */ value) =>
    html("option", { value, selected: value === shown }, `Revision ${value}`, value === featured && ", featured");
  const revisions = Array.from({ length: latest }, (_, nth) => option(latest - nth));
  return html(
    "p",
    { class: "row byline" },
    html(
      "span",
      {},
      `By ${author}`,
      parent && [", forked from ", parent, credit?.author && `, by ${credit.author}`],
      ".",
    ),
    latest > 1 && html("select", { "aria-label": "Revision", change }, revisions),
    badgesOf(entry),
    author !== session()?.name && complainButton(screen, { type: "scenario", id }),
  );
}

/** @param {Screen} screen @param {LibraryEntry} entry */
export function authorsControls(screen, { id, title, visibility }) {
  const change = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    act(target, () =>
      callWithAccount(`library/${id}`, { body: { visibility: target.value } }).then(() => location.reload()),
    );
  const remove = async () => {
    const confirm = () => callWithAccount(`library/${id}`, { method: "DELETE" });
    const body = [html("p", {}, "All its revisions go. Matches and tournaments that have it play on.")];
    if (await screen.ask({ title: `Delete ${title}?`, body, yes: "Delete it", no: "Keep it", confirm }))
      screen.go("./#make");
  };
  return [
    html("div", { change }, choice("Who can find it", "visibility", VISIBILITIES, visibility)),
    visibility !== "private" && copyField("Its link", new URL(`./#scenario/${id}`, location.href).href),
    html("p", { class: "row" }, button("Delete from the library", remove)),
  ];
}

/** What a tournament can play, by id: the server's scenarios, the library's first page and the account's own. @param {Screen} screen @param {string} [also] */
export async function playableTitles(screen, also) {
  const asked = ["scenarios", "library", ...(session() ? ["library?mine=true"] : [])];
  const [own, ...found] = await screen.wait(Promise.all(asked.map((route) => callWithAccount(route))));
  /** @type {LibraryEntry[]} */
  const entries = found.flat();
  return Object.fromEntries([
    ...own.map((/** @type {Wire["ScenarioSummary"]} */ { id, title }) => [id, title]),
    ...entries
      .filter((entry) => !entry.taken_down)
      .map((entry) => [pinned(entry), `${entry.title}, by ${entry.author}`]),
    ...(also ? [[also, /** @type {Scenario} */ (await screen.wait(callWithAccount(`scenarios/${also}`))).title]] : []),
  ]);
}
