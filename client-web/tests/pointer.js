// A mouse, or a finger that slips, on a battle's table. Places are in inches.

import { Projection } from "../app/bloody-ground/projection.js";
import { handsOf } from "./hands.js";

export const tray = (id) => `[data-piece="${id}"]`;
export const [KNOB, GHOST] = ['[data-grip="knob"] circle', '[data-grip="ghost"] .base'];

/** @param {"mouse" | "touch"} kind @param {number[]} size The table's. */
export async function pointerOf(page, kind, [width, depth]) {
  const [hands, projection] = [handsOf(page, kind), new Projection({ table: { x: 100 * width, y: 100 * depth } })];
  const session = kind === "touch" && (await page.context().newCDPSession(page));
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const map = page.locator(".board .play");

  /** Where a place is on the screen, or the middle of what a selector names. */
  async function pixel(where) {
    if (typeof where === "string") {
      const box = await map.locator(where).first().boundingBox();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }
    const [box, { x, y }] = [await map.boundingBox(), projection.spot({ x: where[0] * 100, y: where[1] * 100 })];
    return { x: box.x + (x * box.width) / projection.width, y: box.y + (y * box.height) / projection.height };
  }

  /** Presses at one pixel, and lifts at another. `meanwhile` runs before it lifts. */
  async function slide(from, to, meanwhile) {
    await page.waitForFunction(({ x, y }) => !document.elementFromPoint(x, y).matches(".shield"), from);
    if (kind === "touch") {
      const at = (part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      await touch("touchStart", from);
      for (const part of [0.5, 0.9, 1, 1]) await touch("touchMove", at(part));
      await meanwhile?.((other) => touch("touchStart", { ...to, id: 0 }, { ...other, id: 1 }));
      return touch("touchEnd");
    }
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
  }

  return {
    pixel,
    slide,
    press: hands.press,
    tap: (where) => pixel(where).then(({ x, y }) => hands.tapAt(x, y)),
    drag: async (from, to) => slide(await pixel(from), await pixel(to)),
    /** Where a tray stands. */
    async placeOf(id) {
      const [, across, down] = (await map.locator(tray(id)).getAttribute("transform")).match(
        /translate\((\S+) (\S+)\)/,
      );
      const { x, y } = projection.point({ x: Number(across), y: Number(down) });
      return [x / 100, y / 100];
    },
  };
}
