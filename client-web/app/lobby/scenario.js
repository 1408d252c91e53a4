// A scenario of the server's or from the library: the form that starts a match of it, its record, and ways to take it further.

import { callWithAccount, readWithAccountIfNeeded, session } from "../account/session.js";
import { imported } from "../api.js";
import { button } from "../controls.js";
import { html } from "../dom.js";
import { saveText } from "../forms.js";
import { authorsControls, byline } from "../library/entry.js";
import { recordOfPlay } from "../library/record.js";
import { scenarioPage } from "./briefing.js";
import { newMatchForm } from "./new-match.js";

/** @param {import("../screen.js").Screen} screen @param {string} address The id as the address has it, which is escaped. */
export async function scenario(screen, address) {
  if (!address) return screen.go("./#scenarios", { replace: true });
  /** @type {Scenario} */
  const plain = await screen.wait(readWithAccountIfNeeded(`scenarios/${address}`));
  const { title, sides, library, optional_rules: rules } = plain;
  const id = library ? `${library.id}@${library.revision}` : plain.id;
  /** @type {Wire["LibraryEntry"] | undefined} */
  const entry = library ? await screen.wait(callWithAccount(`library/${library.id}`)) : undefined;
  const isOwn = entry && entry.author === session()?.name;
  /** @returns {Promise<Scenario>} */
  const whole = () => screen.wait(readWithAccountIfNeeded(`scenarios/${id}?spoilers=true`));
  const mayBeRated = !library || entry?.featured === library.revision;
  const form = newMatchForm(screen, { id, mayBeRated, sides, rules, read: async () => ({ title }) });
  const record = recordOfPlay(screen, id, sides);

  const fork = async () => {
    const [{ beginDraft }, { source }] = await Promise.all([imported(import("../editor/start.js")), whole()]);
    await beginDraft(screen, { title, source, fork_of: id });
  };
  const download = async () => saveText(`${plain.id}.toml`, (await whole()).source, "application/toml");

  /** @param {Scenario} shown */
  function draw(shown) {
    const hasSpoilers = shown !== plain;
    const ways = html(
      "p",
      { class: "row" },
      button(hasSpoilers ? "Hide spoilers" : "Show spoilers", async () => draw(hasSpoilers ? plain : await whole()), {
        "data-key": "spoilers",
      }),
      button(isOwn ? "Revise" : "Fork", fork),
      button("Download", download),
      html("a", { class: "button", href: `./#print/${id}` }, "Print"),
      html("a", { class: "button", href: `./#organise/${id}` }, "Hold a tournament"),
    );
    const spoils = html("p", { class: "faint" }, "Its file says what each side is told, and where hidden units start.");
    const more = [
      record,
      html("h2", {}, "The scenario itself"),
      ways,
      spoils,
      ...(isOwn ? authorsControls(screen, entry) : []),
    ];
    screen.show(
      title,
      scenarioPage(shown, [form], {
        hasSpoilers,
        byline: entry && library && byline(screen, entry, library.revision),
        more,
      }),
    );
  }
  draw(plain);
}
