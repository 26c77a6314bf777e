// scripts/bench records: long games, autoplay and the review, timed in the real page.
import { serve } from "../server.js";
import { CIRCLE, launch, rounded } from "./common.js";
import { longGame } from "./games.js";

const [site, browser] = [await serve(), await launch()];

/** @param {string} fragment */
async function open(fragment) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).finally(() => performance.mark("compiled"));
    new MutationObserver((_, watcher) => document.querySelector(".tile") && (performance.measure("opening", "compiled"), watcher.disconnect()))
      .observe(document, { childList: true, subtree: true });
  });
  await page.goto(site.url + fragment);
  await page.waitForSelector(".tile");
  return page;
}

/** Runs in the page: milliseconds from an event to its being drawn and saved, over 1,024 events.
 * The win overlay holds moves back, so it is dismissed off the clock.
 * @param {string[]} keys Key names, or none to drag the scrubber. */
async function timeEach(keys) {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("[type=range]"));
  const speech = /** @type {Element} */ (document.querySelector("p[aria-live]"));
  let total = 0;
  for (let turn = 0; turn < 1024; turn++) {
    while (document.querySelector("[data-overlay=won]")) {
      /** @type {HTMLElement} */ (document.querySelector(".primary")).click();
      await new Promise((done) => setTimeout(done, 50));
    }
    const started = performance.now();
    const said = speech.textContent;
    if (keys.length) dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % keys.length] }));
    else Object.assign(slider, { value: Math.floor(((turn * 0.618034) % 1) * Number(slider.max)) }).dispatchEvent(new Event("input", { bubbles: true }));
    for (let wait = 0; speech.textContent === said && wait < 50; wait++) await (wait < 5 ? null : new Promise((done) => setTimeout(done)));
    total += performance.now() - started;
    if (turn % 8 === 0) await new Promise((done) => setTimeout(done));
  }
  return total / 1024;
}

/** @typedef {import("@playwright/test").Page} Page */
const click = (/** @type {Page} */ page, /** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();

const rows = [];
for (const moves of [1000, 50_000, 500_000]) {
  const page = await open(longGame(moves));
  await page.getByRole("slider").waitFor();
  const seek = await page.evaluate(timeEach, []);
  await page.getByRole("slider").fill(String(moves));
  await click(page, "Play from here");
  await page.reload();
  await page.waitForSelector(`[data-moves="${moves}"]`);
  const opening = await page.evaluate(() => performance.getEntriesByName("opening")[0].duration);
  const wasm = Number(await page.evaluate("wasmBindings.default().then(({ memory }) => memory.buffer.byteLength)"));
  const [move, undo] = [await page.evaluate(timeEach, CIRCLE), await page.evaluate(timeEach, ["z"])];
  rows.push({ moves, "move, ms": rounded(move), "undo, ms": rounded(undo), "seek, ms": rounded(seek), "opening, ms": rounded(opening, 0), "wasm, MB": rounded(wasm / 1e6) });
  await page.close();
}
console.table(rows);

/** A simulated learner's, from `lab reviews --first-seed 300`. */
const LEARNERS_GAME = "#replay=1.AAQEALcCAMILAsIiCiisiCCqiACOADiLzAj64KLDIiIqA4LooiiMjAgLj7KDAjiDIiPMILIKiosyjIyoIIMsM8uILOPO6IjgIyKKg6I8OoDIDMPKKOLAsogswuCA8wjOOKIOIo-szO7MLzMjzI4uhAwM4ow6OO8AwigLy8gigujMLIgzMjLuwsyiKrAsI4I6iYqy7HwiKiKAKcjgiM8sCIOg6gwiCyCojCyDAuPDOovIjizMIwjPMq4gKI-sAwyKMMDIPDI4zOMgogyizojM4Iy4iKjjjDwyyzgLoivL-CyKzOKoIyI7MyMyu-DMiCgKDgYiorM4o484isMsCPg8iCCoujAIzrMgwygizvC4iCAzuzCAwCMDC-IgMOqIwi6MIAjDi-OMArgy44zKvLiLMyLLAMHILAIOMjzLKAogKg4ujyDuz8zOzgwjKwg7MKq44IyOMyqOwMCgsDjCKL8Ioy4jxCwOwsg4zCKMKs6wOD7KuDAnIj86rxMKinkSfQ";

/** Runs in the page: starts the review, and times it. */
async function timeReview() {
  const started = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Review")?.click();
  let [first, last, longestFrame] = [0, started, 0];
  while (!document.querySelector("[data-review=done]")) {
    await new Promise(requestAnimationFrame);
    [longestFrame, last] = [Math.max(longestFrame, performance.now() - last), performance.now()];
    first ||= document.querySelector(".accuracy") ? last - started : 0;
  }
  return { "first results, ms": Math.round(first), "done, ms": Math.round(last - started), "longest frame, ms": Math.round(longestFrame) };
}

const page = await open("#autoplay=max&seed=1");
await page.waitForSelector("[data-moves]:not([data-moves='0'])");
const movesMade = async () => Number(await page.locator("[data-moves]").getAttribute("data-moves"));
const [movesBefore, startedAt] = [await movesMade(), performance.now()];
await page.waitForTimeout(8000);
console.log("Autoplay, moves a second:", Math.round((1000 * ((await movesMade()) - movesBefore)) / (performance.now() - startedAt)));
await click(page, "Menu");
await click(page, "History");
await page.locator("[data-game]").getByRole("button", { name: "Review" }).first().click();
async function reviewFirstThousand() {
  await page.getByRole("slider").fill("1000");
  await click(page, "Play from here");
  await click(page, "Menu");
  await click(page, "History");
  await page.waitForSelector("[data-game]");
  return page.evaluate(timeReview);
}
const bySolver = await reviewFirstThousand();
await page.evaluate((hash) => (location.hash = hash), LEARNERS_GAME);
await page.waitForSelector("[data-moves='1474']");
const byLearner = await reviewFirstThousand();
await page.evaluate((hash) => (location.hash = hash), longGame(40_000));
await page.waitForSelector("[data-moves='40000']");
console.table({ "1,000 moves of the solver": bySolver, "1,000 moves of a learner": byLearner, "40,000 moves on 8x8": await page.evaluate(timeReview) });
await browser.close();
site.close();
