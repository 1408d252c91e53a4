// The bytes of a first visit, and how long the largest scenario takes to answer a click: `npm run bench`.

import { startBrowser, startServer } from "../tests/server.js";

const ROUNDS = 5;

const [server, browser] = [await startServer(), await startBrowser()];
try {
  const page = await (await browser.newContext({ viewport: { width: 1440, height: 900 } })).newPage();
  const press = (name) => page.getByRole("button", { name }).click();
  await page.goto(server.url, { waitUntil: "networkidle" });
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
  );
  console.log(`first load of the home page, with every scenario: ${(bytes / 1000).toFixed(0)} KB`);

  await page.goto(`${server.url}/#scenario/market-town`);
  await page.getByRole("radio", { name: "One screen" }).check();
  await press("Play");
  await press("Show the Americans");
  await press("Finish set-up");
  await press("Pass the screen on");
  await press("Show the Germans");
  await press("Finish set-up");
  await press("all the same");
  await press("Pass the screen on");
  await press("Show the Americans");
  await page.locator(".roster button").first().waitFor();

  // From a click on a unit until the frame after the one in which its hexes are marked.
  const times = await page.evaluate(async (rounds) => {
    const keys = [...document.querySelectorAll(".roster button")].map((row) => row.dataset.key);
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const times = [];
    for (const key of Array(rounds)
      .fill(keys.filter((key) => /^(LT|SQ|TK|M\d)/.test(key)))
      .flat()) {
      const marks = document.querySelector(".choices");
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
  }, ROUNDS);
  const at = (share) => times[Math.floor(times.length * share)].toFixed(0);
  console.log(`a click on a unit, ${times.length} times: median ${at(0.5)} ms, p95 ${at(0.95)} ms`);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
