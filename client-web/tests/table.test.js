// The lesson, set-up, the recap, and what is in the menu.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertAccessible,
  chooseTerms,
  fromMenu,
  handOver,
  inDialog,
  named,
  onScreen,
  press,
  said,
  send,
  server,
  start,
  unit,
  visitor,
} from "./visitor.js";

/** An assault is given by hand, since it needs a verb that is not the usual one. */
async function obey(page, next) {
  const [, name] = next.match(/^Next: (.+?) (moves .*to )?assaults? G4/) ?? [];
  if (!name) return press(page, "Do it for me");
  await page.locator(".roster button", { hasText: name }).click();
  await page.locator('.verbs [aria-pressed="true"]').getByText("Assault").waitFor();
  await page.locator(".options button", { hasText: "assault" }).last().click();
}

test("the guided game can be followed to its end on a phone", async () => {
  const page = await visitor(server.url, PHONE);
  await press(page, "Learn to play");
  const [lesson, taught] = [page.getByRole("region", { name: "The lesson" }), new Set()];
  const [forMe, asked, over] = [named(page, "Do it for me"), page.locator(".hand-over"), page.locator(".log .ended")];
  await page.locator(".hand-over").waitFor();
  await assertAccessible(page);
  while (
    await asked
      .or(over)
      .first()
      .waitFor()
      .then(() => asked.isVisible())
  ) {
    taught.add(await lesson.getByRole("heading").textContent());
    const drafted = await page.locator(".draft li").count();
    const next = (await forMe.isVisible()) && (await lesson.getByText(/^Next:/).textContent());
    if (next) await obey(page, next).then(() => page.locator(".draft li").nth(drafted).waitFor());
    else await handOver(page);
  }
  // The last words wait for the recap, which a key skips.
  await page.getByRole("application").press("Escape");
  await lesson.getByText("The lesson is over").waitFor();
  assert.deepEqual(
    ["The cycle", "Spotting", "Delayed fire"].filter((title) => !taught.has(title)),
    [],
  );
  assert.deepEqual(page.errors, []);
});

test("a counter is set up by dragging it from the tray or across the map, or by tapping", async () => {
  const [americans] = await start("First Contact", "Americans");
  const drag = async (from, hex) => {
    await americans.mouse.move(...from);
    await americans.mouse.down();
    await americans.mouse.move(...(await onScreen(americans, hex)), { steps: 4 });
    await americans.mouse.up();
  };
  const slot = await named(americans, "Place Sherman 2").boundingBox();
  await drag([slot.x + 20, slot.y + 20], "A3");
  await unit(americans, "S2").getByText("A3").waitFor();
  await drag(await onScreen(americans, "A3"), "A7");
  await unit(americans, "S2").getByText("A7").waitFor();
  await drag(await onScreen(americans, "A7"), "F5");
  await americans.getByRole("alert").getByText("outside the set-up zone").waitFor();
  await assertAccessible(americans);

  const [, phone] = await start("First Contact", "Germans", PHONE);
  await phone.touchscreen.tap(...(await onScreen(phone, "A4")));
  await phone.getByText("Sherman 1 sets up in A4").waitFor();
  await phone.touchscreen.tap(...(await onScreen(phone, "A4")));
  await unit(phone, "S1").getByText("A4").waitFor();
  await phone.getByRole("heading", { name: "Sherman 2" }).waitFor();
});

test("hidden units start in drawn places, which Undo leaves and a tap changes", async () => {
  const [, germans] = await start("First Contact", "Americans", PHONE);
  const hexOf = async (id) => (await unit(germans, id).textContent()).match(/[H-K]\d/)[0];
  const drawn = [await hexOf("ST1"), await hexOf("ST2")];
  await germans.getByText("were drawn for you").waitFor();
  assert.ok(await named(germans, "Undo").isDisabled());
  await assertAccessible(germans);

  const hex = ["I4", "I5", "I6"].find((hex) => !drawn.includes(hex));
  await unit(germans, "ST1").tap();
  await named(germans, "Place").waitFor();
  await germans.touchscreen.tap(...(await onScreen(germans, hex)));
  await germans.locator(".forecast").getByText(`StuG 1 sets up in ${hex}`).waitFor();
  await germans.touchscreen.tap(...(await onScreen(germans, hex)));
  await unit(germans, "ST1").getByText(hex).waitFor();
  await press(germans, "Undo");
  await unit(germans, "ST1").getByText(drawn[0]).waitFor();
  assert.ok(await named(germans, "Undo").isDisabled());
  await press(germans, "Finish set-up");
  await said(germans, "The Germans have set up");
  assert.deepEqual(germans.errors, []);
});

test("the series rules leave the fog as it is", async () => {
  const host = await visitor(server.url);
  await chooseTerms(host, "the-farm");
  await host.getByText("Optional rules", { exact: true }).click();
  await host.getByLabel(/^series/).check();
  await press(host, "Play");
  await fromMenu(host, "Briefing");
  await host.getByRole("dialog").getByText("random-events").waitFor();
  assert.equal(await host.getByRole("dialog").getByText("tabletop").count(), 0);
});

