// The match menu and its dialogs.

import { catchUp } from "../account/session.js";
import { HOME } from "../api.js";
import { ask, button, copyable, html } from "../dom.js";
import { save } from "../forms.js";
import { briefing, rulesInForce } from "../lobby/briefing.js";
import { addressOf, keep } from "../seats.js";
import { span } from "../span.js";
import { isBellOn, toggleBell } from "./bell.js";
import { notices } from "./notices.js";
import { acceptDraw, isOffered, offerDraw, propose } from "./offers.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../seats.js").Seat} Seat */

/** @param {Wire["Record"]} record */
export const download = (record) => save(`${record.scenario}-${record.id.slice(0, 8)}.json`, record);

/** @param {Table} table */
async function spectators({ id, seat, line, view }) {
  const agreed = view?.open_spectating ?? [];
  const shows = agreed.length === 2 ? "everything, as both sides have agreed" : "only what both sides know";
  const link = copyable("The spectators' link", new URL(addressOf({ id, role: "watch" }), HOME).href);
  const body = [html("p", {}, `This link shows ${shows}.`), link];
  if (!seat || view?.result || view?.tournament || agreed.length === 2) return ask("Spectators", body, "Close");
  const open = !agreed.includes(seat.role);
  const terms = html("p", { class: "faint" }, "If both sides agree, it shows everything, even to either of you.");
  if (await ask("Spectators", [...body, terms], open ? "Agree to show all" : "Take my offer back", "Close"))
    await line.ask("view", { type: "spectating", open });
}

/** @param {Table} table */
async function devices({ line }) {
  const { devices } = await line.ask("devices", { type: "devices" });
  const row = (/** @type {Wire["Device"]} */ { name, since, current }) =>
    html("li", {}, `${name}, since ${new Date(since * 1000).toLocaleString()}`, current && " (this one)");
  const list = html("ul", {}, devices.map(row));
  if (!(await ask("Who holds your seat", [list], "Revoke the others", "Close"))) return;
  await line.ask("devices", { type: "revoke-devices" });
  // If the account was among the revoked devices, this is now a guest seat, which a logout must not remove.
  await catchUp();
}

/** @param {Table} table */
async function otherDevice({ line }) {
  const { link } = await line.ask("link", { type: "link" });
  const caution = html("p", {}, "This link opens your own seat, once. Give it to no one else.");
  await ask("Another device", [caution, copyable("The link to your seat", link.invite)], "Close");
}

/** @param {Table} table @param {Seat} seat */
async function inviteAgain(table, seat) {
  seat.invite = (await table.line.ask("link", { type: "invite" })).link.invite;
  keep(seat);
  table.drawAside();
}

/** @param {Table} table @param {Seat} seat */
async function note({ game, top }, seat) {
  const place = top.map.cursor;
  if (!place) throw new Error(`Choose a ${game.placeWord} on the map first.`);
  const field = html("input", { value: seat.notes[place], maxlength: 24, "aria-label": "The note" });
  const body = [html("p", {}, "It stays in this browser."), html("p", { class: "row" }, field)];
  if (!(await ask(`A note on ${place}`, body, "Keep", "Cancel"))) return;
  if (field.value.trim()) seat.notes[place] = field.value.trim();
  else delete seat.notes[place];
  keep(seat);
  top.redraw();
}

/** @param {import("../games.js").Game} game */
function key(game) {
  const entries = Object.entries(game.key).flatMap(([sign, meaning]) => [
    html("dt", {}, sign),
    html("dd", {}, meaning),
  ]);
  return [html("dl", {}, entries)];
}

/** @param {Table} table */
function itemsOf(table) {
  const { seat, scenario, line, view } = table;
  const resign = async () =>
    (await ask("Resign the match?", [], "Resign", "Play on")) && table.give({ type: "resign" });
  const isLive = seat && !view?.result;
  const hasOpponent = isLive && !view?.vacant && !view?.computer;
  const vacation = seat && !view?.clocks?.away.includes(seat.role) && view?.clocks?.vacation[seat.role];
  return {
    Briefing: () =>
      ask(scenario.title, [briefing(scenario), html("p", {}, view?.pace?.text), rulesInForce(scenario)], "Close"),
    "Key to the map": () => ask("Key to the map", key(table.game), "Close"),
    "Show what happened": async () => table.recap.again(table.log.handedOverAt),
    [`Note on ${table.game.placeWord}`]: seat && (() => note(table, seat)),
    [`Turn sound ${isBellOn() ? "off" : "on"}`]: isLive && (async () => toggleBell()),
    "Turn notices": isLive && (() => notices(seat)),
    "Offer a draw": hasOpponent && !isOffered(view, "draw") && (() => offerDraw(table)),
    "Accept the draw": hasOpponent && isOffered(view, "draw") && (() => acceptDraw(table)),
    [isOffered(view, "pause") ? "Accept the pause" : "Offer a pause"]:
      hasOpponent && !view?.tournament && view?.clocks?.paused === false && (() => propose(table, "pause", true)),
    [`Go on vacation (${span(vacation || 0)} left)`]:
      hasOpponent && vacation && (() => propose(table, "vacation", true)),
    Spectators: () => spectators(table),
    "New invitation": isLive && view?.vacant && !view.tournament && (() => inviteAgain(table, seat)),
    "Other device": seat && (() => otherDevice(table)),
    "Who holds your seat": seat && (() => devices(table)),
    "Save the record": async () => download((await line.ask("record", { type: "record" })).record),
    Resign: isLive && resign,
  };
}

/** @param {Table} table */
export function menu(table) {
  const beforetoggle = (/** @type {ToggleEvent} */ { newState }) => {
    if (newState !== "open") return;
    const items = Object.entries(itemsOf(table)).flatMap(([label, act]) =>
      act ? button(label, () => (list.hidePopover(), act().catch(table.fail))) : [],
    );
    list.replaceChildren(...items);
  };
  /** @type {HTMLElement} */
  const list = html("div", { id: "menu", class: "menu", popover: true, beforetoggle });
  return [html("button", { type: "button", popovertarget: "menu" }, "Menu"), list];
}
