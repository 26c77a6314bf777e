// The visits whose cost the README states. The tests hold each to its limit, and the benchmark prints it.
import { DIST, serve } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ name: string, query: string, limit: number, play: (page: Page) => Promise<unknown> }} Visit */

/** No download has begun for this long when a visit is taken to be over. */
const QUIET_MS = 1500;

/** Presses the arrows in a circle, until the game has this many moves or is over.
 * @param {Page} page
 * @param {number} moves */
async function play(page, moves) {
  const isDone = async () => Number(await page.locator("[data-moves]").getAttribute("data-moves")) >= moves || page.locator("[data-overlay]").count();
  while (!(await isDone())) for (const key of ["Left", "Down", "Right", "Up"]) await page.keyboard.press(`Arrow${key}`);
}

/** @param {Page} page */
async function hintLoseAndReview(page) {
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await page.waitForSelector("[data-hint]");
  await play(page, Infinity);
  await page.locator("[data-overlay=over]:not(.guarded)").getByRole("button", { name: "Review" }).click();
  await page.waitForSelector("[data-review=done]");
}

/** @type {Visit[]} */
export const VISITS = [
  { name: "Before the first move", query: "", limit: 220_000, play: async () => {} },
  { name: "A frame with no aids or menu, 80 moves in", query: "?aids=off&menu=off#seed=1", limit: 260_000, play: (page) => play(page, 80) },
  { name: "A look, and a few moves", query: "", limit: 620_000, play: (page) => play(page, 8) },
  { name: "A hint, a whole game and its review", query: "#seed=1", limit: 1_600_000, play: hintLoseAndReview },
];

/** The gzipped bytes that the host sends to a new visitor, with the service worker running.
 * @param {import("@playwright/test").Browser} browser
 * @param {Visit} visit */
export async function costOf(browser, visit) {
  const site = await serve(DIST, { gzip: true });
  const page = await browser.newPage({ serviceWorkers: "allow" });
  await page.goto(site.url + visit.query);
  await page.waitForSelector("[data-board]");
  await visit.play(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (let seen = 0; seen < site.requests.length; await page.waitForTimeout(QUIET_MS)) seen = site.requests.length;
  await page.close();
  site.close();
  return { bytes: site.gzippedBytes, files: site.requests };
}
