// The game by itself, and the features that come after it.
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { DIST, ROOT } from "../server.js";
import { board, button, circle, expect, expectNumber, reload, test } from "./helpers.js";

const FEATURES = /^features-/;
/** A message whose words have not come is shown as its id. */
const ID = /\b[a-z]+(-[a-z]+)+\b/;

test("the game can be played after at most 220 KB", async ({ page, site, open }) => {
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
  await open();
  await circle(page, 3);
  const files = [...new Set([...site.requests, "icon.svg", "manifest.webmanifest"])];
  expect(files.filter((file) => /features|solver|reader|network/.test(file))).toEqual([]);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);
  expect(bytes).toBeLessThanOrEqual(220_000);
});

test("the features come unasked, so that no tap waits for them", async ({ page, site, open }) => {
  await page.addInitScript(() => addEventListener("FeaturesSettled", () => (window.settled = true)));
  await open();
  await page.waitForFunction("window.settled");
  site.tamper = () => null;
  await button(page, "Menu").click();
  await expect(button(page, "History")).toBeVisible();
});

test("without them the game plays, undoes, wins, ends and saves, in whole words", async ({ page, site, open }) => {
  site.tamper = (file, body) => (FEATURES.test(file) ? null : body);
  const expectWords = async () => expect(await page.locator("main").ariaSnapshot()).not.toMatch(ID);
  await open("#seed=1&board=aa98765400000000");
  await expect(page.getByRole("alert")).toContainText("You can play on");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("[data-overlay=won]")).toBeVisible();
  await expectWords();
  await page.locator("[data-overlay=won]:not(.guarded) .primary").click();
  await circle(page, 3);
  await button(page, "Undo").click();
  await expectNumber(page, "moves", 2);
  await expectWords();
  await circle(page);
  await expect(page.locator("[data-overlay=over]")).toBeVisible();
  await expectWords();
  const last = await board(page);
  await reload(page);
  expect(await board(page)).toBe(last);
});

for (const ending of ["wasm", "css"]) {
  for (const [fault, spoil] of Object.entries({ missing: () => null, "cut short": (body) => body.subarray(0, body.length / 2) })) {
    test(`the features' ${ending} is ${fault}: the page says so, and Retry opens the link`, async ({ page, site, open }) => {
      site.tamper = (file, body) => (FEATURES.test(file) && file.endsWith(ending) ? spoil(body) : body);
      await open("#/settings");
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await circle(page, 2);
      site.tamper = (_, body) => body;
      await button(page, "Retry").click();
      await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
}

test("no module names a folder of the machine that built it", () => {
  const modules = readdirSync(DIST).filter((file) => file.endsWith(".wasm"));
  expect(modules).toHaveLength(4);
  const namesOne = (file) => [`${homedir()}/.`, ROOT].some((folder) => readFileSync(join(DIST, file)).includes(folder));
  expect(modules.filter(namesOne)).toEqual([]);
});
