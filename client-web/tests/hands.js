// Three ways to work a page: a mouse, a finger that slips, and the keyboard alone.

/** How far a finger slides before it lifts, in pixels. Taps take these in turn. */
const SLIPS = [
  [5, 5],
  [-4, 2],
  [0, -7],
  [3, -3],
  [-6, -3],
];
const MOST_TABS = 400;

/** Waits until a press at this point would reach the page, and not the shield that follows the last press. */
const unshielded = (page, x, y) =>
  page.waitForFunction(([x, y]) => !document.elementFromPoint(x, y)?.matches(".shield"), [x, y]);

/** The middle of a control, once it is enabled, in view, still and uncovered. */
export async function middleOf(locator) {
  await locator.and(locator.page().locator(":not(:disabled)")).waitFor();
  await locator.hover({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

function mouse(page) {
  return {
    press: (locator) => locator.click(),
    tapAt: (x, y) => unshielded(page, x, y).then(() => page.mouse.click(x, y)),
  };
}

function touch(page) {
  let [session, taps] = [null, 0];
  async function tapAt(x, y) {
    session ??= await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [across, down] = SLIPS[taps++ % SLIPS.length];
    await unshielded(page, x, y);
    // Sent together, so that a busy machine cannot make a long press of it.
    await Promise.all([
      send("touchStart", { x, y }),
      send("touchMove", { x: x + across, y: y + down }),
      send("touchEnd"),
    ]);
  }
  return { tapAt, press: async (locator) => tapAt(...(await middleOf(locator))) };
}

/** The key that takes the focus towards a control, or null once it is there. Runs in the page. */
function keyTowards(control) {
  const focused = document.activeElement;
  if (focused === control || focused === control.control) return null;
  if (focused.type === "radio" && focused.name === (control.control ?? control).name) return "ArrowDown";
  return focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}

function keyboard(page) {
  return {
    async press(locator) {
      await locator.and(page.locator(":not(:disabled, [aria-busy])")).waitFor();
      for (let tabs = 0, key; (key = await locator.evaluate(keyTowards)); tabs++) {
        if (tabs === MOST_TABS) throw new Error(`Tab does not reach ${locator}`);
        await page.keyboard.press(key);
      }
      const isTicked = await page.evaluate(() => ["checkbox", "radio"].includes(document.activeElement.type));
      await page.keyboard.press(isTicked ? "Space" : "Enter");
    },
    tapAt() {
      throw new Error("A keyboard cannot point. Press a control instead.");
    },
  };
}

/**
 * Gives `press(locator)` and `tapAt(x, y)`. Touch needs a context with `hasTouch`.
 * @param {"mouse" | "touch" | "keyboard"} kind
 */
export const handsOf = (page, kind) => ({ mouse, touch, keyboard })[kind](page);
