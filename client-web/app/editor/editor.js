// The editor's screen: the map, and beside it the tools, the fields, the file and its faults.

import { button, manualLink } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { saveText } from "../forms.js";
import { Canvas } from "./canvas.js";
import { get, isSame, set } from "./document.js";
import { Keeper, readDraft } from "./drafts.js";
import { pathOfFault } from "./faults.js";
import { Fields } from "./fields.js";
import { loadEditedGame } from "./games.js";
import { publish } from "./publish.js";
import { sightTool } from "./sight.js";
import { tomlOf } from "./toml.js";
import { tracing } from "./tracing.js";
import { tryIt } from "./try-it.js";
import { wholeMap } from "./whole-map.js";
import { Work } from "./work.js";

/** @typedef {import("./document.js").Path} Path */
/** @typedef {import("../screen.js").Screen} Screen */

const TABS = ["Map", "Forces", "Mission", "File", "Try it"];
const FAULTS_LISTED = 50;

/** Under any other tab than Map, the map can only be looked at. @param {Editor} editor @returns {import("./games.js").Tool} */
const noTool = (editor) => ({
  name: "",
  hint: "",
  grabs: () => false,
  use: () => editor.canvas.say("To change the map, choose a tool under Map."),
});

/** @param {Screen} screen @param {string} id */
export async function edit(screen, id) {
  const kept = await screen.wait(readDraft(id));
  /** @type {[Wire["EditorKit"][], Wire["EditedFile"]]} */
  const [kits, first] = await Promise.all([
    screen.call("edit"),
    screen.call("edit", { body: { source: kept.content.source } }),
  ]);
  new Editor(screen, kept, kits, await screen.wait(Promise.all(kits.map(loadEditedGame))), first).open(kept);
}

