// The linters refuse what the oldest supported browsers lack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const cwd = fileURLToPath(new URL("..", import.meta.url));
const eslint = new ESLint({ cwd, overrideConfigFile: "eslint.browsers.js" });

/** Each case is code that is refused, and its nearest kin that is not. */
async function assertRefuses(isRefused, cases) {
  for (const [tooNew, old] of cases) {
    assert.equal(await isRefused(tooNew), true, tooNew);
    assert.equal(await isRefused(old), false, old);
  }
}

test("JavaScript that is too new is refused", () =>
  assertRefuses(
    async (code) => (await eslint.lintText(code, { filePath: "app/sample.js" }))[0].errorCount > 0,
    [
      ['html("div", { popover: true });', 'html("div", { hidden: true });'],
      ['html("button", { popovertarget: "menu" });', 'html("button", { form: "menu" });'],
      ['menu.setAttribute("popover", "");', 'menu.setAttribute("inert", "");'],
      ['menu.popover = "auto";', 'menu.title = "auto";'],
      ["menu.showPopover();", "menu.showModal();"],
      ["menu.hidePopover();", "menu.close();"],
      ["menu.togglePopover();", 'menu.toggleAttribute("open");'],
      ["AbortSignal.any(signals);", "AbortSignal.abort();"],
      ['menu.ariaPressed = "true";', 'menu.setAttribute("aria-pressed", "true");'],
      ["menu.checkVisibility();", "menu.getClientRects();"],
      ["event.getCoalescedEvents();", "event.getCoalescedEvents?.();"],
      ["URL.canParse(text);", "new URL(text);"],
      ["requestIdleCallback(draw);", "requestAnimationFrame(draw);"],
      ["Object.groupBy(units, kind);", "units.toSorted(kind);"],
      ["Promise.withResolvers();", "Promise.any(all);"],
      ["/[a-z]/v;", "/[a-z]/u;"],
    ],
  ));

test("CSS that is too new, or lacks its prefix, is refused", () =>
  assertRefuses(
    async (code) => (await stylelint.lint({ cwd, code, codeFilename: `${cwd}app/sample.css` })).errored,
    [
      ["a { user-select: none }", "a { -webkit-user-select: none; user-select: none }"],
      ["a { backdrop-filter: none }", "a { filter: none }"],
      ["a:popover-open { top: 0 }", "a:modal { top: 0 }"],
      ["a:has(b) { top: 0 }", "a:is(b) { top: 0 }"],
      ["a { b { top: 0 } }", "@media (width < 50rem) { a b { top: 0 } }"],
      ["a { color: light-dark(red, tan) }", "a { color: color-mix(in srgb, red, tan) }"],
      ["a { grid-template-rows: subgrid }", "a { grid-template-rows: 1fr }"],
    ],
  ));
