// scripts/bench pictures FOLDER: gives the page each picture there, whose name is `ANY_ROWSxCOLS_CELLS.png` or `.jpg`.
import { readdirSync } from "node:fs";
import { join } from "node:path";

import { serve } from "../server.js";
import { launch, quantile, rounded } from "./common.js";

const folder = process.argv[2];
if (!folder) throw new Error("usage: scripts/bench pictures FOLDER");
const [site, browser] = [await serve(), await launch()];
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${site.url}#/solve`);
await page.waitForSelector(".chips");

/** Runs in the page: from the pick of a file until its reading is drawn.
 * @returns {Promise<number>} */
const timeNextReading = () => new Promise((done) => {
  addEventListener("change", () => {
    const started = performance.now();
    let hasBegun = false;
    const watcher = new MutationObserver(() => {
      const isRunning = Boolean(document.querySelector("[data-reading=running]"));
      hasBegun ||= isRunning;
      if (isRunning || !hasBegun) return;
      watcher.disconnect();
      done(performance.now() - started);
    });
    watcher.observe(document.body, { subtree: true, attributeFilter: ["data-reading"] });
  }, { once: true, capture: true });
});

const counts = { pictures: 0, exact: 0, "exact, with a doubt": 0, "wrong only where in doubt": 0, refused: 0, "silently wrong": 0 };
/** @type {number[]} */
const times = [];
for (const name of readdirSync(folder)) {
  const [, size, cells] = name.match(/_(\d+x\d+)_(\w+)\.(?:png|jpg)$/) ?? [];
  if (!cells) continue;
  const [milliseconds] = await Promise.all([page.evaluate(timeNextReading), page.locator("#picker").setInputFiles(join(folder, name))]);
  times.push(milliseconds);

  const isRead = await page.locator("[data-reading=done]").count();
  const [, , readSize, , read] = (await page.evaluate(() => location.hash)).split("/");
  const doubts = await page.locator("[data-doubt]").evaluateAll((marks, cols) => marks.map(({ dataset }) => Number(dataset.row) * cols + Number(dataset.col)), Number(size.split("x")[1]));
  const wrong = [...cells.padEnd(read.length)].flatMap((cell, index) => (cell === read[index] ? [] : index));
  const isSizeDoubted = (await page.locator("[data-size-doubt]").count()) > 0;
  const isSilent = readSize === size ? wrong.some((cell) => !doubts.includes(cell)) : !isSizeDoubted;
  const outcome = !isRead ? "refused" : isSilent ? "silently wrong" : wrong.length || readSize !== size ? "wrong only where in doubt" : "exact";
  counts.pictures++;
  counts[outcome]++;
  counts["exact, with a doubt"] += Number(outcome === "exact" && (doubts.length > 0 || isSizeDoubted));
  if (outcome !== "exact") console.log(`${name}: ${outcome}`, isRead ? `as ${readSize} ${read}` : "");
}
console.table(counts);
console.log(`A reading takes a median of ${rounded(quantile(times), 0)} ms, and at most ${rounded(quantile(times, 1), 0)} ms`);
await browser.close();
site.close();
