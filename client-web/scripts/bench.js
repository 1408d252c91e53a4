// The bytes of a visit, and how the largest scenario pans and answers a click: `npm run bench`.

import { setTimeout as sleep } from "node:timers/promises";
import { startLine } from "../tests/line.js";
import { startBrowser, startServer } from "../tests/server.js";
import { playTheComputer } from "./seat.js";

const DEVICES = {
  phone: { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  desk: { viewport: { width: 1280, height: 800 } },
};
const SLOWDOWN = 4;
const PAN_MS = 5000;
const CLICK_ROUNDS = 5;

const [server, browser] = [await startServer(), await startBrowser()];

/** The bytes that are downloaded and sent, with headers and the socket's messages, for a first visit and for a second. */
async function weigh(what, goOn) {
  const [line, context] = [await startLine(server), await browser.newContext(DEVICES.desk)];
  const visit = async () => {
    const page = await context.newPage();
    line.bytes = { down: 0, up: 0 };
    const settle = async () => {
      for (let before; before !== line.bytes.down; await sleep(1500)) before = line.bytes.down;
    };
    await page.goto(line.url);
    await page
      .getByRole("link", { name: /The Ford/ })
      .first()
      .waitFor();
    await settle();
    await goOn?.(page).then(settle);
    await page.close();
    return `${(line.bytes.down / 1000).toFixed(1)} KB down and ${(line.bytes.up / 1000).toFixed(1)} up`;
  };
  console.log(`${what}: a first visit is ${await visit()} (target 250), and a second ${await visit()} (target 20)`);
  await context.close().finally(line.stop);
}

async function toATable(page) {
  await page.getByRole("button", { name: "Play the computer" }).click();
  await page.locator(".hand-over").waitFor();
}

/** Runs in the page. When each frame began in which the map had moved. */
function watchFrames() {
  const { style } = document.querySelector(".world");
  let last = style.transform;
  window.moved = [];
  requestAnimationFrame(function frame(time) {
    if (style.transform !== last) window.moved.push(time);
    last = style.transform;
    requestAnimationFrame(frame);
  });
}

/** Drags the map round and round, with a pointer that reports at about 120 Hz and waits for no one. */
async function pan(page, name) {
  const session = await page.context().newCDPSession(page);
  const send = DEVICES[name].hasTouch
    ? (step, point) =>
        session.send("Input.dispatchTouchEvent", {
          type: ["touchStart", "touchMove", "touchEnd"][step],
          touchPoints: [point],
        })
    : (step, point) =>
        session.send("Input.dispatchMouseEvent", {
          type: ["mousePressed", "mouseMoved", "mouseReleased"][step],
          button: "left",
          ...point,
        });
  const clear = await page.locator(".board .clear").boundingBox();
  const at = (ms) => ({
    x: clear.x + clear.width / 2 + 100 * Math.cos(ms / 200),
    y: clear.y + clear.height / 2 + 100 * Math.sin(ms / 200),
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(watchFrames);
  const [start, sent] = [performance.now(), [send(0, at(0))]];
  for (let ms; (ms = performance.now() - start) < PAN_MS; await sleep(7)) sent.push(send(1, at(ms)));
  await Promise.all([...sent, send(2, at(PAN_MS))]);
  const moved = await page.evaluate(() => window.moved);
  const gaps = moved.slice(1).map((time, index) => time - moved[index]);
  const [rate, longest] = [(1000 * gaps.length) / (moved.at(-1) - moved[0]), Math.max(...gaps)];
  console.log(
    `panning market-town on a ${name}, with the CPU slowed ${SLOWDOWN} times:`,
    `${rate.toFixed(1)} frames a second (target 60), the longest ${longest.toFixed(0)} ms`,
  );
}

/** Runs in the page. From each click on a unit until the frame after the one in which its hexes are marked. */
async function timeClicks(keys) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const times = [];
  for (const key of keys) {
    const marks = document.querySelector(".play .choices");
    const marked = new Promise((resolve) => {
      new MutationObserver(() => marks.getAttribute("d") && resolve()).observe(marks, { attributes: true });
    });
    const start = performance.now();
    document.querySelector(`.roster [data-key="${key}"]`).click();
    await marked.then(frame);
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return times.sort((one, other) => one - other);
}

async function click(page, seat) {
  const movers = (await seat.ask("options")).flatMap(({ order }) => (order.type === "move" ? order.unit : []));
  const times = await page.evaluate(
    timeClicks,
    Array(CLICK_ROUNDS)
      .fill([...new Set(movers)])
      .flat(),
  );
  const at = (share) => times[Math.floor(times.length * share)].toFixed(0);
  console.log(`a click on a unit, ${times.length} times: median ${at(0.5)} ms, p95 ${at(0.95)} ms`);
}

try {
  await weigh("the home page");
  await weigh("the home page, and on to a new match's table", toATable);

  const seat = await playTheComputer(server, { scenario: "market-town" });
  await seat.playUntil(({ board }) => board.call === "activation");
  for (const [name, device] of Object.entries(DEVICES)) {
    const page = await seat.open(browser, device);
    if (name === "desk") {
      await click(page, seat);
      // The whole map fits a desk, which leaves it nowhere to go.
      await page.getByRole("button", { name: "Zoom in" }).dblclick();
      await page.waitForFunction(() => document.querySelector(".world").style.transform.endsWith("scale(1)"));
    }
    await pan(page, name);
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
