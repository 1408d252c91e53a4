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

/** Words with their `code` set apart. @param {string} words */
const withCode = (words) => words.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));

/** Each faulty line, quoted, with its faults. @param {File} file @param {Wire["Checked"]} checked */
function findings({ name }, { faults, source }) {
  if (faults.length === 0)
    return html("p", { class: "receipt", role: "status" }, html("b", {}, name), " has no faults.");
  const lines = source.split("\n");
  const faultyLine = (/** @type {number} */ number) =>
    html(
      "li",
      {},
      html("pre", {}, html("b", {}, `line ${number}`), "  ", lines[number - 1]?.trim().slice(0, QUOTED_CHARS)),
      faults.filter(({ line }) => line === number).map(({ message }) => html("p", {}, withCode(message))),
    );
  const count = faults.length === 1 ? "a fault" : `${faults.length} faults`;
  const advice = html("p", {}, html("b", {}, name), ` has ${count}. Mend the file, save it, and choose it again.`);
  const list = html("ol", {}, [...new Set(faults.map(({ line }) => line))].map(faultyLine));
  return html("div", { class: "findings", role: "alert" }, advice, list);
}

/** @param {import("../screen.js").Screen} screen */
export function ownScenario(screen) {
  /** @type {File | undefined} */
  let file;
  /** Reads the file anew each time, so that an old version is never played. */
  const check = async () => {
    const chosen = file;
    if (!chosen) throw new Error("Choose a file first.");
    if (chosen.size > MOST_BYTES) throw new Error("A scenario file is at most 1024 KiB.");
    // A browser may refuse to read a file that has been saved since it was chosen.
    const bytes = await chosen.arrayBuffer().catch(() => {
      fill(report);
      input.click();
      throw new Error(`${chosen.name} has changed since you chose it. Choose it again.`);
    });
    /** @type {Wire["Checked"]} */
    const checked = await screen.call("check", { body: new Blob([bytes]) });
    if (chosen === file) fill(report, findings(chosen, checked));
    return { ...checked, title: chosen.name };
  };
  const read = async () => {
    const { faults, title, source } = await check();
    if (faults.length > 0) throw new Error(`${title} has faults, which are listed above.`);
    return { title, source };
  };
  const change = () => {
    file = input.files?.[0] ?? file;
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    fill(report);
    act(picker, check);
  };
  const [input, report] = [slot("input", { type: "file", accept: ".toml", change }), slot("div")];
  const words = html("span", {}, html("b", {}, "Choose a scenario file"), " or drop it here");
  const picker = slot("label", { class: "picker", "data-repeats": true }, input, words);
  const lead = [
    "A scenario is one text file. Your opponent needs no copy. ",
    manualLink("scenarios", "How to write one"),
  ];
  const form = newMatchForm(screen, { id: null, sides: ["Attacker", "Defender"], rules: [], read });
  const offer = html("section", { class: "card offer", "aria-label": "The match" }, form);
  const title = "A scenario of your own";
  screen.show(title, narrowPage(title, html("p", { class: "lead" }, lead), picker, report, offer));
}
