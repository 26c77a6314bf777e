// The solver's three files, from a host that fails in each way in turn.
import { IMMUTABLE, QUIET_FLAGS } from "../server.js";
import { REPLAY, button, expect, menu, test } from "./helpers.js";

const half = (body) => body.subarray(0, body.length / 2);
const FAULTS = {
  missing: () => null,
  "cut off": (body) => (response) => response.write(half(body), () => response.destroy()),
  stalled: (body) => (response) => response.write(half(body)),
  "short, and cached for good": half,
  "a web page": () => "<!doctype html><title>Sign in</title>",
};
const FILES = { script: /^solver.*js$/, code: /^solver.*wasm$/, network: /^network/ };

for (const [part, pattern] of Object.entries(FILES)) {
  for (const [fault, spoil] of Object.entries(FAULTS)) {
    test(`the ${part} is ${fault}: the page says so, and Retry mends it`, async ({ page, site, open }) => {
      await page.clock.install();
      site.headers = (file) => (pattern.test(file) ? { ...IMMUTABLE, ...(fault === "a web page" && { "content-type": "text/html" }) } : {});
      site.tamper = (file, body) => (pattern.test(file) ? spoil(body) : body);
      await open();
      await button(page, "Hint").click();
      if (part === "network") await expect(page.locator(".rough")).toContainText("Rough advice");
      await expect(async () => {
        if (fault === "stalled") await page.clock.fastForward(5000);
        await expect(page.getByRole("alert")).toContainText(part === "network" ? "are rough" : "The solver", { timeout: 200 });
      }).toPass({ intervals: [0] });
      if (part !== "network") await expect(page.locator("[data-help]")).toHaveAttribute("data-help", "no");

      site.headers = () => ({});
      site.tamper = (_, body) => body;
      await button(page, "Retry").click();
      await expect(page.locator("#solver")).toHaveAttribute("data-loaded", "network");
      await expect(page.locator("[data-hint]")).toBeVisible();
      await expect(page.locator(".rough, [role=alert]:visible")).toHaveCount(0);
    });
  }
}

test("a slow solver shows its progress, and is waited for", async ({ page, site, open }) => {
  await page.clock.install();
  let send;
  site.tamper = (file, body) => {
    if (!FILES.code.test(file)) return body;
    return (response) => (send = (fifth) => response[fifth < 4 ? "write" : "end"](body.subarray(Math.ceil((fifth * body.length) / 5), Math.ceil(((fifth + 1) * body.length) / 5))));
  };
  await open("#size=3");
  await button(page, "Hint").click();
  await expect.poll(() => send).toBeDefined();
  for (let fifth = 0; fifth < 4; fifth++) {
    send(fifth);
    await expect(page.getByRole("progressbar", { name: "Loading the solver" })).toHaveAttribute("value", String(20 * (fifth + 1)));
    await page.clock.fastForward(4000);
  }
  send(4);
  await expect(page.locator("[data-hint]")).toBeVisible();
});

test("a hint does not wait behind a review that was waiting for the network", async ({ page, site, open }) => {
  site.tamper = (file, body) => (FILES.network.test(file) ? (response) => response.write(half(body)) : body);
  await open(REPLAY);
  await button(page, "Review").click();
  await button(page, "Cancel").click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await button(page, "Hint").click();
  await expect(page.locator("[data-hint]")).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Loading the full solver" })).toBeVisible();
});

test("an idle solver gives its memory back, and returns when it is needed", async ({ page, open }) => {
  await page.clock.install();
  await open("#size=3");
  await button(page, "Hint").click();
  await expect(page.locator("[data-hint]")).toBeVisible();
  await page.clock.fastForward("04:00");
  await expect.poll(() => page.workers().length).toBe(0);
  await menu(page, "Solve my board");
  await button(page, "Use my game").click();
  await expect(page.locator(".reasons")).toBeVisible();
});

test("with too little memory for the network, hints are rough and say why", async ({ playwright, site }) => {
  const args = [...QUIET_FLAGS, `--js-flags=--wasm-max-mem-pages=${(32 << 20) / 65_536}`];
  const browser = await playwright.chromium.launch({ executablePath: process.env.CHROMIUM, args });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#seed=1`);
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("too little memory");
  await page.keyboard.press("ArrowDown");
  await button(page, "Hint").click();
  await expect(page.locator("[data-hint]")).toBeVisible();
  await expect(page.locator(".rough")).toContainText("Rough advice");
  await browser.close();
});

test("a board that cannot be rated has the failure and Retry where its advice would be", async ({ page, site, open }) => {
  site.tamper = (file, body) => (FILES.code.test(file) ? null : body);
  await open("#size=3&board=000120030&view=analysis");
  await expect(page.locator(".pane").getByRole("alert")).toContainText("did not download");
  await expect(page.getByText("Thinking")).toHaveCount(0);
  site.tamper = (_, body) => body;
  await button(page, "Retry").click();
  await expect(page.locator(".reasons")).toBeVisible();
});
