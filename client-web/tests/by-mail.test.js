// Accounts, the lobby, clocks, notices and standing orders.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import {
  PHONE,
  assertAccessible,
  closeVisitors,
  enter,
  fromMenu,
  handOver,
  inDialog,
  linkIn,
  named,
  onScreen,
  play,
  post,
  press,
  region,
  said,
  send,
  server,
  unit,
  visitor,
} from "./visitor.js";

afterEach(closeVisitors);

test("two accounts meet in the lobby, play under standing orders, agree a draw and play again", async () => {
  const amy = await enter(await visitor(server.url), "Register", "amy");
  await assertAccessible(amy);
  await play(amy, "the-farm", { opponent: "The lobby", clock: "7d+1d" });
  await amy.getByText("The other seat is still empty").waitFor();

  const gus = await enter(await visitor(server.url, PHONE), "Register", "gus");
  await gus.goto(server.url);
  await gus.getByText("challenges anyone to play the Germans in The Farm").waitFor();
  await assertAccessible(gus);
  await press(gus, "Accept");
  await gus
    .getByRole("timer")
    .getByText(/^Germans ▶\S* 6d 23h/)
    .waitFor();
  await fromMenu(gus, /Go on vacation/);
  await named(gus, "End my vacation").waitFor();
  await unit(gus, "MG").click();
  assert.equal(await gus.getByText("Place it in").count(), 0);
  await press(gus, "End my vacation");
  await handOver(gus);
  await gus.getByText("Standing orders (2)").click();
  await gus.getByLabel("A new standing order").selectOption("ambush UNIT in HEX");
  await unit(gus, "MG").click();
  for (let times = 0; times < 2; times++) await press(gus, "Zoom out");
  for (const hex of ["C4", "B4"]) await gus.touchscreen.tap(...(await onScreen(gus, hex)));
  await press(gus, "Give");
  await gus
    .locator(".standing")
    .getByText("MG 42 fires at the first enemy to end a move in any of B4 and C4")
    .waitFor();

  await handOver(amy);
  await send(amy, "SQ3", "Move", "C4");
  await handOver(amy);
  await gus.getByText("Your orders will answer this in about").waitFor();
  assert.doesNotMatch(await gus.title(), /Your move/);
  await assertAccessible(gus);
  await gus.getByLabel("Answer at once").check();
  await said(amy, "fires small arms at Squad 3");
  await said(gus, "By your standing order");

  // A match is rated once each has handed over in person. Under his standing orders, it could end without waking him.
  const cancel = gus.getByRole("button", { name: /^Cancel: / });
  for (let left = await cancel.count(); left > 0; left--) {
    await cancel.first().press("Enter");
    await cancel.nth(left - 1).waitFor({ state: "detached" });
  }
  const his = () => gus.waitForFunction(() => document.title.includes("Your move")).then(() => gus);
  const hers = () => amy.locator(".hand-over").waitFor();
  while ((await Promise.any([his(), hers()])) !== gus) await handOver(amy);
  await handOver(gus);

  await fromMenu(amy, "Offer a pause");
  await press(gus, "Accept the pause");
  await press(amy, "Resume play");
  await fromMenu(amy, "Offer a draw");
  await press(gus, "Accept the draw");
  await inDialog(gus, "Accept the draw");
  await press(gus, "Play again, sides swapped");
  await amy.getByText("You are offered a rematch").waitFor();
  await press(amy, "Play again, sides swapped");
  await amy.getByRole("heading", { name: "The Farm · Germans" }).waitFor();

  const elsewhere = await enter(await visitor(server.url), "Log in", "gus");
  await elsewhere.getByRole("link", { name: "Ratings" }).click();
  await elsewhere.getByRole("cell", { name: "1500 ± 580" }).first().waitFor();
  await assertAccessible(elsewhere);
  await elsewhere.getByRole("link", { name: "My games", exact: true }).click();
  assert.match(
    await elsewhere.locator(".match").first().textContent(),
    /as the AmericansAgainst amy.*Your move 6d 23h left/,
  );
  assert.match(await region(elsewhere, "Finished").textContent(), /Drawn Rating 1500 → 1500/);
  assert.deepEqual(
    [amy, gus, elsewhere].flatMap((page) => page.errors),
    [],
  );
});

test("a guest confirms an address, attaches his seat to a new account, and resets its password by mail", async () => {
  const page = await visitor(server.url);
  await play(page, "the-farm", { side: "Germans", clock: "3d+12h" });
  await press(page, "Tell me when it is my move");
  await page.getByLabel("Mail address").fill("ida@players.example");
  await assertAccessible(page);
  await page.getByLabel("Mail address").press("Enter");
  await page.getByText("A link has been sent to ida@players.example").waitFor();
  const confirm = async () => {
    await page.goto(linkIn(await post.next()));
    await press(page, "Confirm this address");
    await page.getByText("Turn notices will go to ida@players.example").waitFor();
  };
  await confirm();

  await enter(page, "Register", "ida");
  await region(page, "Mail").getByLabel("Mail address").fill("ida@players.example");
  await region(page, "Mail").getByLabel("Your password").fill("pass word");
  await press(page, "Set the address");
  await confirm();
  await page.goto(`${server.url}/#games`);
  await press(page, "Attach to my account");
  await named(page, "Attach to my account").waitFor({ state: "detached" });

  const other = await visitor(`${server.url}/#account`, PHONE);
  await other.getByLabel("Mail address").fill("ida@players.example");
  await assertAccessible(other);
  await press(other, "Send a link");
  await other.goto(linkIn(await post.next()));
  await other.getByLabel("New password").fill("a better one");
  await press(other, "Set it");
  await other.getByText("ida has a new password").waitFor();
  await enter(other, "Log in", "ida", "a better one");
  await other.getByRole("link", { name: "The Farm, as the Germans" }).click();
  await unit(other, "MG").waitFor();

  await other.goto(`${server.url}/#account`);
  await region(other, "Your data").getByLabel("Your password").fill("a better one");
  await press(other, "Delete the account");
  await other.getByRole("link", { name: "Log in" }).waitFor();
});
