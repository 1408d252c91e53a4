// The chat input, and whom it speaks to. Messages are shown in the log.

import { clearRefusal, refuse } from "../actions.js";
import { uuid } from "../api.js";
import { Pointer } from "../company/pointer.js";
import { fill, html, slot } from "../dom.js";
import { SIDES, nameOf } from "../sides.js";

const TO_ALL = "Chat, which spectators read too";

export class Chat {
  #field = slot("input", { "aria-label": "Chat", placeholder: TO_ALL, autocomplete: "off" });
  #to = slot("select", { "aria-label": "Who hears it", hidden: true, change: () => this.#showWhoHears() });
  element = slot("form", { class: "talk", submit: (event) => this.#submit(event) });
  /** Only a match with teams or an umpire has one. @type {Pointer | undefined} */
  #pointer;

  /** @param {import("./table.js").Table} table @param {import("../seats.js").Seat} seat */
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
    this.element.append(html("p", { class: "row" }, this.#to, this.#field, html("button", {}, "Say")));
  }

  /** @param {Entry[]} entries @param {View} view */
  show(entries, { pace, umpire }) {
    if (!this.#pointer && (pace?.teams || pace?.umpire)) this.#offerPrivacy(Boolean(umpire));
    this.#pointer?.add(entries);
  }

  /** A side comes first, so that a careless line gives nothing away. @param {boolean} isUmpire */
  #offerPrivacy(isUmpire) {
    const sides = SIDES.map((side) => [side, `To the ${nameOf(this.table.scenario, side)}`]);
    const hearers = isUmpire
      ? [["all", "To all"], ...sides]
      : [
          ["side", "To my side"],
          ["all", "To all"],
        ];
    fill(
      this.#to,
      hearers.map(([value, words]) => html("option", { value }, words)),
    ).hidden = false;
    this.#showWhoHears();
    this.#pointer = new Pointer(this.table, this.seat, async (arrow) => {
      if (isUmpire && this.#to.value === "all") throw new Error("Choose which side is to see it, beside the chat.");
      await this.#say({ arrow, to: isUmpire ? this.#to.value : "side" });
    });
    this.element.append(this.#pointer.element);
  }

  #showWhoHears() {
    this.#field.placeholder = this.#to.value === "all" ? TO_ALL : "In private";
  }

  /** @param {Omit<Wire["Chat"], "key">} chat */
  #say(chat) {
    return this.table.connection.request("view", { type: "chat", key: uuid(), ...chat });
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    const text = this.#field.value.trim();
    if (!text) return;
    // The field is emptied at once, so that a second press says nothing and the next line need not wait.
    this.#field.value = "";
    clearRefusal();
    this.#say({ text, to: this.#to.value || undefined }).catch((failure) => {
      this.#field.value ||= text;
      refuse(this.#field, failure);
    });
  }
}
