// The match menu and its dialogs.

import { syncSeats } from "../account/session.js";
import { BASE_URL } from "../api.js";
import { button, copyField } from "../controls.js";
import { html } from "../dom.js";
import { showDialog } from "../interim.js";
import { save } from "../forms.js";
import { briefing, rulesInForce } from "../lobby/briefing.js";
import { addressOf, saveSeat } from "../seats.js";
import { formatDuration } from "../time.js";
import { isSoundOn, toggleSound } from "./sound.js";
import { notices } from "./notices.js";
import { acceptDraw, isOffered, offerDraw, propose } from "./offers.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../seats.js").Seat} Seat */

/** @param {Wire["Record"]} record */
export const download = (record) => save(`${record.scenario}-${record.id.slice(0, 8)}.json`, record);

/** @param {Table} table */
async function spectators({ id, seat, connection, view }) {
  const agreed = view?.open_spectating ?? [];
  const shows = agreed.length === 2 ? "everything, as both sides have agreed" : "only what both sides know";
  const link = copyField("The spectators' link", new URL(addressOf({ id, role: "watch" }), BASE_URL).href);
  const body = [html("p", {}, `This link shows ${shows}.`), link];
  if (!seat || view?.result || view?.tournament || agreed.length === 2) return showDialog("Spectators", body, "Close");
  const open = !agreed.includes(seat.role);
  const terms = html("p", { class: "faint" }, "If both sides agree, it shows everything, even to either of you.");
  if (await showDialog("Spectators", [...body, terms], open ? "Agree to show all" : "Take my offer back", "Close"))
    await connection.request("view", { type: "spectating", open });
}

/** @param {Table} table */
async function devices({ connection }) {
  const { devices } = await connection.request("devices", { type: "devices" });
  const row = (/** @type {Wire["Device"]} */ { name, since, current }) =>
    html("li", {}, `${name}, since ${new Date(since * 1000).toLocaleString()}`, current && " (this one)");
  const list = html("ul", {}, devices.map(row));
  if (!(await showDialog("Who holds your seat", [list], "Revoke the others", "Close"))) return;
  await connection.request("devices", { type: "revoke-devices" });
  // If the account was among the revoked devices, this is now a guest seat, which a logout must not remove.
  await syncSeats();
}

/** @param {Table} table */
async function otherDevice({ connection }) {
  const { link } = await connection.request("link", { type: "link" });
  const caution = html("p", {}, "This link opens your own seat, once. Give it to no one else.");
  await showDialog("Another device", [caution, copyField("The link to your seat", link.invite)], "Close");
}

/** @param {Table} table @param {Seat} seat */
async function inviteAgain(table, seat) {
  seat.invite = (await table.connection.request("link", { type: "invite" })).link.invite;
  saveSeat(seat);
  table.drawSeatPanel();
}

/** @param {Table} table @param {Seat} seat */
async function note({ game, controller }, seat) {
  const place = controller.map.cursor;
  if (!place) throw new Error(`Choose a ${game.placeWord} on the map first.`);
  const field = html("input", { value: seat.notes[place], maxlength: 24, "aria-label": "The note" });
  const body = [html("p", {}, "It stays in this browser."), html("p", { class: "row" }, field)];
  if (!(await showDialog(`A note on ${place}`, body, "Keep", "Cancel"))) return;
  if (field.value.trim()) seat.notes[place] = field.value.trim();
  else delete seat.notes[place];
  saveSeat(seat);
  controller.redraw();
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
  const { seat, scenario, connection, view } = table;
  const resign = async () =>
    (await showDialog("Resign the match?", [], "Resign", "Play on")) && table.give({ type: "resign" });
  const isLive = seat && !view?.result;
  const hasOpponent = isLive && !view?.vacant && !view?.computer;
  const vacation = seat && !view?.clocks?.away.includes(seat.role) && view?.clocks?.vacation[seat.role];
  return {
    Briefing: () =>
      showDialog(
        scenario.title,
        [briefing(scenario), html("p", {}, view?.pace?.text), rulesInForce(scenario)],
        "Close",
      ),
    "Key to the map": () => showDialog("Key to the map", key(table.game), "Close"),
    "Show what happened": async () => table.recap.again(table.log.handedOverAt),
    [`Note on ${table.game.placeWord}`]: seat && (() => note(table, seat)),
    [`Turn sound ${isSoundOn() ? "off" : "on"}`]: isLive && (async () => toggleSound()),
    "Turn notices": isLive && (() => notices(seat)),
    "Offer a draw": hasOpponent && !isOffered(view, "draw") && (() => offerDraw(table)),
    "Accept the draw": hasOpponent && isOffered(view, "draw") && (() => acceptDraw(table)),
    [isOffered(view, "pause") ? "Accept the pause" : "Offer a pause"]:
      hasOpponent && !view?.tournament && view?.clocks?.paused === false && (() => propose(table, "pause", true)),
    [`Go on vacation (${formatDuration(vacation || 0)} left)`]:
      hasOpponent && vacation && (() => propose(table, "vacation", true)),
    Spectators: () => spectators(table),
    "New invitation": isLive && view?.vacant && !view.tournament && (() => inviteAgain(table, seat)),
    "Other device": seat && (() => otherDevice(table)),
    "Who holds your seat": seat && (() => devices(table)),
    "Save the record": async () => download((await connection.request("record", { type: "record" })).record),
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
