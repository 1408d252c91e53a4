// The archive, profiles, blocks, complaints and the operator's page.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import * as site from "./visitor.js";

const { DESK, PHONE, api, assertAccessible, inDialog, named, order, press, region, register, takeSeat } = site;

const MARKUP = "<img src=x onerror=alert(1)>";

afterEach(site.closeVisitors);

/** A browser at a fragment, which is logged in if it is given a session. */
function open(fragment, session, device = DESK) {
  const localStorage = session ? [{ name: "defilade.account", value: JSON.stringify(session) }] : [];
  const storageState = { cookies: [], origins: [{ origin: site.server.url, localStorage }] };
  return site.visitor(`${site.server.url}/#${fragment}`, { ...device, storageState });
}

const link = (page, name) => page.getByRole("link", { name, exact: true });

/** A rated match that the second account resigns. Gives both seats. */
async function rated(scenario, winner, loser) {
  const first = await takeSeat("matches", { scenario, clock: "1h", challenge: { rated: true } }, winner.token);
  const seats = [first, await takeSeat(`challenges/${first.id}/accept`, {}, loser.token)];
  for (const handOvers = [0, 0]; handOvers.some((count) => count < 2);) {
    const nth = (await api(`matches/${first.id}/view`, { token: first.token })).prompt ? 0 : 1;
    await order(seats[nth], "done");
    handOvers[nth] += 1;
  }
  await order(seats[1], "resign");
  return seats;
}

test("the archive is searched, keeps its search in the address, and leads to profiles and replays", async () => {
  const [ann, bob, cy] = await Promise.all(["Ann Élan", "Bob", "Cy"].map(register));
  const [farm] = await rated("the-farm", ann, bob);
  await rated("the-farm", bob, ann);
  await rated("the-ford", cy, bob);

  const page = await open("games", null, PHONE);
  const rows = page.locator(".listed > li");
  const expectRows = (count) =>
    page.waitForFunction((n) => document.querySelectorAll(".listed > li").length === n, count);
  await link(page, "The archive").click();
  await expectRows(3);
  await assertAccessible(page);
  await page.getByLabel("Scenario", { exact: true }).fill("ford");
  await expectRows(1);
  await page.reload();
  await rows.getByText("The Ford").waitFor();
  assert.equal(await rows.count(), 1);
  await page.getByLabel("To", { exact: true }).fill("2020-01-01");
  await page.getByText("No match fits that.").waitFor();

  await page.goto(`${site.server.url}/#archive/player=ann+%C3%A9lan`);
  await expectRows(2);
  assert.equal(await rows.locator(`a[href="./#${farm.id}/replay/1"]`).count(), 1);
  await link(page, "Ann Élan").first().click();
  await page.getByRole("img", { name: /after 2 rated matches/ }).waitFor();
  assert.match(await region(page, "Results").textContent(), /The FarmAmericans100The FarmGermans001/);
  await expectRows(2);
  await assertAccessible(page);
  assert.equal(await named(page, "Block").count(), 0, "a guest has no one to block");
  await page.goBack();
  assert.equal(await page.getByLabel("Player's whole name").inputValue(), "ann élan");

  // Fifty matches would take too long to play, so the first page is filled with copies of one.
  const [one] = await api("archive");
  const full = Array.from({ length: 50 }, (_, nth) => ({ ...one, id: `copy-${nth}` }));
  await page.route(/archive\?scenario=the$/, (route) => route.fulfill({ json: full }));
  await page.goto(`${site.server.url}/#archive/scenario=the`);
  await link(page, "Older").click();
  await page.getByText("There are no more.").waitFor();
  await link(page, "Newer").click();
  await expectRows(50);
  assert.deepEqual(page.errors, []);

  const upload = (text) =>
    page
      .getByLabel("Choose a record")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await upload("{");
  await page.getByRole("alert").getByText("That file is not a record").waitFor();
  await upload(JSON.stringify(await api(`matches/${farm.id}/record`, { token: farm.token })));
  await page.waitForURL(/#[\da-f-]{36}\/replay\/1$/);
  assert.ok(!page.url().includes(farm.id));
});

test("an account is blocked from its profile or by name, and unblocked", async () => {
  const [dee] = await Promise.all(["Dee", "Eve", "Fay"].map(register));
  const page = await open("player/eve", dee);
  await named(page, "Block").dblclick();
  await page.getByText("You have blocked Eve.").waitFor();
  await link(page, "Dee").click();
  const blocks = region(page, "Blocked accounts");
  await blocks.getByLabel("An account's name").fill("Nobody");
  await press(blocks, "Block");
  await blocks.getByRole("alert").waitFor();
  await blocks.getByLabel("An account's name").fill("fay");
  await press(blocks, "Block");
  await named(blocks, "Unblock Fay").waitFor();
  await press(blocks, "Unblock Eve");
  await link(blocks, "Eve").waitFor({ state: "detached" });
  assert.deepEqual((await api("me", dee)).blocked, ["Fay"]);
  assert.equal(await link(page, "The operator's page").count(), 0);
  await page.goto(`${site.server.url}/#operator`);
  await page.getByText("That is for whoever runs this server.").waitFor();
});

test("a scenario is reported, and the operator takes it down, bans its author and undoes both", async () => {
  const [olive, rude] = await Promise.all(["Olive", "Rude"].map(register));
  site.server.run("operator", "Olive");
  const { source } = await api("scenarios/the-farm?spoilers=true");
  const body = { source: source.replace('"The Farm"', '"A rude title"'), visibility: "public" };
  const { id } = await api("library", { body, token: rude.token });

  const reader = await open(`scenario/${id}`);
  await press(reader, "Report this scenario");
  await reader.getByLabel("What is wrong with it").fill(MARKUP);
  await inDialog(reader, "Report it");
  await reader.getByText("Whoever runs this server has been told.").waitFor();

  const page = await open("account", olive, PHONE);
  await link(page, "The operator's page").click();
  const reported = region(page, "Reported");
  await reported.getByText(`Reason: ${MARKUP}`).waitFor();
  await link(reported, "A rude title").waitFor();
  await press(reported, "Take down");
  await press(reported, "Ban Rude");
  await inDialog(page, "Ban");
  await named(page, "Unban Rude").waitFor();
  await assertAccessible(page);
  assert.deepEqual(await api("library"), []);
  await assert.rejects(api("me", rude), /wrong-token/);
  await press(page, "Unban Rude");
  await page.getByText("No one is banned.").waitFor();
  await press(page, "Put back A rude title");
  await page.getByText("Nothing is taken down.").waitFor();
  await press(reported, "Dismiss");
  await page.getByText("Nothing waits for you.").waitFor();
  assert.equal((await api("library")).length, 1);
  assert.deepEqual([...reader.errors, ...page.errors], []);
});
