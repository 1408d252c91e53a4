// Builds elements. A string only ever becomes a text node, so a player's text stays text.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function value becomes a listener for the event of that name.
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child != null && child !== false);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * Replaces an element's children, and restores the focus to the new child with the same `data-key`.
 * @param {HTMLElement} element
 * @param {(Child | Child[])[]} children
 */
export function refill(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  const key = document.activeElement?.getAttribute("data-key");
  fill(element, ...children);
  if (!hadFocus) return;
  const keyed = [...element.querySelectorAll("[data-key]")].find((again) => again.getAttribute("data-key") === key);
  element.tabIndex = -1;
  (keyed instanceof HTMLElement ? keyed : element).focus({ preventScroll: true });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => void} click
 * @param {Attributes} [attributes]
 */
export function button(label, click, attributes = {}) {
  return html(
    "button",
    { type: "button", click, "data-key": typeof label === "string" && label, ...attributes },
    label,
  );
}

/**
 * Shows a modal dialog, and resolves to whether it was confirmed. Escape cancels.
 * @param {string} title
 * @param {(Child | Child[])[]} body
 * @param {string} yes
 * @param {string} [no]
 * @returns {Promise<boolean>}
 */
export function showDialog(title, body, yes, no) {
  const answers = html(
    "p",
    { class: "row" },
    no !== undefined && button(no, () => dialog.close()),
    // Ignore the second click of a double click that opened the dialog.
    button(yes, ({ detail }) => detail > 1 || dialog.close("yes"), { class: "primary" }),
  );
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    if (
      event.key !== "Enter" ||
      !(event.target instanceof HTMLInputElement) ||
      event.target.readOnly ||
      event.target.form
    )
      return;
    event.preventDefault();
    dialog.close("yes");
  };
  const dialog = html("dialog", { "aria-label": title, keydown }, html("h2", {}, title), ...body, answers);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** Cancels and removes every dialog, so that none outlives its screen. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}

/**
 * A link to copy. Over plain HTTP the clipboard API is unavailable, so the text is selected as well.
 * @param {string} label
 * @param {string} link
 */
export function copyField(label, link) {
  const field = html("input", { readonly: true, value: link, "aria-label": label });
  const copy = button("Copy", async () => {
    field.select();
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    copy.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
  });
  return html("p", { class: "row" }, field, copy);
}

/** A plain table with a header row. @param {readonly string[]} titles @param {Child[][]} rows */
export function textTable(titles, rows) {
  const cell = (/** @type {"th" | "td"} */ tag) => (/** @type {Child} */ text) => html(tag, {}, text);
  const body = rows.map((row) => html("tr", {}, row.map(cell("td"))));
  return html("table", {}, html("tr", {}, titles.map(cell("th"))), body);
}

/** @param {unknown} failure */
export function errorText(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}
