import { readdirSync } from "node:fs";
import { join } from "node:path";

import { sealed, varint } from "../bench/common.js";
import { ROOT } from "../server.js";
import { CIRCLE, REPLAY, TIGHT_SPOT, board, button, circle, expect, layoutFaults, link, ready, reload, test } from "./helpers.js";

const TAGS = readdirSync(join(ROOT, "src/text/words")).flatMap((file) => file.match(/^(.*)\.ftl$/)?.[1] ?? []);
const code = REPLAY.split("=")[1];
const html = (page) => page.locator("html");

/** Runs in the page: whatever text sticks out of its button or box, or off the screen. */
function clipped() {
  const faults = [];
  const texts = document.createTreeWalker(document.querySelector("dialog") ?? document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!texts.currentNode.data || parent.closest(".unseen, .board, .picture, svg, textarea, option, .gain, .levels, .progress, [data-carry]") || !parent.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const text = range.getBoundingClientRect();
    const box = parent.closest("button, .counter, .aim, .figures div, .option, .hint-reason, .coach-warning, [data-overlay], .title, .strip, .pane, .panel, main > *").getBoundingClientRect();
    const isOut = text.left < Math.max(0, box.left) - 1 || text.right > Math.min(innerWidth, box.right) + 1;
    const isBelow = text.bottom > (parent.closest(".strip, .feedback, .notice")?.getBoundingClientRect().bottom ?? Infinity) + 2;
    if (text.width > 0 && (isOut || isBelow)) faults.push(texts.currentNode.data);
  }
  return faults;
}

for (const tag of TAGS) {
  test(`nothing is clipped at 320 px: ${tag}`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const check = async (screen, isFixed = false) => expect.soft([...(await page.evaluate(clipped)), ...(isFixed ? await layoutFaults(page) : [])], screen).toEqual([]);
    const visit = async (fragment, selector) => {
      await link(page, fragment);
      await page.waitForSelector(selector);
    };
    await open(`?lang=${tag}`);
    await expect(html(page)).toHaveAttribute("lang", tag);
    await check("start", true);
    await circle(page);
    await check("over", true);
    await visit("#seed=1", ".play");
    await circle(page, 3);
    await check("in play", true);
    const panels = { menu: ".menu", setup: ".options", daily: ".days", history: "[data-game]", share: ".item", settings: "select", learn: ".menu" };
    for (const [panel, content] of Object.entries(panels)) {
      await visit(`#/${panel}`, `dialog ${content}`);
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      await check(panel);
    }
    await visit("#/share", "dialog .item");
    await page.locator("dialog .item").nth(1).click();
    await page.waitForSelector("[data-carry]");
    await check("carry");
    await visit(REPLAY.replace("replay", "challenge"), ".caption b");
    await check("challenge", true);
    await page.keyboard.press("t");
    await page.waitForSelector("[data-hint]");
    await expect(page.locator(".aim")).toBeVisible();
    await check("challenge with a hint", true);
    await circle(page);
    await check("head to head", true);
    await page.locator(".overlay:not(.guarded) .quiet").first().click();
    await page.waitForSelector("[data-review=done]");
    await check("review");
    await visit(TIGHT_SPOT, ".play");
    await page.keyboard.press("t");
    await page.waitForSelector("[data-hint]");
    await check("hint", true);
    await page.locator(".hint-options button").first().click();
    await check("why", true);
    await visit("#board=aa00000000000000", ".play");
    await page.keyboard.press("ArrowLeft");
    await check("won", true);
    const today = new Date().toISOString().slice(0, 10);
    await visit(`#challenge=${sealed([0, 4, 4, 0, ...varint(Number(today.replaceAll("-", ""))), 0, 0])}`, "[data-daily]");
    await circle(page);
    await check("a daily challenge over", true);
    await visit(`#daily=${today}`, "dialog .daily-result");
    await check("the day's result");
    await link(page, "#/puzzles");
    for (let wrong = 0; !wrong; wrong = await page.locator("[data-puzzle=wrong]").count()) {
      if (await page.locator("[data-puzzle=right]").count()) await page.locator(".primary").click();
      await page.waitForSelector("[data-puzzle=asking]");
      for (const key of CIRCLE) if (await page.locator("[data-puzzle=asking]").count()) await page.keyboard.press(key);
    }
    await check("a wrong answer");
    await visit(`#answers-help=yes&answers=${code}&challenge=${code}`, ".figures");
    await check("a result", true);
    const screens = { [REPLAY]: ".feedback", "#/puzzles": "[data-puzzle]", "#/lesson/trouble": ".idea", "#/drill/two-rows/64": ".figures", "#/solve": ".chips", [`${TIGHT_SPOT}&view=analysis`]: ".reasons" };
    for (const [fragment, content] of Object.entries(screens)) {
      await visit(fragment, content);
      await check(fragment.slice(0, 16), true);
    }
  });
}

