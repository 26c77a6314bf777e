import { execFileSync } from "node:child_process";

import { chromium } from "@playwright/test";

import { QUIET_FLAGS, serve } from "../server.js";
import { board, button, circle, downloaded, drop, expect, expectNumber, fixture, link, listedPoints, menu, number, ready, reload, test } from "./helpers.js";

const FIRST_RELEASE = Object.fromEntries(fixture("storage-v1.tsv").trim().split("\n").map((line) => line.split("\t")));
const FROZEN_POINTS = [22_327, 744];

test("the first release's storage moves to the database, which then has it all", async ({ page, site, open }) => {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), FIRST_RELEASE);
  await open();
  await expectNumber(page, "moves", 1099);
  expect(await listedPoints(page)).toEqual(FROZEN_POINTS);
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(() => localStorage.clear());
  await open();
  await expectNumber(page, "moves", 1099);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  expect(await listedPoints(page)).toEqual(FROZEN_POINTS);
});

test("a game is deleted only by the player, who can undo that", async ({ page, open }) => {
  await open();
  await circle(page);
  const score = await number(page, "score");
  await menu(page, "History");
  await button(page, "Delete").click();
  await expect(page.locator("[data-game]")).toHaveCount(0);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(page.locator("[data-game]")).toHaveAttribute("data-points", String(score));
  await button(page, "Delete").click();
  await expect(page.locator("[data-game]")).toHaveCount(0);
  await reload(page);
  await expect(page.getByText("Your games will be listed here")).toBeVisible();
  await expectNumber(page, "best", score);
  await button(page, "Recently deleted").click();
  await button(page, "Restore").click();
  await expect(page.locator("[data-game]")).toHaveAttribute("data-points", String(score));
});

test("the focus goes to the board if the button that had it has gone with a deleted game", async ({ page, open }) => {
  await open();
  await circle(page);
  await button(page, "Play again").focus();
  await link(page, "#/history");
  await button(page, "Delete").click();
  await expect(page.locator("[data-overlay]")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-board]")).toBeFocused();
});

test("a double click on Delete deletes one game", async ({ page, open }) => {
  await open();
  for (let game = 0; game < 3; game++) {
    await circle(page, 5);
    await button(page, "New game").click();
    await expectNumber(page, "moves", 0);
  }
  await menu(page, "History");
  await button(page, "Delete").first().dblclick({ delay: 60 });
  await expect(button(page, "Recently deleted")).toBeVisible();
  await expect(page.locator("[data-game]")).toHaveCount(2);
});

test("a tab reloads its own game, however many another has played", async ({ page, context, open }) => {
  await open("#size=6");
  await circle(page, 40);
  const other = await context.newPage();
  await open("", other);
  for (let game = 0; game < 7; game++) {
    await button(other, "New game").click();
    await expectNumber(other, "moves", 0);
    await circle(other, 2);
  }
  expect(await listedPoints(other)).toHaveLength(8);
  await reload(page);
  await expectNumber(page, "moves", 40);
});

test("in Safari, a frame on another site says that it may forget, and offers the game's own address", async ({ page, context, site }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  const host = await serve();
  host.tamper = () => `<iframe src="${site.url}" width="400" height="620"></iframe>`;
  await page.goto(host.url);
  const frame = page.frameLocator("iframe");
  await frame.locator("[data-board]").click();
  for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await expect(frame.getByRole("alert")).toContainText("Safari may forget");
  const [own] = await Promise.all([context.waitForEvent("page"), frame.getByRole("button", { name: "Open the game" }).click()]);
  await expect(own).toHaveURL(site.url);
  host.close();
});

const BREAKAGES = {
  "localStorage throws": () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("denied"); } }),
  "localStorage is full": () => (Storage.prototype.setItem = () => { throw new Error("full"); }),
  "the database is denied": () => (IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }),
  "the database never opens": () => (IDBFactory.prototype.open = () => Object.create(IDBOpenDBRequest.prototype, Object.fromEntries(["onupgradeneeded", "onsuccess", "onerror"].map((name) => [name, { writable: true }])))),
  "the database refuses writes": () => (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }),
  "the database aborts commits": () => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort),
  "both are denied": () => ["localStorage", "indexedDB"].forEach((name) => Object.defineProperty(window, name, { get: () => { throw new Error("denied"); } })),
};
for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`when ${name}, play goes on, the page says so, and an export has everything`, async ({ page, browser, open }) => {
    await page.addInitScript(breakage);
    await open();
    await circle(page, 15);
    await button(page, "New game").click();
    await circle(page, 5);
    await expect(page.getByRole("alert")).toContainText("not being saved");
    const file = await downloaded(page, "Export");
    expect(await listedPoints(page)).toHaveLength(2);
    const elsewhere = await browser.newPage();
    await open("", elsewhere);
    await drop(elsewhere, file);
    await expect(elsewhere.getByText("2 games, 2 of them new")).toBeVisible();
    await elsewhere.close();
  });
}

