// Playwright drives only its own patched WebKit, so the system's is driven over WebDriver.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const KEYS = { ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

function miniBrowser() {
  const roots = ["/usr/libexec", ...readdirSync("/usr/lib").filter((name) => name.includes("linux")).map((name) => `/usr/lib/${name}`)];
  return roots.flatMap((root) => ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"].map((name) => `${root}/${name}/MiniBrowser`)).find(existsSync);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

/** Starts a display, the driver and a browser whose data stays in `home`. */
export async function launchWebKit(home) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(display.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${`${number}`.trim()}`, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  let session = "";
  async function command(path, body = {}, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, { method, body: method === "POST" ? JSON.stringify(body) : undefined });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const browser = {
    command,
    goto: (url) => command("/url", { url }),
    /** Runs a function in the page, and waits for its result. */
    evaluate: (work, argument = null) => command("/execute/sync", { script: `return (${work})(arguments[0])`, args: [argument] }),
    until: (selector) => expect.poll(() => browser.evaluate((selector) => !!document.querySelector(selector), selector), { message: selector }).toBe(true),
    async click(selector) {
      await browser.until(selector);
      const element = await command("/element", { using: "css selector", value: selector });
      await command(`/element/${element[ELEMENT]}/click`);
    },
    press: (value) => command("/actions", { actions: [{ type: "key", id: "keys", actions: [{ type: "keyDown", value }, { type: "keyUp", value }] }] }),
    /** The browser's own zoom, which WebDriver cannot reach. */
    zoomIn: () => execFileSync("xdotool", ["mousemove", "200", "300", "key", "ctrl+plus"], { env }),
    async close() {
      if (session) await command("", {}, "DELETE").catch(() => {});
      driver.kill();
      display.kill();
    },
  };
  try {
    await expect.poll(() => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok, () => false)).toBe(true);
    const options = { binary: miniBrowser(), args: ["--automation"] };
    session = `/${(await command("", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } })).sessionId}`;
  } catch (error) {
    await browser.close();
    throw error;
  }
  return browser;
}
