// A page with the real router, styles and building blocks, whose one screen a test writes.

import { server, visitor } from "./visitor.js";

/** In place of routes.js. The fragment `#stage` shows `window.scene`, and any other an empty screen. */
const ROUTES = `
  import * as actions from "./actions.js";
  import * as controls from "./controls.js";
  import * as dom from "./dom.js";
  import * as forms from "./forms.js";
  window.parts = { ...actions, ...controls, ...dom, ...forms };
  export const screenAt = ({ hash }) => ({
    section: null,
    show: async (screen) => hash === "#stage" && window.scene({ ...window.parts, screen }),
  });`;

/**
 * Opens a page, and gives it `stage(scene)`. That shows a new screen, which `scene` draws in the page. A scene is given
 * its `screen` and every building block, and can note what happens in the array `done`.
 */
export async function openStage(device, url = server.url) {
  const page = await visitor("about:blank", device);
  await page.route("**/routes.js", (route) => route.fulfill({ contentType: "text/javascript", body: ROUTES }));
  await page.goto(url);
  await page.waitForFunction(() => window.parts);
  const goTo = (hash) =>
    page.evaluate(async (hash) => {
      if (location.hash === hash) return;
      await new Promise((resolve) => (addEventListener("hashchange", resolve, { once: true }), (location.hash = hash)));
    }, hash);
  page.stage = async (scene) => {
    await goTo("#empty");
    await page.evaluate(`window.done = []; window.scene = ${scene}; undefined`);
    await goTo("#stage");
  };
  page.done = () => page.evaluate(() => window.done);
  return page;
}
