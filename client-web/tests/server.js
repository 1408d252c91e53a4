// A real server on loopback, and a real browser.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const BINARY =
  process.env.DEFILADE_SERVER_BINARY ?? fileURLToPath(new URL("../../target/debug/defilade-server", import.meta.url));

/** It leads to loopback, but a browser treats it as any plain HTTP address, and withholds what it does from those. */
export const HALL = "hall.test";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function startServer(...more) {
  const folder = mkdtempSync(join(tmpdir(), "defilade-web-"));
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  const database = `sqlite://${join(folder, "test.db")}`;
  let child;
  const start = async () => {
    const flags = ["--listen", address, "--database", database, "--public-url", url, ...more];
    child = spawn(BINARY, flags, { stdio: "ignore" });
    await once(child, "spawn");
    while (!(await fetch(`${url}/healthz`).catch(() => null))?.ok) {
      if (child.exitCode !== null) throw new Error(`the server exited with ${child.exitCode}`);
      await sleep(50);
    }
  };
  const kill = async () => {
    if (child.exitCode === null && child.kill("SIGKILL")) await once(child, "exit");
  };
  await start();
  const run = (...command) => execFileSync(BINARY, [...command, "--database", database]);
  return { url, start, kill, run, stop: () => kill().then(() => rmSync(folder, { recursive: true })) };
}

/** The first program on PATH that has one of these names. */
export const findProgram = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export function startBrowser() {
  const executablePath = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or name it in CHROMIUM.");
  // SIGTERM has to end the process, or the runner could not stop a test that hangs.
  const args = [`--host-resolver-rules=MAP ${HALL} 127.0.0.1`];
  return chromium.launch({ executablePath, args, handleSIGTERM: false });
}
