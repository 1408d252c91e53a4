// A proxy that adds a script to each page, to note its errors from its first moment. WebKit's driver reports none.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

/** Runs in the page. The list outlasts a reload. At `?faulty` it fails on purpose, to show that it works. */
function watch() {
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`);
  addEventListener(
    "error",
    ({ message, target }) => note(message ?? `${target.src ?? target.href} did not load`),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(`${violatedDirective} was violated`));
  console.error = note;
  if (location.search !== "?faulty") return;
  Promise.reject(new Error("rejected"));
  throw new Error("thrown");
}

/** Open its `url` in place of the server's. A page's errors are then the lines of `sessionStorage.errors`. */
export async function startWatcher(server) {
  const { hostname: host, port } = new URL(server.url);
  const sockets = new Set();

  const proxy = createServer((asked, reply) => {
    const { url: path, method } = asked;
    if (path === "/watch.js") return reply.writeHead(200, { "content-type": "text/javascript" }).end(`(${watch})()`);
    const headers = { ...asked.headers, "accept-encoding": "identity" };
    const onward = request({ host, port, path, method, headers }, async (answer) => {
      const isPage = answer.headers["content-type"]?.startsWith("text/html");
      if (isPage) delete answer.headers["content-length"];
      reply.writeHead(answer.statusCode, answer.headers);
      if (isPage) reply.end((await text(answer)).replace("<title>", '<script src="/watch.js"></script><title>'));
      else pipeline(answer, reply, () => {});
    });
    asked.pipe(onward).on("error", () => reply.destroy());
  });
  proxy.on("connection", (socket) => sockets.add(socket));
  proxy.on("upgrade", ({ url, headers }, near) => {
    const far = connect({ host, port, noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(near, far, near, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    stop() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  };
}
