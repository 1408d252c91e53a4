// Answers and links that are lost, and a socket that dies in silence.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import {
  PHONE,
  assertAccessible,
  fromMenu,
  linkIn,
  named,
  play,
  post,
  press,
  said,
  server,
  start,
  visitor,
} from "./visitor.js";

const api = (route, body) =>
  fetch(`${server.url}/api/v1/${route}`, { method: "POST", body: JSON.stringify(body) }).then((answer) =>
    answer.json(),
  );

/** The server carries out so many of these requests, and the page hears nothing. Gives when the first is lost. */
async function loseAnswers(page, route, times) {
  let lose;
  const lost = new Promise((resolve) => (lose = resolve));
  const handler = (request) => request.fetch().then(() => request.abort().then(lose));
  await page.route(`**/api/v1/${route}`, handler, { times });
  return { lost };
}

test("a lost answer costs no seat, even across a reload", async () => {
  const host = await visitor(server.url);
  await loseAnswers(host, "matches", 2);
  await play(host, "the-farm");
  const guest = await visitor(await host.getByLabel("The invitation").inputValue(), PHONE);
  const { lost } = await loseAnswers(guest, "join", 1);
  await press(guest, /Take the seat/);
  await lost;
  await guest.reload();
  await guest.locator(".hand-over").waitFor();
  await fromMenu(guest, "Who holds your seat");
  await guest.getByRole("dialog").waitFor();
  assert.equal(await guest.getByRole("dialog").getByRole("listitem").count(), 1);
  await said(host, "Germans have taken their seat");
});

test("a guest whose browser has forgotten him is mailed a new link, from the spent one or the match's page", async () => {
  const [host, guest] = await start("The Farm", "Americans");
  const invitation = await host.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("defilade.seat."));
    return JSON.parse(localStorage[key]).invite;
  });
  await fromMenu(guest, "Turn notices");
  await guest.getByLabel("Mail address").fill("gus@players.example");
  await press(guest, "Set the address");
  await api("redeem", { link: linkIn(await post.next()) });

  const byLink = await visitor(invitation, PHONE);
  await named(byLink, "Mail me a new link").waitFor();
  await assertAccessible(byLink);
  const byPage = await visitor(guest.url(), PHONE);
  await byPage.getByLabel("The address that its turn notices go to").fill("gus@players.example");
  await assertAccessible(byPage);
  for (const page of [byLink, byPage]) {
    await press(page, "Mail me a new link");
    await page.getByText("a new link is on its way").waitFor();
    await page.goto(linkIn(await post.next()));
    await press(page, "Go on as the Germans");
    await page.locator(".hand-over").waitFor();
  }
});

test("a socket that dies in silence is noticed, and made again", async () => {
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(new URL(server.url).port, "127.0.0.1");
    near.once("data", (first) => first.includes("/ws ") && sockets.push([near, far]));
    for (const end of [near, far]) end.on("error", () => null).unref();
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(relay.unref(), "listening");
  const host = await visitor(`http://127.0.0.1:${relay.address().port}`);
  await play(host, "the-farm");
  const invite = await host.getByLabel("The invitation").inputValue();
  await host.evaluate(() => {
    const note = () => (window.wasWarned ||= document.body.textContent.includes("connection has dropped"));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  sockets[0].forEach((end) => end.unpipe());
  await api("join", { invite });
  host.setDefaultTimeout(60_000);
  await said(host, "Germans have taken their seat");
  assert.deepEqual([await host.evaluate(() => window.wasWarned), sockets.length], [true, 2]);
});
