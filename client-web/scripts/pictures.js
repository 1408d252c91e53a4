// Remakes the pictures of the browser in docs/, or in the folder given: `npm run pictures`. The dice differ each time.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { centreOf } from "../app/hundred-yards/geometry.js";
import { pointerOf, tray } from "../tests/pointer.js";
import { startBrowser, startServer } from "../tests/server.js";
import { playTheComputer } from "./seat.js";

const FOLDER = process.argv[2] ?? fileURLToPath(new URL("../../docs", import.meta.url));
const DESK = { viewport: { width: 1440, height: 940 } };
const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const MOST_MATCHES = 30;

const [server, browser] = [await startServer(), await startBrowser()];
const shoot = (page, name) => page.screenshot({ path: join(FOLDER, name), animations: "disabled" });

/** Sets up, and holds still against the computer until `choose` likes a moment. Gives the seat, and what `choose` gave. */
async function reach(terms, setUp, choose) {
  for (let matches = 0; matches < MOST_MATCHES; matches++) {
    const seat = await playTheComputer(server, terms);
    const first = await seat.playUntil((view) => view);
    for (const order of setUp) await seat.give(first, order);
    const chosen = await seat.playUntil(async ({ board }) => choose(board, await seat.ask("options")));
    if (chosen) return [seat, chosen];
  }
  throw new Error(`No match of ${terms.scenario} came to a good moment.`);
}

/** The ambush on the mill road, as its gun takes aim. */
async function hexGame() {
  const [seat, hex] = await reach({ scenario: "mill-road", side: "Americans" }, ["place GUN F4"], (board, options) => {
    const shot = options.find(({ order }) => order.type === "fire" && order.unit === "GUN");
    const isRipe = board.turn > 1 && board.contacts.length > 5 && board.last_seen.length < 2 && shot;
    return isRipe && board.contacts.find(({ id }) => id === shot.order.target).hex;
  });
  for (const [name, device] of Object.entries({ "browser.png": DESK, "phone.png": PHONE })) {
    const page = await seat.open(browser, device);
    const zoom = page.getByRole("button", { name: device === PHONE ? "Zoom out" : "Zoom in" });
    await zoom.click({ clickCount: device === PHONE ? 1 : 2 });
    await page.locator('.roster [data-key="GUN"]').dispatchEvent("click", { detail: 1 });
    await page.getByRole("button", { name: "Fire", exact: true }).click();
    const { x, y } = await page.locator(".board .play").evaluate((map, { x, y }) => {
      const box = map.getBoundingClientRect();
      const scale = box.width / map.viewBox.baseVal.width;
      return { x: box.x + x * scale, y: box.y + y * scale };
    }, centreOf(hex));
    await (device === PHONE ? page.touchscreen.tap(x, y) : page.mouse.move(x, y));
    await page.locator(".forecast").getByText("%").first().waitFor();
    await shoot(page, name);
  }
}

/** The shield wall on the ridge, as one of its units plans a charge. */
async function battle() {
  const [seat, { unit, target }] = await reach(
    { scenario: "hoar-ridge", side: "English" },
    [],
    (board, options) => board.turn > 2 && options.findLast(({ order }) => order.type === "charge")?.order,
  );
  const page = await seat.open(browser, DESK);
  const mouse = await pointerOf(page, "mouse", []);
  await mouse.tap(tray(unit));
  await page.getByRole("button", { name: "Charge", exact: true }).click();
  await mouse.tap(tray(target));
  await page
    .locator(".verdict")
    .getByText(/charge/)
    .first()
    .waitFor();
  await shoot(page, "battle.png");
}

try {
  await hexGame();
  await battle();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
