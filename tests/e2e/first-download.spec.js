// The game by itself, and the features that come after it.
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

import { DIST, ROOT } from "../server.js";
import { VISITS, costOf } from "../visits.js";
import { board, button, circle, expect, expectNumber, featuresLoaded, reload, test } from "./helpers.js";

const FEATURES = /^features-/;
/** A message whose words have not come is shown as its id. */
const ID = /\b[a-z]+(-[a-z]+)+\b/;

for (const visit of VISITS) {
  test(`${visit.name}: at most ${visit.limit / 1000} KB`, async ({ browser }) => {
    const { bytes, files } = await costOf(browser, visit);
    expect(bytes, files.join(" ")).toBeLessThanOrEqual(visit.limit);
  });
}

test("the features come with the first move, so that no later tap waits for them", async ({ page, site, open }) => {
  await open();
  await circle(page, 1);
  await featuresLoaded(page);
  site.tamper = () => null;
  await button(page, "Menu").click();
  await expect(button(page, "History")).toBeVisible();
});

test("a failure goes when the features come by themselves, once the link is back", async ({ page, context, open }) => {
  await open();
  await context.setOffline(true);
  await button(page, "Menu").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await context.setOffline(false);
  await expect(button(page, "History")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("one Retry brings both the features and the language", async ({ page, site, open }) => {
  await page.clock.install();
  site.tamper = (file, body) => (/^(features|words)-/.test(file) ? null : body);
  await open("?lang=de#/settings");
  await expect(page.getByRole("alert")).toHaveCount(1);
  site.tamper = (_, body) => body;
  await button(page, "Retry").click();
  await expect(page.getByRole("heading", { name: "Einstellungen" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("without them the game plays, undoes, wins, ends and saves, in whole words", async ({ page, site, open }) => {
  site.tamper = (file, body) => (FEATURES.test(file) ? null : body);
  const expectWords = async () => expect(await page.locator("main").ariaSnapshot()).not.toMatch(ID);
  await open("#seed=1&board=aa98765400000000");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("[data-overlay=won]")).toBeVisible();
  await expectWords();
  await page.locator("[data-overlay=won]:not(.guarded) .primary").click();
  await circle(page, 3);
  await button(page, "Undo").click();
  await expectNumber(page, "moves", 2);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("You can play on");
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
