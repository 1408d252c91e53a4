// A field for every key of a file, made from its schema. A field that is left empty is left out of the file.

import { refuse } from "../actions.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { checkbox } from "../forms.js";
import { get, isSame, isTable, listOf, resolved, set, setList, startsWith } from "./document.js";

/** @typedef {import("./document.js").Path} Path */
/** @typedef {import("./document.js").Schema} Schema */
/** @typedef {import("../dom.js").Child} Child */

/** These come first and in this order, where a table has them. Any others wait under "More". */
const USUAL_KEYS =
  `title id name nation type troops going period zone at from to facing hidden platoons units zones mortars
  works briefing victory turns objectives win draw points loss-limit arrives sav sav-range atv range assault cohesion av aev
  strength fight save nerve night twilight flares`.split(/\s+/);

/** @param {string} key */
const labelOf = (key) => (key[0]?.toUpperCase() ?? "") + key.slice(1).replaceAll("-", " ");

/** @param {Path} path */
export const nameOfPath = (path) => JSON.stringify(path.map(String));

/** A list within a list is parted by semicolons. @param {unknown} value @returns {string} */
function textOf(value) {
  if (!Array.isArray(value)) return isTable(value) ? JSON.stringify(value) : String(value ?? "");
  return value.map(textOf).join(value.some(Array.isArray) ? "; " : ", ");
}

/** One value as a table, or a table as one value. A number stands for every key, and a hex for the first. @param {unknown} value @param {Schema} table */
function inOtherForm(value, { properties }) {
  if (isTable(value)) return Object.values(value).flat()[0] ?? "";
  const keys = Object.keys(properties).slice(0, typeof value === "number" ? undefined : 1);
  return Object.fromEntries(value === undefined || value === "" ? [] : keys.map((key) => [key, value]));
}

export class Fields {
  /** The sections that are open, by their paths' names. @type {Set<string>} */
  #open = new Set();
  /** What each field on show should hold, and how it is read. @type {Map<string, [unknown, (text: string) => unknown]>} */
  #shown = new Map();
  #lists = 0;
  /** @type {{path: Path, message: string}[]} */
  faults = [];
  element = slot("div", { class: "fields" });

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  get root() {
    return /** @type {Schema} */ (this.editor.work.kit.schema);
  }

