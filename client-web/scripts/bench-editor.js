// How soon the editor shows and checks a stroke, how soon the library is searched, and what the bots' games cost a
// live match: `npm run bench:editor`.

import { randomUUID } from "node:crypto";
import { centreOf } from "../app/hundred-yards/geometry.js";
import { startBrowser, startServer } from "../tests/server.js";

const [STROKES, SCENARIOS, EACH, ORDERS] = [30, 10_000, 100, 600];

const [server, browser] = [await startServer("--no-rate-limits"), await startBrowser()];

async function api(route, body, token) {
  const request = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
  const answer = await fetch(`${server.url}/api/v1/${route}`, {
    ...request,
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
  if (!answer.ok) throw new Error(`${route}: ${await answer.text()}`);
  return answer.json();
}

function report(what, times) {
  const at = (share) => times.toSorted((one, other) => one - other)[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(`${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)}, worst ${at(1)}, of ${times.length}`);
}

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Runs in the page. Times each stroke from its events. */
function watchStrokes() {
  const times = (window.times = { shown: [], drawn: [], checked: [] });
  const afterTheFrame = (then) => requestAnimationFrame(() => setTimeout(then));
  let lifted = 0;
  // From the event to the end of the page's own work for the frame that shows it, without the wait for that frame.
  addEventListener("pointermove", ({ buttons, timeStamp }) => {
    const handled = performance.now() - timeStamp;
    if (buttons)
      requestAnimationFrame(() => {
        const began = performance.now();
        setTimeout(() => times.shown.push(handled + performance.now() - began));
      });
  });
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { capture: true });
  const watch = (selector, changed) =>
    new MutationObserver(changed).observe(document.querySelector(selector), {
      childList: true,
      characterData: true,
      subtree: true,
    });
  watch(".world > svg", () => afterTheFrame(() => times.drawn.push(performance.now() - lifted)));
  watch(
    ".verdict b",
    () =>
      document.querySelector(".verdict b").textContent !== "Checking…" &&
      times.checked.push(performance.now() - lifted),
  );
}

/** On the map of Market Town, joined to itself and cut to 40 by 40, with its forces. */
async function strokes() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  await page.goto(`${server.url}/#scenario/market-town`);
  await press("Fork");
  for (const edge of ["east", "east", "south", "south"]) {
    await press("Join a board");
    await page.locator("[name=board]").selectOption("scenario market-town");
    await page.locator("[name=edge]").selectOption(edge);
    await press("Join");
  }
  await press("Resize");
  for (const nth of [0, 1]) await page.locator(`[name=size-${nth}]`).fill("40");
  await press("Resize");
  await press("Terrain");
  await page.getByText("No faults").waitFor();
  await page.waitForTimeout(1000);
  await page.evaluate(watchStrokes);
  const pixel = (place) =>
    page
      .locator(".play")
      .first()
      .evaluate((map, { x, y }) => {
        const point = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
        return [point.x, point.y];
      }, centreOf(place));
  for (let row = 5; row < 5 + STROKES; row++) {
    await page.mouse.move(...(await pixel({ column: 28, row })));
    await page.mouse.down();
    await page.mouse.move(...(await pixel({ column: 36, row })), { steps: 8 });
    await page.mouse.up();
    await page.waitForTimeout(700);
  }
  const { shown, drawn, checked } = await page.evaluate(() => window.times);
  report("A stroke shows (target 16.7)", shown);
  report("Its check is back (target 200)", checked);
  report("The art is drawn again", drawn);
}

async function searches() {
  const sources = await Promise.all(
    ["mill-road", "the-ford", "the-wire"].map(async (id) => (await api(`scenarios/${id}`)).source),
  );
  for (let first = 0; first < SCENARIOS; first += EACH) {
    const { token } = await api("accounts", { name: `Author ${first}`, password: "a long pass word" });
    const file = (nth) =>
      sources[nth % 3].replace(/^id = .*/, `id = "s${nth}"`).replace(/^title = "/m, `title = "No. ${nth} `);
    await Promise.all(Array.from({ length: EACH }, (_, nth) => api("library", { source: file(first + nth) }, token)));
  }
  const times = [];
  for (let round = 0; round < 20; round++)
    for (const query of [
      "",
      "q=mill",
      "q=no.+9876",
      "q=nothing+of+the+kind",
      "nation=normans&size=small",
      "length=medium&skip=3000",
    ])
      times.push(await timed(() => api(`library?${query}`)));
  report(`A search of ${SCENARIOS} (target 50)`, times);
}

async function ordersBesideTrials() {
  const seat = await api("matches", { scenario: "mill-road" });
  let { prompt } = await api(`matches/${seat.id}/view`, undefined, seat.token);
  const orders = async () => {
    const times = [];
    for (let nth = 0; nth < ORDERS; nth++) {
      const body = { key: randomUUID(), prompt: prompt.id, order: nth % 2 ? "undo" : "place pz1 k4" };
      times.push(await timed(async () => ({ prompt } = await api(`matches/${seat.id}/orders`, body, seat.token))));
    }
    return times;
  };
  report("An order, alone", await orders());
  const [{ source }, { token }] = [
    await api("scenarios/market-town"),
    await api("accounts", { name: "Trier", password: "a long pass word" }),
  ];
  let isTrying = true;
  const trials = Array.from({ length: 4 }, async () => {
    while (isTrying) await api("trial", { source }, token);
  });
  report("An order, beside four trials", await orders());
  isTrying = false;
  await Promise.all(trials);
}

try {
  await strokes();
  await browser.close();
  await ordersBesideTrials();
  await searches();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
