// Where making a scenario begins: the ways to start one, and the drafts, boards and scenarios that the author has.

import { section } from "../account/layout.js";
import { callWithAccount, session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { act } from "../actions.js";
import { button, manualLink } from "../controls.js";
import { html } from "../dom.js";
import { badgesOf } from "../library/entry.js";
import { fetched } from "../lobby/fetched.js";
import { dotted, nameOfGame } from "../lobby/words.js";
import { allDrafts, deleteDraft, newDraft } from "./drafts.js";
import { forgetTracing } from "./tracing.js";

/** @typedef {import("../screen.js").Screen} Screen */

/** Opens a new draft in the editor. @param {Screen} screen @param {Wire["DraftContent"]} content */
export async function beginDraft(screen, content) {
  screen.go(`./#edit/${await screen.wait(newDraft(content))}`);
}

/** @param {Screen} screen @param {import("./drafts.js").Kept} draft @param {() => Promise<void>} refresh */
function row(screen, { id, date, stamp, content: { title, board_of: game } }, refresh) {
  const remove = async () => {
    const confirm = () => deleteDraft(id).then(() => forgetTracing(id).catch(() => null));
    if (await screen.ask({ title: `Delete ${title}?`, yes: "Delete it", no: "Keep it", confirm })) await refresh();
  };
  const notes = dotted(
    game && `A board for ${nameOfGame(game)}`,
    new Date(date).toLocaleString(),
    stamp && "In this browser only",
  );
  const name = game ? html("b", {}, title) : html("a", { href: `./#edit/${id}` }, title);
  const words = html("div", { class: "grow" }, name, html("div", { class: "faint" }, notes));
  return html(
    "li",
    { class: "row", "data-key": id },
    words,
    button("Delete", remove, { "aria-label": `Delete ${title}` }),
  );
}

/** @param {Screen} screen */
export async function make(screen) {
  /** @type {Wire["EditorKit"][]} */
  const kits = await screen.call("edit");
  const ways = (/** @type {Wire["EditorKit"]} */ { ruleset, blank }) => {
    const generated = async () => {
      /** @type {Scenario} */
      const { title, source } = await screen.call("generate", {
        body: { ruleset, seed: Math.floor(Math.random() * 1e6) },
      });
      await beginDraft(screen, { title, source });
    };
    const fromNothing = button("Start from nothing", () => beginDraft(screen, { title: "Untitled", source: blank }), {
      class: "primary",
    });
    return section(
      nameOfGame(ruleset),
      html("p", { class: "row" }, fromNothing, button("From a generated map", generated)),
    );
  };
  const change = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    act(target, async () => {
      const file = target.files?.[0];
      if (!file) return;
      /** @type {Wire["Checked"]} */
      const { source } = await screen.call("check", { body: file }).finally(() => (target.value = ""));
      // A file with faults can be mended here, but not a picture or an archive.
      if (source.includes("\0")) throw new Error(`${file.name} is not text. Choose a scenario's .toml file.`);
      await beginDraft(screen, { title: file.name.slice(0, 60), source });
    });
  const drafts = async (/** @type {() => Promise<void>} */ refresh) => {
    const rows = (await allDrafts()).map((draft) => row(screen, draft, refresh));
    return [
      rows.length > 0 ? html("ul", { class: "list" }, rows) : html("p", { class: "empty" }, "You have none yet."),
    ];
  };
  const published = async () => {
    /** @type {Wire["LibraryEntry"][]} */
    const mine = await callWithAccount("library?mine=true");
    const line = (/** @type {Wire["LibraryEntry"]} */ entry) =>
      html(
        "li",
        { class: "row" },
        html("a", { class: "grow", href: `./#scenario/${entry.id}` }, entry.title),
        badgesOf(entry),
      );
    return [
      mine.length > 0
        ? html("ul", { class: "list" }, mine.map(line))
        : html("p", { class: "empty" }, "You have published none yet."),
    ];
  };
  const words = html("span", {}, html("b", {}, "Open a scenario file"), " or drop it here");
  const logIn = html(
    "p",
    { class: "faint" },
    html("a", { href: loginAddress() }, "Log in"),
    " to have your drafts follow you, and to publish.",
  );
  const title = "Make a scenario";
  screen.show(
    title,
    html(
      "div",
      { class: "sheet narrow" },
      html("h1", {}, title),
      html(
        "p",
        { class: "lead" },
        "Begin here, or fork ",
        html("a", { href: "./#scenarios" }, "any scenario"),
        " from its page. ",
        manualLink("editor", "How it works"),
      ),
      kits.map(ways),
      html("label", { class: "picker" }, html("input", { type: "file", accept: ".toml", change }), words),
      section("Your drafts and boards", fetched("Your drafts", drafts), !session() && logIn),
      session() && section("Published", fetched("Your scenarios", published)),
    ),
  );
}
