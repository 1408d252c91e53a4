// The editor's sight tool. The server works it out, from the file as it stands.

import { errorText } from "../actions.js";
import { svg } from "../dom.js";

/** @param {import("./editor.js").Editor} editor @returns {import("./games.js").Tool} */
export function sightTool(editor) {
  const { game, work, canvas, screen } = editor;
  /** @type {{document: object, from: string, to?: string, answer: Wire["EditedFile"]} | null} */
  let seen = null;
  let latest = 0;

  /** @param {string} from @param {string} [to] */
  async function look(from, to) {
    const [attempt, { document }, { source }] = [++latest, work, await work.sound()];
    /** @type {Wire["EditedFile"]} */
    const answer = await screen.call("edit", { body: { source, from, to } });
    if (attempt !== latest) return;
    seen = { document, from, to, answer };
    canvas.say(answer.line?.text ?? `The shade cannot be seen from ${from}.`);
    canvas.draw();
  }

  /** @param {import("./games.js").Spot[]} ends @param {string} look */
  const line = (ends, look) => svg("path", { class: look, d: `M${ends.map(({ x, y }) => `${x} ${y}`).join("L")}` });

  return {
    name: "Sight",
    hint: "Tap a place to shade what it cannot see. Drag to another to check the line between them.",
    preview: (stroke) => line([stroke[0], stroke[stroke.length - 1]], "sight-line"),
    use(stroke) {
      const [from, to] = [0, stroke.length - 1].map((nth) => game.placeAt(work.document, stroke[nth]));
      if (from) look(from, to && to !== from ? to : undefined).catch((failure) => canvas.say(errorText(failure)));
    },
    overlay() {
      if (seen?.document !== work.document) return null;
      const [{ document }, { from, to, answer }] = [work, seen];
      const inSight = new Set([from, ...(answer.sight ?? []).map((place) => place.replace(/[()]/g, ""))]);
      const shaded = game.places(document).filter((place) => !inSight.has(place));
      const ends = [from, to ?? from].map((place) => game.spotOf(document, place));
      return [
        svg("path", { class: "out-of-sight", d: shaded.map((place) => game.cell(document, place)).join("") }),
        svg("path", { class: "chosen", d: game.cell(document, from) }),
        line(ends, answer.line?.blocked_by.length ? "sight-line blocked" : "sight-line"),
      ];
    },
  };
}
