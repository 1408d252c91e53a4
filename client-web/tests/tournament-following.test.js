// Every screen follows its tournament through a bad line, and the projector shows all of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WALL, look, newTournament, rowOf, sees } from "./hall.js";
import { startLine } from "./line.js";
import { PHONE, server } from "./visitor.js";

const outOfTouch = (page) => page.getByRole("alert").getByText("Out of touch");
const fail = (route) => route.abort();

test("each screen outlasts the failure of its first requests, and says when the line is dead", async (t) => {
  const line = await startLine(server);
  t.after(line.stop);
  const hall = await newTournament({}, ["Ann"]);
  const pages = await Promise.all(["Ann", "desk", "projector"].map((who) => hall.holding(who, undefined, line.url)));
  const onEach = (work) => Promise.all(pages.map(work));
  await onEach(async (page) => {
    await page.clock.install();
    await page.route("**/api/v1/tournaments/**", fail);
    await page.goto(page.home);
    await outOfTouch(page).waitFor();
    await page.unroute("**/api/v1/tournaments/**");
    await page.route("**/poster", fail, { times: 1 });
    await sees(page, "1 player checked in");
  });
  await pages[1].getByLabel("The players' link").waitFor();
  await pages[2].locator(".qr").waitFor();

  line.cut();
  await hall.give({ type: "add", name: "Bob" });
  await onEach(async (page) => {
    // The request that hangs may have left already, or not yet.
    await page.clock.runFor(15_000);
    await outOfTouch(page).waitFor();
  });
  assert.equal(await pages[0].getByText("opens by itself").count(), 0);
  await look(pages[2], "wall-out-of-touch");
  line.mend();
  await onEach(async (page) => {
    await sees(page, "2 players checked in");
    await outOfTouch(page).waitFor({ state: "detached" });
  });
  await sees(pages[0], "opens by itself");
});

test("a phone left on its finished match shows a bye, a cardboard table, its next match and the end", async () => {
  const hall = await newTournament({ rounds: 3 }, ["Ann", "Bob", "Cy"]);
  /** Starts a round in which this player has the bye. */
  const startWithBye = async (player, isCardboard = false) => {
    const { draft } = (await hall.give({ type: "pair" })).tournament;
    await hall.give({ type: "exchange", player, with: draft.byes[0] });
    await hall.give({ type: "cardboard", table: 1, on: isCardboard });
    return (await hall.give({ type: "start" })).tournament.round.tables[0].games[0].id;
  };
  const wins = (winner) => hall.give({ type: "result", table: 1, winner });
  await startWithBye(3);
  await hall.give({ type: "rounds", rounds: 4 });
  const phone = await hall.holding("Ann", { ...PHONE, viewport: { width: 390, height: 720 } });
  await phone.clock.install();
  await phone.route("**/table/open*.js", fail, { times: 1 });
  await phone.goto(phone.home);
  await sees(phone, "The server cannot be reached");
  await phone.clock.fastForward(3000);
  await phone.locator(".hand-over").waitFor();
  await phone.route("**/api/v1/tournaments/**", fail);
  await wins(1);
  await outOfTouch(phone).waitFor();
  assert.equal(await phone.getByText("opens by itself").count(), 0);
  await phone.unroute("**/api/v1/tournaments/**");
  await sees(phone, "opens by itself");

  await startWithBye(1);
  await sees(phone, "You have a bye in this round");
  const { y, height } = await phone.getByText("You have a bye in this round").boundingBox();
  assert.ok(y + height <= 720, "it is seen without scrolling");
  await look(phone, "phone-bye");
  await wins(2);
  await startWithBye(2, true);
  await sees(phone, "Table 1, on cardboard");
  await wins(1);

  await phone.route("**/seat", fail, { times: 7 });
  await phone.route("**/scenario", fail, { times: 1 });
  const refused = phone.waitForEvent("requestfailed", (request) => request.url().endsWith("/seat"));
  await phone.clock.fastForward(8000);
  const next = await startWithBye(3);
  await refused;
  // Winds on through the request's own retries, until it has failed for good.
  while (!phone.url().includes(next)) await phone.clock.fastForward(4000);
  await sees(phone, "The server cannot be reached");
  await phone.clock.fastForward(3000);
  await phone.locator(".hand-over").waitFor();
  await wins(1);
  await hall.give({ type: "finish" });
  await sees(phone, "You finished 1st of 3, with 4 points");
  await phone.locator(".winner").getByText("Ann").waitFor();
  await look(phone, "phone-end");
});

