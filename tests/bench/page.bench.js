// scripts/bench page [PEER_FOLDER]: the page beside any other built 2048 whose tiles have the class `tile`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { DIST, serve } from "../server.js";
import { CIRCLE, launch, quantile, rounded } from "./common.js";

const ROUNDS = 11;
const KEYS = 48;
const browser = await launch();

/** Runs in the page, before its own scripts. */
function instrument() {
  const seen = { delays: /** @type {number[]} */ ([]), made: 0, shift: 0, firstTile: 0, pressedAt: 0 };
  Object.assign(window, { seen });
  addEventListener("keydown", (event) => (seen.pressedAt = event.timeStamp), true);
  addEventListener("transitionrun", (event) => {
    if (!seen.pressedAt || !(/** @type {Element} */ (event.target).matches(".tile"))) return;
    seen.delays.push(performance.now() - seen.pressedAt);
    seen.pressedAt = 0;
  }, true);
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) seen.made += Number(node instanceof Element && node.matches(".tile"));
    seen.firstTile ||= document.querySelector(".tile") ? performance.now() : 0;
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (seen.shift += entry.toJSON().value))).observe({ type: "layout-shift", buffered: true });
}

/** @param {import("@playwright/test").CDPSession} session */
async function throttle(session) {
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 });
}

/** @param {string} address */
async function open(address, isSlow = false) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 900 }, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  if (isSlow) await throttle(session);
  await page.addInitScript(instrument);
  await page.goto(address);
  await page.waitForSelector(".tile");
  await page.waitForTimeout(600);
  const metrics = async () => Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  return { page, session, metrics };
}

/** The first tile of a second visit on the same slow link, with whatever the first visit cached.
 * @param {string} address */
async function repeatVisit(address) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
  await page.addInitScript(instrument);
  await page.goto(address);
  await page.waitForTimeout(2500);
  await page.goto("about:blank");
  await throttle(await page.context().newCDPSession(page));
  await page.goto(address);
  await page.waitForSelector(".tile");
  const firstTile = await page.evaluate("seen.firstTile");
  await page.close();
  return Number(firstTile);
}

/** @param {string} folder */
async function measure(folder) {
  const site = await serve(folder, { gzip: true });
  const { page, session, metrics } = await open(site.url, true);
  const sizeOf = (/** @type {string} */ file) => gzipSync(readFileSync(join(folder, file)), { level: 9 }).length;
  const paint = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  // Whatever loads later has come by then, and has no part in the cost of a move.
  await page.waitForLoadState("networkidle");
  const loaded = await page.evaluate("({ ...seen })");
  const later = await page.evaluate((firstTile) => performance.getEntriesByType("resource").filter(({ startTime }) => startTime > firstTile).map(({ name }) => name), loaded.firstTile);
  const files = [...new Set(site.requests)].filter((file) => file && !/\.ico$/.test(file));
  const kilobytes = (/** @type {string[]} */ files) => files.reduce((sum, file) => sum + sizeOf(file), 0) / 1000;

  const before = await metrics();
  for (let key = 0; key < KEYS; key++) {
    await page.keyboard.press(CIRCLE[key % 4]);
    await new Promise((done) => setTimeout(done, 200));
  }
  const [after, played] = [await metrics(), await page.evaluate("seen")];

  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => {
    const gaps = /** @type {number[]} */ ([]);
    const frame = (/** @type {number} */ last) => requestAnimationFrame((now) => (gaps.push(now - last), frame(now)));
    requestAnimationFrame(frame);
    Object.assign(window, { gaps });
  });
  const presses = [];
  for (let key = 0; key < KEYS; key++) {
    presses.push(page.keyboard.press(CIRCLE[key % 4]));
    await new Promise((done) => setTimeout(done, 50));
  }
  await Promise.all(presses);
  const slowFrames = await page.evaluate("gaps.filter((gap) => gap > 33.5).length");
  await page.close();
  const repeatTile = await repeatVisit(site.url);
  site.close();
  return {
    "Key to start of slide, ms": quantile(played.delays),
    "Main-thread time a move, ms": (1000 * (after.TaskDuration - before.TaskDuration)) / played.delays.length,
    "Tile elements made a move": (played.made - loaded.made) / played.delays.length,
    "Frames over 33 ms, mashing at CPU / 4": slowFrames,
    "First contentful paint, ms": paint,
    "First tile, ms": loaded.firstTile,
    "First tile on a repeat visit, ms": repeatTile,
    "Layout shift": loaded.shift,
    "Gzipped KB before the first tile": kilobytes(files.filter((file) => !later.includes(site.url + file))),
    "Gzipped KB in all": kilobytes(files),
  };
}

async function soak() {
  const site = await serve();
  const { page, session, metrics } = await open(`${site.url}#size=8&seed=1&board=${"b".padEnd(64, "0")}`);
  const rows = [];
  for (const moves of [2000, 25_000, 50_000]) {
    await page.evaluate(async ({ keys, moves }) => {
      for (let turn = 0; Number(document.querySelector("[data-moves]")?.getAttribute("data-moves")) < moves; turn++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % 4] }));
        await (turn % 20 ? null : new Promise((done) => setTimeout(done)));
      }
    }, { keys: CIRCLE, moves });
    await page.waitForTimeout(1000);
    await session.send("HeapProfiler.collectGarbage");
    const { Nodes, JSEventListeners, JSHeapUsedSize } = await metrics();
    const wasm = await page.evaluate("wasmBindings.default().then(({ memory }) => memory.buffer.byteLength)");
    rows.push({ moves, nodes: Nodes, listeners: JSEventListeners, "JS heap, MB": rounded(JSHeapUsedSize / 1e6), "wasm memory, MB": rounded(Number(wasm) / 1e6) });
  }
  console.table(rows);
  site.close();
}

const folders = [DIST, ...process.argv.slice(2).filter((argument) => argument !== "--no-soak")];
/** @type {Record<string, number>[][]} */
const runs = folders.map(() => []);
for (let round = 0; round < ROUNDS; round++) for (const [index, folder] of folders.entries()) runs[index].push(await measure(folder));
console.table(Object.fromEntries(Object.keys(runs[0][0]).map((name) => {
  const [ours, peer] = runs.map((rounds) => rounded(quantile(rounds.map((round) => round[name]))));
  return [name, peer === undefined ? { ours } : { ours, peer, ratio: rounded(ours / peer) }];
})));
if (!process.argv.includes("--no-soak")) await soak();
await browser.close();
