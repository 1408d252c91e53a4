// What an author does in the editor. A place is a hex, or a pair of inches.

import { readFile } from "node:fs/promises";
import { Projection } from "../app/bloody-ground/projection.js";
import { centreOf } from "../app/hundred-yards/geometry.js";
import { named, press, region, server } from "./visitor.js";

export const tab = (page, name) => press(page.getByRole("group", { name: "Parts of the scenario" }), name);
export const choose = (page, label, option) =>
  page.getByRole("combobox", { name: label }).selectOption({ label: option });
export const unfold = (page, words) => page.locator("summary", { hasText: words }).first().click();
export const verdict = (page, words) => page.locator(".checks .verdict b", { hasText: words }).waitFor();

/** The field of a value, by its path. */
export const fieldOf = (page, ...path) => page.locator(`[name='${JSON.stringify(path.map(String))}']`);

export async function begin(page, game, way = "Start from nothing") {
  await page.goto(`${server.url}/#make`);
  await press(region(page, game), way);
  await verdict(page, "No faults");
  return page;
}

export async function tool(page, name, choice) {
  await tab(page, "Map");
  await press(page.getByRole("group", { name: "Tools" }), name);
  if (choice) await press(page.locator(".palette"), choice);
}

export function pixelOf(page, place) {
  return page
    .locator(".board .play")
    .first()
    .evaluate(
      (map, { spot, inches, margin }) => {
        const { x, y } = spot ?? {
          x: margin + 20 * inches[0],
          y: map.viewBox.baseVal.height - margin - 20 * inches[1],
        };
        const point = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
        return [point.x, point.y];
      },
      Array.isArray(place)
        ? { inches: place, margin: new Projection({ table: { x: 0, y: 0 } }).width / 2 }
        : { spot: typeof place === "string" ? centreOf(place) : place },
    );
}

/** Taps one place, or drags through several. */
export async function draw(page, ...places) {
  await page.locator(".shield").waitFor({ state: "detached" });
  for (const [nth, place] of places.entries()) {
    await page.mouse.move(...(await pixelOf(page, place)), { steps: nth > 0 ? 3 : 1 });
    if (nth === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** The file, as the editor saves it. */
export async function saved(page) {
  await tab(page, "File");
  const [download] = await Promise.all([page.waitForEvent("download"), named(page, "Download").click()]);
  return readFile(await download.path(), "utf8");
}
