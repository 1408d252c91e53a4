// Checks a scenario file of the player's own, and starts a match of it.

import { narrowPage } from "../account/layout.js";
import { act } from "../actions.js";
import { manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { newMatchForm } from "./new-match.js";

/** The size of the largest file that the server accepts, when encoded as UTF-16. */
const MOST_BYTES = 2 * 2 ** 20 + 2;
/** How much of a faulty line is quoted. */
const QUOTED_CHARS = 200;

/** A file's bytes. A browser refuses to read a file that has been saved since it was chosen. @param {File} file */
async function bytesOf(file) {
  if (file.size > MOST_BYTES) throw new Error("A scenario file is at most 1024 KiB.");
  const changed = new Error(`${file.name} has changed since you chose it. Choose it again.`);
  return new Blob([await file.arrayBuffer().catch(() => Promise.reject(changed))]);
}

/** @param {File} file @param {Wire["Checked"]} checked */
function findings({ name }, { faults, source }) {
  if (faults.length === 0)
    return html("p", { class: "receipt", role: "status" }, html("b", {}, name), " has no faults.");
  const lines = source.split("\n");
  const fault = (/** @type {Wire["Fault"]} */ { line, message }) =>
    html(
      "li",
      {},
      html("b", {}, `line ${line}`),
      `: ${message}`,
      html("code", {}, lines[line - 1]?.trim().slice(0, QUOTED_CHARS)),
    );
  const count = faults.length === 1 ? "a fault" : `${faults.length} faults`;
  const advice = html("p", {}, html("b", {}, name), ` has ${count}. Mend the file, save it, and choose it again.`);
  return html("div", { class: "findings", role: "alert" }, advice, html("ol", {}, faults.map(fault)));
}

/** @param {import("../screen.js").Screen} screen */
export function ownScenario(screen) {
  /** @type {File | undefined} */
  let file;
  const report = slot("div");
  /** Reads the file anew each time, so that an old version is never played. */
  const check = async () => {
    const chosen = file;
    if (!chosen) throw new Error("Choose a file first.");
    /** @type {Wire["Checked"]} */
    const checked = await screen.call("check", { body: await bytesOf(chosen) });
    if (chosen === file) fill(report, findings(chosen, checked));
    return { ...checked, title: chosen.name };
  };
  const read = async () => {
    const { faults, title, source } = await check();
    if (faults.length > 0) throw new Error(`${title} has faults, which are listed above.`);
    return { title, source };
  };
  const change = (/** @type {Event & {target: HTMLInputElement}} */ { target }) => {
    file = target.files?.[0] ?? file;
    // Otherwise choosing the same file again would be no change.
    target.value = "";
    fill(report);
    act(picker, check);
  };
  const picker = slot(
    "label",
    { class: "picker" },
    html("input", { type: "file", accept: ".toml", change }),
    html("span", {}, html("b", {}, "Choose a scenario file"), " or drop it here"),
  );
  const lead = [
    "A scenario is one text file. Your opponent needs no copy. ",
    manualLink("scenarios", "How to write one"),
  ];
  const form = newMatchForm(screen, { id: null, sides: ["Attacker", "Defender"], rules: [], read });
  const offer = html("section", { class: "card offer", "aria-label": "The match" }, form);
  const title = "A scenario of your own";
  screen.show(title, narrowPage(title, html("p", { class: "lead" }, lead), picker, report, offer));
}
