// scripts/bench history [SIZES…]: the page with no games, and with 10,000 and 100,000 of them.
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import init, { GameBoard } from "../../target/npm/index.js";
import { QUIET_FLAGS, serve } from "../server.js";
import { CIRCLE, quantile, rounded, sealed, varint } from "./common.js";

/** @typedef {import("@playwright/test").Page} Page */

await init();
const site = await serve();
const folder = mkdtempSync(join(tmpdir(), "history-"));

/** A finished ranked game, played in circles, as an entry of a backup. See src/saves/format.rs.
 * @param {number} seed */
function entry(seed) {
  const board = new GameBoard(4, { seed, odds: "classic" });
  board.generate();
  /** @type {number[]} */
  const packed = [];
  let moves = 0;
  for (let turn = 0; !board.is_game_over; turn++) {
    const direction = [2, 1, 3, 0][turn % 4];
    if (board.move_cells(direction)) packed[moves >> 2] |= direction << (2 * (moves++ % 4));
  }
  const cells = [...board.copy_cells()];
  const info = [...varint(seed), 0, 1, 0, 0, ...varint(1_700_000_000_000 + seed * 600_000), 0, 0];
  const summary = [...info, 0, 4, 4, 0, ...varint(seed), 4, 4, 16, ...cells, ...varint(board.score), ...varint(moves), Math.max(...cells), ...varint(moves)];
  board.free();
  return `game:${sealed([...summary, 0, ...varint(moves), ...packed])};\n`;
}

/** Runs in the page, before its own scripts. */
function instrument() {
  const seen = { firstTile: 0, longestTask: 0, percents: new Set() };
  Object.assign(window, { seen });
  new MutationObserver(() => {
    seen.firstTile ||= document.querySelector(".tile") ? performance.now() : 0;
    seen.percents.add(document.querySelector("progress")?.value);
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["value"] });
  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (seen.longestTask = Math.max(seen.longestTask, duration)))).observe({ type: "longtask" });
}

/** @param {Page} page
 * @param {() => Promise<unknown>} work */
async function timeTransfer(page, work) {
  await page.evaluate("seen.longestTask = 0; seen.percents.clear()");
  const started = performance.now();
  await work();
  const seconds = rounded((performance.now() - started) / 1000, 1);
  return `${seconds} s, ${await page.evaluate("seen.percents.size - 1")} steps shown, longest task ${(await page.evaluate("seen.longestTask")) || "< 50"} ms`;
}

/** Runs in the page: milliseconds from a click in the menu until `selector` is drawn.
 * @param {string[]} what */
async function timePanel([name, selector]) {
  const started = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent === name)?.click();
  while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done));
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

/** @param {number} games */
async function measure(games) {
  const context = await chromium.launchPersistentContext(join(folder, `${games}`), { executablePath: process.env.CHROMIUM, args: QUIET_FLAGS, serviceWorkers: "block" });
  context.setDefaultTimeout(900_000);
  await context.addInitScript(instrument);
  const [page] = context.pages();
  const click = (/** @type {string} */ name) => page.getByRole("button", { name }).click();
  await page.goto(`${site.url}#size=4`);
  await page.waitForSelector(".tile");
  /** @type {Record<string, number | string>} */
  const row = {};
  if (games) {
    const file = join(folder, "backup.txt");
    writeFileSync(file, `2048-backup;\n${Array.from({ length: games }, (_, index) => entry(index + 1)).join("")}end;\n`);
    row["backup, MB"] = rounded(statSync(file).size / 1e6, 1);
    row.import = await timeTransfer(page, async () => {
      await page.locator("#picker").setInputFiles(file);
      await page.getByText(`${games.toLocaleString("en")} of them new`).waitFor();
    });
    await click("Menu");
    await click("History");
    await page.getByText("Import and export").click();
    row.export = await timeTransfer(page, () => Promise.all([page.waitForEvent("download"), click("Export everything")]));
    await click("Close");
    await page.goto("about:blank");
    await page.goto(site.url);
    await click("Menu");
    row["History, ms"] = rounded(await page.evaluate(timePanel, ["History", "[data-game]"]), 0);
  }
  /** @type {number[]} */
  const openings = [];
  for (let visit = 0; visit < 9; visit++) {
    await page.goto("about:blank");
    await page.goto(site.url);
    await page.waitForSelector(".tile");
    openings.push(await page.evaluate("seen.firstTile"));
  }
  row["first tile, ms"] = rounded(quantile(openings), 0);
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => 1000 * ((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  const before = await busyMs();
  for (let key = 0; key < 48; key++) {
    await page.keyboard.press(CIRCLE[key % 4]);
    await new Promise((done) => setTimeout(done, 200));
  }
  row["main thread a key, ms"] = rounded(((await busyMs()) - before) / 48, 1);
  await context.close();
  return row;
}

for (const games of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [0, 10_000, 100_000]) console.log(games, await measure(games));
rmSync(folder, { recursive: true });
site.close();
