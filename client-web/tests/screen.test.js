// What every screen is built from: updates in place, actions that fire once, and screens that own their work.

/* global done, finish, redraw */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { middleOf } from "./hands.js";
import { startLine } from "./line.js";
import { openStage } from "./stage.js";
import { PHONE, named, press, server } from "./visitor.js";

let line;
after(() => line?.stop());

/** Gives one page, on the line, for all the tests that ask. */
function shared(device) {
  let page;
  return async () => (page ??= await openStage(device, (line ??= await startLine(server)).url));
}
const [desk, phone] = [shared(), shared(PHONE)];
const staged = async (open, scene) => open().then((page) => page.stage(scene).then(() => page));
const focusOf = (page) => page.evaluate(() => document.activeElement.name || document.activeElement.textContent);

test("an update keeps the focus, the scroll, half-typed text and what is open", async () => {
  const page = await staged(desk, ({ screen, html, field, checkbox, choice }) => {
    const lines = (count) => Array.from({ length: count }, (_, index) => html("p", {}, `Line ${index}`));
    window.redraw = (isLater) =>
      screen.show(
        "",
        // What comes later is of the same kind as what follows it.
        isLater && html("p", {}, "News"),
        html("p", {}, html("input", { name: "chat", "aria-label": "Chat" })),
        isLater && field("Margin", { name: "margin" }),
        field("Name", { name: "name" }),
        checkbox("Rated", { name: "rated" }),
        choice("Side", "side", { a: "Attacker", d: "Defender" }),
        isLater && html("details", {}, html("summary", {}, "Results")),
        html("details", {}, html("summary", {}, "Rules"), "None"),
        html("div", { class: "log", style: "height: 80px; overflow: auto" }, lines(isLater ? 21 : 20)),
        lines(60),
      );
    redraw(false);
  });
  await page.getByText("Rules").click();
  await page.getByLabel("Rated").check();
  await page.getByLabel("Side").selectOption("d");
  await page.getByLabel("Name").fill("Chlo");
  await page.getByLabel("Chat").fill("Good ame");
  for (const key of Array(3).fill("ArrowLeft")) await page.keyboard.press(key);
  await page.locator(".log").evaluate((log) => (log.scrollTop = 100));
  await page.evaluate(() => redraw(true));
  await page.keyboard.type("g");

  assert.equal(await page.getByLabel("Chat").inputValue(), "Good game");
  assert.equal(await page.getByLabel("Name").inputValue(), "Chlo");
  assert.equal(await page.getByLabel("Margin").inputValue(), "");
  assert.equal(await page.getByLabel("Side").inputValue(), "d");
  assert.ok(await page.getByLabel("Rated").isChecked());
  assert.deepEqual(await page.locator("details[open] summary").allTextContents(), ["Rules"]);
  assert.deepEqual(await page.locator(".log").evaluate((log) => [log.scrollTop, log.children.length]), [100, 21]);
  assert.equal(await page.evaluate(() => (scrollTo(0, 700), redraw(true), scrollY)), 700);
});

test("the focus stays on a row that moves, and near one that goes", async () => {
  const page = await staged(desk, ({ screen, html }) => {
    const row = (name) => html("li", { "data-key": name }, html("input", { name, blur: () => done.push(name) }));
    window.redraw = (names) => screen.show("", html("ul", {}, [...names].map(row)));
    redraw("abc");
  });
  await page.locator("[name=b]").focus();
  for (const names of ["bca", "cab", "abc"]) {
    await page.evaluate((names) => redraw(names), names);
    assert.equal(await page.locator("li input").evaluateAll((all) => all.map(({ name }) => name).join("")), names);
    assert.equal(await focusOf(page), "b");
  }
  assert.deepEqual(await page.done(), [], "a blur would close a phone's keyboard");
  await page.evaluate(() => redraw("ac"));
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "UL");
});

/**
 * Ways to press a control twice without meaning to, and by its place alone. `between` runs after the first press.
 * Each second press is sent with the first unless there is a `between`, so that a busy machine cannot part them.
 */
const TWICE = {
  async "a double click"(page, control, between) {
    const [x, y] = await middleOf(control);
    const click = (clickCount) => [page.mouse.down({ clickCount }), page.mouse.up({ clickCount })];
    await page.mouse.move(x, y);
    await Promise.all([...click(1), ...(between ? [] : click(2))]);
    if (between) await between().then(() => Promise.all(click(2)));
  },
  async "a double tap that slips"(page, control, between) {
    const [x, y] = await middleOf(control);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const finger = (by) => ({ x: x + by, y: y - by / 2, radiusX: 12, radiusY: 12 });
    const tap = (by) =>
      Promise.all([touch("touchStart", finger(by)), touch("touchMove", finger(by + 4)), touch("touchEnd")]);
    await Promise.all([tap(0), between || tap(20)]);
    if (between) await between().then(() => tap(20));
  },
  async "a held Enter"(page, control, between) {
    await control.focus();
    await page.keyboard.down("Enter");
    await between?.();
    await page.keyboard.down("Enter");
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  },
};

