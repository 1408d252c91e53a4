// Sends a record's file to be verified, and opens its replay.

import { act } from "../actions.js";
import { html, slot } from "../dom.js";
import { replayAddress } from "./addresses.js";

const MOST_MIB = 16;

/** @param {import("../screen.js").Screen} screen */
export function recordPicker(screen) {
  const send = async (/** @type {File} */ file) => {
    if (file.size > MOST_MIB * 2 ** 20) throw new Error(`A record is at most ${MOST_MIB} MiB.`);
    /** @type {Wire["Uploaded"]} */
    const { id } = await screen.call("records", { body: file });
    screen.go(replayAddress(id));
  };
  const change = () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (file) act(picker, () => send(file));
  };
  const input = slot("input", { type: "file", accept: ".json", change });
  const words = html("span", {}, html("b", {}, "Choose a record"), " or drop it here");
  const picker = slot("label", { class: "picker" }, input, words);
  return picker;
}
