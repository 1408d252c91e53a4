// Shows a long table or list a page at a time. Rows are measured, so that none is ever cut, however its text wraps.

import { fill, html, slot } from "../dom.js";

/** Splits rows into pages that fit. @param {HTMLElement[]} rows @param {number} bottom Where the room ends. */
function pagesOf(rows, bottom) {
  const boxes = rows.map((row) => row.getBoundingClientRect());
  const room = bottom - boxes[0]?.top;
  /** @type {HTMLElement[][]} */
  const pages = [];
  let top = -Infinity;
  for (const [at, box] of boxes.entries()) {
    if (box.top > top && box.bottom - top > room + 0.5) {
      pages.push([]);
      top = box.top;
    }
    pages.at(-1)?.push(rows[at]);
  }
  return pages;
}

export class Pager {
  #title = slot("h2");
  #number = slot("p", { class: "page-number" });
  #room = slot("div", { class: "room" });
  element = slot("section", { class: "pager" }, html("header", {}, this.#title, this.#number), this.#room);

  /** @param {string} title @param {Element} content */
  fill(title, content) {
    fill(this.#title, title);
    fill(this.#room, content);
  }

  /** Shows one page, counting round and round. Call it once the whole screen is laid out. @param {number} turn */
  turnTo(turn) {
    const rows = /** @type {HTMLElement[]} */ ([...this.#room.querySelectorAll("tbody > tr, li")]);
    for (const row of rows) row.hidden = false;
    const pages = pagesOf(rows, this.#room.getBoundingClientRect().bottom);
    const shown = turn % pages.length;
    for (const [at, page] of pages.entries()) for (const row of page) row.hidden = at !== shown;
    fill(this.#number, pages.length > 1 && `Page ${shown + 1} of ${pages.length}`);
  }
}
