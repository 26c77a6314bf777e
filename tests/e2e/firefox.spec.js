// Playwright drives only its own patched Firefox, so the real one is driven over WebDriver BiDi.
import { join } from "node:path";

import puppeteer from "puppeteer-core";

import { ROOT } from "../server.js";
import { CIRCLE, expect, readBoard, test } from "./helpers.js";

test("Firefox: play, reload, win, get a hint, lose and review", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}#seed=1&board=aa98765400000000`);
    await page.waitForSelector(".tile");
    await page.keyboard.press("ArrowLeft");
    await page.locator("[data-overlay=won]:not(.guarded) .primary").click();
    await page.keyboard.press("t");
    await page.waitForSelector("[data-hint]");
    const position = await page.evaluate(readBoard);
    await page.reload();
    await page.waitForSelector("[data-score='2048']");
    expect(await page.evaluate(readBoard)).toBe(position);
    for (let turn = 0; !(await page.$("[data-overlay=over]")); turn++) await page.keyboard.press(CIRCLE[turn % 4]);
    await page.locator("[data-overlay=over]:not(.guarded) .quiet").click();
    await page.waitForSelector("[data-review=done]");
  } finally {
    await browser.close();
  }
});

test("Firefox: with fingerprinting resisted, the browser is named as the cause, and not the picture", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 90_000, extraPrefsFirefox: { "privacy.resistFingerprinting": true } });
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}#/solve`);
    await page.waitForSelector(".chips");
    await (await page.$("#picker")).uploadFile(join(ROOT, "tests/fixtures/screenshot.jpg"));
    await page.waitForSelector("[data-reading=failed]");
    expect(await page.$eval("#app [role=alert]", (alert) => alert.textContent)).toContain("privacy settings");
  } finally {
    await browser.close();
  }
});
