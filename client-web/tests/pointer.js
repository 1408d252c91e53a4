// A mouse or a finger on a battle's table. Places are in inches.

import { Projection } from "../app/bloody-ground/projection.js";

const FORD = new Projection({ table: { x: 3600, y: 2600 } });

export async function pointerOf(page, isFinger = false) {
  const session = isFinger && (await page.context().newCDPSession(page));
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const map = page.locator(".board .play");
  /** A place, or the middle of what a selector names. */
  const pixel = async (where) => {
    if (typeof where === "string") {
      const box = await map.locator(where).first().boundingBox();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }
    const spot = FORD.spot({ x: where[0] * 100, y: where[1] * 100 });
    return map.evaluate((map, { x, y }) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM()).toJSON(), spot);
  };
  return {
    async tap(where) {
      const { x, y } = await pixel(where);
      await (isFinger ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    },
    async drag(...ends) {
      const [from, to] = await Promise.all(ends.map(pixel));
      const at = (part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      if (isFinger) {
        await touch("touchStart", at(0));
        for (const part of [0.5, 0.9, 1, 1]) await touch("touchMove", at(part));
        return touch("touchEnd");
      }
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    async press(locator) {
      await (isFinger ? locator.tap() : locator.click());
    },
    /** Where a tray stands. */
    async placeOf(id) {
      const [, across, down] = (await map.locator(tray(id)).getAttribute("transform")).match(
        /translate\((\S+) (\S+)\)/,
      );
      const { x, y } = FORD.point({ x: Number(across), y: Number(down) });
      return [x / 100, y / 100];
    },
  };
}

export const tray = (id) => `[data-piece="${id}"]`;
