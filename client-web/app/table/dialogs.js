// What the match menu's items ask and do.

import { syncSeats } from "../account/session.js";
import { BASE_URL } from "../api.js";
import { copyField } from "../controls.js";
import { html } from "../dom.js";
import { addressOf, saveSeat } from "../seats.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../seats.js").Seat} Seat */

/** @param {Table} table */
export function spectators({ screen, id, captain: seat, connection, view }) {
  const [title, agreed] = ["Spectators", view?.open_spectating ?? []];
  const shows = agreed.length === 2 ? "everything, as both sides have agreed" : "only what both sides know";
  const link = copyField("The spectators' link", new URL(addressOf({ id, role: "watch" }), BASE_URL).href);
  const body = [html("p", {}, `This link shows ${shows}.`), link];
  if (!seat || view?.result || view?.tournament || agreed.length === 2)
    return screen.ask({ title, body, yes: "Close" });
  const open = !agreed.includes(seat.role);
  return screen.ask({
    title,
    body: [body, html("p", { class: "faint" }, "If both sides agree, it shows everything, even to either of you.")],
    yes: open ? "Agree to show all" : "Take my offer back",
    no: "Close",
    confirm: () => connection.request("view", { type: "spectating", open }),
  });
}

/** @param {Table} table */
export async function devices({ screen, connection }) {
  const { devices } = await connection.request("devices", { type: "devices" });
  const row = (/** @type {Wire["Device"]} */ { name, since, current }) =>
    html("li", {}, `${name}, since ${new Date(since * 1000).toLocaleString()}`, current && " (this one)");
  const confirm = async () => {
    await connection.request("devices", { type: "revoke-devices" });
    // If the account was among the revoked devices, this is now a guest seat, which a logout must not remove.
    await syncSeats();
  };
  const body = [html("ul", {}, devices.map(row))];
  await screen.ask({ title: "Who holds your seat", body, yes: "Revoke the others", no: "Close", confirm });
}

/** @param {Table} table */
export async function otherDevice({ screen, connection }) {
  const { link } = await connection.request("link", { type: "link" });
  const caution = html("p", {}, "This link opens your own seat, once. Give it to no one else.");
  const body = [caution, copyField("The link to your seat", link.invite)];
  await screen.ask({ title: "Another device", body, yes: "Close" });
}

/** @param {Table} table @param {Seat} seat */
export async function inviteAgain(table, seat) {
  seat.invite = (await table.connection.request("link", { type: "invite" })).link.invite;
  saveSeat(seat);
  if (table.view) table.seatPanel.show(table.view);
  table.panel.settle();
  table.panel.scrollToTop();
}

/** @param {Table} table @param {Seat} seat */
export function note({ screen, game, controller }, seat) {
  const place = controller.map.cursor;
  if (!place) throw new Error(`Choose a ${game.placeWord} on the map first.`);
  const field = html("input", { name: "note", value: seat.notes[place], maxlength: 24, "aria-label": "The note" });
  const body = [html("p", {}, "It stays in this browser."), html("p", { class: "row" }, field)];
  const confirm = (/** @type {Record<string, string>} */ { note }) => {
    if (note.trim()) seat.notes[place] = note.trim();
    else delete seat.notes[place];
    saveSeat(seat);
    controller.redraw();
  };
  return screen.ask({ title: `A note on ${place}`, body, yes: "Keep", no: "Cancel", confirm });
}

/** @param {Table} table */
export async function resign({ screen, give }) {
  if (await screen.ask({ title: "Resign the match?", yes: "Resign", no: "Play on" })) await give({ type: "resign" });
}
