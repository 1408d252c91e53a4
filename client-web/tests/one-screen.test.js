// The curtain between two players at one screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertAccessible,
  fromMenu,
  handOver,
  inDialog,
  named,
  newMatch,
  press,
  seated,
  unit,
} from "./visitor.js";

const LIFT = /Show the .* their map/;

async function atOneScreen(device) {
  const page = await seated(await newMatch("The Farm", "Americans"), device);
  await press(page, "Show the Americans their map");
  await page.locator(".hand-over").waitFor();
  return page;
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Nothing of either side is on the page or in its title. */
async function assertCurtain(page) {
  // Lifting would take the curtain's button at once, and show the map a little later.
  await named(page, LIFT).or(page.locator(".table")).waitFor();
  await page.waitForLoadState("networkidle");
  assert.ok(await named(page, LIFT).isVisible(), "the curtain is down");
  assert.equal(await page.locator(".table, .counter, dialog").count(), 0);
  assert.doesNotMatch(await page.title(), /Your move/);
}

/** Makes a gesture, and then makes it again and again once the curtain is down, which is the worst timing. */
async function assertRepeatsAreIdle(page, gesture) {
  await gesture();
  await named(page, LIFT).waitFor();
  await page.evaluate(() => {
    window.wasPressed = false;
    document.querySelector(".curtain button").addEventListener("click", () => (window.wasPressed = true));
  });
  for (let again = 0; again < 3; again++) await gesture();
  assert.equal(await page.evaluate(() => window.wasPressed), false);
  await assertCurtain(page);
}

test("no second tap or click lifts the curtain, wherever on the screen the first was", async () => {
  const pairsOfHeights = [
    { MG: 0.1, SQ3: 0.56 },
    { MG: 0.9, SQ3: 0.49 },
  ];
  for (const [device, heights] of [PHONE, undefined].flatMap((device) => pairsOfHeights.map((it) => [device, it]))) {
    const page = await atOneScreen(device);
    for (const [nextUnit, height] of Object.entries(heights)) {
      await handOver(page);
      const pass = named(page, "Pass the screen on");
      // Scrolling and the window's shape can put it anywhere.
      await pass.evaluate(({ style }, height) => {
        Object.assign(style, {
          position: "fixed",
          zIndex: 9,
          left: "50%",
          top: `${100 * height}%`,
          translate: "-50% -50%",
        });
      }, height);
      const spot = await middleOf(pass);
      await assertRepeatsAreIdle(page, () => (device ? page.touchscreen.tap(...spot) : page.mouse.click(...spot)));
      await (device ? named(page, LIFT).tap() : press(page, LIFT));
      await unit(page, nextUnit).waitFor();
    }
    await page.context().close();
  }
});

test("no second or held key lifts the curtain, and Tab and Enter do", async () => {
  const gestures = [(keys) => keys.press("Enter"), (keys) => keys.press("Space"), (keys) => keys.down("Enter")];
  for (const gesture of gestures) {
    const page = await atOneScreen();
    await handOver(page);
    await named(page, "Pass the screen on").focus();
    await assertRepeatsAreIdle(page, () => gesture(page.keyboard));
    await page.keyboard.up("Enter");
    await page.keyboard.press("Escape");
    await assertCurtain(page);
    await assertAccessible(page);
    assert.match(await page.locator(":focus").textContent(), /Pass the screen to the Germans/);
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await unit(page, "MG").waitFor();
    await page.context().close();
  }
});

test("the map goes as soon as the screen is passed on, however slow the server is", async () => {
  const page = await atOneScreen();
  await handOver(page);
  await page.route("**/view", () => null);
  await press(page, "Pass the screen on");
  assert.equal(await page.locator(".table").count(), 0);
});

test("a reload, Back, a seat's own address and a rematch all lead to the curtain", async () => {
  const page = await atOneScreen();
  await page.reload();
  await assertCurtain(page);

  await page.goto(page.url().replace("hot-seat", "defender"));
  await assertCurtain(page);
  await press(page, LIFT);
  await fromMenu(page, "Other device");
  await page.getByLabel("The link to your seat").waitFor();
  await page.goBack();
  await page.locator(".table").waitFor({ state: "detached" });
  await assertCurtain(page);

  // Playwright turns off the cache that Back restores whole pages from, so its events are sent by hand.
  await press(page, LIFT);
  await unit(page, "SQ3").waitFor();
  const send = (type) =>
    page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type);
  await send("pagehide");
  assert.equal(await page.locator(".table").count(), 0);
  await send("pageshow");
  await assertCurtain(page);

  await press(page, LIFT);
  await fromMenu(page, "Resign");
  await inDialog(page, "Resign");
  const spot = await middleOf(named(page, "Play again, sides swapped"));
  await assertRepeatsAreIdle(page, () => page.mouse.click(...spot));
  assert.deepEqual(page.errors, []);
});
