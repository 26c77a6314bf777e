// scripts/bench page [--no-soak] [--downloads-only] [PEER_FOLDER]: what a visit downloads, and the page beside
// any other built 2048 whose tiles have the class `tile`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

import { DIST, serve } from "../server.js";
import { VISITS, costOf } from "../visits.js";
import { CIRCLE, launch, quantile, rounded } from "./common.js";

const ROUNDS = 11;
const KEYS = 48;
/** 1.6 Mbit/s. */
const SLOW_LINK = { latencyMs: 150, bytesPerSecond: 200_000 };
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
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: SLOW_LINK.latencyMs, downloadThroughput: SLOW_LINK.bytesPerSecond, uploadThroughput: SLOW_LINK.bytesPerSecond });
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
  // Whatever loads with the first move has come by then, and has no part in the cost of a move.
  for (const key of CIRCLE) await page.keyboard.press(key);
  await page.waitForTimeout(4000);
  await page.evaluate("seen.delays.length = 0");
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
    "Gzipped KB after a few moves": kilobytes(files),
  };
}

/** A new visitor on the slow link taps Hint as soon as there is a tile. The host is what is slow, as the browser's own
 * throttle does not reach a service worker. */
async function firstHint() {
  const site = await serve(DIST, { gzip: true, link: SLOW_LINK });
  const page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
  await page.goto(site.url, { waitUntil: "commit" });
  await page.waitForSelector(".tile");
  const now = () => page.evaluate(() => performance.now());
  const tapped = await now();
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await page.waitForSelector("[data-hint]");
  const hinted = await now();
  await page.close();
  site.close();
  return { fromTap: hinted - tapped, fromAddress: hinted };
}

async function downloads() {
  const costs = [];
  for (const visit of VISITS) costs.push([visit.name, { "gzipped KB": rounded((await costOf(browser, visit)).bytes / 1000, 1), limit: visit.limit / 1000 }]);
  console.table(Object.fromEntries(costs));
  const hints = [];
  for (let round = 0; round < 5; round++) hints.push(await firstHint());
  console.table({
    "First hint, ms from the tap": Math.round(quantile(hints.map((hint) => hint.fromTap))),
    "First hint, ms from the address": Math.round(quantile(hints.map((hint) => hint.fromAddress))),
  });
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

const { values: options, positionals: peers } = parseArgs({ options: { "no-soak": { type: "boolean" }, "downloads-only": { type: "boolean" } }, allowPositionals: true });
await downloads();
if (options["downloads-only"]) process.exit();
const folders = [DIST, ...peers];
/** @type {Record<string, number>[][]} */
const runs = folders.map(() => []);
for (let round = 0; round < ROUNDS; round++) for (const [index, folder] of folders.entries()) runs[index].push(await measure(folder));
console.table(Object.fromEntries(Object.keys(runs[0][0]).map((name) => {
  const [ours, peer] = runs.map((rounds) => rounded(quantile(rounds.map((round) => round[name]))));
  return [name, peer === undefined ? { ours } : { ours, peer, ratio: rounded(ours / peer) }];
})));
if (!options["no-soak"]) await soak();
await browser.close();
