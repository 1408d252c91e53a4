// A page in Firefox or WebKit, worked by a real pointer and found by its words.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

const PATIENCE_MS = 30_000;

/** Runs in the page. The first element on show with these words. If it is to be pressed, its middle, once it can be. */
function find(selector, words, isToBePressed) {
  // WebKit runs a module before the stylesheets have come, and what it draws may yet move.
  if (document.readyState !== "complete") return null;
  const element = [...document.querySelectorAll(selector)].find(
    (element) => element.getClientRects().length > 0 && new RegExp(words).test(element.textContent.trim()),
  );
  if (!element || !isToBePressed) return element;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  const isReady = !element.matches(":disabled, [aria-busy]");
  return isReady && element.contains(document.elementFromPoint(middle.x, middle.y)) && middle;
}

/** Runs in the page. Where a spot of the map is in the window, once a press there would reach the map. */
function onScreen({ x, y }) {
  const map = document.querySelector(".board .play");
  const box = map.getBoundingClientRect();
  const scale = box.width / map.viewBox.baseVal.width;
  const point = { x: box.x + x * scale, y: box.y + y * scale };
  return document.elementFromPoint(point.x, point.y)?.closest("[role=application]") && point;
}

const whole = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });

export class Driven {
  /** @param {string} url Where this browser reaches the server. */
  constructor(engine, url) {
    this.name = engine.constructor.name;
    this.engine = engine;
    this.url = url;
  }

  run(script, ...values) {
    return this.engine.driver.executeScript(script, ...values);
  }

  /** Waits until a script in the page gives something. */
  async until(what, script, ...values) {
    try {
      return await this.engine.driver.wait(() => this.run(script, ...values), PATIENCE_MS, undefined, 40);
    } catch (cause) {
      await this.shoot("failure");
      throw new Error(`${this.name} never had ${what}. Its errors: ${await this.errors()}`, { cause });
    }
  }

  /** Opens a path, or a link that the server has made. */
  open(address) {
    return this.engine.driver.get(this.url + address.replace(/^http:\/\/[^/]+/, ""));
  }

  reload() {
    return this.engine.driver.navigate().refresh();
  }

  back() {
    return this.engine.driver.navigate().back();
  }

  /** @param {string} words A regular expression. */
  sees(selector, words = "") {
    return this.until(`${selector} “${words}”`, find, selector, words, false);
  }

  lacks(selector) {
    return this.until(`no ${selector}`, (selector) => !document.querySelector(selector), selector);
  }

  async click(selector, words = "") {
    const middle = await this.until(`${selector} “${words}” to press`, find, selector, words, true);
    await this.#pointer().move(whole(middle)).click().perform();
  }

  press(label) {
    return this.click("button", `^${label}$`);
  }

  type(keys) {
    return this.engine.driver.actions().sendKeys(keys).perform();
  }

  async clickMap(spot) {
    await this.#pointer()
      .move(await this.#onScreen(spot))
      .click()
      .perform();
  }

  async dragOnMap(...spots) {
    const [from, to] = [await this.#onScreen(spots[0]), await this.#onScreen(spots[1])];
    const halfway = whole({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await this.#pointer().move(from).press().move(halfway).move(to).release().perform();
  }

  errors() {
    return this.run(() => sessionStorage.errors ?? "");
  }

  async shoot(name) {
    if (!process.env.SCREENSHOTS) return;
    // WebKit gives the last frame that it drew, which may be an old one.
    await this.run(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const path = join(process.env.SCREENSHOTS, `${name}-${this.name}.png`);
    writeFileSync(path, await this.engine.driver.takeScreenshot(), "base64");
  }

  #pointer() {
    return this.engine.driver.actions({ async: true });
  }

  async #onScreen(spot) {
    return whole(await this.until("its map in reach", onScreen, spot));
  }
}