for (const [how, twice] of Object.entries(TWICE)) {
  const device = how.includes("tap") ? phone : desk;

  test(`${how} fires once, and does not fall through to what appears`, async () => {
    const page = await staged(device, ({ screen, button }) => {
      const toggle = (label, next) => {
        const work = () => (done.push(label), toggle(next, label));
        screen.show("", button(label, work, { "data-key": "toggle", style: "width: 100%; height: 50vh" }));
      };
      toggle("Give", "Cancel");
    });
    await twice(page, named(page, "Give"));
    await middleOf(named(page, "Cancel"));
    assert.deepEqual(await page.done(), ["Give"]);
    await press(page, "Cancel");
    assert.deepEqual(await page.done(), ["Give", "Cancel"], "a later press is meant");
  });

  test(`${how} does not answer the dialog that it opens, or fall through the one that it closes`, async () => {
    const page = await staged(device, ({ screen, button }) => {
      const style = "position: fixed; z-index: 1; inset: 0; width: 100%";
      const trap = () => [button("Trap", () => done.push("trap"), { style })];
      const ask = () =>
        screen.ask({ title: "Sure?", body: trap(), yes: "Yes", no: "No" }).then((yes) => done.push(yes));
      screen.show(
        "",
        button("Resign", () => (done.push("asked"), ask()), { style }),
      );
    });
    for (const answer of ["Yes", "No"]) {
      await twice(page, named(page, "Resign"));
      await middleOf(named(page, "Trap"));
      await named(page, "Trap").evaluate((trap) => (trap.hidden = true));
      await twice(page, named(page, answer));
      await middleOf(named(page, "Resign"));
    }
    assert.deepEqual(await page.done(), ["asked", true, "asked", false]);
  });

  test(`${how} sends one request on a slow line, and does not fall through as its answer comes`, async (t) => {
    const page = await staged(device, ({ screen, button, form }) => {
      const trap = button("Trap", () => done.push("trap"), { style: "position: fixed; inset: 0; width: 100%" });
      const send = (what) => (done.push(what), screen.call("scenarios"));
      const confirm = async () => {
        await send("dialog");
        screen.show("", trap);
        // Time stands still from here, so that the second press is prompt however busy the machine is.
        const { setTimeout } = window;
        [window.setTimeout, window.finish] = [() => {}, () => (window.setTimeout = setTimeout)];
      };
      const ask = button("Ask", () => screen.ask({ title: "Sure?", yes: "Yes", confirm }));
      const next = (...children) => screen.show("", ...children);
      next(
        button("Play", () =>
          send("button").then(() => next(form([], "Create", () => send("form").then(() => next(ask))))),
        ),
      );
    });
    // There and back, this outlasts the shield.
    line.delay = 250;
    t.after(() => (line.delay = 0));
    await twice(page, named(page, "Play"));
    await twice(page, named(page, "Create"));
    await press(page, "Ask");
    await twice(page, named(page, "Yes"), () => page.waitForFunction(() => !document.querySelector("dialog[open]")));
    await page.evaluate(() => new Promise(requestAnimationFrame).then(() => void finish()));
    assert.deepEqual(await page.done(), ["button", "form", "dialog"]);
  });

  test(`${how} finds a control still busy, however long its work takes`, async () => {
    const page = await staged(device, ({ screen, button }) => {
      const work = () => (done.push("sent"), new Promise((resolve) => (window.finish = resolve)));
      window.redraw = () => screen.show("", button("Play", work, { style: "width: 100%; height: 50vh" }));
      redraw();
    });
    await twice(page, named(page, "Play"), async () => {
      await page.locator(".shield").waitFor({ state: "detached" });
      await page.evaluate(() => redraw());
    });
    assert.deepEqual(await page.done(), ["sent"]);
  });
}

test("a second press does not reach what listens for a press anywhere", async () => {
  const page = await staged(desk, ({ screen, button }) => {
    const open = () => ["pointerdown", "dblclick"].map((type) => screen.listen(document, type, () => done.push(type)));
    screen.show("", button("Menu", open));
  });
  await TWICE["a double click"](page, named(page, "Menu"));
  assert.deepEqual(await page.done(), []);
});

test("a screen's requests, timers, listeners and dialogs end when Back leaves it", async (t) => {
  const page = await shared()();
  t.after(() => page.close().then(line.mend));
  await page.clock.install();
  line.cut();
  const sent = page.waitForRequest(/scenarios/);
  await page.stage(({ screen }) => {
    const note = (what) => () => done.push(what);
    for (const owner of [screen, screen.part()]) {
      owner.call("scenarios").then(note("answer"), note("failure"));
      owner.sleep(90_000).then(note("sleep"));
      owner.every(60_000, note("tick"));
      owner.listen(window, "online", note("online"));
      owner.ask({ title: "Sure?", yes: "Yes" }).then(note("dialog"));
    }
    window.redraw = () => (
      screen.show("Late", "Late"),
      screen.go("#late"),
      void screen.ask({ title: "Late", yes: "Yes" })
    );
  });
  await sent;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  assert.deepEqual([await page.done(), await page.locator("dialog[open]").count()], [["online", "online"], 2]);

  await Promise.all([page.waitForEvent("requestfailed"), page.goBack()]);
  await page.evaluate(() => (dispatchEvent(new Event("online")), redraw()));
  await page.clock.runFor(200_000);
  assert.deepEqual([await page.done(), await page.locator("dialog").count()], [["online", "online"], 0]);
  assert.deepEqual([new URL(page.url()).hash, await page.title()], ["#empty", "Defilade"]);
  assert.equal(await page.getByText("Late").count(), 0);
});

