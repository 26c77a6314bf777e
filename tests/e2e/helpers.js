import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { test as base, expect } from "@playwright/test";

import { DIST, ROOT, serve } from "../server.js";

export { expect };

/** Every test has its own host, and fails on any uncaught error, blocked resource or foreign request. */
export const test = base.extend({
  allowErrors: [false, { option: true }],
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  open: async ({ context, page, site, allowErrors }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1/.test(request.url()) || faults.push(request.url()));
    await use(async (suffix = "", tab = page) => {
      await tab.goto(site.url + suffix);
      await ready(tab);
    });
    if (!allowErrors) expect(faults).toEqual([]);
  },
});

export const CIRCLE = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
/** Down has a 90% chance of ending this game, and Up has none. */
export const TIGHT_SPOT = "#seed=1&board=1421156442432531";
export const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");
export const REPLAY = `#replay=${fixture("replay-v1.txt").split("\n")[0]}`;

export const ready = (page) => page.waitForSelector("[data-board]");
/** The features open the database as soon as they run. */
export const featuresLoaded = (page) => expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
/** A busy page puts its drawing off by a task or two, so whatever is read only once waits for that first. */
const drawn = (page) => page.evaluate(async () => {
  for (let turn = 0; turn < 3; turn++) await new Promise((done) => setTimeout(done));
});
export async function number(page, name) {
  await drawn(page);
  return Number(await page.locator(`[data-${name}]`).getAttribute(`data-${name}`));
}
export const expectNumber = (page, name, value) => expect(page.locator(`[data-${name}]`)).toHaveAttribute(`data-${name}`, String(value));

/** The names of the files that the service worker has kept. */
export const cached = (page) =>
  page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url.split("/").pop()));

/** Stands in for the browser's own Install, and waits until every file of the site is kept. */
export async function install(page) {
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  const files = readdirSync(DIST).filter((file) => !["sw.js", "preview.png"].includes(file));
  await expect.poll(async () => (await cached(page)).sort()).toEqual(files.sort());
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Follows a link on the open page, once the address has caught up with any dialog that has closed. */
export async function link(page, fragment) {
  await page.waitForFunction(() => document.querySelector("dialog, .study") || !location.hash);
  await page.evaluate((hash) => new Promise((done) => {
    addEventListener("hashchange", done, { once: true });
    location.hash = hash;
  }), fragment);
}

/** Opens the game in play in the viewer, by way of the history. */
export async function viewGame(page) {
  await menu(page, "History");
  await page.locator("[data-game]").first().getByRole("button", { name: /Watch|Review/ }).click();
  await page.getByRole("slider").waitFor();
}

export async function menu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

/** Runs in the page: the position, spelt as in a link, with `!` where two tiles share a cell. */
export function readBoard() {
  const { rows, cols } = document.querySelector("[data-board]").dataset;
  const cells = Array(rows * cols).fill("0");
  for (const { dataset } of document.querySelectorAll(".tile:not([data-leaving])")) {
    const cell = dataset.row * cols + Number(dataset.col);
    cells[cell] = cells[cell] === "0" ? Math.log2(dataset.value).toString(36) : "!";
  }
  return cells.join("");
}
export const board = (page) => drawn(page).then(() => page.evaluate(readBoard));

/** Plays in circles until the game has this many moves, or shows an overlay. */
export function circle(page, moves = Infinity) {
  return page.evaluate(async ([keys, moves]) => {
    for (let turn = 0; document.querySelector("[data-moves]").dataset.moves < moves && !document.querySelector("[data-overlay]"); turn++) {
      const said = document.querySelector("p[aria-live]").textContent;
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % 4], bubbles: true }));
      // Every key changes what is said until the game ends, and a busy page may draw it late.
      for (let wait = 0; document.querySelector("p[aria-live]").textContent === said && !document.querySelector("[data-overlay]"); wait++) await (wait < 5 ? null : new Promise((done) => setTimeout(done)));
    }
  }, [CIRCLE, moves]);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await download.path());
}

/** The scores in the history, the latest first. */
export async function listedPoints(page) {
  await link(page, "#/history");
  await expect(page.getByText("Looking up")).toHaveCount(0);
  const points = await page.locator("[data-game]").evaluateAll((rows) => rows.map((row) => Number(row.dataset.points)));
  await button(page, "Close").click();
  return points;
}

export function drop(page, bytes) {
  return page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "any.name"));
    document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [...bytes]);
}

/** What is wrong with the layout, judged by rectangles once every animation has ended. A tile may be
 * `slack` pixels off its cell. */
export function layoutFaults(page, slack = 1) {
  return page.evaluate(async (slack) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    while (document.querySelector("[data-leaving], .waiting")) await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const faults = [];
    const parts = [...document.querySelectorAll("[data-board], .counter, .logo, .screen button:not(.pane *, .notice *), .pane:not(.reviewing *), .notice")];
    const name = (part) => part.ariaLabel ?? part.className;
    parts.forEach((part, index) => {
      const box = part.getBoundingClientRect();
      if (box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5) faults.push(`${name(part)} is off screen`);
      if (box.right > part.closest(".toolbar, .overlay")?.getBoundingClientRect().right + 0.5) faults.push(`${name(part)} sticks out`);
      if (part.tagName === "BUTTON" && Math.min(box.width, box.height) < 23.5) faults.push(`${name(part)} is tiny`);
      for (const other of parts.slice(0, index)) {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        const overlaps = Math.min(right, box.right) - Math.max(left, box.left) > 0.5 && Math.min(bottom, box.bottom) - Math.max(top, box.top) > 0.5;
        if (overlaps) faults.push(`${name(part)} overlaps ${name(other)}`);
      }
    });
    const cells = [...document.querySelectorAll("[role=row]")].map((row) => [...row.children]);
    for (const tile of document.querySelectorAll(".tile")) {
      const [box, cell] = [tile, cells[tile.dataset.row][tile.dataset.col]].map((part) => part.getBoundingClientRect());
      if (["x", "y", "width", "height"].some((side) => Math.abs(box[side] - cell[side]) > slack)) faults.push(`${tile.textContent} is off its cell`);
    }
    const arrow = document.querySelector(".arrow")?.getBoundingClientRect();
    for (const cell of arrow ? [...cells.flat(), ...document.querySelectorAll(".screen button")] : []) {
      const { left, right, top, bottom } = cell.getBoundingClientRect();
      if (arrow.right > left && right > arrow.left && arrow.bottom > top && bottom > arrow.top) faults.push(`the arrow covers ${cell.textContent}`);
    }
    for (const label of document.querySelectorAll(".face, .counter b")) {
      const range = document.createRange();
      range.selectNodeContents(label);
      if (range.getBoundingClientRect().width > label.parentElement.offsetWidth + 0.5) faults.push(`${label.textContent} is clipped`);
    }
    for (const text of document.querySelectorAll(".notice p, dialog :is(p, span, dt, dd, button, label)")) {
      if (text.textContent && parseFloat(getComputedStyle(text).fontSize) < 12) faults.push(`${text.textContent} is under 12 px`);
    }
    return faults;
  }, slack);
}
