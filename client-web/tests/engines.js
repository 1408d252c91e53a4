// Firefox and WebKit as Debian packages them, started through their WebDriver servers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findProgram, freePort } from "./server.js";

function needed(...names) {
  const path = findProgram(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH. See .ci/run for how to install it.`);
  return path;
}

/** One browser, with a home folder of its own. */
class Engine {
  home = mkdtempSync(join(tmpdir(), "defilade-engine-"));
  #children = [];

  /** Starts a program that ends with the browser, and gives its lines of output. */
  run(program, flags, env) {
    const options = { stdio: ["ignore", "pipe", "ignore"], env: { ...process.env, HOME: this.home, ...env } };
    this.#children.push(spawn(needed(program), flags, options));
    return createInterface(this.#children.at(-1).stdout);
  }

  async connect(port, capabilities) {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    this.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    await this.driver.manage().window().setRect({ width: 1280, height: 860 });
  }

  async stop() {
    try {
      await this.driver?.quit();
    } finally {
      for (const child of this.#children.toReversed()) if (child.kill()) await once(child, "exit");
      rmSync(this.home, { recursive: true, maxRetries: 5 });
    }
  }
}

export class Firefox extends Engine {
  async start() {
    const port = await freePort();
    this.run("geckodriver", [`--port=${port}`, `--profile-root=${this.home}`]);
    await this.connect(port, {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: needed("firefox-esr", "firefox"),
        args: ["--headless"],
        prefs: {
          "browser.download.folderList": 2,
          "browser.download.dir": this.home,
          "browser.download.alwaysOpenPanel": false,
        },
      },
    });
  }
}

export class WebKit extends Engine {
  async start() {
    // It has no headless mode.
    const [display] = await once(this.run("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x860x24"]), "line");
    const port = await freePort();
    this.run("WebKitWebDriver", [`--port=${port}`], { DISPLAY: `:${display}`, GDK_BACKEND: "x11" });
    await this.connect(port, { browserName: "MiniBrowser" });
  }
}
