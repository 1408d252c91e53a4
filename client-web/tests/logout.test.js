// Logging out closes every seat that the account holds, however this browser came by it.

import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import {
  PASSWORD,
  api,
  assertAccessible,
  closeVisitors,
  enter,
  fromMenu,
  inDialog,
  linkIn,
  named,
  openTab,
  order,
  play,
  post,
  press,
  region,
  register,
  said,
  server,
  storedSeats,
  takeSeat,
  unit,
  visitor,
} from "./visitor.js";

const works = async ({ id, token }) =>
  (await fetch(`${server.url}/api/v1/matches/${id}/devices`, { headers: { authorization: `Bearer ${token}` } })).ok;

/** Starts a match as the Germans, and gives the seat's address. */
async function sit(page) {
  await play(page, "the-farm", { side: "Germans" });
  await unit(page, "MG").waitFor();
  return page.url();
}

async function attach(page) {
  await page.goto(`${server.url}/#games`);
  await press(page, "Attach to my account");
  await named(page, "Attach to my account").waitFor({ state: "detached" });
}

async function linkFrom(owner, page) {
  await fromMenu(owner, "Other device");
  await page.goto(await owner.getByLabel("The link to your seat").inputValue());
  await press(owner, "Close");
  await press(page, "Use the link here…");
  await inDialog(page, "Use the link");
  await unit(page, "MG").waitFor();
}

async function logOut(page) {
  await page.goto(`${server.url}/#account`);
  await press(page, "Log out");
  await named(page, "Learn to play").waitFor();
  await page.getByRole("link", { name: "Log in", exact: true }).waitFor();
}

/** The page shows the match as a spectator has it. */
async function assertClosed(page) {
  await page.getByRole("heading", { name: "The Farm · watching" }).waitFor();
  assert.equal(await page.locator(".counter, .hand-over, dialog").count(), 0);
}

/** Ends a match of an account that gets mail, and gives its seat's address. */
async function endMailedMatch() {
  const { token } = await register("mia");
  await api("me", { token, body: { address: "mia@players.example", password: PASSWORD } });
  await api("redeem", { body: { link: linkIn(await post.next()) } });
  const { id, invite } = await takeSeat("matches", { scenario: "the-farm", side: "Germans", clock: "3d+12h" }, token);
  await order(await takeSeat("join", { invite }), "resign");
  return `${server.url}/#${id}/defender`;
}

// The server sends its mail a minute later, so the last test's match ends before the first test begins.
let mailedMatch;
beforeEach(() => (mailedMatch ??= endMailedMatch()));
afterEach(closeVisitors);

test("an attached seat closes at logout though the server cannot be reached", async () => {
  const page = await visitor(server.url);
  const address = await sit(page);
  await enter(page, "Register", "ola");
  await attach(page);
  const tab = await openTab(page.context(), address);
  await unit(tab, "MG").waitFor();
  await page.goto(`${server.url}/#account`);
  await named(page, "Log out").waitFor();
  await server.kill();
  try {
    await press(page, "Log out");
    await tab.locator(".table").waitFor({ state: "detached" });
    await page.getByText("The server could not be told").waitFor();
    await assertAccessible(page);
  } finally {
    await server.start();
  }
  await page.goto(address);
  await assertClosed(page);
  await enter(page, "Log in", "ola");
  await page.goto(address);
  await unit(page, "MG").waitFor();
});

test("a seat that was linked after logging in closes to Back and to a reload", async () => {
  const owner = await enter(await visitor(server.url), "Register", "ned");
  await sit(owner);
  const page = await enter(await visitor(server.url), "Log in", "ned");
  await linkFrom(owner, page);
  const [linked] = await storedSeats(page);
  await logOut(page);
  while (!page.url().includes(linked.id)) await page.goBack();
  await assertClosed(page);
  await page.reload();
  await assertClosed(page);
  assert.equal(await works(linked), false);
  await owner.reload();
  await unit(owner, "MG").waitFor();
});

test("deleting the account, or revoking this browser from another, closes its seats too", async () => {
  const page = await visitor(server.url);
  await sit(page);
  await enter(page, "Register", "pam");
  await attach(page);
  const [attached] = await storedSeats(page);
  const other = await enter(await visitor(server.url), "Log in", "pam");
  await other.goto(`${server.url}/#account`);
  await press(other, "Revoke a browser");
  await named(other, "Revoke a browser").waitFor({ state: "detached" });
  await page.goto(`${server.url}/#${attached.id}/defender`);
  await page.getByText("wrong or was revoked, so log in").waitFor();
  assert.equal(await page.locator(".counter").count(), 0);

  const last = await visitor(server.url);
  await sit(last);
  await enter(last, "Log in", "pam");
  await attach(last);
  await last.goto(`${server.url}/#account`);
  await region(last, "Your data").getByLabel("Your password").fill("pass word");
  await press(last, "Delete the account");
  // The header changes before the home page is loaded, and a script that is run in between may never answer.
  await named(last, "Learn to play").waitFor();
  await last.getByRole("link", { name: "Log in" }).waitFor();
  assert.deepEqual(await storedSeats(last), []);
});

test("the rematch of an account's seat closes with it", async () => {
  const page = await visitor(server.url);
  await sit(page);
  const opponent = await visitor(await page.getByLabel("The invitation").inputValue());
  await press(opponent, /Take the seat/);
  await enter(page, "Register", "quin");
  await attach(page);
  await page.getByRole("link", { name: "The Farm, as the Germans" }).click();
  await fromMenu(opponent, "Resign");
  await inDialog(opponent, "Resign");
  await press(page, "Play again, sides swapped");
  await page.getByRole("heading", { name: "The Farm · Americans" }).waitFor();
  await logOut(page);
  assert.deepEqual(await storedSeats(page), []);
});

test("a seat that has revoked its account is a guest's again, and stays", async () => {
  const page = await visitor(server.url);
  const address = await sit(page);
  await enter(page, "Register", "rex");
  await attach(page);
  await page.goto(address);
  await fromMenu(page, "Who holds your seat");
  await press(page, "Revoke the others");
  await said(page, "Only device 1 holds your seat");
  await logOut(page);
  await page.goto(address);
  await unit(page, "MG").waitFor();
});

test("a seat that was reached by a mail's link closes at logout, in every tab, and a guest's stays", async () => {
  const address = await mailedMatch;
  const page = await visitor(linkIn(await post.next()));
  await press(page, "Go on as the Germans");
  await page.getByRole("heading", { name: "The Farm · Germans" }).waitFor();
  const [mailed] = await storedSeats(page);
  const tab = await openTab(page.context(), address);
  await fromMenu(tab, "Other device");
  const guests = await sit(page);
  await enter(page, "Log in", "mia");
  await logOut(page);

  await tab.getByRole("heading", { name: "The Farm · watching" }).waitFor();
  assert.equal(await tab.locator("dialog").count(), 0);
  assert.equal(await works(mailed), false);
  await page.goto(guests);
  await unit(page, "MG").waitFor();
  assert.equal((await storedSeats(page)).length, 1);
});
