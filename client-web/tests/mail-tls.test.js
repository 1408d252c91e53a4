// Both forms of TLS, against a real SMTP server. No browser takes part, but the SMTP library is here.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { SMTPServer } from "smtp-server";
import { startServer } from "./server.js";

const folder = mkdtempSync(join(tmpdir(), "defilade-tls-"));
after(() => rmSync(folder, { recursive: true }));

function certificate(name) {
  const [key, cert] = ["key", "pem"].map((kind) => join(folder, `${name}.${kind}`));
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost";
  const extensions = "-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
  execFileSync("openssl", [...`${request} ${extensions}`.split(" "), "-keyout", key, "-out", cert], {
    stdio: "ignore",
  });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

const [trusted, stranger] = ["trusted", "stranger"].map(certificate);
process.env.SSL_CERT_FILE = join(folder, "trusted.pem");

/** Has one mail sent, and gives what the mail server saw by the end of that: each login, and each mail. */
async function send(url, options) {
  const seen = [];
  const smtp = new SMTPServer({
    ...options,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ password }, { secure }, done) => (seen.push({ password, secure }), done(null, { user: "club" })),
    onData: (stream, _, done) => stream.resume().on("end", () => (seen.push("mail"), done(), smtp.emit("over"))),
    onClose: () => smtp.emit("over"),
  });
  smtp.on("error", () => smtp.emit("over"));
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  const server = await startServer("--smtp", url.replace("PORT", smtp.server.address().port));
  const post = (route, body, headers) =>
    fetch(`${server.url}/api/v1/${route}`, { method: "POST", body: JSON.stringify(body), headers });
  const over = new Promise((resolve) => smtp.once("over", resolve));
  const { id, token } = await (await post("matches", { scenario: "the-farm" })).json();
  await post(`matches/${id}/notices`, { address: "amy@players.example" }, { authorization: `Bearer ${token}` });
  await over;
  await server.stop();
  smtp.close();
  return seen;
}

const [SMTPS, STARTTLS] = ["smtps://club:p%40ss@localhost:PORT", "smtp://club:p%40ss@localhost:PORT?tls=required"];

test("mail goes over TLS from the start, and over STARTTLS", async () => {
  const sent = [{ password: "p@ss", secure: true }, "mail"];
  assert.deepEqual(await send(SMTPS, { ...trusted, secure: true }), sent);
  assert.deepEqual(await send(STARTTLS, trusted), sent);
});

test("a server with no TLS, or with a stranger's certificate, never hears the password", async () => {
  assert.deepEqual(await send(STARTTLS, { disabledCommands: ["STARTTLS"] }), []);
  assert.deepEqual(await send(STARTTLS, stranger), []);
});
