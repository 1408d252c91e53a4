// Shows a pushed notice, and opens its match at a tap. It handles no request, so it can never serve a stale page.

/** The types here are those of a page, which do not describe a worker. */
const worker = /** @type {any} */ (self);

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  /** @type {{title: string, body: string, link: string}} */
  const { title, body, link } = event.data.json();
  // By its tag, a match's latest notice takes the place of its last.
  const looks = { body, icon: "app/icon-192.png", tag: link, renotify: true, data: link };
  event.waitUntil(worker.registration.showNotification(title, looks));
});

/** @param {string} link */
async function goTo(link) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (windows.find(({ url }) => url === link)?.focus() ?? worker.clients.openWindow(link));
}

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});
