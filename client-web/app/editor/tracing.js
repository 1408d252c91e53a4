// A picture of the author's own, laid under the grid to be traced. It stays in this browser.

import { act } from "../actions.js";
import { button } from "../controls.js";
import { fill, html, svg } from "../dom.js";

/** @typedef {{picture: Blob, fit: Record<string, number>}} Tracing */

/** Each in percent: its label, its least and most, and where it starts. @type {Record<string, [string, number, number, number]>} */
const SLIDERS = {
  opacity: ["Strength", 0, 100, 60],
  width: ["Width", 20, 250, 100],
  height: ["Height", 20, 250, 100],
  x: ["Across", -100, 100, 0],
  y: ["Down", -100, 100, 0],
};

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @template T @param {(store: IDBObjectStore) => IDBRequest<T>} work */
async function inStore(work) {
  const opening = indexedDB.open("defilade.tracings");
  opening.onupgradeneeded = () => opening.result.createObjectStore("tracings");
  const database = await answerTo(opening);
  return answerTo(work(database.transaction("tracings", "readwrite").objectStore("tracings"))).finally(() =>
    database.close(),
  );
}

/** @param {string} draft */
export const forgetTracing = (draft) => inStore((store) => store.delete(draft));

/** @param {import("./editor.js").Editor} editor */
export function tracing(editor) {
  /** @type {Tracing | undefined} */
  let kept;
  let href = "";
  const save = () => inStore((store) => store.put(kept, editor.keeper.id));

  /** @param {Tracing | undefined} next */
  function lay(next) {
    URL.revokeObjectURL(href);
    [kept, href] = [next, next ? URL.createObjectURL(next.picture) : ""];
    editor.draw();
  }

  /** @param {{target: HTMLInputElement}} event */
  const choose = ({ target }) =>
    act(target, async () => {
      const picture = target.files?.[0];
      target.value = "";
      if (!picture) return;
      await createImageBitmap(picture).catch(() =>
        Promise.reject(new Error(`${picture.name} is no picture that this browser can show.`)),
      );
      lay({ picture, fit: Object.fromEntries(Object.entries(SLIDERS).map(([name, slider]) => [name, slider[3]])) });
      await save();
    });

  function draw() {
    const [{ game, work, canvas }, fit] = [editor, kept?.fit];
    if (!fit) return void fill(canvas.tracing);
    const { width, height } = game.extent(work.document);
    const [x, across, y, down] = [fit.x * width, fit.width * width, fit.y * height, fit.height * height].map(
      (it) => it / 100,
    );
    const image = svg("image", {
      href,
      x,
      y,
      width: across,
      height: down,
      opacity: fit.opacity / 100,
      preserveAspectRatio: "none",
    });
    fill(canvas.tracing, image, svg("path", { class: "tracing-grid", d: game.grid(work.document) }));
  }

  /** @param {[string, [string, number, number, number]]} slider */
  function slider([name, [label, min, max]]) {
    const input = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      if (kept) kept.fit[name] = target.valueAsNumber;
      draw();
    };
    const control = html("input", {
      type: "range",
      name,
      min,
      max,
      step: 0.25,
      value: kept?.fit[name],
      input,
      change: save,
    });
    return html("label", { class: "field" }, html("span", {}, label), control);
  }

  // A browser that keeps nothing can still lay a picture, and says so then.
  inStore((store) => store.get(editor.keeper.id)).then(
    (found) => found && lay(found),
    () => null,
  );
  editor.screen.signal.addEventListener("abort", () => URL.revokeObjectURL(href));

  const controls = () => [
    html(
      "label",
      { class: "field" },
      html("span", {}, "A picture to trace"),
      html("input", { type: "file", accept: "image/*", change: choose }),
    ),
    html("small", {}, "It stays in this browser."),
    kept && html("div", { class: "pairs" }, Object.entries(SLIDERS).map(slider)),
    kept && button("Take the picture away", () => (lay(undefined), forgetTracing(editor.keeper.id))),
  ];
  return { draw, controls };
}
