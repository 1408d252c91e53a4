// Buying an army, keeping it, what is off the table, and the lesson in battles.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { drafts, say, shoot, sitAt, viewOf } from "./skirmish.js";
import {
  PHONE,
  assertAccessible,
  closeVisitors,
  enter,
  handOver,
  named,
  newMatch,
  press,
  region,
  server,
  storedSeats,
  unit,
  visitor,
} from "./visitor.js";

afterEach(closeVisitors);

const purse = (page, words) => page.locator(".purse").getByText(words).waitFor();
const openArmies = (page) => page.getByText("Bring an army, or keep this one").click();

async function toTheShop(page) {
  await page.goto(`${server.url}/#pitched/7/period=conquest&points=500&attacker=normans`);
  await page.getByRole("radio", { name: "The computer" }).check();
  await page.getByRole("radio", { name: "Normans" }).check();
  await press(page, "Play");
  await purse(page, "500 of 500 points left");
}

test("an army is bought on a phone, kept, and brought to other battles", async () => {
  const page = await enter(await visitor(server.url, PHONE), "Register", "Odo");
  await toTheShop(page);
  await press(page, "Buy Knights");
  await page.getByLabel("The leader of Knights 1").selectOption("The general");
  await page
    .getByLabel("The leader of Knights 1")
    .locator("[selected]", { hasText: "general" })
    .waitFor({ state: "attached" });
  await press(page, "Buy Spearmen");
  await page.getByLabel("The size of Spearmen 1").selectOption("20 strong, 94");
  await purse(page, "276 of 500 points left");
  await assertAccessible(page);
  await shoot(page, "shop");

  await openArmies(page);
  await page.getByLabel("The name of this army").fill("Host");
  await press(page, "Save to my account");
  await page.getByText("Normans, 2 units, 224 of 500 points").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download as a file")]);
  const file = await download.path();

  for (const bring of [() => press(page, "Bring Host"), () => page.getByLabel("Bring a file").setInputFiles(file)]) {
    await toTheShop(page);
    await press(page, "Buy Archers");
    await openArmies(page);
    await bring();
    await purse(page, "276 of 500 points left");
  }
  await handOver(page);
  const seat = (await storedSeats(page)).find(({ id }) => page.url().includes(id));
  const { units } = (await viewOf(seat)).board;
  assert.deepEqual([units[0].leader, units[1].strength, units.length], ["general", 20, 2]);
  assert.deepEqual(page.errors, []);
});

test("units leave the table, are put back and are called up, and a line moves as one", async () => {
  const seats = await newMatch("The Muster", "Rebels");
  await say(
    seats[0],
    "buy spearmen with general; buy spearmen; buy knights; buy archers; buy crossbowmen; buy crossbowmen; buy breton; buy breton; done",
  );
  const [page, { units }] = [await sitAt(server, seats[0], PHONE), (await viewOf(seats[0])).board];
  const [spears, knights, archers] = ["spearmen", "knights", "archers"].map(
    (kind) => units.find(({ id }) => id.startsWith(kind)).id,
  );
  const away = region(page, "Off the table");
  for (const id of [knights, archers]) {
    await unit(page, id).click();
    await press(page, "Hold in reserve");
    await unit(page, id).waitFor({ state: "detached" });
  }
  await press(page, /^Put back Knights/);
  await unit(page, knights).click();
  await press(page, "Flank march west");
  await away.getByText("marching round the west").waitFor();
  await assertAccessible(page);
  await shoot(page, "off-the-table");
  await handOver(page);
  for (let nth = 0; nth < 3; nth++) await say(seats[1], "done");

  await named(page, /^Call up Archers/).waitFor();
  await page.locator(".prompt").click();
  await press(page, /^Call up Archers/);
  await away.getByText("called up").waitFor();
  await unit(page, spears).click();
  await press(page, "Whole line");
  await page.getByLabel("Forward ″").fill("3");
  await page.keyboard.press("Enter");
  await drafts(page, /line/);
  assert.equal((await viewOf(seats[0])).board.ordered.filter((id) => id.startsWith("spearmen")).length, 2);
  assert.deepEqual(page.errors, []);
});

test("the guided battle can be followed to its end on a phone", async () => {
  const page = await visitor(server.url, PHONE);
  await press(page, "Learn massed battles");
  const [lesson, taught] = [region(page, "The lesson"), new Set()];
  const [forMe, asked, over] = [named(page, "Do it for me"), page.locator(".hand-over"), page.locator(".log .ended")];
  await asked.waitFor();
  await assertAccessible(page);
  for (; await asked.isVisible(); await asked.or(over).first().waitFor()) {
    taught.add(await lesson.getByRole("heading").textContent());
    const suggestion = (await forMe.isVisible()) && (await forMe.elementHandle());
    if (suggestion) await suggestion.click().then(() => suggestion.waitForElementState("hidden"));
    else await handOver(page);
  }
  await page.getByRole("application").press("Escape");
  await lesson.getByText("The lesson is over").waitFor();
  assert.ok(taught.size >= 4, [...taught].join(", "));
  assert.deepEqual(page.errors, []);
});
