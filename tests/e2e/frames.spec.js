// The game as a guest of another site: `localhost` frames `127.0.0.1`, so the browser keeps the frame's storage apart.
import puppeteer from "puppeteer-core";

import { QUIET_FLAGS, serve } from "../server.js";
import { button, circle, expect, expectNumber, menu, test as base } from "./helpers.js";
import { launchWebKit } from "./webkit.js";

const PORTAL = 'sandbox="allow-scripts allow-same-origin"';

const test = base.extend({
  /** Gives the address of a long page with the game in a frame. The page collects the game's reports. */
  hostPage: async ({ site }, use) => {
    const host = await serve();
    const origin = host.origin.replace("127.0.0.1", "localhost");
    await use((suffix, attributes = "") => {
      host.tamper = () => `<!doctype html><meta name="viewport" content="width=device-width"><body style="height:3000px;margin:0">
        <iframe src="${site.url}?host=${origin}${suffix}" width="380" height="640" ${attributes}></iframe>
        <script>window.reports = []; addEventListener("message", ({ data }) => reports.push(data))</script>`;
      return origin + host.base;
    });
    host.close();
  },
});

// Playwright turns storage partitioning off, and only the last list of disabled features counts.
test.use({ launchOptions: { executablePath: process.env.CHROMIUM, args: [...QUIET_FLAGS, "--disable-features=Translate"] } });

/** Each engine, as three commands: go to a page, run a function in it, and run one in its frame. */
const ENGINES = {
  Chromium: async ({ page }) => ({
    goto: (url) => page.goto(url),
    inHost: (work) => page.evaluate(work),
    inFrame: (work, argument) => page.frames()[1].evaluate(work, argument),
    close() {},
  }),
  Firefox: async () => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 90_000 });
    const page = await browser.newPage();
    return {
      goto: (url) => page.goto(url),
      inHost: (work) => page.evaluate(work),
      inFrame: (work, argument) => page.frames().at(-1).evaluate(work, argument),
      close: () => browser.close(),
    };
  },
  WebKit: async ({ home }) => {
    const webkit = await launchWebKit(home);
    const run = (id) => async (work, argument) => {
      await webkit.command("/frame", { id: null });
      if (id !== null) await webkit.command("/frame", { id });
      return webkit.evaluate(work, argument);
    };
    return { goto: webkit.goto, inHost: run(null), inFrame: run(0), close: webkit.close };
  },
};

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name}: a portal's frame resumes, reports, and has a way out where it may not copy or save`, async ({ page, hostPage }, info) => {
    test.skip(name === "WebKit" && process.platform !== "linux", "WebKit is driven through its GTK build, which only Linux has");
    const engine = await launch({ page, home: info.outputPath("home") });
    const textOf = (selector) => engine.inFrame((selector) => document.querySelector(selector)?.textContent ?? null, selector).catch(() => null);
    const until = (selector) => expect.poll(() => textOf(selector), { message: selector }).not.toBeNull();
    const click = (label) => expect.poll(() => engine.inFrame((label) => {
      const target = [...document.querySelectorAll("button")].find((one) => (one.ariaLabel ?? one.textContent).startsWith(label));
      return Boolean(target && (target.click(), true));
    }, label), { message: label }).toBe(true);
    try {
      const address = hostPage("&seed=7&aids=off", PORTAL);
      await engine.goto(address);
      await until('[data-moves="0"]');
      await circle({ evaluate: engine.inFrame }, 40);
      await engine.goto(`${address}?again`);
      await until('[data-moves="40"]');
      await circle({ evaluate: engine.inFrame }, 100_000);
      await expect.poll(() => engine.inHost(() => window.reports.at(-1))).toMatchObject({ reason: "over", seed: "7", attempt: 1, help: false });

      await engine.inFrame(() => void (location.hash = "/files"));
      await click("Export everything");
      await click("Copy as text");
      const copied = () => engine.inFrame(() => document.querySelector("textarea[readonly]")?.value ?? document.querySelector(".notice")?.textContent);
      await expect.poll(copied).toMatch(/^2048-backup;|Copied/);

      await engine.goto(`${hostPage("", 'sandbox="allow-scripts"')}?bare`);
      await until('[data-trouble="sandbox"] #sandbox');
    } finally {
      await engine.close();
    }
  });
}

test("a frame's link goes on after the host reloads, and a shared link is to the site's own address, ready to copy", async ({ page, site, hostPage }) => {
  site.tamper = (file, body) => (file === "index.html" ? String(body).replace(/(<meta[^>]*og:url[^>]*>)/, '<meta property="og:url" content="https://games.example/2048/">') : body);
  await page.goto(hostPage("#seed=7"));
  await page.frameLocator("iframe").locator(".tile").first().waitFor();
  await circle(page.frames()[1], 40);
  await page.reload();
  const frame = page.frameLocator("iframe");
  await expectNumber(frame, "moves", 40);
  await menu(frame, "Share");
  await frame.getByRole("button", { name: "The whole game" }).click();
  const selected = () => frame.getByRole("textbox").evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  await expect.poll(selected).toContain("https://games.example/2048/#replay=");
  await button(frame, "Close").click();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

  test("a swipe on the board moves tiles, and one beside it scrolls the host's page", async ({ page, hostPage }) => {
    await page.goto(hostPage("#board=0000000000001000"));
    const frame = page.frameLocator("iframe");
    const session = await page.context().newCDPSession(page);
    const swipeUp = async (selector) => {
      const { x, y, width, height } = await frame.locator(selector).boundingBox();
      const touch = (type, distance) => session.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [{ x: x + width / 2, y: y + height / 2 - distance }] });
      await touch("touchStart", 0);
      for (let distance = 15; distance <= 120; distance += 15) await touch("touchMove", distance);
      await touch("touchEnd");
    };
    await frame.locator(".tile").waitFor();
    await swipeUp("[data-board]");
    await expectNumber(frame, "moves", 1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeUp(".strip");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expectNumber(frame, "moves", 1);
  });
});