test("a damaged save is told of, and its bytes are kept", async ({ page, site, open }) => {
  await open();
  await circle(page, 30);
  await page.goto(`${site.url}icon.svg`);
  const cut = await page.evaluate(() => Object.keys(localStorage).filter((key) => /game|best/.test(key)).map((key) => (localStorage[key] = localStorage[key].slice(0, -5))));
  await open();
  await expect(page.getByRole("alert")).toContainText("damaged");
  await circle(page, 30);
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining(cut));
});

test("two tabs follow each other, and each keeps its own game", async ({ page, context, open }) => {
  const other = await context.newPage();
  await open();
  await open("", other);
  await circle(page, 20);
  await expectNumber(other, "moves", 20);
  await circle(other, 21);
  await expectNumber(page, "moves", 21);
  await button(other, "New game").click();
  await circle(other, 2);
  for (const tab of [page, other]) await reload(tab);
  expect([await number(page, "moves"), await number(other, "moves")]).toEqual([21, 2]);
  await expectNumber(other, "best", await number(page, "score"));
});

test("two tabs that move in the same instant both keep their move", async ({ page, context, open }) => {
  const other = await context.newPage();
  await open("#seed=1&board=0000090000000000");
  await open("", other);
  const at = Date.now() + 500;
  const pressAt = ([at, key]) => {
    while (Date.now() < at);
    dispatchEvent(new KeyboardEvent("keydown", { key }));
  };
  await Promise.all([page.evaluate(pressAt, [at, "ArrowLeft"]), other.evaluate(pressAt, [at, "ArrowRight"])]);
  // On a busy machine one tab may follow the other first, and then both moves are in one game.
  const movesKept = async () => {
    await link(page, "#/history");
    await expect(page.getByText("Looking up")).toHaveCount(0);
    const rows = await page.locator("[data-game]").allTextContents();
    await button(page, "Close").click();
    return rows.reduce((sum, row) => sum + Number(row.match(/· (\d+) move/)[1]), 0);
  };
  await expect.poll(movesKept).toBeGreaterThanOrEqual(2);
});

test("moves, a best and an import outlast a killed browser", async ({ site }, info) => {
  const profile = info.outputPath("profile");
  async function launch() {
    const context = await chromium.launchPersistentContext(profile, { executablePath: process.env.CHROMIUM, args: QUIET_FLAGS, serviceWorkers: "block" });
    const page = context.pages()[0];
    await page.goto(site.url);
    await ready(page);
    return page;
  }
  const page = await launch();
  await drop(page, Buffer.from(fixture("backup-v1.txt")));
  await expect(page.getByText("Backup read")).toBeVisible();
  await link(page, "#size=6");
  await circle(page, 80);
  const [position, score] = [await board(page), await number(page, "score")];
  await page.waitForTimeout(2500);
  const closed = page.context().waitForEvent("close");
  execFileSync("pkill", ["-9", "-f", "--", `--user-data-dir=${profile}`]);
  await closed;

  const reopened = await launch();
  await expect.poll(() => board(reopened)).toBe(position);
  await expectNumber(reopened, "best", score);
  expect(await listedPoints(reopened)).toEqual([score, ...FROZEN_POINTS]);
  await reopened.context().close();
});

test("the browser is asked to keep the storage once there is a finished game", async ({ page, open }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.wasAsked = true)));
  await open();
  await circle(page, 5);
  await listedPoints(page);
  expect(await page.evaluate("window.wasAsked")).toBeUndefined();
  await circle(page);
  await expect.poll(() => page.evaluate("window.wasAsked")).toBe(true);
});

test("an app on the iOS Home Screen says how to bring games over", async ({ page, open }) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await open();
  await expect(page.locator(".notice")).toContainText("export them in the browser");
  await button(page, "Import").click();
  await expect(page.getByRole("button", { name: "Import a file" })).toBeVisible();
});