test("a screen's timer goes on after a tick has failed", async () => {
  const page = await staged(desk, ({ screen }) => {
    screen.every(1, async () => done.push("tick") === 1 && Promise.reject(new Error("The line is dead.")));
  });
  await page.waitForFunction(() => done.length > 1);
  assert.ok(page.errors.includes("The line is dead."));
});

test("a refusal stays beside its control, with what was typed, until the next action", async () => {
  const page = await staged(desk, ({ screen, html, button, field, form }) => {
    const enter = () => form([field("Name", { name: "name" })], "Enter", () => screen.call("no-such-thing"));
    window.redraw = (isLater) => {
      screen.part().end();
      screen.show(
        "",
        isLater && form([], "Join", () => {}),
        enter(),
        html(
          "p",
          {},
          button("Other", () => {}),
        ),
      );
    };
    redraw(false);
  });
  const refusal = page.locator(".row", { hasText: "Enter" }).locator("+ [role=alert]");
  await press(page, "Enter");
  assert.match(await page.locator(".field + [role=alert]").textContent(), /^Name: /);
  assert.equal(await focusOf(page), "name");
  await page.getByLabel("Name").fill("Chloé");
  await press(page, "Enter");
  const words = await refusal.textContent();
  await page.evaluate(() => redraw(true));
  assert.deepEqual(await refusal.allTextContents(), [words]);
  assert.equal(await page.getByLabel("Name").inputValue(), "Chloé");
  await press(page, "Other");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a dialog that is refused stays open with its input, and a hidden field does not block it", async () => {
  const page = await staged(desk, ({ screen, field }) => {
    const body = [field("Margin", { name: "margin" }), field("Rounds", { name: "rounds", hidden: true })];
    const confirm = ({ margin }) => margin.includes(".") && Promise.reject(new Error("Give a whole number."));
    screen.ask({ title: "Result", body, yes: "Record", confirm }).then((yes) => done.push(yes));
  });
  await page.getByLabel("Margin").fill("12.5");
  await press(page, "Record");
  await page.getByRole("dialog").getByText("Give a whole number.").waitFor();
  assert.equal(await page.getByLabel("Margin").inputValue(), "12.5");
  await page.getByLabel("Margin").fill("12");
  await press(page, "Record");
  await page.waitForFunction(() => done[0] === true);
});

test("a dialog that is closed while its request is out still tells what came of it", async () => {
  const page = await staged(desk, ({ screen, button }) => {
    const confirm = () => new Promise((...ends) => (window.finish = ends));
    screen.show(
      "",
      button("Resign", () => screen.ask({ title: "Sure?", yes: "Yes", confirm }).then((yes) => done.push(yes))),
    );
  });
  for (const isRefused of [false, true]) {
    await press(page, "Resign");
    await press(page, "Yes");
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.evaluate((isRefused) => finish[Number(isRefused)](new Error("Too late.")), isRefused);
  }
  await page.getByRole("alert").getByText("Too late.").waitFor();
  assert.deepEqual(await page.done(), [true, false]);
  await page.goBack();
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("a refusal whose control has gone is shown over everything, even a dialog", async () => {
  const page = await staged(desk, ({ screen, button }) => {
    const work = () => {
      screen.show("");
      screen.ask({ title: "The goal", yes: "Begin" });
      throw new Error("Too late.");
    };
    screen.show("", button("Accept", work));
  });
  await press(page, "Accept");
  await page.getByRole("alert").click();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a download's address outlives the click", async (t) => {
  const page = await openStage();
  t.after(() => page.close());
  await page.clock.install();
  await page.stage(({ screen, button, save }) =>
    screen.show(
      "",
      button("Save", () => save("match.json", { turn: 3 })),
    ),
  );
  const download = (start) => Promise.all([page.waitForEvent("download"), start]).then(([file]) => file);
  const first = await download(press(page, "Save"));
  assert.equal(first.suggestedFilename(), "match.json");
  // As Safari does, read the address once its user has taken a minute to agree.
  await page.goBack();
  await page.clock.runFor(60_000);
  const again = await download(
    page.evaluate((href) => window.parts.html("a", { href, download: "" }).click(), first.url()),
  );
  assert.deepEqual(JSON.parse(await readFile(await again.path())), { turn: 3 });
});