export class Editor {
  tab = TABS[0];
  /** What is marked on the map. @type {Path | null} */
  selected = null;
  /** @type {Scenario | null | undefined} */
  lastSound;
  /** The game that `tools` are of. @type {import("./games.js").EditedGame | undefined} */
  #equipped;
  /** @type {import("./games.js").Tool[]} */
  tools = [];
  tool = noTool(this);
  /** @type {ReturnType<typeof tryIt> | undefined} */
  #trial;
  #wasUnwritten = false;
  #frame = slot("div", { class: "table editor" });
  #header = slot("header");
  #tabs = slot("div", { class: "tabs", role: "group", "aria-label": "Parts of the scenario" });
  #sheet = slot("div", { class: "part" });
  #findings = slot("div", { class: "checks" });
  #text = slot("textarea", {
    class: "code",
    "aria-label": "The file",
    spellcheck: "false",
    autocapitalize: "none",
    wrap: "off",
    input: () => this.work.retype(this.#text.value),
  });

  /**
   * @param {Screen} screen @param {import("./drafts.js").Kept} kept @param {Wire["EditorKit"][]} kits
   * @param {import("./games.js").EditedGame[]} games One for each kit. @param {Wire["EditedFile"]} first
   */
  constructor(screen, kept, kits, games, first) {
    /** @type {Screen} */
    this.screen = screen;
    this.games = games;
    /** @type {Keeper} */
    this.keeper = new Keeper(kept, () => this.draw());
    /** @type {Work} */
    this.work = new Work(screen, kits, first, () => (this.#keep(), this.draw()));
    /** @type {Canvas} */
    this.canvas = new Canvas(this);
    /** @type {Fields} */
    this.fields = new Fields(this);
    /** @type {{draw: () => void, controls: () => import("../dom.js").Child[]}} */
    this.tracing = tracing(this);
  }

  /** The game that the file names now. @returns {import("./games.js").EditedGame} */
  get game() {
    return this.games[this.work.kits.indexOf(this.work.kit)];
  }

  /** @returns {import("./games.js").Tool} */
  get toolInHand() {
    return this.tab === "Map" ? this.tool : noTool(this);
  }

  /** Takes up the game's tools, and forgets what was known of any other's file. */
  #equip() {
    this.#equipped = this.game;
    this.tools = [...this.game.tools(this), sightTool(this)];
    [this.tool, this.selected, this.lastSound] = [this.tools[0], null, null];
    this.#trial?.stop();
    this.#trial = tryIt(this);
  }

  /** @param {import("./drafts.js").Kept} kept */
  open({ unwritten }) {
    const { screen, work, keeper } = this;
    const panel = slot(
      "section",
      { class: "bench", "aria-label": "The editor" },
      this.#tabs,
      this.#sheet,
      this.#findings,
    );
    screen.show("The editor", fill(this.#frame, this.#header, this.canvas.element, panel));
    screen.listen(window, "beforeunload", (event) => {
      if (keeper.isAtRisk || keeper.isUnsent) event.preventDefault();
      keeper.upload();
    });
    // A phone stops the timers of a page that is out of sight.
    screen.listen(document, "visibilitychange", () => keeper.upload());
    screen.signal.addEventListener("abort", () => keeper.upload());
    screen.listen(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
      const key =
        (event.ctrlKey || event.metaKey) && !document.querySelector("dialog[open]") && event.key.toLowerCase();
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      work.travel(key === "y" || event.shiftKey ? 1 : -1);
    });
    if (unwritten) work.change(unwritten);
    else keeper.upload();
    this.draw();
  }

  /** Those of the last check, each with the path of its field. */
  get faults() {
    const { checked, kit, document } = this.work;
    return checked.faults
      .slice(0, FAULTS_LISTED)
      .map((fault) => ({ ...fault, path: pathOfFault(kit.schema ?? {}, document, fault) }));
  }

  /** @param {Path | null} path */
  select(path) {
    this.selected = path;
    this.draw();
  }

  /** Removes an item of a list. @param {Path} path */
  remove(path) {
    if (typeof path.at(-1) !== "number") return;
    this.selected = null;
    this.work.change(set(this.work.document, path, undefined));
  }

  /** Goes to a value's field, and to its place on the map. @param {Path} path @param {string} [message] */
  goTo(path, message) {
    this.tab = this.game.forces.includes(String(path[0])) ? "Forces" : "Mission";
    this.fields.open(path);
    this.select(path);
    this.fields.show(path, { isFocused: true });
    this.canvas.reveal(this.game.outline(this.work.document, path, message));
  }

  /** What the tab on show lays over the map. */
  overlay() {
    return this.tab === "Try it" ? this.#trial?.overlay() : [];
  }

  #keep() {
    const { keeper, work } = this;
    const { title } = work.document;
    const content = {
      ...keeper.content,
      title: (typeof title === "string" && title.trim().slice(0, 60)) || "Untitled",
      source: work.source,
    };
    if (work.unwritten || this.#wasUnwritten || !isSame(content, keeper.content)) keeper.keep(content, work.unwritten);
    this.#wasUnwritten = Boolean(work.unwritten);
  }

  draw() {
    const { work, keeper, screen } = this;
    if (screen.signal.aborted) return;
    if (keeper.partedFrom) history.replaceState(null, "", `./#edit/${keeper.id}`);
    if (this.#equipped !== this.game) this.#equip();
    this.lastSound = work.checked.scenario ?? this.lastSound;
    screen.title = keeper.content.title;
    const tab = (/** @type {string} */ name) =>
      button(name, () => ((this.tab = name), this.canvas.say(""), this.draw(), this.#sheet.scrollTo(0, 0)), {
        "aria-pressed": String(name === this.tab),
        "data-repeats": true,
      });
    this.#frame.dataset.tab = this.tab;
    fill(this.#header, this.#heading());
    fill(this.#tabs, TABS.map(tab));
    fill(this.#sheet, this.#part());
    fill(this.#findings, this.#checks());
    fill(this.canvas.actions, this.#actions());
    this.tracing.draw();
    this.canvas.draw();
  }

  #heading() {
    const { work, keeper } = this;
    const travel = (/** @type {string} */ name, /** @type {-1 | 1} */ way, /** @type {boolean} */ can) =>
      button(name, () => work.travel(way), { "aria-disabled": String(!can), "data-repeats": true });
    return [
      html(
        "a",
        { class: "home", href: "./#make", "aria-label": "Your drafts" },
        html("img", { src: new URL("../icon.svg", import.meta.url).href, alt: "" }),
      ),
      html("div", { class: "titles" }, html("h1", {}, keeper.content.title)),
      travel("Undo", -1, work.canUndo),
      travel("Redo", 1, work.canRedo),
      button("Publish", () => publish(this)),
    ];
  }

  /** @returns {import("../dom.js").Child[]} */
  #part() {
    const { tab, fields, game, work, keeper } = this;
    if (tab === "Try it") return [html("div", { "data-key": tab }, this.#trial?.controls())];
    if (tab === "Map") return [html("div", { "data-key": tab }, this.#mapTools())];
    if (tab === "File") {
      // A text area has only one kind of line end.
      if (this.#text.value !== work.source.replace(/\r\n?/g, "\n")) this.#text.value = work.source;
      this.#text.readOnly = Boolean(work.unwritten);
      const print = async () => (await work.sound(), this.screen.go(`./#print/draft/${keeper.id}`));
      const manual = manualLink(
        work.kit.ruleset === "hundred-yards" ? "scenarios#keys" : "battle-scenarios",
        "The keys",
      );
      return [
        this.#text,
        html(
          "p",
          { class: "row" },
          button("Download", () => this.#download()),
          button("Print", print),
          manual,
        ),
      ];
    }
    fields.faults = this.faults;
    fields.draw((key) => game.forces.includes(key) === (tab === "Forces"));
    return [fields.element];
  }

  async #download() {
    const { work, canvas } = this;
    if (work.unwritten) await work.settled().catch(() => null);
    const { document, unwritten, source } = work;
    const name = typeof document.id === "string" ? document.id : "scenario";
    saveText(`${name}.toml`, unwritten ? tomlOf(unwritten) : source, "application/toml");
    if (unwritten) canvas.say("That download has all your changes, but no comments. Your draft still has those.");
  }

  #actions() {
    const { selected: path, tab, work } = this;
    if (tab !== "Map" || !path || typeof path.at(-1) !== "number" || get(work.document, path) === undefined) return [];
    return [button("Its values", () => this.goTo(path)), button("Remove it", () => this.remove(path))];
  }

  #mapTools() {
    const pick = (/** @type {import("./games.js").Tool} */ tool) =>
      button(tool.name, () => ((this.tool = tool), this.canvas.say(""), this.draw()), {
        "aria-pressed": String(tool === this.tool),
        "data-repeats": true,
      });
    const { tool } = this;
    return [
      html("div", { class: "kit", role: "group", "aria-label": "Tools" }, this.tools.map(pick)),
      html("p", { class: "faint" }, tool.hint),
      html("div", { "data-key": tool.name }, tool.options?.()),
      html("h2", {}, "The whole map"),
      wholeMap(this),
      ...this.tracing.controls(),
    ];
  }

  #checks() {
    const [{ work, keeper, faults }, count] = [this, this.work.checked.faults.length];
    const fault = (/** @type {Editor["faults"][number]} */ { line, message, path }) => {
      const go = () =>
        this.tab === "File" || path.length === 0 || !work.isReadable ? this.#goToLine(line) : this.goTo(path, message);
      return html("li", {}, button(`Line ${line}: ${message.replaceAll("`", "")}`, go));
    };
    const verdict = !work.isChecked
      ? "Checking…"
      : count === 0
        ? "No faults"
        : count === 1
          ? "A fault"
          : `${count} faults`;
    const other = html("a", { href: `./#edit/${keeper.partedFrom}` }, "Open the other");
    return [
      keeper.partedFrom &&
        html(
          "p",
          { class: "warning", role: "alert" },
          "Another window changed this draft too, so you are now working on a copy. ",
          other,
        ),
      work.trouble && html("p", { class: "warning", role: "alert" }, work.trouble),
      html(
        "p",
        { class: "verdict", role: "status" },
        html("b", {}, verdict),
        html("span", { class: keeper.isAtRisk ? "fault" : "faint" }, keeper.status),
      ),
      html("ol", { "aria-label": "Faults" }, faults.map(fault)),
    ];
  }

  /** @param {number} number */
  #goToLine(number) {
    this.tab = "File";
    this.draw();
    const [text, lines] = [this.#text, this.#text.value.split("\n")];
    const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
    text.focus();
    text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
    text.scrollTop = ((number - 1) / lines.length) * text.scrollHeight - text.clientHeight / 2;
  }
}
