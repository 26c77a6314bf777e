// Safari's engine, which every browser on an iPhone uses.
import { CIRCLE, REPLAY, circle, expect, fixture, layoutFaults, readBoard, test as base } from "./helpers.js";
import { KEYS, launchWebKit } from "./webkit.js";

base.skip(process.platform !== "linux", "WebKit is driven through its GTK build, which only Linux has");

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  webkit: async ({}, use, info) => {
    const browser = await launchWebKit(info.outputPath("home"));
    await use(browser);
    await browser.close();
  },
});

test("WebKit: play, reload, win, get a hint, lose, review and go back", async ({ webkit, site }) => {
  await webkit.goto(`${site.url}#seed=1&board=aa98765400000000`);
  await webkit.until(".tile");
  await webkit.press(KEYS[CIRCLE[0]]);
  await webkit.click("[data-overlay=won]:not(.guarded) .primary");
  await webkit.click("[aria-label=Hint]");
  await webkit.until("[data-hint]");
  const position = await webkit.evaluate(readBoard);
  await webkit.command("/refresh");
  await webkit.until("[data-score='2048']");
  expect(await webkit.evaluate(readBoard)).toBe(position);
  await circle(webkit, 100_000);
  await webkit.click("[data-overlay=over]:not(.guarded) .quiet");
  await webkit.until("[data-review=done]");
  await webkit.evaluate(() => history.back());
  await webkit.until("[data-overlay=over]");
});

test("WebKit: the board fits at 120% and 144% zoom", async ({ webkit, site }) => {
  await webkit.goto(`${site.url}#board=123456789abc0000`);
  await webkit.until(".tile");
  for (const zoom of [1.2, 1.44]) {
    const width = await webkit.evaluate(() => innerWidth);
    webkit.zoomIn();
    await expect.poll(async () => width / (await webkit.evaluate(() => innerWidth))).toBeCloseTo(1.2, 1);
    // WebKit rounds a tile to whole pixels before it moves it by a share of its size.
    expect(await layoutFaults(webkit, 1.5), `${zoom}`).toEqual([]);
  }
});

test("WebKit: the first release's storage moves to the database, and all of it works offline", async ({ webkit, site }) => {
  await webkit.goto(`${site.url}icon.svg`);
  const entries = fixture("storage-v1.tsv").trim().split("\n").map((line) => line.split("\t"));
  await webkit.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)), entries);
  await webkit.goto(`${site.url}#/history`);
  await webkit.until("[data-points='744']");
  await webkit.goto(`${site.url}#/analysis/4x4/classic/1100000000000000`);
  const cachedFiles = async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url).join();
  await expect.poll(async () => (await webkit.evaluate(cachedFiles)).match(/(features|solver|network-early)-/g)?.length).toBe(5);
  await webkit.goto(`${site.url}icon.svg`);
  await webkit.evaluate(() => localStorage.clear());

  site.close();
  await webkit.goto(`${site.url}#/history`);
  await webkit.until("[data-points='744']");
  await webkit.until("[data-moves='1099']");
  await webkit.goto(site.url + REPLAY);
  await webkit.click(".pane > section > button");
  await webkit.until("[data-review=done]");
});