  get #document() {
    return this.editor.work.document;
  }

  /** @param {(key: string) => boolean} isWanted Of the file's own keys. */
  draw(isWanted) {
    this.#shown.clear();
    this.#lists = 0;
    fill(this.element, this.#table(this.root, [], isWanted));
    // What is being typed stays as it is for as long as it means the same.
    for (const input of this.element.querySelectorAll("input[name]:not([type]), textarea")) {
      const [field, [value, read] = []] = [
        /** @type {HTMLInputElement} */ (input),
        this.#shown.get(input.getAttribute("name") ?? ""),
      ];
      if (read && !(field === document.activeElement && isSame(read(field.value), value))) field.value = textOf(value);
    }
  }

  /** Opens every section on the way to a value. @param {Path} path */
  open(path) {
    path.forEach((_, nth) => this.#open.add(nameOfPath(path.slice(0, nth + 1))));
  }

  /** Scrolls to the nearest thing on show to a value. @param {Path} path */
  show(path, { isFocused = false } = {}) {
    const all = [...this.element.querySelectorAll("[data-key]")];
    const nearest = path.map((_, nth) =>
      all.find((it) => it.getAttribute("data-key") === nameOfPath(path.slice(0, nth + 1))),
    );
    const found = nearest.findLast(Boolean);
    found?.scrollIntoView({ block: "center" });
    if (isFocused)
      /** @type {HTMLElement | null | undefined} */ (found?.querySelector("summary, input, select, textarea"))?.focus();
  }

  /** @param {Path} path @param {unknown} value @param {Element} control */
  #set(path, value, control) {
    try {
      const { work, game, canvas } = this.editor;
      const changed = set(work.document, path, value);
      const next = game.followed(work.document, changed, path);
      work.change(next, nameOfPath(path));
      canvas.say(isSame(next, changed) ? "" : "What depended on that has changed with it. Undo takes it all back.");
    } catch (failure) {
      refuse(control, failure);
    }
  }

  /** @param {Path} path @param {boolean} isWhole Whether those of what it holds count too. */
  #faultsAt(path, isWhole) {
    const own = this.faults.filter((it) => startsWith(it.path, path) && (isWhole || it.path.length === path.length));
    return own.map(({ message }) => html("span", { class: "fault" }, message.replaceAll("`", "")));
  }

  /** @param {string} label @param {Schema} unresolved @param {Path} path @returns {Child} */
  #field(label, unresolved, path) {
    const [schema, value] = [resolved(this.root, unresolved), get(this.#document, path)];
    const [table, item] = [
      schema.forms?.find((/** @type {Schema} */ form) => form.properties),
      schema.items && resolved(this.root, schema.items),
    ];
    if (table) {
      const other = button(isTable(value) ? "As one value" : "As a table", (_, it) => {
        this.open(path);
        this.#set(path, inOtherForm(value, table), it);
      });
      const field = this.#field(label, isTable(value) ? table : schema.forms[0], path);
      return html("div", { class: "either" }, field, other);
    }
    if (schema.type === "object") return this.#section(label, schema, path, () => this.#table(schema, path));
    if (item?.type === "object" || item?.forms?.some((/** @type {Schema} */ form) => form.properties))
      return this.#section(`${label} (${listOf(value).length})`, schema, path, () => this.#list(label, item, path));
    const notes = [schema.description && html("small", {}, schema.description), ...this.#faultsAt(path, true)];
    if (item?.enum)
      return html(
        "fieldset",
        { "data-key": nameOfPath(path) },
        html("legend", {}, label),
        this.#ticks(item.enum, path),
        notes,
      );
    const control = html("label", { class: "field" }, html("span", {}, label), this.#control(schema, path, value));
    return html("div", { "data-key": nameOfPath(path) }, control, notes);
  }

  /** Its contents are drawn only while it is open. @param {string} label @param {Schema} schema @param {Path} path @param {() => Child[]} contents */
  #section(label, { description }, path, contents, name = nameOfPath(path)) {
    const isOpen = this.#open.has(name);
    const click = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!this.#open.delete(name)) this.#open.add(name);
      this.editor.select(isOpen ? null : path);
    };
    const isOwn = name === nameOfPath(path);
    const isFaulty = isOwn && this.#faultsAt(path, true).length > 0;
    const summary = html("summary", { click }, label, isFaulty && html("span", { class: "badge fault" }, "fault"));
    const inside = isOpen && [
      description && html("small", {}, description),
      ...(isOwn ? this.#faultsAt(path, false) : []),
      ...contents(),
    ];
    return html("details", { open: isOpen, "data-key": name }, summary, inside);
  }

  /** @param {Schema} schema @param {Path} path @param {(key: string) => boolean} [isWanted] @returns {Child[]} */
  #table({ properties = {}, required = [], additionalProperties: others }, path, isWanted = () => true) {
    const value = get(this.#document, path);
    const [known, given] = [Object.keys(properties), Object.keys(isTable(value) ? value : {})];
    const rank = (/** @type {string} */ key) =>
      USUAL_KEYS.includes(key) ? USUAL_KEYS.indexOf(key) : USUAL_KEYS.length;
    const keys = known
      .filter((key) => isWanted(key) && !properties[key].const)
      .sort((one, other) => rank(one) - rank(other));
    const field = (/** @type {string} */ key) => this.#field(labelOf(key), properties[key], [...path, key]);
    const more = `${nameOfPath(path)} more`;
    const isUsual = (/** @type {string} */ key) =>
      path.length === 0 ||
      known.length < 8 ||
      ["tables", "victory"].includes(String(path[0])) ||
      USUAL_KEYS.includes(key) ||
      required.includes(key);
    const rare = keys.filter((key) => !isUsual(key));
    if (rare.some((key) => this.#faultsAt([...path, key], true).length > 0)) this.#open.add(more);
    const inUse = rare.filter((key) => given.includes(key)).join(", ");
    const own = (/** @type {string} */ key) => {
      const remove = button(`Remove ${key}`, (_, it) => this.#set([...path, key], undefined, it));
      return html("div", { class: "either", "data-key": key }, this.#field(key, others || {}, [...path, key]), remove);
    };
    return [
      ...keys.filter(isUsual).map(field),
      rare.length > 0 && this.#section(inUse ? `More: ${inUse}` : "More", {}, path, () => rare.map(field), more),
      ...given.filter((key) => !known.includes(key) && isWanted(key)).map(own),
      others && this.#adder(resolved(this.root, others), path),
    ];
  }

  /** Adds to a table whose keys are the author's own. @param {Schema} schema Of their values. @param {Path} path */
  #adder(schema, path) {
    const add = button("Add", (_, pressed) => {
      const input = /** @type {HTMLInputElement} */ (pressed.previousElementSibling);
      const key = input.value.trim();
      if (!key || get(this.#document, [...path, key]) !== undefined)
        throw new Error("Give a name that is not here yet.");
      this.open([...path, key]);
      input.value = "";
      this.#set([...path, key], schema.type === "object" ? {} : 1, pressed);
    });
    const keydown = (/** @type {KeyboardEvent & {target: Element}} */ { key, isComposing, target }) =>
      key === "Enter" && !isComposing && target.parentElement?.querySelector("button")?.click();
    return html(
      "p",
      { class: "row" },
      html("input", { "aria-label": `A new name under ${path.at(-1)}`, placeholder: "Name", keydown }),
      add,
    );
  }

  /** @param {string} label @param {Schema} schema Of an item. @param {Path} path */
  #list(label, schema, path) {
    const [{ work, game }, items, noun] = [
      this.editor,
      listOf(get(this.#document, path)),
      label.toLowerCase().replace(/s$/, ""),
    ];
    const append = (/** @type {any} */ item) => {
      const at = [...path, items.length];
      this.open(at);
      work.change(set(work.document, at, game.newItem(work.document, path, item) ?? (schema.forms ? "" : {})));
    };
    const row = (/** @type {any} */ item, /** @type {number} */ nth) => {
      const at = [...path, nth];
      const remove = button(`Remove this ${noun}`, () => this.editor.remove(at));
      if (schema.forms) return html("div", {}, this.#field(`${labelOf(noun)} ${nth + 1}`, schema, at), remove);
      const title = [item?.id ?? item?.name, item?.type ?? item?.troops ?? item?.going].filter(Boolean).join(" · ");
      const actions = () =>
        html(
          "p",
          { class: "row" },
          button(`Copy this ${noun}`, () => append(item)),
          remove,
        );
      return this.#section(title || `${labelOf(noun)} ${nth + 1}`, {}, at, () => [
        ...this.#table(schema, at),
        actions(),
      ]);
    };
    return [
      ...items.map(row),
      html(
        "p",
        { class: "row" },
        button(`Add ${noun}`, () => append(undefined)),
      ),
    ];
  }

  /** @param {string[]} words @param {Path} path */
  #ticks(words, path) {
    const ticked = listOf(get(this.#document, path));
    const tick = (/** @type {string} */ word) => {
      const others = ticked.filter((it) => String(it).toLowerCase() !== word.toLowerCase());
      const change = (/** @type {{target: HTMLInputElement}} */ { target }) =>
        this.#set(path, get(setList(this.#document, path, target.checked ? [...others, word] : others), path), target);
      return checkbox(word, { checked: others.length < ticked.length, change });
    };
    return html("div", { class: "ticks" }, words.map(tick));
  }

  /** @param {Schema} schema @param {string} text @returns {unknown} */
  #read(schema, text) {
    const item = schema.items && resolved(this.root, schema.items);
    if (item) {
      const items = text.split(item.items ? ";" : /[,;]/).filter((part) => part.trim());
      return items.length > 0 ? items.map((part) => this.#read(item, part)) : undefined;
    }
    const number = /^\s*[-+−]?\d+([.,]\d+)?\s*$/.test(text) && Number(text.replace(",", ".").replace("−", "-"));
    if (schema.type !== "string" && number !== false) return number;
    return text.trim() === "" ? undefined : schema.maxLength > 100 || text.includes("\n") ? text : text.trim();
  }

  /** @param {Schema} schema @param {Path} path @param {unknown} value @returns {Child[]} */
  #control(schema, path, value) {
    const [name, { usual = schema.default, suggestions }] = [
      nameOfPath(path),
      this.editor.game.hints(this.#document, path),
    ];
    const marks = { name, "aria-invalid": this.#faultsAt(path, true).length > 0 && "true" };
    /** @type {unknown[] | undefined} */
    const words = schema.type === "boolean" ? [true, false] : schema.enum;
    if (words) {
      const isIt = (/** @type {unknown} */ word) => String(word).toLowerCase() === String(value).toLowerCase();
      const all = [undefined, ...words, ...(value === undefined || words.some(isIt) ? [] : [value])];
      const said = (/** @type {unknown} */ word) => (typeof word === "boolean" ? (word ? "yes" : "no") : textOf(word));
      const change = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
        this.#set(path, all[target.selectedIndex], target);
      return [
        html(
          "select",
          { ...marks, change },
          all.map((word) => html("option", { selected: isIt(word) }, said(word))),
        ),
      ];
    }
    const read = (/** @type {string} */ text) => this.#read(schema, text);
    this.#shown.set(name, [value, read]);
    const input = (/** @type {{target: HTMLInputElement}} */ { target }) => this.#set(path, read(target.value), target);
    if (schema.maxLength > 100 || path.at(-1) === "hexes")
      return [html("textarea", { ...marks, input, rows: 6, class: path.at(-1) === "hexes" && "code" })];
    const list = suggestions && `suggestions-${++this.#lists}`;
    const inputmode = schema.type === "integer" && schema.minimum >= 0 && "numeric";
    return [
      html("input", { ...marks, input, list, inputmode, placeholder: textOf(usual), autocomplete: "off" }),
      list &&
        html(
          "datalist",
          { id: list },
          suggestions?.map((word) => html("option", { value: word })),
        ),
    ];
  }
}
