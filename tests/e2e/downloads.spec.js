// The solver's code and data, which come when a position needs them, from a host that fails in each way in turn.
import { IMMUTABLE, QUIET_FLAGS } from "../server.js";
import { button, expect, menu, number, test } from "./helpers.js";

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
      await expect(async () => {
        if (fault === "stalled") await page.clock.fastForward(5000);
        // A jump of the clock can also make the database seem stalled, which has an alert of its own.
        await expect(page.locator(".advice").getByRole("alert")).toContainText(part === "network" ? "The solver for 4×4 boards did not download" : "The solver could not run", { timeout: 200 });
      }).toPass({ intervals: [0] });
      await expect(page.locator("[data-help]")).toHaveAttribute("data-help", "no");

      site.headers = () => ({});
      site.tamper = (_, body) => body;
      await button(page, "Retry").click();
      await expect(page.locator("[data-hint]")).toBeVisible();
      await expect(page.getByRole("alert").filter({ hasText: "solver" })).toHaveCount(0);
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
  await open("#size=5");
  await button(page, "Hint").click();
  await expect.poll(() => send).toBeDefined();
  for (let fifth = 0; fifth < 4; fifth++) {
    send(fifth);
    await expect(page.getByRole("progressbar", { name: "Loading the solver" })).toHaveAttribute("value", new RegExp(`^${2 * (fifth + 1)}\\d$`));
    await page.clock.fastForward(4000);
  }
  send(4);
  await expect(page.locator("[data-hint]")).toBeVisible();
});

const piecesAsked = (site) => site.requests.flatMap((file) => file.match(/^network-(\w+)-/)?.[1] ?? []).sort();

for (const [link, pieces] of [
  ["#size=5", []],
  ["#size=4x3", ["3x4"]],
  ["#board=b872310020001100", ["early"]],
  ["#board=ca72310020001100", ["points"]],
  ["#board=dba2310020001100", ["endgame", "points"]],
]) {
  test(`a hint at ${link} downloads ${pieces.join(" and ") || "no piece"}`, async ({ page, site, open }) => {
    await open(link);
    await button(page, "Hint").click();
    await expect(page.locator("[data-hint]")).toBeVisible();
    expect(piecesAsked(site)).toEqual(pieces);
  });
}

test("autoplay fetches the next piece ahead, shows its progress if it has to wait, and goes on", async ({ page, site, open }) => {
  let finish;
  site.tamper = (file, body) => (file.startsWith("network-points") ? (response) => (response.write(half(body)), (finish = () => response.end(body.subarray(half(body).length)))) : body);
  await open("#autoplay=max&seed=1&board=c876000000000001");
  await expect(page.getByRole("progressbar", { name: "Loading the solver for tiles from 4096" })).toHaveAttribute("value", /^(49|50)$/);
  const moves = await number(page, "moves");
  expect([moves > 20, piecesAsked(site)]).toEqual([true, ["early", "points"]]);
  finish();
  await expect.poll(() => number(page, "moves")).toBeGreaterThan(moves + 20);
});

test("a hint does not wait behind one that needed another piece", async ({ page, site, open }) => {
  site.tamper = (file, body) => (file.startsWith("network-points") ? (response) => response.write(half(body)) : body);
  await open("#board=ca72310020001100");
  await button(page, "Hint").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "New game").click();
  await button(page, "Hint").click();
  await expect(page.locator("[data-hint]")).toBeVisible({ timeout: 8000 });
});

test("when the solver and its data both fail, there is one message and one Retry", async ({ page, site, open }) => {
  site.tamper = (file, body) => (/^(solver|network)/.test(file) ? null : body);
  await open();
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("did not download");
  await expect(button(page, "Retry")).toHaveCount(1);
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

test("with too little memory for a late piece, the page says so, and an early hint still comes", async ({ playwright, site }) => {
  const args = [...QUIET_FLAGS, `--js-flags=--wasm-max-mem-pages=${(32 << 20) / 65_536}`];
  const browser = await playwright.chromium.launch({ executablePath: process.env.CHROMIUM, args });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#board=dba2310020001100`);
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("too little memory");
  await button(page, "New game").click();
  await button(page, "Hint").click();
  await expect(page.locator("[data-hint]")).toBeVisible();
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
