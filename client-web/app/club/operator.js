// The operator's page: what has been reported, who is banned, and what is taken down.

import { narrowPage, section } from "../account/layout.js";
import { callWithAccount, session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { button } from "../controls.js";
import { html } from "../dom.js";
import { field, form } from "../forms.js";
import { dotted } from "../lobby/words.js";
import { formatMoment } from "../time.js";
import { profileLink } from "./addresses.js";
import { NOUNS } from "./complain.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {Wire["Writing"]} Writing */

const TITLE = "The operator's page";
const BANNING = "It is logged out everywhere, and cannot log in until you unban it.";
const HIDING = "All of that match's chat is hidden from everyone but its players. This cannot be undone.";

/** @param {Writing} one @param {Writing} other */
const isSame = (one, other) => one.type === other.type && one.id === other.id;

/** Its title, leading to it. A line of chat has no page. @param {Writing} writing @param {string} words */
const linked = ({ type, id }, words) => (type === "line" ? words : html("a", { href: `./#${type}/${id}` }, words));

/** @param {HTMLElement[]} rows @param {string} none */
const listOf = (rows, none) =>
  rows.length > 0 ? html("ul", { class: "list" }, rows) : html("p", { class: "faint" }, none);

/** @param {string} key @param {import("../dom.js").Child} words @param {HTMLElement} undo */
const undoable = (key, words, undo) =>
  html("li", { "data-key": key }, html("div", { class: "row" }, html("span", { class: "grow" }, words), undo));

class OperatorPage {
  /** The matches whose chat has been hidden from this page. The server keeps no list of them. @type {Set<string>} */
  #hidden = new Set();

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /** @param {Wire["OperatorAction"]} [action] With none, it only fetches the page. */
  async send(action) {
    /** @type {Wire["Moderation"]} */
    const state = await this.screen.wait(callWithAccount("operator", { body: action }));
    if (action?.type === "take-down" && action.what.type === "line") this.#hidden.add(action.what.id);
    const complaints = state.complaints.map((complaint) => this.#complaint(complaint, state));
    const page = narrowPage(
      TITLE,
      section("Reported", listOf(complaints, "Nothing waits for you.")),
      section("Banned accounts", this.#bans(state.banned)),
      section("Taken down", this.#takenDown(state.taken_down)),
    );
    this.screen.show(TITLE, page);
  }

  /** @param {string} title @param {string} warning @param {string} yes @param {Wire["OperatorAction"]} action */
  #confirm(title, warning, yes, action) {
    return this.screen.ask({
      title,
      body: [html("p", {}, warning)],
      yes,
      no: "Cancel",
      confirm: () => this.send(action),
    });
  }

  /** @param {Wire["Complaint"]} complaint @param {Wire["Moderation"]} state */
  #complaint({ id, about, quote, author, why, date }, { banned, taken_down: down }) {
    /** @type {Wire["OperatorAction"]} */
    const takeDown = { type: "take-down", what: about };
    const [isLine, isBanned] = [about.type === "line", author && banned.includes(author)];
    const isDown = isLine ? this.#hidden.has(about.id) : down.some(({ what }) => isSame(what, about));
    const hide = isLine
      ? button("Hide the chat", () => this.#confirm("Hide that chat?", HIDING, "Hide it", takeDown))
      : button("Take down", () => this.send(takeDown));
    const ban = (/** @type {string} */ name) =>
      button(`Ban ${name}`, () => this.#confirm(`Ban ${name}?`, BANNING, "Ban", { type: "ban", name }), {
        class: "danger",
      });
    const badge = (/** @type {string} */ words) => html("span", { class: "badge" }, words);
    return html(
      "li",
      { class: "complaint", "data-key": id },
      html("p", { class: "eyebrow" }, dotted(NOUNS[about.type], formatMoment(date))),
      html("blockquote", {}, linked(about, quote)),
      html(
        "p",
        {},
        "By ",
        author ? profileLink(author) : "a guest",
        ". ",
        why ? `Reason: ${why}` : "No reason was given.",
      ),
      html(
        "p",
        { class: "row" },
        button("Dismiss", () => this.send({ type: "dismiss", id })),
        isDown ? badge(isLine ? "Chat hidden" : "Taken down") : hide,
        author && (isBanned ? badge("Banned") : ban(author)),
      ),
    );
  }

  /** @param {string[]} names */
  #bans(names) {
    const row = (/** @type {string} */ name) => {
      const unban = button("Unban", () => this.send({ type: "unban", name }), { "aria-label": `Unban ${name}` });
      return undoable(name, profileLink(name), unban);
    };
    const add = form(
      [field("An account's name", { name: "name", autocomplete: "off" })],
      "Ban",
      async ({ name }, sent) => {
        await this.send({ type: "ban", name });
        sent.reset();
      },
    );
    return [listOf(names.map(row), "No one is banned."), add];
  }

  /** @param {Wire["TakenDown"][]} down */
  #takenDown(down) {
    const row = (/** @type {Wire["TakenDown"]} */ { what, title }) => {
      const putBack = button("Put back", () => this.send({ type: "put-back", what }), {
        "aria-label": `Put back ${title}`,
      });
      return undoable(what.id, dotted(title, NOUNS[what.type]), putBack);
    };
    return listOf(down.map(row), "Nothing is taken down.");
  }
}

/** @param {Screen} screen */
export const operator = (screen) =>
  session() ? new OperatorPage(screen).send() : screen.go(loginAddress(), { replace: true });
