// scripts/bench limits: what play writes to the archive, and how long the largest inputs hold the page.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT, serve } from "../server.js";
import { CIRCLE, launch, rounded } from "./common.js";
import { longGame } from "./games.js";

const SECONDS = 15;
const [site, browser] = [await serve(), await launch()];

/** Runs in the page, before its own scripts. */
function instrument() {
  const seen = { written: 0, longest: 0 };
  Object.assign(window, { seen });
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    seen.written += value.length;
    return put.call(this, value, key);
  };
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (seen.longest = Math.max(seen.longest, duration)))).observe({ type: "longtask" });
}

async function open() {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(instrument);
  await page.goto(`${site.url}#/files`);
  await page.waitForSelector("dialog textarea");
  await page.evaluate("seen.longest = 0");
  return page;
}

/** From disk, as Playwright would decode a buffer in the page, and that would count as a long task.
 * @param {import("@playwright/test").Page} page
 * @param {string} text */
function give(page, text) {
  const file = join(ROOT, "target/game.txt");
  writeFileSync(file, text);
  return page.locator("#picker").setInputFiles(file);
}
const longest = async (/** @type {import("@playwright/test").Page} */ page) => rounded(Number(await page.evaluate("seen.longest")), 0) || "under 50";

const play = [];
for (const moves of [5000, 50_000]) {
  const page = await open();
  await give(page, longGame(moves));
  await page.getByRole("button", { name: "Play from here" }).click();
  await page.waitForTimeout(2500);
  await page.evaluate("seen.written = seen.longest = 0");
  for (let key = 0; key < SECONDS * 4; key++) await Promise.all([page.keyboard.press(CIRCLE[key % 4]), page.waitForTimeout(250)]);
  play.push({ moves, "archive, KB a minute": rounded((Number(await page.evaluate("seen.written")) * 60) / SECONDS / 1000, 0), "longest task, ms": await longest(page) });
  await page.close();
}
console.table(play);

const inputs = [];
for (const [input, text, outcome] of [
  ["5,000 moves", longGame(5000), "[type=range]"],
  ["50,000 moves", longGame(50_000), "[type=range]"],
  ["2,000,000 moves", longGame(2_000_000), "[type=range]"],
  ["16 MB of junk", "junk, and more junk ".repeat(830_000), "dialog [role=alert]"],
]) {
  const page = await open();
  const started = performance.now();
  await give(page, text);
  await page.waitForSelector(outcome, { timeout: 60_000 });
  const seconds = rounded((performance.now() - started) / 1000, 1);
  await page.waitForTimeout(4000);
  inputs.push({ input, "answered, s": seconds, "longest task, ms": await longest(page) });
  await page.close();
}
console.table(inputs);
await browser.close();
site.close();