test.describe("in a browser that asks for Swiss German", () => {
  test.use({ locale: "de-CH" });

  test("only German is downloaded, and English is never shown", async ({ page, site }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    site.tamper = async (file, body) => (file.startsWith("words") && (await held), body);
    await page.goto(`${site.url}#board=aa00000000000000`, { waitUntil: "commit" });
    await expect(page.locator(".loading")).toBeVisible();
    expect([await page.locator("body").innerText(), await page.title()].join()).not.toMatch(/Loading|join the tiles/i);
    release();
    await ready(page);
    await page.keyboard.press("ArrowLeft");
    await expect(page.locator("[data-score]")).toHaveText(/^2['’]048$/);
    await expect(page.locator(".tile.star")).toHaveText("2048");
    expect(site.requests.filter((file) => file.startsWith("words"))).toEqual([expect.stringMatching(/^words-de-/)]);
  });

  test("the setting overrides the browser, and the address overrides the setting", async ({ page, open }) => {
    await open("#/settings");
    await page.getByRole("combobox").selectOption("en");
    await expect(page.getByRole("dialog")).toContainText("not yet been checked by native speakers");
    await reload(page);
    await expect(html(page)).toHaveAttribute("lang", "en");
    await open("?lang=PT");
    await expect(html(page)).toHaveAttribute("lang", "pt-BR");
  });

  test("a catalogue that does not come leaves English, which says so and can try again", async ({ page, site, open }) => {
    site.tamper = (file, body) => (file.startsWith("words") ? null : body);
    await open();
    await expect(page.getByRole("alert")).toHaveText("The chosen language could not be downloaded.");
    await expect(html(page)).toHaveAttribute("lang", "en");
    site.tamper = (file, body) => body;
    await button(page, "Retry").click();
    await expect(html(page)).toHaveAttribute("lang", "de");
  });

  test.describe("with the service worker", () => {
    test.use({ serviceWorkers: "allow" });

    test("its catalogue, and no other, is kept for offline play", async ({ page, site, open }) => {
      await open();
      const kept = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url));
      await expect.poll(async () => (await kept()).filter((url) => url.includes("words"))).toEqual([expect.stringContaining("words-de-")]);
      site.tamper = () => null;
      await reload(page);
      await expect(html(page)).toHaveAttribute("lang", "de");
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  });
});

test.describe("in a browser that asks for Latin American Spanish", () => {
  test.use({ locale: "es-419" });

  test("numbers are grouped as they are there, and not as in Spain", async ({ page, open }) => {
    await open("#board=dd00000000000000");
    await page.keyboard.press("ArrowLeft");
    await expect(page.locator("[data-score]")).toHaveText("16,384");
  });
});

test("in Arabic the page is mirrored, and the board and its arrows are not", async ({ page, open }) => {
  await open("?lang=ar#seed=1&board=0000050000000000");
  const left = async (selector) => (await page.locator(selector).first().boundingBox()).x;
  expect(await left(".logo")).toBeGreaterThan(await left(".scores"));
  const before = await left("[data-value='32']");
  await page.keyboard.press("ArrowLeft");
  expect([(await board(page))[4], await layoutFaults(page)]).toEqual(["5", []]);
  expect(await left("[data-value='32']")).toBeLessThan(before);
  await link(page, "#/history");
  expect(await left(".picture i:nth-child(1)")).toBeLessThan(await left(".picture i:nth-child(2)"));
});

test("plurals are the browser's own", async ({ page, open }) => {
  const row = async (tag, moves) => {
    await open(`?lang=${tag}#size=6&seed=${moves}`);
    await circle(page, moves);
    await link(page, "#/history");
    return (await page.locator("[data-game]").first().textContent()).replace(/\p{Cf}/gu, "");
  };
  expect(await row("ru", 21)).toMatch(/21 ход(?!а|ов)/);
  expect(await row("ru", 22)).toContain("22 хода");
  expect(await row("ar", 103)).toContain("حركات");
});

test.describe("in a browser that asks for Egyptian Arabic", () => {
  test.use({ locale: "ar-EG" });

  test("every digit is of the tiles' kind", async ({ page, open }) => {
    await open("#board=aa00000000000000");
    await page.keyboard.press("ArrowLeft");
    await expect(page.locator("[data-score]")).toHaveText("2,048");
  });
});

test.describe("in a browser that asks for Traditional Chinese", () => {
  test.use({ locale: "zh-TW" });

  test("the page is in English, and asks not to be translated under the game", async ({ page, open }) => {
    await open();
    await expect(html(page)).toHaveAttribute("lang", "en");
    expect(await page.locator("[data-score]").evaluate((score) => score.translate)).toBe(false);
  });
});
