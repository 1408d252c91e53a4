// Web push. A browser has one subscription, which it gives to its account and to each seat that it holds as a guest.

import { hasAccountToken, session } from "../account/session.js";
import { BASE_URL, call } from "../api.js";
import { button } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { amendSeat, seats } from "../seats.js";

const WORKER = new URL("service-worker.js", BASE_URL).href;
const NEEDS_HTTPS = "A browser takes pushed notices only from a server with HTTPS.";
const NEEDS_INSTALLING =
  "This browser takes no pushed notices. On an iPhone, add Defilade to the Home Screen, open it there, and log in.";
const BLOCKED = "This browser blocks notices from here. Allow them in its settings for this site, and try again.";

const isSupported = () => "serviceWorker" in navigator && "PushManager" in window;

/** The page's policy lets a script's address through only if a policy has vouched for it. @returns {string} */
function trustedAddress() {
  const { trustedTypes } = /** @type {any} */ (window);
  return trustedTypes?.createPolicy("worker", { createScriptURL: () => WORKER }).createScriptURL("") ?? WORKER;
}

async function subscription() {
  const worker = isSupported() ? await navigator.serviceWorker.getRegistration(BASE_URL) : null;
  return (await worker?.pushManager.getSubscription()) ?? null;
}

/** @param {PushSubscription} subscribed */
function toWire(subscribed) {
  const { endpoint, keys } = subscribed.toJSON();
  return { endpoint, p256dh: keys?.p256dh, auth: keys?.auth };
}

/** Gives a seat this browser's subscription, if it has one that the seat has not. @param {import("../seats.js").Seat} seat */
export async function renewPush(seat) {
  const subscribed = await subscription();
  const pushed = `${subscribed?.endpoint} ${seat.token}`;
  if (!subscribed || seat.pushed === pushed) return;
  await call(`matches/${seat.id}/notices`, { token: seat.token, body: { push: toWire(subscribed) } });
  amendSeat(seat, { pushed });
}

/** Sends a change to the account and to each guest's seat. A seat that has been lost is passed over. @param {object} push */
async function tellEveryone(push) {
  const [token, body] = [session()?.token, { push }];
  const guests = seats().filter((seat) => !hasAccountToken(seat) && !seat.isOver);
  const sent = await Promise.allSettled([
    ...(token ? [call("me", { token, body })] : []),
    ...guests.map(({ id, token }) => call(`matches/${id}/notices`, { token, body })),
  ]);
  const [first] = sent;
  if (first?.status === "rejected" && sent.every(({ status }) => status === "rejected")) throw first.reason;
}

/** @param {string} applicationServerKey */
async function turnOn(applicationServerKey) {
  // Safari allows this only as the first thing after a press.
  if ((await Notification.requestPermission()) !== "granted") throw new Error(BLOCKED);
  await navigator.serviceWorker.register(trustedAddress());
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribed = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await tellEveryone(toWire(subscribed)).catch((failure) =>
    subscribed.unsubscribe().then(() => Promise.reject(failure)),
  );
}

async function turnOff() {
  await (await subscription())?.unsubscribe();
  // Its push service would tell the server too, at the next notice.
  await tellEveryone({ endpoint: "" }).catch(() => null);
}

/** A button that turns push on or off for this browser. @param {Wire["Services"]} services @param {() => unknown} changed */
export function pushSwitch({ push_key: key }, changed) {
  if (!isSupported() || !key) return html("p", { class: "faint" }, isSecureContext ? NEEDS_INSTALLING : NEEDS_HTTPS);
  const element = slot("p", { class: "row" });
  const draw = async () => {
    const isOn = Boolean(await subscription());
    const flip = () => (isOn ? turnOff() : turnOn(key)).then(draw).then(changed);
    fill(
      element,
      button(isOn ? "Stop notices on this device" : "Notify me on this device", flip, { "data-key": "push" }),
    );
  };
  draw();
  return element;
}
