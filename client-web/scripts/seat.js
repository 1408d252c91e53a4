// A seat that a script plays through the HTTP API, and can then open in a browser.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

async function call(server, route, body, token) {
  const request = { method: body ? "POST" : "GET", headers: token ? { authorization: `Bearer ${token}` } : {} };
  const response = await fetch(`${server.url}/api/v1/${route}`, { ...request, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
  return response.json();
}

/** Starts a match against the computer. `terms` are the request, such as `{scenario, side}`. */
export async function playTheComputer(server, terms) {
  const seat = await call(server, "matches", { bot: "regular", ...terms });
  const { id, role, token } = seat;
  const ask = (route, body) => call(server, `matches/${id}/${route}`, body, token);
  const give = ({ prompt }, order) => ask("orders", { key: randomUUID(), prompt: prompt.id, order });
  return {
    ask,
    give,

    /** Hands over again and again, until `isReady` gives something for a view. Gives that, or null if the match ends. */
    async playUntil(isReady) {
      for (let view; !(view = await ask("view")).result;) {
        const found = view.prompt && (await isReady(view));
        if (found) return found;
        await (view.prompt ? give(view, view.board.call === "reaction" ? "pass" : "done") : sleep(50));
      }
      return null;
    },

    /** Opens the table in a new browser, past any recap. */
    async open(browser, device) {
      const localStorage = [{ name: `defilade.seat.${id}.${role}`, value: JSON.stringify({ ...seat, notes: {} }) }];
      const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
      const page = await browser.newPage({ ...device, storageState });
      await page.goto(`${server.url}/#${id}/${role}`);
      await page.locator(".hand-over").waitFor();
      await page.getByRole("application").press("Escape");
      return page;
    },
  };
}
