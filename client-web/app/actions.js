// Runs what a player has asked for: once, however he presses, and with any refusal shown beside what he pressed.

import { companions, slot } from "./dom.js";

/** Longer than the gap in a double click or a double tap. */
const SETTLE_MS = 450;
/** How far from the first of those the second may fall, in pixels. */
const REACH = { mouse: 14, finger: 28 };
/** What a press sets off. None of it may pass from the shield to what listens further up. */
const PRESS_EVENTS = ["pointerdown", "mousedown", "click", "dblclick"];

/** Where the pointer last went down, unless a key has been pressed since. @type {{x: number, y: number, reach: number} | null} */
let lastPress = null;
/** @type {HTMLElement | null} */
let shield = null;
/** The one refusal on show, and what it follows. @type {{anchor: Element, note: Element, field: Element | null} | null} */
let shown = null;

/** A refusal that has more to say than its message, such as a link to its rule. */
export class Refusal extends Error {
  /** @param {string} message @param {Node} more */
  constructor(message, more) {
    super(message);
    this.more = more;
  }
}

/** A refusal of one field of a form, which is shown beside that field. */
export class FieldRefusal extends Error {
  /** @param {string | HTMLElement} field Its name, or itself. @param {string} message */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** @param {unknown} failure */
export const errorText = (failure) => (failure instanceof Error ? failure.message : String(failure));

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** Where to put what must be on top. All that is outside a modal dialog is inert. */
const topmost = () => [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;

/** Starts to watch the pointer and the keys. Call it once. */
export function watchPresses() {
  const pointerdown = (/** @type {PointerEvent} */ { x, y, pointerType }) => {
    lastPress = { x, y, reach: pointerType === "mouse" ? REACH.mouse : REACH.finger };
  };
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    lastPress = null;
    if (!event.repeat || event.key !== "Enter" || event.target instanceof HTMLTextAreaElement) return;
    swallow(event);
  };
  addEventListener("pointerdown", pointerdown, { capture: true });
  addEventListener("keydown", keydown, { capture: true });
}

/** Covers the place of the last press for a moment, so that a second falls on nothing, whatever has appeared there. */
export function shieldLastPress() {
  shield?.remove();
  if (!lastPress) return;
  const { x, y, reach } = lastPress;
  const style = `left: ${x - reach}px; top: ${y - reach}px; padding: ${reach}px`;
  const raised = (shield = topmost().appendChild(slot("div", { class: "shield", style })));
  for (const type of PRESS_EVENTS) raised.addEventListener(type, swallow);
  setTimeout(() => raised.remove(), SETTLE_MS);
}

export function clearRefusal() {
  shown?.note.remove();
  shown?.field?.removeAttribute("aria-invalid");
  if (shown) companions.delete(shown.anchor);
  shown = null;
}

/** The field that a failure is about, if that is on show. @param {Element} control @param {unknown} failure */
function fieldOf(control, failure) {
  if (!(failure instanceof FieldRefusal)) return null;
  const { field } = failure;
  const input = typeof field === "string" ? control.closest("form")?.elements.namedItem(field) : field;
  return input instanceof HTMLElement && input.getClientRects().length > 0 ? input : null;
}

/**
 * Shows a failure after its field, or else after an element or its row. If that is no longer on show, it floats.
 * @param {Element} element
 * @param {unknown} failure
 */
export function refuse(element, failure) {
  clearRefusal();
  const more = failure instanceof Refusal ? [" ", failure.more] : [];
  const note = slot("p", { class: "refusal", role: "alert" }, errorText(failure), more);
  const field = fieldOf(element, failure);
  const anchor = (field ?? element).closest(".row") ?? field?.closest("label") ?? field ?? element;
  shown = { anchor, note, field };
  field?.setAttribute("aria-invalid", "true");
  field?.focus();
  if (anchor.getClientRects().length > 0) {
    companions.set(anchor, note);
    anchor.after(note);
    note.scrollIntoView({ block: "nearest" });
  } else {
    note.classList.add("floating");
    note.addEventListener("click", clearRefusal);
    topmost().append(note);
  }
}

/**
 * Does the work of a control, unless that is still busy with the last. Resolves to whether it was done.
 * @param {Element} control
 * @param {() => unknown} work
 */
export async function act(control, work) {
  if (control.hasAttribute("aria-busy")) return false;
  const [press, repeats] = [lastPress, control.hasAttribute("data-repeats")];
  clearRefusal();
  if (!repeats) {
    control.setAttribute("aria-busy", "true");
    shieldLastPress();
  }
  try {
    await work();
    return true;
  } catch (failure) {
    refuse(control, failure);
    return false;
  } finally {
    control.removeAttribute("aria-busy");
    // On a slow line, the next screen can appear just as he presses again.
    const isStillThere =
      press && lastPress && Math.hypot(press.x - lastPress.x, press.y - lastPress.y) < 2 * press.reach;
    if (!repeats && isStillThere) shieldLastPress();
  }
}
