// A line to the server that can be slow, drop or go dead: a TCP relay on loopback.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Starts a relay. Open its `url` in place of the server's. Each chunk is late by `delay` ms, which may be changed at
 * any time. `bytes` counts what has gone `down` to the browser, and `up` from it.
 */
export async function startLine(server, { delay = 0 } = {}) {
  const { hostname, port } = new URL(server.url);
  const [open, broken] = [new Set(), new Set()];
  let isCut = false;

  function carry(from, to, way) {
    let queue = Promise.resolve();
    const late = (deliver) => {
      const due = line.delay > 0 && sleep(line.delay);
      queue = queue.then(() => due).then(() => (isCut || broken.has(to) ? broken.add(to) : deliver()));
    };
    open.add(from);
    from.on("data", (chunk) => late(() => to.writable && (to.write(chunk), (line.bytes[way] += chunk.length))));
    from.on("error", () => {});
    from.on("close", () => (open.delete(from), late(() => to.end())));
  }

  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: hostname, port, noDelay: true });
    carry(near, far, "up");
    carry(far, near, "down");
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");

  const line = {
    url: `http://127.0.0.1:${relay.address().port}`,
    delay,
    bytes: { down: 0, up: 0 },
    /** Closes every connection. New ones work. */
    drop() {
      for (const socket of open) socket.destroy();
    },
    /** Swallows everything, and tells neither end. */
    cut() {
      isCut = true;
    },
    /** Carries again. A connection that has lost something is closed. */
    mend() {
      isCut = false;
      for (const socket of broken) socket.destroy();
      broken.clear();
    },
    async stop() {
      line.drop();
      await once(relay.close(), "close");
    },
  };
  return line;
}