test("on his return a player is shown what he missed, once", async () => {
  const [americans, germans] = await start("The Farm", "Americans");
  await handOver(germans);
  const seat = germans.url();
  await germans.goto("about:blank");
  await handOver(americans);
  await send(americans, "SQ3", "Move", "C4");
  await handOver(americans);

  await germans.goto(seat);
  const caption = germans.locator(".recap");
  await caption.getByText("Contact 1: infantry in A5").waitFor();
  await caption.getByText("Squad 3 moves by B4 to C4").waitFor();
  await caption.waitFor({ state: "hidden" });
  await germans.reload();
  await germans.locator(".counter").getByText("SQ3").waitFor();
  assert.ok(await caption.isHidden());
  assert.deepEqual(germans.errors, []);
});

test("the menu keeps a note, a chime, and the seat's other devices", async () => {
  const [americans, germans] = await start("The Farm", "Americans");
  await germans.mouse.click(...(await onScreen(germans, "C1")));
  await fromMenu(germans, "Note on hex");
  await germans.getByLabel("The note").fill("<i>their way</i>");
  await germans.keyboard.press("Enter");
  await germans.locator(".tag.note").waitFor();
  await fromMenu(germans, "Turn sound on");
  await germans.reload();
  await germans.locator(".tag.note").getByText("<i>their way</i>").waitFor();

  await germans.evaluate(
    () => (OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.rang = true)),
  );
  await handOver(germans);
  await handOver(americans);
  assert.equal(await germans.evaluate(() => window.rang), undefined);
  await handOver(americans);
  await germans.waitForFunction(() => window.rang);

  await fromMenu(germans, "Other device");
  const other = await visitor(await germans.getByLabel("The link to your seat").inputValue());
  await press(germans, "Close");
  await press(other, /Take the seat/);
  await said(germans, "Another device has opened your seat");
  await fromMenu(germans, "Who holds your seat");
  await press(germans, "Revoke the others");
  await other.getByText("That token holds no seat").waitFor();
  assert.equal(await americans.locator(".tag.note").count(), 0);
});

test("a scenario file starts a match however it was saved, and a faulty one says where", async () => {
  const { source } = await (await fetch(`${server.url}/api/v1/scenarios/the-farm`)).json();
  const page = await visitor(server.url);
  const own = source.replace("The Farm", "Le Château").replaceAll("\n", "\r\n");
  const offer = async (buffer) => {
    await page.goto(`${server.url}/#scenarios`);
    await page.getByText("A scenario of your own").click();
    await page.getByLabel("A scenario file").setInputFiles({ name: "own.toml", mimeType: "text/plain", buffer });
    await page.getByRole("radio", { name: "Defender" }).check();
    await press(page, "Play");
  };
  const utf16 = () => Buffer.from(`\ufeff${own}`, "utf16le");
  for (const saved of [Buffer.from(`\ufeff${own}`), utf16(), utf16().swap16(), Buffer.from(own, "latin1")]) {
    await offer(saved);
    await page.getByRole("heading", { name: "Le Château · Germans" }).waitFor();
  }
  await offer(Buffer.from(own.replace('"G4"', '"Z9"')));
  await page
    .getByRole("alert")
    .getByText(/line \d+.*Z9/)
    .waitFor();
});

test("a slip of the mouse gives no order: a click on a friend offers, and a double click hands over once", async () => {
  const [americans, germans] = await start("The Farm", "Americans");
  await handOver(germans);
  await americans.locator(".hand-over").click();
  await americans.getByText("Your activation").waitFor();
  await americans.locator(".hand-over").dispatchEvent("click", { detail: 2 });
  await unit(americans, "SQ3").click();
  await named(americans, "Move").waitFor();
  await americans.mouse.click(...(await onScreen(americans, "A2")));
  assert.equal(await americans.locator(".draft li").count(), 0);
  await press(americans, /^Squad 3 moves by A4 A3 to A2/);
  await americans.locator(".draft li").waitFor();
});

test("a draw that is on offer is accepted only by name and after a question", async () => {
  const [americans, germans] = await start("The Farm", "Americans", PHONE);
  const question = germans.getByRole("dialog", { name: "Accept the draw?" });
  const playOn = async () => {
    await inDialog(germans, "Play on");
    await germans.locator(".hand-over").waitFor();
  };
  await press(germans, "Menu");
  await fromMenu(americans, "Offer a draw");
  await said(germans, "offer a draw");
  await press(germans, "Offer a draw");
  await question.waitFor();
  await assertAccessible(germans);
  await playOn();

  await press(germans, "Menu");
  assert.equal(await named(germans, "Offer a draw").count(), 0);
  await press(germans.locator(".menu"), "Accept the draw");
  await playOn();

  await press(germans, "Accept the draw");
  await press(americans, "Take it back");
  await said(germans, "take back their offer");
  await inDialog(germans, "Accept the draw");
  await germans.getByRole("alert").getByText("no longer stands").waitFor();

  await fromMenu(americans, "Offer a draw");
  await press(germans, "Accept the draw");
  await named(question, "Accept the draw").dispatchEvent("click", { detail: 2 });
  await inDialog(germans, "Accept the draw");
  await americans.locator(".log .ended").waitFor();
  assert.deepEqual([...americans.errors, ...germans.errors], []);
});

test("the offer of a draw goes from the screen when its receiver plays on", async () => {
  const [americans, germans] = await start("The Farm", "Americans");
  await fromMenu(americans, "Offer a draw");
  await germans.getByText("You are offered a draw, until you hand over").waitFor();
  await handOver(germans);
  await named(germans, "Accept the draw").waitFor({ state: "detached" });
  await named(americans, "Take it back").waitFor({ state: "detached" });
});
