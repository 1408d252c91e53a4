// Publishes a draft to the library, as a new scenario or as the next revision of one.

import { callWithAccount, session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { html } from "../dom.js";
import { choice } from "../forms.js";
import { VISIBILITIES } from "../library/entry.js";
import { set, unusedName } from "./document.js";

/** @param {import("./editor.js").Editor} editor */
export async function publish({ screen, work, keeper }) {
  const { id, title, ruleset } = await work.sound();
  if (!session()) {
    const body = [html("p", {}, "A scenario is published by an account. Your draft will be here when you come back.")];
    if (await screen.ask({ title: "Log in to publish", body, yes: "Log in or register", no: "Cancel" }))
      screen.go(loginAddress());
    return;
  }
  /** @type {Wire["LibraryEntry"][]} */
  const mine = await screen.wait(callWithAccount("library?mine=true"));
  const earlier = mine.find((entry) => entry.file_id === id);
  // Two drafts that began alike have one id, and the second must not replace the first unasked.
  const [parent, revision] = keeper.content.fork_of?.split("@") ?? [];
  const isItsOwn = earlier && earlier.id === parent;
  const ways = earlier && {
    ...(earlier.ruleset === ruleset && { revision: `Revision ${earlier.revision + 1} of ${earlier.title}` }),
    apart: "A scenario of its own",
  };
  const behind =
    isItsOwn &&
    Number(revision) < earlier.revision &&
    `This draft was made from revision ${revision}, and revision ${earlier.revision} has been published since. As the next revision, it would lack what was changed there.`;
  await screen.ask({
    title: `Publish ${title}`,
    body: [
      behind && html("p", { class: "warning" }, behind),
      ways && choice("As", "way", ways, isItsOwn ? "revision" : "apart"),
      choice("Who can find it", "visibility", VISIBILITIES, earlier?.visibility ?? "public"),
      html("p", { class: "faint" }, "A revision never changes, and a match keeps the one that it began with."),
    ],
    yes: "Publish",
    no: "Cancel",
    async confirm({ way, visibility }) {
      if (way === "apart")
        work.change(
          set(
            work.document,
            ["id"],
            unusedName(
              `${id}-`,
              mine.map((it) => it.file_id),
              "1",
            ),
          ),
        );
      const body = { source: (await work.sound()).source, visibility, fork_of: keeper.content.fork_of };
      /** @type {Wire["LibraryEntry"]} */
      const entry = await screen.wait(callWithAccount("library", { body }));
      keeper.keep({ ...keeper.content, fork_of: `${entry.id}@${entry.revision}` });
      screen.go(`./#scenario/${entry.id}`);
    },
  });
}