/** Each row on show, with whether all its text is inside its cell, its part of the wall and the window. Runs in the page. */
function rowsOnShow(pager) {
  const room = pager.querySelector(".room").getBoundingClientRect();
  const isWhole = (cell) => {
    const [range, box] = [document.createRange(), cell.getBoundingClientRect()];
    range.selectNodeContents(cell);
    const { right, bottom } = range.getBoundingClientRect();
    return right <= Math.min(box.right, room.right, innerWidth) + 1 && bottom <= Math.min(room.bottom, innerHeight) + 1;
  };
  const rows = [...pager.querySelectorAll("tbody tr:not([hidden])")];
  return rows.map(({ cells }) => ({
    cells: [...cells].map((it) => it.textContent),
    isWhole: [...cells].every(isWhole),
  }));
}

/** Every row of one part of the wall, read as its pages turn. */
async function readPages(wall, pager) {
  const [pages, number] = [[], pager.locator(".page-number")];
  const count = Number((await number.textContent()).match(/^Page \d+ of (\d+)$/)[1]);
  while (pages.filter(Boolean).length < count) {
    pages[(await number.textContent()).split(" ")[1] - 1] = await pager.evaluate(rowsOnShow);
    await wall.clock.fastForward(10_000);
  }
  return pages.flat();
}

test("the projector shows every result whole, on numbered pages, and names the winner", async () => {
  const long = ["Maximiliane Featherstonehaugh-Cholmondeley", "W".repeat(45), "Jo"];
  const names = Array.from({ length: 41 }, (_, at) => `${long[at % 3]} ${at + 10}`);
  const hall = await newTournament({ rounds: 2 }, [], names);
  await hall.playRound();
  const wall = await hall.open("projector", WALL);
  await sees(wall, "Round 1 of 2 is complete");
  await wall.clock.pauseAt(Date.now() + 60_000);
  const { round, standings } = await hall.view();
  for (const size of [WALL.viewport, { width: 1280, height: 720 }]) {
    await wall.setViewportSize(size);
    await wall.clock.fastForward(10_000);
    const [tables, players] = [
      await readPages(wall, wall.locator(".pager").first()),
      await readPages(wall, wall.locator(".pager").last()),
    ];
    assert.deepEqual(
      tables.map(({ cells }) => cells[3] || cells[0]),
      [...round.tables.map(({ text }) => text), "Bye"],
    );
    assert.deepEqual(
      players.map(({ cells }) => cells[1]),
      standings.map(({ name }) => name),
    );
    assert.deepEqual(
      [...tables, ...players].filter(({ isWhole }) => !isWhole),
      [],
    );
  }
  await wall.clock.resume();
  assert.equal(await wall.locator(".winner").count(), 0);
  await hall.give({ type: "result", table: 1, winner: round.tables[0].players.attacker, margin: 90 });
  const { tournament } = await hall.give({ type: "finish" });
  await wall.locator(".winner").getByText(tournament.standings[0].name).waitFor();
  await look(wall, "wall-winner");
});

test("one table's extra time is shown at that table, and never as the hall's clock", async () => {
  const hall = await newTournament({ round_time: "30m" }, [], ["Ann", "Bob", "Cy", "Di"]);
  await hall.give({ type: "start" });
  await hall.give({ type: "extend", table: 1, minutes: 20 });
  await hall.give({ type: "result", table: 2 });
  const wall = await hall.open("projector", WALL);
  await rowOf(wall, "pairings", /4\d:\d\d left here/).waitFor();
  assert.match(await wall.getByRole("timer").textContent(), /^Round clock2\d:\d\d$/);
});
